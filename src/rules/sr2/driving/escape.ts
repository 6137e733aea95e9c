import { woundPart } from '../../classic/combat/monitor.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { type Check, terms } from '../../dice/check.ts';
import { driverOf, isIn, occupantsOf, opponentsOf, seatById, seatOf, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { list } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { ESCAPE } from '../data/tables.ts';
import { autopilotPart, drivingFields, drivingRating, isAble, maneuverParts, requireUnderWay } from '../driver.ts';
import { action, type Chase, type Person, type Seat, type Sr2, type Step, type Vehicle } from '../schema.ts';
import { lineUp } from '../turn.ts';
import { owesControl } from './control.ts';
import { opponentsInSight, successesOf } from './route.ts';

/** Escorts go with their owner, unless the side has nothing else. */
function quarriesOf(chase: Chase): Vehicle[] {
  const fleers = chase.vehicles.filter(({ side }) => side === 'fleeing');
  const principals = fleers.filter(({ owner }) => owner === undefined);
  return (principals.length > 0 ? principals : fleers).filter(isIn);
}

/** The Escape Tests that this turn has earned a fleer, or why it has earned none (SR2 p. 107). */
export function escapeTests(chase: Chase, seat: Seat): Result<Step[]> {
  const { vehicle } = seat;
  const { name, track } = vehicle;
  if (chase.mode === 'race') return refuse('A race has no Escape Test. It ends at the finish.');
  const unable = requireUnderWay(seat);
  if (refused(unable)) return unable;
  if (!quarriesOf(chase).includes(vehicle)) return refuse(`${name} is not the quarry, so it has nothing to escape.`);
  if (track.bid?.intent !== 'flee') return refuse(`An Escape Test needs Flee. Declare it for ${name} next turn.`);
  if (track.triedEscape) return refuse(`${name} has had this turn's Escape Test. Flee again next turn.`);
  const pursuers = opponentsInSight(chase, vehicle);
  if (pursuers.length === 0) return refuse(`Nobody is pursuing ${name}. The GM can use /chase add or /chase end.`);
  // A pursuer that came in during this turn has had no Position Test to lose.
  const keepingUp = pursuers.filter((pursuer) => !pursuer.track.bid || successesOf(pursuer) >= successesOf(vehicle));
  const unbeaten = `${name} did not beat ${list(keepingUp.map((one) => one.name))} in the Position Test. Try next turn.`;
  if (ruleIs(chase, 'escape-roller', 'pursuer')) {
    const beaten = pursuers.filter((pursuer) => !keepingUp.includes(pursuer));
    if (beaten.length === 0) return refuse(unbeaten);
    return beaten.map(({ id }) => ({ kind: 'keep-contact', vehicle: id, target: vehicle.id }));
  }
  if (keepingUp.length > 0) return refuse(unbeaten);
  const { escapeGap } = chase.scene;
  const close = track.outOfSight ? undefined : pursuers.find((pursuer) => gapBetween(vehicle, pursuer) <= escapeGap);
  if (!close) return [{ kind: 'escape', vehicle: vehicle.id }];
  return refuse(
    `${close.name} is ${gapBetween(vehicle, close)} m away, and an escape needs more than ${escapeGap} m. The GM can waive that with /chase set field:out-of-sight.`,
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
    const busy = lineUp(chase).find(({ person, idle }) => !idle && pursuers.includes(seatOf(chase, person).vehicle));
    const barred = busy && `${busy.person.name} has yet to act, and the Escape Test comes by itself as the turn ends.`;
    const owed: Step[] = owesControl(chase, seat) ? [{ kind: 'lose-control', vehicle: seat.vehicle.id }] : [];
    return { label: 'Escape Test', cost: 'none', steps: [...owed, ...steps], barred };
  },
});

export const escapesStep: StepRuleOf<Sr2, 'escapes'> = {
  resolve: ({ chase }) =>
    quarriesOf(chase).flatMap((vehicle) => {
      const steps = escapeTests(chase, { vehicle, person: driverOf(chase, vehicle) });
      return refused(steps) ? [] : steps;
    }),
};

/** No Control Pool and no VCR. The dice and the TN are our choice. */
export const escapeStep: StepRuleOf<Sr2, 'escape'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    if (refused(requireUnderWay(seat))) return [];
    const target = maneuverParts(seat, ESCAPE.terrain);
    const check: Check = { kind: 'target', page: ESCAPE.page, dice: [drivingRating(seat).dice], target };
    return [{ kind: 'roll', who: seat.person, title: 'Escape Test', check, uses: drivingFields(seat) }];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    vehicle.track.triedEscape = true;
    if (rolled.roll.result > 0) vehicle.status = 'escaped';
    rolled.outcome.push(rolled.roll.result > 0 ? 'Gets away' : 'The pursuit hangs on');
    dropLostPursuers(chase);
    return [];
  },
};

/** The occupant with the highest Intelligence who is able to look. */
function lookoutOf(chase: Chase, vehicle: Vehicle): Person | undefined {
  const able = occupantsOf(chase, vehicle).filter((person) => isAble({ person, vehicle }));
  return able.sort((a, b) => b.stats.intelligence - a.stats.intelligence)[0];
}

/** A pursuer that has lost every quarry leaves the chase. */
function dropLostPursuers(chase: Chase): void {
  const quarries = quarriesOf(chase);
  for (const vehicle of chase.vehicles) {
    const { lost } = vehicle.track;
    if (isIn(vehicle) && lost.length > 0 && quarries.every(({ id }) => lost.includes(id))) vehicle.status = 'lost';
  }
}

export const keepContactStep: StepRuleOf<Sr2, 'keep-contact'> = {
  asks(chase, step) {
    const { person, vehicle } = seatById(chase, step.vehicle);
    const fleer = vehicleById(chase, step.target);
    const net = successesOf(fleer) - successesOf(vehicle);
    if (net <= 0 || !isIn(fleer) || !isIn(vehicle)) return [];
    const lookout = lookoutOf(chase, vehicle);
    const dice = lookout ? { label: 'Intelligence', value: lookout.stats.intelligence } : autopilotPart(vehicle);
    const target = terms(
      { label: 'Net successes', value: net, rule: 'escape-roller' },
      terrainPart(ESCAPE.terrain, fleer),
      lookout && woundPart(lookout.track),
    );
    const check: Check = { kind: 'target', page: ESCAPE.page, dice: [dice], target };
    const title = `Escape Test: keep ${fleer.name} in sight`;
    return [{ kind: 'roll', who: lookout ?? person, title, check, uses: lookout && ['intelligence'] }];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    const [pursuer, fleer] = [vehicleById(chase, step.vehicle), vehicleById(chase, step.target)];
    fleer.track.triedEscape = true;
    if (!rolled) return [];
    rolled.outcome.push(rolled.roll.result > 0 ? 'Keeps contact' : `${pursuer.name} has lost ${fleer.name}`);
    if (rolled.roll.result > 0) return [];
    pursuer.track.lost.push(fleer.id);
    if (opponentsInSight(chase, fleer).length === 0) fleer.status = 'escaped';
    dropLostPursuers(chase);
    return [];
  },
};
