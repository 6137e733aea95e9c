/** How the bot has V8 trade time for memory. The figures are in docs/performance.md. */
import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // On a host with much memory V8 lets a busy heap grow fourfold, and gives little of that back.
  '--heap-growing-percent=10',
  // Optimizing undici's HTTP parser, which is WebAssembly, takes 25 MB for a moment and gains nothing.
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
];

/** From this resident size on, garbage is collected sooner and the heap is kept compact, at some cost in speed. */
const CROWDED_BYTES = 215 * 2 ** 20;
const CHECK_EVERY_MS = 500;

/** It lasts as long as the process, since a bot that was busy once will be so again. */
export function keepHeapSmall(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  const check = setInterval(() => {
    if (process.memoryUsage.rss() < CROWDED_BYTES) return;
    setFlagsFromString('--optimize-for-size');
    clearInterval(check);
  }, CHECK_EVERY_MS).unref();
}
