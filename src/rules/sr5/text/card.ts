/** The pools on a character's card. They come from the rolls themselves, so the two cannot differ. */

import { type Part, total } from '../../dice/check.ts';
import type { Pool } from '../../engine/edition/edition.ts';
import { attackAsk } from '../combat/attack.ts';
import { defenseAsk } from '../combat/defense.ts';
import { type Arms, gunOf, ownArms, weaponOf } from '../combat/guns.ts';
import { resistingDice } from '../combat/injury.ts';
import { PAGES } from '../data/tables.ts';
import { showCode } from '../data/weapons.ts';
import { limitOf, pilotDice } from '../dice/checks.ts';
import { drivingAsk } from '../driving/roll.ts';
import { isDrone } from '../driving/vehicle.ts';
import type { Shot } from '../schema/steps.ts';
import type { Chase, Seat } from '../schema.ts';

const plain = (title: string, dice: Part[]): Pool => ({ title, check: { kind: 'hits', dice, page: PAGES.test } });

/** A shot in its usual mode at short range, from a standstill. */
function gunPool(chase: Chase, seat: Seat, arms: Arms): Pool {
  const code = weaponOf(seat, arms);
  const [fire = 'single'] = code.modes;
  const { name = arms.name, targeting } = gunOf(seat, arms);
  const shot: Shot = { ...arms, weapon: arms.name, code, fire, meters: 0, words: [], steadied: false };
  const parked: Seat = { ...seat, vehicle: { ...seat.vehicle, status: 'stopped' } };
  const about = [showCode(code), fire !== 'single' && fire, arms.mounted && targeting && `Targeting ${targeting}`];
  return {
    title: name,
    about: about.filter(Boolean).join(', '),
    check: attackAsk(chase, parked, shot, seat.vehicle).check,
  };
}

export function pools(chase: Chase, seat: Seat, of: 'vehicle' | 'person'): Pool[] {
  const { person, vehicle } = seat;
  const guns = ownArms(seat, of === 'vehicle').map((arms) => gunPool(chase, seat, arms));
  if (of === 'person') {
    const defense = { title: 'Defense', check: defenseAsk(chase, vehicle.id, {}).check };
    return [...guns, defense, plain('Resist damage', resistingDice(person))];
  }
  const { check } = drivingAsk(chase, seat, { title: 'Drive', limit: 'handling', page: PAGES.test });
  const about = check.limit && `or limit ${total(limitOf(chase, seat, 'speed', false))} by Speed`;
  const alone = isDrone(vehicle) ? [plain('On autopilot', pilotDice(vehicle, 'maneuvering'))] : [];
  return [{ title: 'Drive', about, check }, ...alone, ...guns];
}
