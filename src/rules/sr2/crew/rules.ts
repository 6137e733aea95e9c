/** The rolls and distances that the crew's rows use in SR2. */

import { CLOSE_METERS, classicTest, isSeatDown } from '../../classic/crew/rolls.ts';
import type { CrewRules } from '../../engine/edition/crew.ts';
import { ROAD_GUARD } from '../../magic/guard.ts';
import { requireAttackLeft } from '../combat/attacks.ts';
import { requireCanAct, speedOf } from '../driver.ts';
import { gapOf, opponentsInSight } from '../driving/gaps.ts';
import type { Sr2 } from '../schema.ts';

export const CREW_RULES: Omit<CrewRules<Sr2>, 'actions'> = {
  requireCanAct: (_, seat) => requireCanAct(seat),
  isDown: isSeatDown,
  inSight: opponentsInSight,
  isClose: (_, one, other) => gapOf(one, other) <= CLOSE_METERS,
  isMoving: (_, vehicle) => speedOf(vehicle) > 0,
  isRolling: (_, vehicle) => speedOf(vehicle) > 0 && (vehicle.stats.type === 'car' || vehicle.stats.type === 'bike'),
  test: classicTest,
  guard: ROAD_GUARD,
  crashTest: (_, vehicle) => ({ kind: 'crash-test', vehicle: vehicle.id, why: '', speed: speedOf(vehicle) }),
  requireAttack: (_, seat) => requireAttackLeft(seat),
  attacked(_, { person }) {
    person.track.attacks++;
  },
};
