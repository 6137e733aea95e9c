import { controlId } from '../../views/controls.ts';
import { notice, question } from '../../views/message.ts';
import { type Deps, privately, type Reply, type Request } from '../core/request.ts';

const QUESTION =
  'Erase everything that Wheelman holds about you? Your drivers, NPCs and vehicles are deleted on every server. ' +
  'Your id and name are taken out of all chases and logs, and your seats pass to the GM. This cannot be undone. ' +
  'You can also use /driver delete everything:True confirm:True.';

export function askToErase({ id }: Request): Reply {
  return privately(question(QUESTION, 'Erase everything', controlId({ id, epoch: 0 }, 'erase')));
}

/** It erases whoever asks, so the button needs to name nobody. */
export async function erase({ store }: Deps, { userId, userName }: Request): Promise<Reply> {
  await store.erase(userId, userName);
  const done = 'Erased. Wheelman holds nothing about you now. Messages that are already on Discord stay there.';
  return privately({ ...notice(done), components: [] });
}
