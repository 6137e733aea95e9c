import type { Seat, Values } from '../../rules/engine/chase/model.ts';
import type { Move } from '../../rules/engine/edition/actions.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { cautionFor } from '../../rules/engine/odds/moves.ts';
import { preview } from '../../rules/engine/odds/preview.ts';
import { mustWait } from '../../rules/engine/play/held.ts';
import { requireControl } from '../../rules/engine/play/inputs.ts';
import type { Prompt } from '../../rules/engine/play/prompts.ts';
import { isSealed } from '../../rules/engine/play/prompts.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { takeBack } from '../../views/chase/held.ts';
import { controlId } from '../../views/controls.ts';
import { button, buttonRow } from '../../views/message.ts';
import { oddsEmbed } from '../../views/rolls/roll.ts';
import { escapeMarkdown, percent } from '../../views/text.ts';
import { sentence } from '../../views/wording/index.ts';
import { Names } from '../../views/wording/names.ts';
import { type ChaseContext, type Context, callerView } from '../core/context.ts';
import { play } from '../core/play.ts';
import { type Given, privately, type Reply } from '../core/request.ts';
import { promptOf } from './seating.ts';

/** Odds that were worked out before an undo, a new turn or another chase no longer hold. */
export function momentOf({ stored }: Context): string {
  return stored ? `${stored.id}.${stored.epoch}.${stored.chase.turn}` : '';
}

/** A seat's action or test, and how it is to be shown. */
export interface SeatMove {
  seat: Seat;
  move: Move;
  show?: string | undefined;
  note?: string | undefined;
  /** It happens to the seat, as a crash does, and is not its player's own doing. */
  called?: boolean | undefined;
  /** A GM has asked the player for it. */
  asked?: boolean | undefined;
  /** The seat's missing numbers, from a form. */
  numbers?: Values | undefined;
}

/** A command as it was typed, to be run again. */
interface Typed {
  path: string;
  given: Given;
}

/** `show:odds`: the check and its odds, in private, with buttons that run the same command for real. */
export async function showOdds(
  context: Context,
  game: Game,
  { seat, move }: SeatMove,
  typed: Typed,
): Promise<Result<Reply>> {
  if (move.options?.rolled !== undefined) return refuse('show:odds throws no dice, so leave rolled out.');
  const seen = preview(game, seat, move);
  if (refused(seen)) return seen;
  const { goal } = seen.plan;
  if (!seen.roll && !goal)
    return refuse(`${seat.person.name} makes no roll for that, so it has no odds. Leave show out.`);
  const { id, userId } = context.request;
  await context.store.drafts.put(id, userId, { command: typed.path, given: typed.given, moment: momentOf(context) });
  const roll = (show: string): string => controlId({ id, epoch: 0 }, 'draft', '', show);
  const names = Names.of(game.chase);
  const promise = `${names.label(seen.plan)}: ${percent(seen.chance ?? 0)} to ${goal?.what}. The dice are not yours.`;
  const caution = cautionFor(game, seat, move.action, seen.plan.cost);
  return privately({
    ...(caution && { content: escapeMarkdown(sentence(caution, names)) }),
    embeds: [seen.roll ? oddsEmbed({ ...seen, roll: seen.roll }, names) : { description: escapeMarkdown(promise) }],
    components: buttonRow([button('Roll', roll('public'), 'main'), button('Roll in secret', roll('secret'))]),
  });
}

function sealedNote(prompt: Prompt | undefined, { choice, pool }: Values): string | undefined {
  if (!prompt || !isSealed(prompt)) return undefined;
  const dice = pool ? `, with ${pool} pool dice` : '';
  const option = prompt.ask.kind === 'choose' ? prompt.ask.options.find(({ id }) => id === choice) : undefined;
  return `Sealed for ${prompt.who?.name}: ${option?.label.toLowerCase() ?? choice}${dice}. It is shown when everyone is ready.`;
}

/** Plays a seat's move, from a command or a button. In free order it is held while another's prompt is open. */
export async function attempt(context: ChaseContext, wanted: SeatMove): Promise<Result<Reply>> {
  const { seat, move, show, note, called, asked, numbers } = wanted;
  const secret = show === 'secret';
  const sent = { seat: seat.person.id, move, secret, called, asked, numbers };
  if (mustWait(context, seat, move)) {
    const beside = takeBack(callerView(context), seat.person);
    return play(context, { kind: 'hold', ...sent, note }, { beside });
  }
  const sealed = sealedNote(promptOf(context, seat.person.id), { choice: move.action, pool: move.options?.pool });
  const privateAck = sealed ?? (secret ? 'Done in secret.' : undefined);
  return play(context, { kind: 'act', ...sent }, { privateAck, note });
}

export function attemptOrOdds(
  context: ChaseContext,
  wanted: SeatMove,
  typed: Typed,
): Promise<Result<Reply>> | Result<Reply> {
  if (wanted.show !== 'odds') return attempt(context, wanted);
  return requireControl(context.actor, wanted.seat.person) ?? showOdds(context, context, wanted, typed);
}

/** The answer to a secret or sealed prompt is confirmed in private. */
export function answer(context: ChaseContext, prompt: Prompt, options: Values): Promise<Result<Reply>> {
  const privateAck = sealedNote(prompt, options) ?? (prompt.audience === undefined ? undefined : 'Answered in secret.');
  return play(context, { kind: 'answer', prompt: prompt.id, options }, { privateAck });
}
