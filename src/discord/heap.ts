import { setFlagsFromString } from 'node:v8';

/** How far the heap may grow past what is in use before its garbage is collected. */
const GROWTH_PERCENT = 10;

/** On a host with much memory V8 lets a busy heap grow fourfold, and gives little of that back. */
export function keepHeapSmall(): void {
  setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
}
