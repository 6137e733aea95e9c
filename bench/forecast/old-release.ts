/** Builds the rules of release 0.1.0 from the project's history, as the forecast's baseline. */

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { inProject } from '../launch.ts';

const COMMIT = '1afab12';

const EXPORTS = `
export { seededDice } from './dice/dice.ts';
export { EDITIONS } from './editions.ts';
export { apply } from './engine/apply.ts';
export { castOf } from './engine/casting.ts';
export { forecast, playOut, unattended } from './engine/forecast.ts';
export { rulesFor } from './engine/rulesets.ts';
export { newChase } from './engine/seats.ts';`;

/** Compiles them as that release did, and gives the path of a module that exports an `OldRules`. */
export function buildOldRules(): string {
  const cwd = inProject(`bench/dist/${COMMIT}`);
  mkdirSync(cwd, { recursive: true });
  const archive = ['archive', COMMIT, 'src/rules', 'tsconfig.json'];
  execFileSync('tar', ['-x'], { cwd, input: execFileSync('git', archive, { cwd: inProject(''), maxBuffer: 2 ** 26 }) });
  writeFileSync(`${cwd}/src/rules/index.ts`, EXPORTS);
  execFileSync(process.execPath, [inProject('node_modules/typescript/bin/tsc'), '--noCheck'], { cwd });
  return `${cwd}/dist/rules/index.js`;
}
