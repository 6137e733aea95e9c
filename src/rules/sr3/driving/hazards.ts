/** What the road means in SR3. */

import { LEVEL_TABLE } from '../../classic/combat/monitor.ts';
import { moveAlong } from '../../classic/driving/ground.ts';
import { barrierImpact, CLASSIC_ROAD, classicRulings } from '../../classic/driving/hazards.ts';
import { passOrFail } from '../../classic/karma.ts';
import type { RoadRules } from '../../engine/edition/road.ts';
import type { Craft } from '../../engine/road/hazards.ts';
import type { Chassis } from '../data/tables.ts';
import { controlPool, flies, isOnFoot, ownFields } from '../driver.ts';
import { stepMeters } from '../effects.ts';
import type { Sr3 } from '../schema.ts';
import { mayPass } from '../turn.ts';
import { crash } from './crash.ts';
import { drivingCheck } from './drive.ts';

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

export const ROAD: RoadRules<Sr3> = {
  ...CLASSIC_ROAD,
  rulings: classicRulings(
    "a Driving Test that takes the Crash Test's modifier for speed",
    'half the speed',
    'its speed',
  ),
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
    check: drivingCheck(chase, seat, { kind: 'drive', vehicle: seat.vehicle.id, grade }),
    pool: controlPool(chase, seat),
    worth: passOrFail,
    uses: [...ownFields(seat, 'skill'), 'handling'],
  }),
  stepMeters: (_, vehicle) => stepMeters(vehicle),
  shift(chase, stepsOf) {
    moveAlong(chase, (vehicle) => stepsOf(vehicle) * stepMeters(vehicle), mayPass);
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
      through: impact && { outcome: LEVEL_TABLE[impact.level].name, dread: 2 + LEVEL_TABLE[impact.level].boxes / 2 },
      play: () => [{ kind: 'hit-wall', vehicle: id, barrier: rating }],
    };
  },
  dread: () => ({ scrape: 1, 'flat tires': 2, crash: 8 }),
};
