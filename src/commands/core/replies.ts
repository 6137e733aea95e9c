import { project, type Viewer } from '../../rules/engine/chase/events.ts';
import { openPrompts } from '../../rules/engine/play/prompts.ts';
import type { StoredChase } from '../../state/chases.ts';
import type { LogEntry } from '../../state/log.ts';
import type { Store } from '../../state/store.ts';
import { boardMessage } from '../../views/chase/board.ts';
import { recap } from '../../views/chase/recap.ts';
import { boardAndCall, story } from '../../views/chase/result.ts';
import { call } from '../../views/chase/whos-up.ts';
import type { Showing } from '../../views/controls.ts';
import { isEmpty, joined, type Message, notice, unpinged } from '../../views/message.ts';
import { eventLines, tell } from '../../views/rolls/events.ts';
import { plain } from '../../views/text.ts';
import { showing } from './context.ts';
import type { BoardEdit, Post, Reply } from './request.ts';

export interface Replying {
  /** The response is for the author alone, and the channel is told in a follow-up. This stands in if it is empty. */
  aside?: string | undefined;
  /** Post the board anew even though no turn has opened. */
  newBoard?: boolean | undefined;
}

/** What the channel is told: one message, or two when a board goes up. */
function channelPosts(shown: Showing, entry: LogEntry, newBoard = false): Post[] {
  const told = project(entry.events, shown.viewer);
  const opened = told.findLastIndex((event) => event.kind === 'turn' && !event.final);
  if (opened < 0 && !newBoard) return [{ message: story(shown, entry, told, call(shown)) }];

  const before = (opened < 0 ? told : told.slice(0, opened)).filter(
    (event) => event.weight !== 'routine' && event.kind !== 'turn',
  );
  if (before.some(({ kind }) => kind !== 'note')) {
    return [{ message: story(shown, entry, told) }, { message: boardAndCall(shown), boardOf: shown.id }];
  }
  const board = {
    message: joined({ content: plain(eventLines(before).join('\n')) }, boardMessage(shown)),
    boardOf: shown.id,
  };
  if (shown.chase.phase === 'lobby') return [board];
  return [board, { message: story(shown, entry, opened < 0 ? [] : told.slice(opened), call(shown)) }];
}

/** What only the author of the input may see: their secret rolls, and the secret prompts that wait for them. */
function authorsPart(stored: StoredChase, entry: LogEntry, viewer: Viewer): Message {
  const own = entry.events.filter(({ secret }) => secret === entry.userId);
  const prompts = openPrompts(stored).filter(({ secret }) => secret === entry.userId);
  const shown = showing(stored, { ...viewer, user: entry.userId });
  const ending = prompts.length > 0 ? unpinged(call(shown, prompts)) : {};
  return joined(tell(own, { beside: ending.embeds }), ending);
}

function boardEdit(stored: StoredChase, shown: Showing): BoardEdit {
  return {
    chaseId: stored.id,
    messageId: stored.boardId,
    edited: () => boardMessage(shown),
    again: () => boardAndCall(shown),
  };
}

/** The reply to an input, from the chase as the input left it. `viewer` is the whole channel. */
export function replyTo(
  stored: StoredChase,
  entry: LogEntry,
  viewer: Viewer,
  { aside, newBoard }: Replying = {},
): Reply {
  const shown = showing(stored, viewer);
  const posts = entry.quiet ? [] : channelPosts(shown, entry, newBoard).filter(({ message }) => !isEmpty(message));
  const own = authorsPart(stored, entry, viewer);
  const [first, ...rest] = posts;
  const inPrivate = { message: isEmpty(own) ? notice(aside ?? 'Done.') : own, private: true };
  const postsBoard = posts.some(({ boardOf }) => boardOf);
  // While a turn waits to open, the last board stays as the record of its own turn.
  const leavesBoard = entry.quiet || postsBoard || stored.chase.loose || stored.chase.phase === 'opening';
  const common = { boardEdit: leavesBoard ? undefined : boardEdit(stored, shown), receipt: entry.id };
  if (aside !== undefined || !first) return { response: inPrivate, followUps: posts, ...common };
  return { response: first, followUps: isEmpty(own) || rest.length > 0 ? rest : [inPrivate], ...common };
}

/** The recap of all that was not undone. */
export async function recapOf(store: Store, shown: Showing): Promise<Message> {
  const events = (await store.log.of(shown.id)).flatMap((entry) => (entry.undone ? [] : entry.events));
  return recap(shown, events);
}
