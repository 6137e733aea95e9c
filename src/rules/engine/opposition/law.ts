/** What the law does when it cannot stop its quarry by itself: it calls ahead, and a damaged car falls back. */

import { refuse } from '../../refusal.ts';
import { hidersAudience } from '../chase/audience.ts';
import type { CommonStep, CommonStepOf } from '../chase/common-steps.ts';
import type { Chase, CommonTypes, Seat, Types, Vehicle } from '../chase/model.ts';
import { driverOf, findVehicle, isAutomatic, isIn } from '../chase/roster.ts';
import { CALL_AHEAD, type Decision } from '../edition/actions.ts';
import { builders, targetOption } from '../edition/define.ts';
import type { StepRule } from '../edition/edition.ts';
import { type Run, say } from '../play/run.ts';
import { place } from '../road/ahead.ts';

/** The share of its boxes at which a cop's car keeps its distance. */
const FALLS_BACK_AT = 0.3;

/** Damaged cops who meant to stop their quarry tail it from here on. It gives the steps by which they drop back. */
export function fallBack(run: Run): CommonStep[] {
  const { edition, chase } = run;
  const targets: number[] = [];
  for (const vehicle of chase.vehicles) {
    if (!vehicle.law || vehicle.fellBack || vehicle.damage < FALLS_BACK_AT * edition.seats.boxes(vehicle)) continue;
    const { user, stance } = driverOf(chase, vehicle);
    if (!isPursuing(chase, vehicle) || user !== undefined || (stance !== 'stop' && stance !== 'kill')) continue;
    vehicle.fellBack = true;
    for (const one of chase.people) {
      if (one.vehicle === vehicle.id && one.user === undefined && isAutomatic(one)) one.stance = 'tail';
    }
    say(run, { kind: 'falls-back', vehicle: vehicle.id }, hidersAudience(run, vehicle));
    targets.push(vehicle.id);
  }
  return targets.length > 0
    ? [{ kind: 'effect', effect: { kind: 'ground', steps: -1 }, targets, label: 'Falls back' }]
    : [];
}

function isPursuing({ mode }: Chase, vehicle: Vehicle): boolean {
  return mode === 'chase' && vehicle.side === 'pursuing' && isIn(vehicle);
}

/** Once a chase, on a route, and only where no other hazard lies just ahead and there is a turn left to meet it. */
function mayCallAhead(chase: Chase, { person, vehicle }: Seat): boolean {
  const { road, finish, turn } = chase;
  if (!vehicle.law || chase.stripCalled || !road?.leg || road.ahead.length > 0) return false;
  const lastTurn = finish?.unit === 'turns' && turn >= finish.amount;
  return !lastTurn && person.user === undefined && !person.autopilot && !person.half && isPursuing(chase, vehicle);
}

/** For a unit that cannot hurt its quarry. The policy that asks has made sure that the quarry is on tires. */
export function callAhead<T extends Types>(
  chase: Chase<T>,
  seat: Seat<T>,
  quarry: Vehicle<T>,
): Decision<T> | undefined {
  if (!mayCallAhead(chase, seat) || quarry.owner !== undefined) return undefined;
  return { action: CALL_AHEAD, options: { target: quarry.id }, reason: 'to stop it further on' };
}

/** Only an NPC's policy takes it, so it is no command. A GM lays a strip with `/chase hazard`. */
export const callAheadAction = builders<Types>().action({
  summary: 'Call for a spike strip',
  options: { target: targetOption },
  rolls: false,
  plan(chase, seat, { target }) {
    const quarry = findVehicle(chase, target);
    if (!quarry || !mayCallAhead(chase, seat)) return refuse('There is nobody ahead to call.');
    const step: CommonStep = { kind: 'call-ahead', person: seat.person.id, target: quarry.id };
    return { label: 'Call for a spike strip ahead of', target: quarry.id, cost: 'complex', steps: [step] };
  },
});

export const callAheadStep: StepRule<CommonTypes, CommonStepOf<'call-ahead'>> = {
  resolve({ chase, step: { person, target }, say }) {
    chase.stripCalled = true;
    place(chase, 'spike strip', chase.turn + 1, [target]);
    say({ kind: 'called-ahead', person, target });
    return [];
  },
};
