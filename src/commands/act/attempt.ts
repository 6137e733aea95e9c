import type { Seat, Values } from '../../rules/engine/chase/model.ts';
import type { Game, Move } from '../../rules/engine/edition/edition.ts';
import { cautionFor } from '../../rules/engine/odds/moves.ts';
import { preview } from '../../rules/engine/odds/preview.ts';
import { checkControl } from '../../rules/engine/play/inputs.ts';
import type { Prompt } from '../../rules/engine/play/prompts.ts';
import { isSealed } from '../../rules/engine/play/prompts.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { controlId } from '../../views/controls.ts';
import { button, buttonRow } from '../../views/message.ts';
import { oddsEmbed } from '../../views/rolls/roll.ts';
import { plain } from '../../views/text.ts';
import type { ChaseDesk, Desk } from '../core/context.ts';
import { play } from '../core/play.ts';
import { type Given, privately, type Reply } from '../core/request.ts';
import { promptOf } from './seating.ts';

/** Odds that were worked out before an undo, a new turn or another chase no longer hold. */
export function momentOf({ stored }: Desk): string {
  return stored ? `${stored.id}.${stored.epoch}.${stored.chase.turn}` : '';
}

/** A seat's action or test, and how it is to be shown. */
export interface SeatMove {
  seat: Seat;
  move: Move;
  show?: string | undefined;
  note?: string | undefined;
}

/** A command as it was typed, to be run again. */
interface Typed {
  path: string;
  given: Given;
}

/** `show:odds`: the check and its odds, in private, with buttons that run the same command for real. */
export async function showOdds(desk: Desk, game: Game, { seat, move }: SeatMove, typed: Typed): Promise<Result<Reply>> {
  if (move.options?.rolled !== undefined) return refuse('show:odds throws no dice, so leave rolled out.');
  const seen = preview(game, seat, move);
  if (refused(seen)) return seen;
  if (!seen.roll) return refuse(`${seat.person.name} makes no roll for that, so it has no odds. Leave show out.`);
  const { id, userId } = desk.request;
  await desk.store.drafts.put(id, userId, { command: typed.path, given: typed.given, moment: momentOf(desk) });
  const roll = (show: string): string => controlId({ id, epoch: 0 }, 'draft', '', show);
  const caution = cautionFor(game, seat, move.action, seen.plan.cost);
  return privately({
    ...(caution && { content: plain(caution) }),
    embeds: [oddsEmbed({ roll: seen.roll, chance: seen.chance })],
    components: buttonRow([button('Roll', roll('public'), 'main'), button('Roll in secret', roll('secret'))]),
  });
}

function sealedNote(prompt: Prompt | undefined, { choice, pool }: Values): string | undefined {
  if (!prompt || !isSealed(prompt)) return undefined;
  const dice = pool ? `, with ${pool} pool dice` : '';
  return `Sealed for ${prompt.who?.name}: ${choice}${dice}. It is shown when everyone is ready.`;
}

/** Plays a seat's move, from a command or a button. */
export function attempt(desk: ChaseDesk, { seat, move, show, note }: SeatMove): Promise<Result<Reply>> {
  const secret = show === 'secret';
  const sealed = sealedNote(promptOf(desk, seat.person.id), { choice: move.action, pool: move.options?.pool });
  const aside = sealed ?? (secret ? 'Done in secret.' : undefined);
  return play(desk, { kind: 'act', seat: seat.person.id, move, secret }, { aside, note });
}

export function attemptOrOdds(desk: ChaseDesk, wanted: SeatMove, typed: Typed): Promise<Result<Reply>> | Result<Reply> {
  if (wanted.show !== 'odds') return attempt(desk, wanted);
  return checkControl(desk.actor, wanted.seat.person) ?? showOdds(desk, desk, wanted, typed);
}

/** The answer to a secret or sealed prompt is confirmed in private. */
export function answer(desk: ChaseDesk, prompt: Prompt, options: Values): Promise<Result<Reply>> {
  const aside = sealedNote(prompt, options) ?? (prompt.secret === undefined ? undefined : 'Answered in secret.');
  return play(desk, { kind: 'answer', prompt: prompt.id, options }, { aside });
}
