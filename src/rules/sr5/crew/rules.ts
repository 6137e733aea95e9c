/** The rolls and distances that the crew's rows use in SR5. */

import type { Part } from '../../dice/check.ts';
import { distribution } from '../../dice/odds.ts';
import { requireInChase } from '../../engine/chase/roster.ts';
import type { CrewAct, CrewRules, CrewTest } from '../../engine/edition/crew.ts';
import { isDown } from '../combat/wounds.ts';
import { DICE, metersAt, SHORT } from '../data/tables.ts';
import type { Ask } from '../dice/checks.ts';
import { hitsAsk, pool, thresholdOf } from '../dice/checks.ts';
import { edgeLeft, learningEdge } from '../dice/edge.ts';
import { hindrances, requireCanAct } from '../driver.ts';
import { environmentOf } from '../driving/links.ts';
import { drivingAsk } from '../driving/roll.ts';
import { metersBetween, opponentsInSight } from '../driving/route.ts';
import { isMoving, tiresOf } from '../driving/vehicle.ts';
import type { Chase, Seat, Sr5, Step, Vehicle } from '../schema.ts';

/** What an attack loses in a moving vehicle. */
export function movingPart(chase: Chase, { vehicle }: Seat): Part {
  return { label: 'moving vehicle', value: isMoving(chase, vehicle) ? DICE.movingVehicle : 0 };
}

export function crewTest(chase: Chase, seat: Seat, { title, page, dice, limit, difficulty }: CrewTest): Ask {
  const check = { dice: pool(dice, ...hindrances(chase, seat, false)), limit, threshold: difficulty, page };
  const ask = hitsAsk(seat.person, title, check);
  ask.subject = 'person';
  return ask;
}

const THRESHOLDS = ['easy', 'average', 'hard', 'extreme'] as const;

/** A reaction test with no terrain, at a threshold of at least 1, less the control rig. */
export function crashTest(_: Chase, { id }: Vehicle, threshold: number): Step {
  const difficulty = THRESHOLDS[Math.max(1, threshold) - 1] ?? 'extreme';
  const beyond = threshold > THRESHOLDS.length ? threshold - THRESHOLDS.length : undefined;
  return { kind: 'vehicle-test', vehicle: id, difficulty, beyond, collision: true, reacting: true, forced: true };
}

/** Roughly, the chance that the target's driver falls short of a forced test. Edge counts as a second try. */
export function chanceToFailTest({ chase, targetSeat }: CrewAct<Sr5>, threshold: number): number {
  if (threshold === 0) return 0;
  const roll = {
    title: '',
    page: '',
    threshold: [{ label: '', value: threshold }],
    reacting: true,
    limit: 'handling' as const,
  };
  const ask = drivingAsk(chase, targetSeat, roll);
  const misses = distribution(ask.check).slice(0, thresholdOf(ask));
  return misses.reduce((sum, chance) => sum + chance, 0) ** (edgeLeft(targetSeat.person) > 0 ? 2 : 1);
}

export const CREW_RULES: Omit<CrewRules<Sr5>, 'actions'> = {
  adapt: learningEdge,
  requireCanAct: (chase, seat) => requireInChase(seat.vehicle) ?? requireCanAct(chase, seat),
  isDown: ({ person }) => isDown(person),
  inSight: (chase, vehicle) => opponentsInSight(chase, vehicle).map(({ opponent }) => opponent),
  isClose: (chase, one, other) =>
    (metersBetween(chase, one, other) ?? Number.POSITIVE_INFINITY) <= metersAt(environmentOf(chase), SHORT),
  isMoving,
  isRolling: (chase, vehicle) => isMoving(chase, vehicle) && tiresOf(vehicle) > 0,
  test: crewTest,
  crashTest,
};
