import { terms } from '../dice/check.ts';
import type { Chase, Seat } from '../engine/chase/model.ts';
import type { Pool } from '../engine/edition/edition.ts';
import { sightsPart, weaponOf } from './combat/gunfire.ts';
import { RANGE_BANDS } from './combat/ranges.ts';
import { type Armed, type Held, showWeapon } from './combat/weapons.ts';
import { resistShotAsk } from './combat/wounding.ts';
import type { Rating } from './defaulting.ts';

/** What a person rolls to fire each gun at short range, and to resist a shot, before any pool dice. */
export function personPools(chase: Chase<Armed>, seat: Seat<Armed>, ratingWith: (weapon: Held) => Rating): Pool[] {
  const { person } = seat;
  const [short] = RANGE_BANDS;
  const guns = (person.stats.guns ?? []).map(({ name }, gun): Pool => {
    const weapon = weaponOf(chase, seat, { weapon: 'custom', gun });
    const { dice, penalty } = ratingWith(weapon);
    const target = terms({ label: 'Short range', value: short.target }, sightsPart(person, weapon), penalty);
    return { title: name, about: showWeapon(weapon), check: { kind: 'target', dice: [dice], target, page: '' } };
  });
  const { check } = resistShotAsk(person, { power: 9, level: 'M' }, { page: '', pool: undefined });
  return [...guns, { title: 'Resist a heavy pistol', check }];
}
