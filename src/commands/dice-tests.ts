import { DEFAULT_EDITION } from '../rules/editions.ts';
import type { Crew, Entry, Id, Seat } from '../rules/engine/chase/model.ts';
import { looseScene } from '../rules/engine/chase/one-off.ts';
import { personOfUser, seatById, seatOf } from '../rules/engine/chase/roster.ts';
import { noteSchema } from '../rules/engine/common/actions.ts';
import { targetOption } from '../rules/engine/edition/define.ts';
import type { ActionRule, Edition, Game, Move } from '../rules/engine/edition/edition.ts';
import { optionsOf, ruleOf, situationOf } from '../rules/engine/play/action-rules.ts';
import { applyInPlace } from '../rules/engine/play/apply.ts';
import { checkControl } from '../rules/engine/play/inputs.ts';
import type { Run } from '../rules/engine/play/run.ts';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import { tell } from '../views/rolls/events.ts';
import { attemptOrOdds, type SeatMove, showOdds } from './act/attempt.ts';
import { type Command, command } from './core/command.ts';
import { channelViewer, type Desk, rulesInForce, withChase } from './core/context.ts';
import { addNote, logEntry } from './core/play.ts';
import { replyTo } from './core/replies.ts';
import type { Reply } from './core/request.ts';
import { editionOption, showOption } from './options/common.ts';
import { occupantsOption } from './options/occupants.ts';
import { type Cast, castTest, entryParts, vehicleOption } from './saved/resolve.ts';

type Test = keyof Edition['tests'];

/** The seat in this channel's chase that a test draws on, if the chase is of the test's edition. */
function seatInChase({ stored, edition, actor }: Desk, as: Id | undefined): Result<Seat | undefined> {
  if (stored?.edition !== edition)
    return as === undefined ? undefined : refuse('as names a seat in a chase of another edition. Leave one out.');
  const person = as === undefined ? personOfUser(stored.chase, actor.user) : seatById(stored.chase, as).person;
  return person && (checkControl(actor, person) ?? seatOf(stored.chase, person));
}

/** Each value comes from the first of: an option, the named vehicle, the caller's seat, what they have saved. */
function looseEntry(desk: Desk, rule: ActionRule, cast: Cast, move: Move, occupants: Crew[] = []): Result<Entry> {
  const { actor } = desk;
  const situation = situationOf(rule, move.options ?? {});
  if (refused(situation)) return situation;
  const [driver, ...passengers] = occupants;
  const parts = entryParts(cast, { ...driver?.values, ...situation });
  return {
    ...parts,
    name: cast.ride?.name ?? '',
    side: 'fleeing',
    driver: { ...parts.driver, name: driver?.name ?? parts.driver.name ?? actor.name, user: actor.user },
    passengers: passengers.map((passenger) => ({ ...passenger, user: actor.user })),
  };
}

/** Plays a test in a scene of its own, which is stored only if it stops for an answer. */
async function playLoose(desk: Desk, scene: Game, { seat, move, show, note }: SeatMove): Promise<Result<Reply>> {
  const { edition, chase } = scene;
  const secret = show === 'secret';
  const run: Run = { edition, chase, dice: desk.dice(), events: [] };
  const played = applyInPlace(run, desk.actor, { kind: 'act', seat: seat.person.id, move, secret });
  if (refused(played)) return played;
  addNote(run.events, note);
  if (chase.queue.length === 0) return { response: { message: tell(run.events), private: secret } };
  const entry = logEntry(desk, 0, `/${move.action}`, run.events, secret);
  return replyTo(await desk.store.chases.start(desk.request, scene, entry), entry, channelViewer(desk.settings));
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
    async run(desk, { vehicle, as, occupants, edition: _, show, note, ...options }, given) {
      const { edition, stored } = desk;
      const move = { action: test, options };
      const typed = { path: test, given };
      const rule = ruleOf(edition, test);
      if (refused(rule)) return rule;
      const seat = rule.alwaysLoose ? undefined : seatInChase(desk, as);
      if (refused(seat)) return seat;
      const ownVehicle = vehicle === undefined && !('handling' in options) && occupants === undefined;
      if (seat && stored && ownVehicle && stored.chase.phase !== 'lobby') {
        return attemptOrOdds(withChase(desk, stored), { seat, move, show, note }, typed);
      }
      const cast = await castTest(desk, rule, seat, { ...options, vehicle });
      const entry = refused(cast) ? cast : looseEntry(desk, rule, cast, move, occupants);
      if (refused(entry)) return entry;
      const scene = looseScene(edition, rulesInForce(desk), entry);
      const wanted = { seat: scene.seat, move, show, note };
      return show === 'odds' ? showOdds(desk, scene, wanted, typed) : playLoose(desk, scene, wanted);
    },
  });
}

/** `/drive`, `/crash`, `/sensor` and `/roll`. */
export const TEST_COMMANDS: readonly Command[] = (['drive', 'crash', 'sensor', 'roll'] as const).map(testCommand);
