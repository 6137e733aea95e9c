/** The rolls and distances that the crew's rows use in SR3. */

import { CLOSE_METERS, classicTest, isSeatDown } from '../../classic/crew/rolls.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import type { CrewRules } from '../../engine/edition/crew.ts';
import { ROAD_GUARD } from '../../magic/guard.ts';
import { passengerLimit } from '../combat/shoot.ts';
import { CHASSIS } from '../data/tables.ts';
import { flies, isOnFoot, requireCanAct } from '../driver.ts';
import { opponentsInSight, regainContact } from '../driving/contact.ts';
import type { Sr3 } from '../schema.ts';

export const CREW_RULES: Omit<CrewRules<Sr3>, 'actions'> = {
  requireCanAct: (_, seat) => requireCanAct(seat),
  isDown: isSeatDown,
  inSight: opponentsInSight,
  isClose: (_, one, other) => gapBetween(one, other) <= CLOSE_METERS,
  isMoving: (_, vehicle) => vehicle.track.speed > 0 && !isOnFoot(vehicle),
  isRolling: (_, vehicle) =>
    vehicle.track.speed > 0 && !isOnFoot(vehicle) && !flies(vehicle) && !('floats' in CHASSIS[vehicle.stats.type]),
  test: classicTest,
  guard: ROAD_GUARD,
  crashTest: (_, { id }) => ({ kind: 'crash-test', vehicle: id, why: '' }),
  barAttack: passengerLimit,
  // An attack gives a hider away, as a shot does.
  attacked: (_, { vehicle }, target) => regainContact(target, vehicle),
};
