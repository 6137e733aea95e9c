/** Where a test is played: from a seat in the channel's chase, or in a scene of its own. */

import { hidersAudience } from '../../rules/engine/chase/audience.ts';
import { seesNumbersOf } from '../../rules/engine/chase/events.ts';
import type { Summary } from '../../rules/engine/chase/facts.ts';
import type { Id, UserId } from '../../rules/engine/chase/kinds.ts';
import type { Crew, Entry, Seat } from '../../rules/engine/chase/model.ts';
import { borrowNames, oneOffTest } from '../../rules/engine/chase/one-off.ts';
import { personOfUser, seatById, seatOf } from '../../rules/engine/chase/roster.ts';
import type { ActionRule, Move } from '../../rules/engine/edition/actions.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { situationOf } from '../../rules/engine/play/action-rules.ts';
import { applyInPlace } from '../../rules/engine/play/apply.ts';
import { requireControl } from '../../rules/engine/play/inputs.ts';
import { addNote, type Run } from '../../rules/engine/play/run.ts';
import { extended } from '../../rules/extended.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { tellInFull } from '../../views/rolls/events.ts';
import { Names } from '../../views/wording/names.ts';
import type { SeatMove } from '../act/attempt.ts';
import { type ChaseContext, type Context, channelViewer, rulesInForce, withChase } from '../core/context.ts';
import { logEntry } from '../core/play.ts';
import { replyTo } from '../core/replies.ts';
import type { Reply } from '../core/request.ts';
import { entryParts, resolveTest, type SeatSource } from '../saved/resolve.ts';

/** The seat in this channel's chase that a test draws on, if the chase is of the test's edition. */
function seatInChase({ stored, edition, actor }: Context, as: Id | undefined): Result<Seat | undefined> {
  if (stored?.edition !== edition)
    return as === undefined ? undefined : refuse('as names a seat in a chase of another edition. Leave one out.');
  const person = as === undefined ? personOfUser(stored.chase, actor.user) : seatById(stored.chase, as).person;
  return person && (requireControl(actor, person) ?? seatOf(stored.chase, person));
}

/** Each value comes from the first of: an option, the named vehicle, the caller's seat, what they have saved. */
function oneOffEntry(
  context: Context,
  rule: ActionRule,
  source: SeatSource,
  move: Move,
  occupants: Crew[] = [],
): Result<Entry> {
  const { actor } = context;
  const situation = situationOf(rule, move.options ?? {});
  if (refused(situation)) return situation;
  const [driver, ...passengers] = occupants;
  const parts = entryParts(source, driver ? extended(driver.values, situation) : situation);
  return Object.assign(parts, {
    name: source.ride?.name ?? '',
    side: 'fleeing' as const,
    driver: Object.assign(parts.driver, { name: driver?.name ?? parts.driver.name ?? actor.name, user: actor.user }),
    passengers: passengers.map((passenger) => ({ ...passenger, user: actor.user })),
  });
}

/** Plays a test in a scene of its own, which is stored only if a button is to act on it. The channel's chase logs it. */
export async function playOneOff(context: Context, scene: Game, wanted: SeatMove): Promise<Result<Reply>> {
  const { seat, move, show, note, asked, numbers } = wanted;
  const { edition, chase } = scene;
  const secret = show === 'secret';
  const run: Run = { edition, chase, dice: context.dice(), events: [] };
  const played = applyInPlace(run, context.actor, { kind: 'act', seat: seat.person.id, move, secret, asked, numbers });
  if (refused(played)) return played;
  addNote(run.events, note);
  const summary: Summary = { kind: 'input', input: 'test', what: move.action };
  const entry = logEntry(context, context.stored?.chase.turn ?? 0, summary, run.events, { quiet: secret });
  if (chase.queue.length > 0 || run.events.some((event) => event.kind === 'roll' && event.offer)) {
    return replyTo(
      await context.store.chases.start(context.request, scene, entry),
      entry,
      channelViewer(context.settings),
    );
  }
  const message = tellInFull(run.events, Names.of(chase));
  if (context.stored) await context.store.chases.logOneOff(context.request, chase, entry);
  return { response: { message, private: secret } };
}

/** Whether a test that draws on this seat would show the channel what the chase keeps from it. */
function wouldGiveAway({ stored, settings }: Context, { person, vehicle }: Seat): boolean {
  const hidden = stored !== undefined && hidersAudience(stored, vehicle) !== undefined;
  return hidden || !seesNumbersOf(channelViewer(settings), person);
}

/** The options that say whose test it is, and in what. */
interface Whose {
  vehicle?: string | undefined;
  as?: Id | undefined;
  occupants?: Crew[] | undefined;
}

export type Setting = { seat: Seat; mustBeSecret?: boolean } & (
  | { chase: ChaseContext; scene?: undefined }
  | { chase?: undefined; scene: Game }
);

/** A test is the chase's own if it is made in the vehicle that the seat has there. */
export function isOfChase({ stored }: Context, { options = {} }: Move, { vehicle, occupants }: Whose): boolean {
  const ownVehicle = vehicle === undefined && !('handling' in options) && occupants === undefined;
  return ownVehicle && stored !== undefined && stored.chase.phase !== 'lobby';
}

/** `gms` are those of a scene of its own, which has one only if a GM has asked for the test. */
export async function settingOf(
  context: Context,
  rule: ActionRule,
  move: Move,
  whose: Whose,
  gms: UserId[] = [],
): Promise<Result<Setting>> {
  const { edition, stored } = context;
  const seat = rule.alwaysLoose ? undefined : seatInChase(context, whose.as);
  if (refused(seat)) return seat;
  if (seat && stored && isOfChase(context, move, whose)) return { seat, chase: withChase(context, stored) };
  const source = await resolveTest(context, rule, seat, { vehicle: whose.vehicle, handling: move.options?.handling });
  const entry = refused(source) ? source : oneOffEntry(context, rule, source, move, whose.occupants);
  if (refused(entry)) return entry;
  const scene = oneOffTest(edition, rulesInForce(context), entry, gms);
  if (seat) borrowNames(scene, seat);
  return { seat: scene.seat, scene, mustBeSecret: seat !== undefined && wouldGiveAway(context, seat) };
}
