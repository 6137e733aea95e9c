/** `npm run soak [-- kills | load]`: the long fault runs, against the stand-in on loopback. */
import { parseArgs } from 'node:util';
import { killRun } from '../test/faults/kills.ts';
import { loadRun } from './load.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    kills: { type: 'string', default: '200' },
    chases: { type: 'string', default: '1000' },
    inputs: { type: 'string', default: '200000' },
    minutes: { type: 'string', default: '60' },
  },
});
const deadline = Date.now() + Number(values.minutes) * 60_000;
const RUNS = {
  kills: () => killRun(Number(values.kills), 'soak', deadline),
  load: () => loadRun(Number(values.chases), Number(values.inputs), deadline),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(RUNS)) {
  if (!Object.hasOwn(RUNS, name)) throw new Error(`There is no run "${name}". Name kills, load or neither.`);
  const started = Date.now();
  const { faults, ...counts } = await RUNS[name]();
  console.log(name, { ...counts, faults: faults.length, seconds: Math.round((Date.now() - started) / 1000) });
  for (const fault of faults.slice(0, 20)) console.log(fault);
  if (faults.length > 0) process.exitCode = 1;
}
