import type { Entry } from '../../rules/engine/chase/model.ts';
import { showCue } from '../../rules/engine/opposition/cue.ts';
import { list } from '../../rules/words.ts';

/** "Backup and Backup 2 (in turn 3); Chopper". Only a GM may be shown this. */
export function listReserve(reserve: readonly Entry[]): string {
  const groups = [...new Set(reserve.map(({ cue }) => cue))].map((cue) => {
    const names = list(reserve.filter((entry) => entry.cue === cue).map(({ name }) => name));
    return cue === undefined ? names : `${names} (${showCue(cue)})`;
  });
  return groups.join('; ');
}
