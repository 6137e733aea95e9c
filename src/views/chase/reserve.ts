import type { Chase, Entry } from '../../rules/engine/chase/model.ts';
import { showCue } from '../../rules/engine/opposition/cue.ts';
import { isTooLate } from '../../rules/engine/opposition/due.ts';
import { list } from '../../rules/words.ts';

/** "Backup and Backup 2 (in turn 3); Chopper". Only a GM may be shown this. */
export function listReserve(chase: Chase, reserve: readonly Entry[] = chase.reserve): string {
  const groups = [...new Set(reserve.map(({ cue }) => cue))].map((cue) => {
    const names = list(reserve.filter((entry) => entry.cue === cue).map(({ name }) => name));
    if (cue === undefined) return names;
    return `${names} (${showCue(cue)}${isTooLate(chase, cue) ? ', which is after the finish' : ''})`;
  });
  return groups.join('; ');
}
