import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { inPackage } from '../in-package.ts';
import { LIMITS } from '../rules/limits.ts';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import type { Sheet } from './sheet.ts';

/** The compiled worker, from the sources as well as from the build. */
const WORKER = inPackage('dist/sheets/worker.js');

const CAPS = { seconds: 20, heapMiB: 256 };

const SMALLER = 'Save it without its portraits and try again.';

/** Hands a file over to a thread of its own, which is gone, with all its memory, by the time that this resolves. */
export function readApart(bytes: Uint8Array, { seconds, heapMiB } = CAPS): Promise<Result<Sheet>> {
  return new Promise((resolve, reject) => {
    let result: Result<Sheet> = refuse(`That file takes more than ${seconds} seconds to read. ${SMALLER}`);
    // A small buffer shares its memory with others, and so cannot be handed over.
    const { buffer, byteLength } = bytes;
    const whole = buffer instanceof ArrayBuffer && buffer.byteLength === byteLength;
    const own = whole ? new Uint8Array(buffer) : new Uint8Array(bytes);
    const worker = new Worker(WORKER, {
      workerData: own,
      transferList: [own.buffer],
      resourceLimits: { maxOldGenerationSizeMb: heapMiB },
      env: {},
      execArgv: [],
    });
    const timer = setTimeout(() => worker.terminate(), seconds * 1000);
    worker.once('message', (read: Sheet | string) => {
      result = typeof read === 'string' ? refuse(read) : read;
    });
    worker.once('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') return reject(error);
      result = refuse(`That file takes more than ${heapMiB} MiB of memory to read. ${SMALLER}`);
    });
    worker.once('exit', () => {
      clearTimeout(timer);
      resolve(result);
    });
  });
}

/** One file is read while the next is fetched. Those behind them take no memory. */
const held = pLimit(2);
const reading = pLimit(1);
const importing = new Set<string>();

/** Fetches and reads a user's file when its turn comes. Nobody can hold more than one place in the line. */
export async function importSheet(userId: string, fetch: () => Promise<Result<Uint8Array>>): Promise<Result<Sheet>> {
  if (importing.has(userId)) {
    return refuse('You can import one file at a time, and your last is still being read. Wait for its answer.');
  }
  if (importing.size >= LIMITS.importsAtOnce) {
    return refuse(`${LIMITS.importsAtOnce} files are waiting to be read, which is the most. Try again in a minute.`);
  }
  importing.add(userId);
  try {
    return await held(async () => {
      const bytes = await fetch();
      return refused(bytes) ? bytes : reading(() => readApart(bytes));
    });
  } finally {
    importing.delete(userId);
  }
}
