/** `npm run soak [-- tables | kills | load]`: the long fault runs, against the stand-in on loopback. */
import { parseArgs } from 'node:util';
import { killRun } from '../test/faults/kills.ts';
import { tablesRun } from '../test/faults/tables.ts';
import { loadRun } from './load.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tables: { type: 'string', default: '60' },
    taps: { type: 'string', default: '200' },
    think: { type: 'string', default: '3000' },
    seed: { type: 'string', default: 'soak' },
    kills: { type: 'string', default: '200' },
    chases: { type: 'string', default: '1000' },
    inputs: { type: 'string', default: '200000' },
    minutes: { type: 'string', default: '60' },
  },
});
const deadline = Date.now() + Number(values.minutes) * 60_000;
const { seed } = values;
/** With a latency, the stand-in also keeps Discord's three seconds for a first response. */
const DISCORD = { latency: { leastMs: 100, mostMs: 400, seed }, rateLimit: { posts: 5, perMs: 5000 } };
const RUNS = {
  tables: () =>
    tablesRun(
      { tables: Number(values.tables), taps: Number(values.taps), thinkMs: Number(values.think), seed, deadline },
      { child: true, ...DISCORD },
    ),
  kills: () => killRun(Number(values.kills), seed, deadline, DISCORD),
  load: () => loadRun(Number(values.chases), Number(values.inputs), deadline),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(RUNS)) {
  if (!Object.hasOwn(RUNS, name)) throw new Error(`There is no run "${name}". Name tables, kills, load or none.`);
  const started = Date.now();
  const { faults, ...counts } = await RUNS[name]();
  console.log(name, { ...counts, faults: faults.length, seconds: Math.round((Date.now() - started) / 1000) });
  for (const fault of faults.slice(0, 20)) console.log(fault);
  if (faults.length > 0) process.exitCode = 1;
}
