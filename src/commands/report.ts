import { type ChaseEvent, project, type Viewer } from '../rules/engine/events.ts';
import { openPrompts } from '../rules/engine/prompts.ts';
import { findPerson } from '../rules/engine/roster.ts';
import type { StoredChase } from '../state/chases.ts';
import type { LogEntry } from '../state/log.ts';
import { boardMessage } from '../views/board.ts';
import { call } from '../views/call.ts';
import { controlId, type Showing, seatTicket } from '../views/controls.ts';
import { eventLines, tell } from '../views/events.ts';
import {
  button,
  buttonRow,
  customIds,
  embedsLength,
  isEmpty,
  joined,
  type Message,
  MOST,
  notice,
  type Row,
} from '../views/message.ts';
import { plain } from '../views/text.ts';
import { showing } from './desk.ts';
import type { BoardEdit, Post, Reply } from './request.ts';

export interface Reporting {
  /** The response is for the author alone, and the channel is told in a follow-up. This stands in if it is empty. */
  aside?: string | undefined;
  /** Post the board anew even though no turn has opened. */
  newBoard?: boolean | undefined;
}

/** Details, and the tests that a roll lets the GM call for. */
function extras(shown: Showing, entry: LogEntry, told: readonly ChaseEvent[]): Row[] {
  const offers = new Map(
    told.flatMap((event) => (event.kind === 'roll' && event.offer ? [[event.offer.person, event.offer]] : [])),
  );
  const buttons = [...offers.values()].flatMap(({ label, test, person: id }) => {
    const person = findPerson(shown.chase, id);
    if (!person) return [];
    return button(
      offers.size > 1 ? `${label}: ${person.name}` : label,
      controlId(shown, 'offer', seatTicket(shown.chase, person), test),
      'danger',
    );
  });
  const shortened = entry.events.some(
    (event) =>
      event.kind === 'roll' &&
      !event.secret &&
      (event.weight === 'brief' || (!event.weight && event.npc && shown.viewer.hideNpcs)),
  );
  return buttonRow([...(shortened ? [button('Details', controlId(shown, 'details', entry.id))] : []), ...buttons]);
}

function story(shown: Showing, entry: LogEntry, told: readonly ChaseEvent[], ending: Message): Message {
  return joined(tell(told, { beside: ending.embeds }), ending, { components: extras(shown, entry, told) });
}

/** The board with whoever is up, in one message. Their buttons come last, nearest to hand. */
export function boardAndCall(shown: Showing): Message {
  const board = boardMessage(shown);
  const ending = call(shown);
  const taken = new Set(ending.components?.flatMap(customIds));
  const rows = (board.components ?? []).filter((row) => !customIds(row).some((id) => taken.has(id)));
  const fits = embedsLength([...(board.embeds ?? []), ...(ending.embeds ?? [])]) <= MOST.embedTotal;
  return joined(
    { ...board, components: rows.slice(0, MOST.rows - (ending.components?.length ?? 0)) },
    fits ? ending : { ...ending, embeds: [] },
  );
}

/** What the channel is told: one message, or two when a board goes up. */
export function channelPosts(shown: Showing, entry: LogEntry, newBoard = false): Post[] {
  const told = project(entry.events, shown.viewer);
  const opened = told.findLastIndex((event) => event.kind === 'turn' && !event.final);
  if (opened < 0 && !newBoard) return [{ message: story(shown, entry, told, call(shown)) }];

  const before = (opened < 0 ? told : told.slice(0, opened)).filter(
    (event) => event.weight !== 'routine' && event.kind !== 'turn',
  );
  if (before.some(({ kind }) => kind !== 'note')) {
    return [{ message: story(shown, entry, told, {}) }, { message: boardAndCall(shown), boardOf: shown.id }];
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
  const ending: Message = prompts.length > 0 ? { ...call(shown, prompts), pings: [] } : {};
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
export function report(
  stored: StoredChase,
  entry: LogEntry,
  viewer: Viewer,
  { aside, newBoard }: Reporting = {},
): Reply {
  const shown = showing(stored, viewer);
  const posts = entry.quiet ? [] : channelPosts(shown, entry, newBoard).filter(({ message }) => !isEmpty(message));
  const own = authorsPart(stored, entry, viewer);
  const [first, ...rest] = posts;
  const inPrivate = { message: isEmpty(own) ? notice(aside ?? 'Done.') : own, private: true };
  const hasBoard = entry.quiet || stored.chase.loose || posts.some(({ boardOf }) => boardOf);
  // While a turn waits to open, the last board stays as the record of its own turn.
  const common = {
    boardEdit: hasBoard || stored.chase.phase === 'opening' ? undefined : boardEdit(stored, shown),
    receipt: entry.id,
  };
  if (aside !== undefined || !first) return { response: inPrivate, followUps: posts, ...common };
  return { response: first, followUps: isEmpty(own) || rest.length > 0 ? rest : [inPrivate], ...common };
}
