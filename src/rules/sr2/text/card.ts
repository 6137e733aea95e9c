import { personPools } from '../../classic/card.ts';
import type { Pool } from '../../engine/edition/edition.ts';
import { shootingRating } from '../combat/shoot.ts';
import { controlCheck } from '../driving/drive.ts';
import type { Chase, Seat } from '../schema.ts';

/** The pools on a character's card. */
export function pools(chase: Chase, seat: Seat, of: 'vehicle' | 'person'): Pool[] {
  if (of === 'person') return personPools(chase, seat, (weapon) => shootingRating(seat, weapon));
  return [{ title: 'Control Test', check: controlCheck(chase, seat) }];
}
