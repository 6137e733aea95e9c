import { once } from 'node:events';
import { Crowd } from '../test/faults/crowd.ts';
import { openTable } from '../test/play/table.ts';

const SAMPLES = 10;
const PACE = { atOnce: 16, rulings: 0.95 };
/** How much the heap, or the whole process, may grow from the third sample to the last. */
const MOST_GROWTH = 1.2;

/** Loaded into the bot, so that it reports its memory after a full collection. */
const PROBE = 'data:text/javascript,process.on("message", () => { gc(); process.send(process.memoryUsage()); })';

const megabytes = (bytes: number) => Math.round(bytes / 1e5) / 10;

/** Plays many chases at once through one bot process, and watches its memory. */
export async function loadRun(chases: number, inputs: number, deadline: number) {
  const table = await openTable({ child: true, windowMs: 60_000, nodeOptions: ['--expose-gc', '--import', PROBE] });
  try {
    const crowd = new Crowd(table, chases, 'load');
    const { child } = table.process();
    const memory = [];
    let unanswered = 0;
    for (let sample = 1; sample <= SAMPLES; sample++) {
      unanswered += await crowd.play(() => crowd.sent < (inputs * sample) / SAMPLES && Date.now() < deadline, PACE);
      child.send('memory');
      const [{ heapUsed, rss }] = await once(child, 'message');
      memory.push({ heap: megabytes(heapUsed), resident: megabytes(rss) });
      console.log(`${crowd.sent} inputs: heap ${megabytes(heapUsed)} MB, resident ${megabytes(rss)} MB`);
    }
    await table.process().end('SIGTERM');
    const audit = await crowd.audit();
    if (crowd.sent < inputs) audit.faults.push(`Time ran out after ${crowd.sent} inputs.`);
    if (unanswered > 0) audit.faults.push(`${unanswered} inputs got no answer.`);
    for (const kind of ['heap', 'resident'])
      if (memory.at(-1)[kind] > memory[2][kind] * MOST_GROWTH) audit.faults.push(`The ${kind} memory grew.`);
    if (audit.faults.length > 0) console.log(table.process().output.slice(-4000));
    return audit;
  } finally {
    await table.close().catch((error) => {
      console.log(error.message.slice(0, 4000));
      process.exitCode = 1;
    });
  }
}
