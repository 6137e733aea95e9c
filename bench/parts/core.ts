/** The dice, and the pace of a forecast. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { EDITIONS } from '../../src/rules/editions.ts';
import { type Findings, figure, markdownTable, median, QUICK, spread } from '../figures.ts';
import { childArguments } from '../launch.ts';

export async function core(): Promise<Findings> {
  const command = [...(await childArguments('core')), ...(QUICK ? ['--quick'] : [])];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  const { roll = [], seeded = [], roller = [], ...simulated }: Record<string, number[]> = JSON.parse(stdout);
  const rows = EDITIONS.map(({ id, label }) => {
    const micros = simulated[id] ?? [];
    return [label, figure(1e6 / median(micros)), spread(micros, ' µs')];
  });
  const against = { baseline: roller, unit: ' µs', against: 'rpg-dice-roller', most: 0.1 };
  return {
    goals: [
      { what: '8 exploding dice', own: roll, ...against },
      { what: '… newly seeded, as the first roll of an input is', own: seeded, ...against },
    ],
    blocks: [markdownTable(['Forecast', 'Actions a second', 'One action'], rows)],
  };
}
