/** Preloaded into a bot, it stops each of its threads for good, so that a fit never ends. */
if (!require('node:worker_threads').isMainThread) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
