/** What the road means in SR3. */

import { LEVEL_TABLE } from '../../classic/combat/monitor.ts';
import { barrierImpact, CLASSIC_ROAD, classicRulings } from '../../classic/driving/hazards.ts';
import { passOrFail } from '../../classic/karma.ts';
import { type Part, withModifier } from '../../dice/check.ts';
import { OUR_RULING } from '../../engine/edition/crew.ts';
import type { RoadRules } from '../../engine/edition/road.ts';
import type { Craft } from '../../engine/road/hazards.ts';
import type { Chassis } from '../data/tables.ts';
import { controlPool, effectiveSpeed, flies, isOnFoot, ownFields, speedCeiling } from '../driver.ts';
import { stepMeters } from '../effects.ts';
import type { Sr3, Vehicle } from '../schema.ts';
import { crash } from './crash.ts';
import { drivingCheck } from './drive.ts';
import { shiftGround } from './ground.ts';

const CRAFTS: Partial<Record<Chassis, Craft>> = {
  motorcycle: 'bike',
  'heavy-truck': 'truck',
  'tractor-trailer': 'truck',
  tracked: 'truck',
  train: 'truck',
  hovercraft: 'hovercraft',
  motorboat: 'boat',
  'racing-boat': 'boat',
  yacht: 'boat',
};

/** Overspeed has a price at a hazard, or whoever got fastest first would win every race. */
const OVERSPEED = { percentPerPoint: 10, overshoot: 1.75 } as const;

/** By how much it is over its Speed rating, up to its ceiling. A rating that nobody gave is not held against it. */
function excessSpeed(vehicle: Vehicle): number {
  if (vehicle.assumed.includes('topSpeed')) return 0;
  return Math.max(0, Math.min(vehicle.track.speed, speedCeiling(vehicle)) - effectiveSpeed(vehicle));
}

function overspeedPart(vehicle: Vehicle): Part {
  const percent = (100 * excessSpeed(vehicle)) / Math.max(1, effectiveSpeed(vehicle));
  return { label: 'overspeed', value: Math.floor(percent / OVERSPEED.percentPerPoint), page: OUR_RULING };
}

/** It is negative for ground that is lost, to which an overshoot is added once. */
function metersMoved(vehicle: Vehicle, steps: number): number {
  const overshoot = steps < 0 ? Math.floor(OVERSPEED.overshoot * excessSpeed(vehicle)) : 0;
  return steps * stepMeters(vehicle) - overshoot;
}

export const ROAD: RoadRules<Sr3> = {
  ...CLASSIC_ROAD,
  rulings: [
    ...classicRulings("a Driving Test that takes the Crash Test's modifier for speed", 'half the speed', 'its speed'),
    `Over its Speed rating, a vehicle takes +1 TN for each full ${OVERSPEED.percentPerPoint}%. If it loses ground it overshoots, and loses ${OVERSPEED.overshoot} times the excess speed besides.`,
  ],
  craft(vehicle) {
    if (isOnFoot(vehicle)) return undefined;
    return flies(vehicle) ? 'aircraft' : (CRAFTS[vehicle.stats.type] ?? 'car');
  },
  isMoving: (_, { track }) => track.speed > 0,
  place: (_, { track }) => track.position,
  /** The Driving Test, which at a grade takes the Crash Test's modifier for speed. */
  test: (chase, seat, grade) => ({
    kind: 'roll',
    who: seat.person,
    title: 'Driving Test',
    purpose: 'driving',
    check: withModifier(
      drivingCheck(chase, seat, { kind: 'drive', vehicle: seat.vehicle.id, grade }),
      overspeedPart(seat.vehicle),
    ),
    pool: controlPool(chase, seat),
    worth: passOrFail,
    uses: [...ownFields(seat, 'skill'), 'handling'],
  }),
  meters: (_, vehicle, steps) => Math.abs(metersMoved(vehicle, steps)),
  shift(chase, stepsOf) {
    shiftGround(chase, (vehicle) => metersMoved(vehicle, stepsOf(vehicle)));
    return [];
  },
  crash(chase, vehicle, say) {
    const { fact, next } = crash(chase, vehicle, vehicle.track.speed, 0);
    say(fact);
    return [next];
  },
  ram(_, { id, track }, { rating }) {
    const impact = barrierImpact(track.speed, rating);
    return {
      through: impact && {
        outcome: `${LEVEL_TABLE[impact.level].name} damage`,
        dread: 2 + LEVEL_TABLE[impact.level].boxes / 2,
      },
      play: () => [{ kind: 'hit-wall', vehicle: id, barrier: rating }],
    };
  },
  dread: { scrape: 1, 'flat tires': 2, crash: 8 },
};
