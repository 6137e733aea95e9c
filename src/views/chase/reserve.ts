import type { Entry } from '../../rules/engine/chase/model.ts';
import { showCue } from '../../rules/engine/opposition/cue.ts';
import { list } from '../../rules/words.ts';

/** "Backup (in turn 3) and Chopper". Only a GM may be shown this. */
export function listReserve(reserve: readonly Entry[]): string {
  return list(reserve.map(({ name, cue }) => (cue === undefined ? name : `${name} (${showCue(cue)})`)));
}
