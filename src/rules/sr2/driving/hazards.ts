/** What the road means in SR2. */

import { LEVEL_TABLE, levelOfBoxes } from '../../classic/combat/monitor.ts';
import { barrierImpact, CLASSIC_ROAD, classicRulings } from '../../classic/driving/hazards.ts';
import type { Part } from '../../dice/check.ts';
import { OUR_RULING } from '../../engine/edition/crew.ts';
import type { RoadRules } from '../../engine/edition/road.ts';
import type { Craft } from '../../engine/road/hazards.ts';
import { VEHICLE_TYPES, type VehicleType } from '../data/tables.ts';
import { cruisingSpeed, drivingAsk, speedOf } from '../driver.ts';
import type { Sr2, Vehicle } from '../schema.ts';
import { crash } from './crash.ts';
import { controlCheck } from './drive.ts';
import { controlPool } from './pools.ts';
import { advance } from './route.ts';

const CRAFTS: Partial<Record<VehicleType, Craft>> = { bike: 'bike', motorboat: 'boat', hovercraft: 'hovercraft' };

/** Damage takes the same share of it as of cruising speed. */
function maximumSpeed({ stats, damage }: Vehicle): number {
  return Math.floor(Math.max(stats.topSpeed, stats.speed) * LEVEL_TABLE[levelOfBoxes(damage)].speedShare);
}

/** A step alone is little beside what a Position Test wins or loses, so the safe way would cost next to nothing. */
const HELD_UP = 3;

export function heldUpPart({ track }: Vehicle): Part {
  return { label: 'held up by a hazard', value: track.heldUp ? HELD_UP : 0, page: OUR_RULING };
}

export const ROAD: RoadRules<Sr2> = {
  ...CLASSIC_ROAD,
  rulings: [
    ...classicRulings('a Control Test', 'cruising speed', 'its maximum speed'),
    `Whoever loses ground as a turn opens takes +${HELD_UP} TN on its Position Test. A crash with no test to avoid it is at maximum speed.`,
  ],
  // Later in the turn, its Position Test has been rolled.
  setback: ({ phase }) => (phase === 'opening' ? `drive worse: +${HELD_UP} TN` : undefined),
  /** SR2 has no class of trucks, so that is whatever is large. */
  craft({ stats: { type }, track: { size = 'normal' } }) {
    if (VEHICLE_TYPES[type].flies) return 'aircraft';
    return CRAFTS[type] ?? (size === 'normal' ? 'car' : 'truck');
  },
  isMoving: (_, vehicle) => speedOf(vehicle) > 0,
  place: (_, { track }) => track.position,
  test: (chase, seat, grade) =>
    drivingAsk(seat, 'Control Test', controlCheck(chase, seat, grade), { pool: controlPool(chase, seat) }),
  meters: (_, vehicle, steps) => Math.abs(steps) * cruisingSpeed(vehicle),
  shift(chase, stepsOf) {
    const covers = (vehicle: Vehicle): number => stepsOf(vehicle) * cruisingSpeed(vehicle);
    for (const vehicle of chase.vehicles) if (stepsOf(vehicle) < 0) vehicle.track.heldUp = true;
    advance(chase, { covers, opens: (fleer, pursuer) => covers(fleer) - covers(pursuer) });
    return [];
  },
  crash(_, vehicle, say) {
    const { fact, next } = crash(vehicle, maximumSpeed(vehicle));
    say(fact);
    return [next];
  },
  /** SR3's rule, at maximum speed. */
  ram(_, vehicle, { rating }) {
    const speed = maximumSpeed(vehicle);
    const impact = barrierImpact(speed, rating);
    return {
      through: impact && {
        outcome: `${LEVEL_TABLE[impact.level].name} damage`,
        dread: 1 + LEVEL_TABLE[impact.level].boxes / 2,
      },
      play(say) {
        if (impact) return [{ kind: 'impact', vehicle: vehicle.id, ...impact, shakenAt: speedOf(vehicle) }];
        say({ kind: 'hazard-price', vehicle: vehicle.id, price: 'held' });
        const { fact, next } = crash(vehicle, speed);
        say(fact);
        return [next];
      },
    };
  },
  dread: { scrape: 1, 'flat tires': 3, crash: 6 },
};
