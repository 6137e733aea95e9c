/** The pace of a forecast, against that of release 0.1.0. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { EDITIONS } from '../../src/rules/editions.ts';
import { type Comparison, type Findings, QUICK } from '../figures.ts';
import { buildOldRules } from '../forecast/old-release.ts';
import { childArguments } from '../launch.ts';

export async function forecast(): Promise<Findings> {
  const command = [...(await childArguments('forecast')), await buildOldRules(), ...(QUICK ? ['--quick'] : [])];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  const micros: Record<string, number[]> = JSON.parse(stdout);
  const goals = EDITIONS.flatMap(({ id, label }): Comparison[] => {
    const against = { baseline: micros[`${id} old`] ?? [], unit: ' µs', against: 'release 0.1.0' };
    return [
      { what: `A forecast's action, ${label}`, own: micros[`${id} all`] ?? [], most: 0.333, ...against },
      { what: '… on one thread', own: micros[`${id} one`] ?? [], most: 0.5, ...against },
    ];
  });
  return { goals };
}
