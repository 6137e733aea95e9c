import type { Result } from '../../rules/refusal.ts';
import { refused } from '../../rules/refusal.ts';
import { controlId } from '../../views/controls.ts';
import { notice, question } from '../../views/message.ts';
import { JobLimit } from '../core/job-limit.ts';
import { type Deps, privately, type Reply, type Request } from '../core/request.ts';

const QUESTION =
  'Erase everything that Wheelman holds about you? Your drivers, NPCs, vehicles and encounters are deleted on every server. ' +
  "Your id, your name, your notes and your characters' names are taken out of all chases and logs, and your seats " +
  'pass to the GM. This cannot be undone. You can also use /driver delete everything:True confirm:True.';

const ERASED =
  "Erased: your saved drivers, NPCs, vehicles and encounters, and your id, name, notes and characters' names in every chase. " +
  'The chases themselves stay, with their dice and numbers, and with the names and labels that a GM gave to them and ' +
  "to their NPCs. So do messages that are already on Discord, and the operator's backups.";

const IN_JOURNAL =
  ' Another program is reading the database, so a copy stays in its journal until that is done. I clear it then.';

const erasures = new JobLimit('erasure', { atOnce: 1, inHand: 20 });

export function askToErase({ id }: Request): Reply {
  return privately(question(QUESTION, 'Erase everything', controlId({ id, epoch: 0 }, 'erase')));
}

/** It erases whoever asks, so the button needs to name nobody. */
export async function erase({ store }: Deps, { userId }: Request): Promise<Result<Reply>> {
  const whole = await erasures.start(userId, () => store.erase(userId));
  return refused(whole) ? whole : privately({ ...notice(ERASED + (whole ? '' : IN_JOURNAL)), components: [] });
}
