import { personPools } from '../../classic/card.ts';
import type { Pool } from '../../engine/edition/edition.ts';
import { gunSkill } from '../combat/aim.ts';
import { drivingCheck } from '../driving/drive.ts';
import type { Chase, Seat } from '../schema.ts';

/** The pools on a character's card. */
export function pools(chase: Chase, seat: Seat, of: 'vehicle' | 'person'): Pool[] {
  if (of === 'person') return personPools(chase, seat, (weapon) => gunSkill(seat, weapon));
  return [{ title: 'Driving Test', check: drivingCheck(chase, seat, { kind: 'drive', vehicle: seat.vehicle.id }) }];
}
