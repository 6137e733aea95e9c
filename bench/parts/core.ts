/** The dice and the simulated action. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Findings } from '../figures.ts';
import { childArguments } from '../launch.ts';

export async function core(): Promise<Findings> {
  const { stdout } = await promisify(execFile)(process.execPath, await childArguments('core'));
  const micros = JSON.parse(stdout);
  const roller = { baseline: micros.roller, unit: ' µs', against: 'rpg-dice-roller' };
  return {
    goals: [
      { what: '8 exploding dice, freshly seeded', own: micros.roll, ...roller, most: 0.1 },
      ...EDITIONS.map(({ id, label }) => ({
        what: `Simulated action, ${label}`,
        own: micros[id],
        ...roller,
        most: 0.5,
      })),
    ],
  };
}
