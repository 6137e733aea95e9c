/** `npm run bench [-- PART [TEXT]]` prints the tables of docs/performance.md. */
import { cpus } from 'node:os';
import { type Findings, goalTable } from './figures.ts';
import { action, drive } from './parts/answers.ts';
import { autocomplete } from './parts/autocomplete.ts';
import { core } from './parts/core.ts';
import { features } from './parts/features.ts';
import { imports } from './parts/imports.ts';
import { memory } from './parts/memory.ts';
import { startup } from './parts/startup.ts';

const PARTS: Record<string, (filter: string) => Promise<Findings>> = {
  core,
  drive,
  action,
  memory,
  imports,
  startup,
  autocomplete,
  features,
};

const [wanted, ...words] = process.argv.slice(2);
const parts = Object.entries(PARTS).filter(([name]) => wanted === undefined || name === wanted);
if (parts.length === 0) {
  console.error(`The benchmark has no part "${wanted}". Its parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const findings: Findings[] = [];
for (const [name, part] of parts) {
  const started = performance.now();
  findings.push(await part(words.join(' ')));
  console.error(`${name} took ${Math.round((performance.now() - started) / 1000)} s`);
}
const goals = findings.flatMap(({ goals = [] }) => goals);
const machine = `Measured on Node ${process.versions.node}, ${process.platform}, ${cpus().length} cores (${cpus()[0]?.model}).`;
const tables = [...(goals.length > 0 ? [goalTable(goals)] : []), ...findings.flatMap(({ tables = [] }) => tables)];
console.log([machine, ...tables].join('\n\n'));
