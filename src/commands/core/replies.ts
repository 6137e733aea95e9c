import { mayKnow, project, type Viewer } from '../../rules/engine/chase/events.ts';
import { openPrompts } from '../../rules/engine/play/prompts.ts';
import { extended } from '../../rules/extended.ts';
import type { StoredChase } from '../../state/chases.ts';
import type { LogEntry } from '../../state/log.ts';
import { boardMessage } from '../../views/chase/board.ts';
import { heldNews } from '../../views/chase/held.ts';
import { beforeSituation, boardAndWhosUp, resultMessage, storyMessage } from '../../views/chase/result.ts';
import { whosUp } from '../../views/chase/whos-up.ts';
import type { ChaseView } from '../../views/controls.ts';
import { isEmpty, joined, type Message, notice, unpinged } from '../../views/message.ts';
import { chaseView } from './context.ts';
import type { BoardEdit, Post, Reply } from './request.ts';

export interface Replying {
  /** The response is for the author alone, and the channel is told in a follow-up. This stands in if it is empty. */
  privateAck?: string | undefined;
  /** Post the board anew even though no turn has opened. */
  newBoard?: boolean | undefined;
  /** The author is a GM, and so is shown what only GMs may know. */
  gm?: boolean | undefined;
  /** Controls for the author's private part. */
  beside?: Message | undefined;
}

/** What the channel is told: one message, or two when a board goes up. */
function channelPosts(view: ChaseView, entry: LogEntry, newBoard = false): Post[] {
  const told = project(entry.events, view.viewer);
  const opened = told.findLastIndex((event) => event.kind === 'turn' && !event.final);
  if (opened < 0 && !newBoard) return [{ message: resultMessage(view, entry, told, whosUp(view)) }];

  const before = (opened < 0 ? told : told.slice(0, opened)).filter(
    ({ kind, weight }) => weight !== 'routine' && kind !== 'turn',
  );
  // A board's own text is only ever whom it waits for, so that an edit can clear it.
  if (before.length > 0) {
    return [
      { message: resultMessage(view, entry, beforeSituation(view, told)) },
      { message: boardAndWhosUp(view), boardOf: view.id },
    ];
  }
  const board = { message: boardMessage(view), boardOf: view.id };
  if (view.chase.phase === 'lobby') return [board];
  return [board, { message: resultMessage(view, entry, opened < 0 ? [] : told.slice(opened), whosUp(view)) }];
}

/** Mentions those whose held moves have come to something that they must hear of. */
export function newsPosts(view: ChaseView, entry: LogEntry): Post[] {
  const message = heldNews(view, entry);
  return message ? [{ message, alone: true }] : [];
}

/** What only the author of the input may see: the secrets that came of it, and the secret prompts that wait for them. */
function authorsPart(stored: StoredChase, entry: LogEntry, author: Viewer): Message {
  const view = chaseView(stored, author);
  const own = project(
    entry.events.filter(({ audience }) => audience),
    author,
  );
  const prompts = openPrompts(stored).filter(
    ({ audience, who, forGm }) =>
      audience && mayKnow(author, audience) && (forGm || (who?.user ?? (author.gm && author.user)) === author.user),
  );
  const ending = prompts.length > 0 ? unpinged(whosUp(view, prompts)) : {};
  return storyMessage(view, entry, own, ending);
}

function boardEdit(stored: StoredChase, view: ChaseView): BoardEdit {
  return {
    chaseId: stored.id,
    messageId: stored.boardId,
    edited: () => ({ ...boardMessage(view), content: stored.chase.phase === 'lobby' ? undefined : '' }),
    again: () => boardAndWhosUp(view),
  };
}

/** The reply to an input, from the chase as the input left it. `viewer` is the whole channel. */
export function replyTo(
  stored: StoredChase,
  entry: LogEntry,
  viewer: Viewer,
  { privateAck, newBoard, gm = false, beside = {} }: Replying = {},
): Reply {
  const view = chaseView(stored, viewer);
  const told = entry.quiet ? [] : channelPosts(view, entry, newBoard).filter(({ message }) => !isEmpty(message));
  const posts = [...newsPosts(view, entry), ...told];
  const own = authorsPart(stored, entry, extended(viewer, { user: entry.userId, gm }));
  const [first, ...rest] = posts;
  const inPrivate = { message: isEmpty(own) ? notice(privateAck ?? 'Done.') : joined(own, beside), private: true };
  const postsBoard = posts.some(({ boardOf }) => boardOf);
  // While a turn waits to open, the last board stays as the record of its own turn.
  const leavesBoard = entry.quiet || postsBoard || stored.chase.loose || stored.chase.phase === 'opening';
  const common = { boardEdit: leavesBoard ? undefined : boardEdit(stored, view) };
  // A public response shows everyone the options that were typed, so whatever has a secret part is answered in private.
  if (privateAck !== undefined || !first || !isEmpty(own)) return { response: inPrivate, followUps: posts, ...common };
  return { response: first, followUps: rest, ...common };
}
