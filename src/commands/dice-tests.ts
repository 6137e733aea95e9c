import { DEFAULT_EDITION } from '../rules/editions.ts';
import { hidersAudience } from '../rules/engine/chase/audience.ts';
import { seesNumbersOf } from '../rules/engine/chase/events.ts';
import type { Summary } from '../rules/engine/chase/facts.ts';
import type { Id } from '../rules/engine/chase/kinds.ts';
import type { Crew, Entry, Seat } from '../rules/engine/chase/model.ts';
import { borrowNames, oneOffTest } from '../rules/engine/chase/one-off.ts';
import { personOfUser, seatById, seatOf } from '../rules/engine/chase/roster.ts';
import { noteSchema } from '../rules/engine/common/actions.ts';
import type { ActionRule, Move } from '../rules/engine/edition/actions.ts';
import { targetOption } from '../rules/engine/edition/define.ts';
import type { Edition, Game } from '../rules/engine/edition/edition.ts';
import { optionsOf, ruleOf, situationOf } from '../rules/engine/play/action-rules.ts';
import { applyInPlace } from '../rules/engine/play/apply.ts';
import { requireControl } from '../rules/engine/play/inputs.ts';
import { addNote, type Run } from '../rules/engine/play/run.ts';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import { tellInFull } from '../views/rolls/events.ts';
import { Names } from '../views/wording/names.ts';
import { attemptOrOdds, type SeatMove, showOdds } from './act/attempt.ts';
import { type Command, command } from './core/command.ts';
import { type Context, channelViewer, rulesInForce, withChase } from './core/context.ts';
import { logEntry } from './core/play.ts';
import { replyTo } from './core/replies.ts';
import type { Reply } from './core/request.ts';
import { editionOption, showOption } from './options/common.ts';
import { occupantsOption } from './options/occupants.ts';
import { entryParts, resolveTest, type SeatSource, vehicleOption } from './saved/resolve.ts';

type Test = keyof Edition['tests'];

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
  const parts = entryParts(source, { ...driver?.values, ...situation });
  return {
    ...parts,
    name: source.ride?.name ?? '',
    side: 'fleeing',
    driver: { ...parts.driver, name: driver?.name ?? parts.driver.name ?? actor.name, user: actor.user },
    passengers: passengers.map((passenger) => ({ ...passenger, user: actor.user })),
  };
}

/** Plays a test in a scene of its own, which is stored only if it stops for an answer. The channel's chase logs it. */
async function playOneOff(context: Context, scene: Game, { seat, move, show, note }: SeatMove): Promise<Result<Reply>> {
  const { edition, chase } = scene;
  const secret = show === 'secret';
  const run: Run = { edition, chase, dice: context.dice(), events: [] };
  const played = applyInPlace(run, context.actor, { kind: 'act', seat: seat.person.id, move, secret });
  if (refused(played)) return played;
  addNote(run.events, note);
  const summary: Summary = { kind: 'input', input: 'test', what: move.action };
  const entry = logEntry(context, context.stored?.chase.turn ?? 0, summary, run.events, { quiet: secret });
  if (chase.queue.length > 0) {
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

function testCommand(test: Test): Command {
  const seatOptions = { vehicle: vehicleOption, as: targetOption };
  const extra: Partial<typeof seatOptions & { occupants: typeof occupantsOption }> = {
    ...(test === 'crash' && { occupants: occupantsOption }),
    ...(test !== 'roll' && seatOptions),
  };
  return command({
    path: test,
    summary: DEFAULT_EDITION.tests[test]?.summary ?? test,
    options: (edition) =>
      edition.tests[test] && {
        ...optionsOf(edition, edition.tests[test]),
        ...extra,
        edition: editionOption,
        show: showOption,
        note: noteSchema,
      },
    async run(context, { vehicle, as, occupants, edition: _, show, note, ...options }, given) {
      const { edition, stored } = context;
      const move = { action: test, options };
      const typed = { path: test, given };
      const rule = ruleOf(edition, test);
      if (refused(rule)) return rule;
      const seat = rule.alwaysLoose ? undefined : seatInChase(context, as);
      if (refused(seat)) return seat;
      const ownVehicle = vehicle === undefined && !('handling' in options) && occupants === undefined;
      if (seat && stored && ownVehicle && stored.chase.phase !== 'lobby') {
        return attemptOrOdds(withChase(context, stored), { seat, move, show, note, called: test === 'crash' }, typed);
      }
      const source = await resolveTest(context, rule, seat, { ...options, vehicle });
      const entry = refused(source) ? source : oneOffEntry(context, rule, source, move, occupants);
      if (refused(entry)) return entry;
      const scene = oneOffTest(edition, rulesInForce(context), entry);
      if (seat) borrowNames(scene, seat);
      const wanted = { seat: scene.seat, move, show: seat && wouldGiveAway(context, seat) ? 'secret' : show, note };
      return show === 'odds' ? showOdds(context, scene, wanted, typed) : playOneOff(context, scene, wanted);
    },
  });
}

/** `/drive`, `/crash`, `/sensor` and `/roll`. */
export const TEST_COMMANDS: readonly Command[] = (['drive', 'crash', 'sensor', 'roll'] as const).map(testCommand);
