/** The pace of a forecast, against that of release 0.1.0. */
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Comparison, Findings } from '../figures.ts';
import { buildOldRules } from '../forecast/old-release.ts';
import { samplesFrom } from '../launch.ts';

export async function forecast(): Promise<Findings> {
  const micros = await samplesFrom('forecast', buildOldRules());
  const goals = EDITIONS.flatMap(({ id, label }): Comparison[] => {
    const against = { baseline: micros[`${id} old`] ?? [], unit: ' µs', against: 'release 0.1.0' };
    return [
      { what: `A forecast's action, ${label}`, own: micros[`${id} all`] ?? [], most: 0.333, ...against },
      { what: '… on one thread', own: micros[`${id} one`] ?? [], most: 0.5, ...against },
    ];
  });
  return { goals };
}
