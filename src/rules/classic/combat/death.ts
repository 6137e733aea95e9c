/** Physical damage past the end of the monitor kills once it is more than Body. The ruling is Wheelman's. */

import type { Person } from '../../engine/chase/model.ts';
import { isKeptAlive } from '../../engine/chase/roster.ts';
import type { Classic } from '../types.ts';
import { MONITOR_BOXES, showWounds } from './monitor.ts';

export function overflowOf({ track }: Person<Classic>): number {
  return track.physical < MONITOR_BOXES ? 0 : (track.overflow ?? 0);
}

export const death = {
  isLethal: (person: Person<Classic>): boolean => overflowOf(person) > person.stats.body,
  isDying: (person: Person<Classic>): boolean => overflowOf(person) > 0,
  spare({ track, stats }: Person<Classic>): void {
    track.overflow = stats.body;
  },
  turnsOn: (): 'driverBody'[] => ['driverBody'],
};

export function showCondition(person: Person<Classic>): string {
  if (death.isLethal(person) && !isKeptAlive(person)) return 'dead';
  return `${showWounds(person.track)}${death.isDying(person) ? ', dying' : ''}`;
}
