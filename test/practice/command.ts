import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** Runs `wheelman practice --web` until the test ends, and gives the link that it prints. */
export async function startPractice(options: string[], { env = process.env, main = MAIN } = {}) {
  const child = spawn(process.execPath, [main, 'practice', '--web', ...options], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  const interrupt = async () => {
    child.kill('SIGINT');
    return (await exit)[0];
  };
  onTestFinished(async () => void (await interrupt()));
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.trim().startsWith('http://')) return { url: line.trim(), interrupt };
  }
  throw new Error('The practice table printed no link.');
}
