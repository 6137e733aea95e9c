import { driverOf, opponentsOf, seatById, seatOf, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { type Refusal, type Result, refuse, refused } from '../../refusal.ts';
import { list } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { ESCAPE } from '../data/tables.ts';
import { drivingAsk, isAble, maneuverParts, requireUnderWay, skillCheck } from '../driver.ts';
import { action, type Chase, type Seat, type Sr2, type Step, type Vehicle } from '../schema.ts';
import { isIdle, lineUp } from '../turn.ts';
import { owesControl } from './control.ts';
import { gapOf, opponentsInSight, quarriesOf } from './gaps.ts';
import { dropLostPursuers } from './keep-contact.ts';
import { successesOf } from './movement.ts';

const NONE_IN_A_RACE = 'A race has no Escape Test. It ends at the finish.';

/** Being out of sight waives the escape gap, so it means nothing where there is none. */
export function requireSightMatters(chase: Chase): Result<void> {
  if (chase.mode === 'race') return refuse(NONE_IN_A_RACE);
  if (ruleIs(chase, 'escape-roller', 'fleer')) return;
  return refuse('In this ruleset each pursuer rolls to keep a fleer in sight, at any gap. Hinder seeing it instead.');
}

/** A pursuer that came in during this turn has had no Position Test to lose. One that nobody drove has lost it. */
function keepsUp(chase: Chase, pursuer: Vehicle, fleer: Vehicle): boolean {
  const { bid, adrift } = pursuer.track;
  if (bid) return successesOf(pursuer) >= successesOf(fleer);
  return successesOf(fleer) === 0 || (!adrift && isAble({ person: driverOf(chase, pursuer), vehicle: pursuer }));
}

/** The Escape Tests that this turn has earned a fleer, or why it has earned none (SR2 p. 107). */
export function escapeTests(chase: Chase, seat: Seat): Result<Step[]> {
  const { vehicle } = seat;
  const { name, track } = vehicle;
  if (chase.mode === 'race') return refuse(NONE_IN_A_RACE);
  const unable = requireUnderWay(seat);
  if (refused(unable)) return unable;
  if (!quarriesOf(chase).includes(vehicle)) return refuse(`${name} is not the quarry, so it has nothing to escape.`);
  if (track.bid?.intent !== 'flee') return refuse(`An Escape Test needs Flee. Declare it for ${name} next turn.`);
  if (track.triedEscape) return refuse(`${name} has had this turn's Escape Test. Flee again next turn.`);
  const pursuers = opponentsInSight(chase, vehicle);
  if (pursuers.length === 0) return refuse(`Nobody is pursuing ${name}. The GM can use /chase add or /chase end.`);
  const keepingUp = pursuers.filter((pursuer) => keepsUp(chase, pursuer, vehicle));
  const unbeaten = (): Refusal =>
    refuse(
      chase.unread
        ? ''
        : `${name} did not beat ${list(keepingUp.map((one) => one.name))} in the Position Test. Try next turn.`,
    );
  if (ruleIs(chase, 'escape-roller', 'pursuer')) {
    const beaten = pursuers.filter((pursuer) => !keepingUp.includes(pursuer));
    if (beaten.length === 0) return unbeaten();
    return beaten.map(({ id }) => ({ kind: 'keep-contact', vehicle: id, target: vehicle.id }));
  }
  if (keepingUp.length > 0) return unbeaten();
  const { escapeGap } = chase.scene;
  const close = track.outOfSight ? undefined : pursuers.find((pursuer) => gapOf(vehicle, pursuer) <= escapeGap);
  if (!close) return [{ kind: 'escape', vehicle: vehicle.id }];
  return refuse(
    `${close.name} is ${gapOf(vehicle, close)} m away, and an escape needs more than ${escapeGap} m. The GM can waive that with /chase set field:out-of-sight.`,
  );
}

/** The test belongs to the end of the turn, so it can be called early only once the pursuers have had their say. */
export const escapeAction = action({
  summary: 'Shake off the pursuit',
  options: {},
  rolls: true,
  plan(chase, seat) {
    const steps = escapeTests(chase, seat);
    if (refused(steps)) return steps;
    const pursuers = opponentsOf(chase, seat.vehicle);
    const busy = lineUp(chase, 1)
      .map(({ person }) => seatOf(chase, person))
      .find((other) => pursuers.includes(other.vehicle) && !isIdle(chase, other));
    const barred: Sr2['fact'] | undefined = busy && { kind: 'sr2-yet-to-act', person: busy.person.id };
    const owed: Step[] = owesControl(chase, seat) ? [{ kind: 'lose-control', vehicle: seat.vehicle.id }] : [];
    return { label: 'Escape Test', cost: 'none', steps: [...owed, ...steps], barred };
  },
});

export const escapesStep: StepRuleOf<Sr2, 'escapes'> = {
  resolve({ chase }) {
    const tests: Step[] = [];
    for (const vehicle of quarriesOf(chase)) {
      const steps = escapeTests(chase, { person: driverOf(chase, vehicle), vehicle });
      if (!refused(steps)) tests.push(...steps);
    }
    return tests;
  },
};

/** No Control Pool and no VCR. The dice and the TN are our choice. */
export const escapeStep: StepRuleOf<Sr2, 'escape'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    if (refused(requireUnderWay(seat))) return [];
    return [drivingAsk(seat, 'Escape Test', skillCheck(seat, ESCAPE.page, maneuverParts(seat, ESCAPE.terrain)))];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const away = rolled.roll.result > 0;
    vehicle.track.triedEscape = true;
    vehicle.track.outOfSight = undefined;
    if (away) vehicle.status = 'escaped';
    rolled.outcome.push({ kind: 'sr2-escape', vehicle: vehicle.id, away });
    dropLostPursuers(chase);
    return [];
  },
};
