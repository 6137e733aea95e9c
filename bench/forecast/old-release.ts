/** Builds the rules of release 0.1.0 from the project's history, as the forecast's baseline. */

import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { build } from 'esbuild';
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

/** Gives the path of a module that exports an `OldRules`. */
export async function buildOldRules(): Promise<string> {
  const folder = inProject(`bench/dist/${COMMIT}`);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT, 'src/rules'], { cwd: inProject(''), maxBuffer: 2 ** 26 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  const outfile = `${folder}/rules.js`;
  await build({
    stdin: { contents: EXPORTS, resolveDir: `${folder}/src/rules`, loader: 'ts' },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  return outfile;
}
