/** `npm run bench [-- [--quick] PART [TEXT]]` prints the figures of docs/performance.md. */

import { cpus } from 'node:os';
import { complain, type Findings, goalTable, QUICK } from './figures.ts';
import { action, drive } from './parts/answers.ts';
import { commandLine } from './parts/command-line.ts';
import { crew } from './parts/crew.ts';
import { dice } from './parts/dice.ts';
import { fair } from './parts/fair.ts';
import { features } from './parts/features.ts';
import { firstButton } from './parts/first-button.ts';
import { forecast } from './parts/forecast.ts';
import { imports } from './parts/imports.ts';
import { length } from './parts/length.ts';
import { limits } from './parts/limits.ts';
import { memory } from './parts/memory.ts';
import { opposition } from './parts/opposition.ts';
import { passengers } from './parts/passengers.ts';
import { reading } from './parts/reading.ts';
import { road } from './parts/road.ts';
import { taps } from './parts/taps.ts';

const PARTS: Record<string, (filter: string) => Promise<Findings>> = {
  reading,
  passengers,
  road,
  opposition,
  fair,
  taps,
  crew,
  drive,
  action,
  dice,
  forecast,
  memory,
  features,
  length,
  limits,
  imports,
  'first-button': firstButton,
  'command-line': commandLine,
};

/** These play many thousands of chases, and so run only when they are named. */
const LONG = ['road', 'crew', 'opposition', 'fair', 'first-button'];

const [wanted, ...words] = process.argv.slice(2).filter((word) => word !== '--quick');
const parts = Object.entries(PARTS).filter(([name]) => (wanted === undefined ? !LONG.includes(name) : name === wanted));
if (parts.length === 0) {
  console.error(`The benchmark has no part "${wanted}". Its parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const findings: Findings[] = [];
for (const [name, part] of parts) {
  const started = performance.now();
  try {
    findings.push(await part(words.join(' ')));
  } catch (error) {
    complain(`${name} failed: ${error instanceof Error ? error.stack : error}`);
  }
  console.error(`${name} took ${Math.round((performance.now() - started) / 1000)} s`);
}
const goals = findings.flatMap(({ goals = [] }) => goals);
const machine = `Node ${process.versions.node}, ${process.platform}, ${cpus().length} cores (${cpus()[0]?.model})`;
console.log(
  [
    `${QUICK ? 'A quick run, with too few rounds to trust,' : 'Measured'} on ${machine}.`,
    ...(goals.length > 0 ? [goalTable(goals)] : []),
    ...findings.flatMap(({ blocks = [], details = [] }) => (wanted ? [...blocks, ...details] : blocks)),
  ].join('\n\n'),
);
