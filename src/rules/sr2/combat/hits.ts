/** Gunfire that has hit a vehicle or a person (SR2 p. 108). */

import { takeDamage } from '../../classic/combat/harm.ts';
import { type DamageCode, isDown, LEVEL_TABLE, shiftLevel, stage } from '../../classic/combat/monitor.ts';
import type { Threat } from '../../classic/combat/resistance.ts';
import { resistShotAsk, sufferHit } from '../../classic/combat/wounding.ts';
import { combatPoolOffer } from '../../classic/pools.ts';
import { poolSize } from '../../dice/check.ts';
import { personById, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { ruleIs } from '../data/rulesets.ts';
import { GUNFIRE_PAGE } from '../data/tables.ts';
import { speedOf } from '../driver.ts';
import { controlPool } from '../driving/pools.ts';
import type { Harmless } from '../facts.ts';
import type { Chase, Person, Seat, Sr2, Vehicle } from '../schema.ts';
import { shakenBy, vehicleResists } from './impact.ts';

/** What strikes a vehicle. `base` is the weapon's own code, before any burst. */
export interface Strike extends DamageCode {
  base: DamageCode;
  stun: boolean;
  antiVehicle?: boolean;
  calledShot?: boolean | undefined;
  apds?: boolean | undefined;
}

/** Its code, so many levels up or down but never below Light. That a called shot adds a level is our ruling. */
export function codeOf({ power, level, calledShot }: Strike, steps = 0): DamageCode {
  const shifted = shiftLevel(level, steps + (calledShot ? 1 : 0));
  return { power, level: shifted === 'none' ? 'L' : shifted };
}

/** The damage that a vehicle must resist, or why the strike cannot harm it. */
export function codeAgainst(chase: Chase, target: Vehicle, strike: Strike): DamageCode | Harmless {
  const { base } = strike;
  if (strike.stun) return 'stun';
  if (ruleIs(chase, 'weapon-resistance', 'full')) return codeOf(strike);
  if (base.power <= target.stats.armor) return 'armor';
  if (strike.antiVehicle) return codeOf(strike);
  return base.level === 'L' && !strike.calledShot && !strike.apds ? 'light' : codeOf(strike, -1);
}

/** Nobody is asked for pool dice if a success on every die would leave the same boxes. */
function withoutIdlePool(ask: RollAsk<Sr2>): RollAsk<Sr2> {
  const { check, pool, worth } = ask;
  if (pool && worth?.(poolSize(check) + pool.max, 0) === worth?.(0, 0)) ask.pool = undefined;
  return ask;
}

export function vehicleHitAsk(chase: Chase, seat: Seat, hit: Threat): RollAsk<Sr2> {
  const rule = 'weapon-resistance';
  if (ruleIs(chase, rule, 'full')) return vehicleResists(seat, hit, [], GUNFIRE_PAGE);
  const { body, armor } = seat.vehicle.stats;
  const offPower = [
    { label: 'Body', value: 0 - body, rule },
    { label: 'Armor', value: 0 - armor, rule },
  ];
  const ask = vehicleResists(seat, hit, offPower, GUNFIRE_PAGE);
  ask.pool = controlPool(chase, seat);
  return withoutIdlePool(ask);
}

/** Gunfire at a vehicle does not hurt its occupants. */
export const hitVehicleStep: StepRuleOf<Sr2, 'hit-vehicle'> = {
  asks: (chase, step) => [vehicleHitAsk(chase, seatById(chase, step.vehicle), step)],
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const speed = speedOf(vehicle);
    const level = stage(step.level, step.successes - rolled.roll.result);
    rolled.outcome.push(takeDamage(vehicle, level));
    return shakenBy(vehicle, LEVEL_TABLE[level].boxes, speed);
  },
};

export function personHitAsk(person: Person, hit: Threat): RollAsk<Sr2> {
  const pool = isDown(person.track) ? undefined : combatPoolOffer(person);
  return withoutIdlePool(resistShotAsk(person, hit, { page: GUNFIRE_PAGE, pool }));
}

export const hitPersonStep: StepRuleOf<Sr2, 'hit-person'> = {
  asks: (chase, step) => [personHitAsk(personById(chase, step.person), step)],
  resolve({ step, rolls }) {
    for (const { who, roll, outcome } of rolls) outcome.push(sufferHit(who, step, roll.result));
    return [];
  },
};
