/** What a shot that hits does to a vehicle or a person, and how they resist it (SR3 p. 149). */

import { shotCode } from '../../classic/combat/gunfire.ts';
import { takeDamage } from '../../classic/combat/harm.ts';
import { type DamageCode, damagePart, shiftLevel, stage, woundPart } from '../../classic/combat/monitor.ts';
import { resistanceAsk } from '../../classic/combat/resistance.ts';
import type { Weapon } from '../../classic/combat/weapons.ts';
import { resistShotAsk, sufferHit } from '../../classic/combat/wounding.ts';
import { combatPoolSize } from '../../classic/pools.ts';
import { targetNumber, terms } from '../../dice/check.ts';
import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Later, RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { MANUAL_FIRE, RIGGED_RESISTANCE, VEHICLE_DAMAGE_PAGE } from '../data/gunnery-tables.ts';
import { bodySubject, isOnFoot, rigOf } from '../driver.ts';
import { handlingPart } from '../driving/maneuver.ts';
import type { ShotEffect } from '../facts.ts';
import type { Chase, Fact, Sr3, StepOf, Vehicle } from '../schema.ts';
import { afterHit, stopIfDown } from './aftermath.ts';
import type { Mark } from './aim.ts';
import { chanceOfHarm, resistancePool, survivalPool } from './resistance.ts';

/** What becomes of a shot that hits, and the code that is left to resist if it gets through. */
interface Hit {
  effect: ShotEffect;
  faces?: DamageCode | undefined;
}

/** Whether a weapon can hurt any vehicle at all. */
export function harmsVehicles({ stunAmmo, antiVehicle, weaponLevel }: Weapon): boolean {
  return !stunAmmo && (antiVehicle || weaponLevel !== 'L');
}

function armorAgainst({ stats }: Vehicle, { antiVehicle }: Weapon): number {
  return antiVehicle ? Math.floor(stats.armor / 2) : stats.armor;
}

function hitVehicle(vehicle: Vehicle, weapon: Weapon, fired: DamageCode): Hit {
  const { antiVehicle, weaponPower } = weapon;
  if (!harmsVehicles(weapon)) return { effect: weapon.stunAmmo ? 'stun' : 'light' };
  if ((antiVehicle ? weaponPower : Math.floor(weaponPower / 2)) <= armorAgainst(vehicle, weapon))
    return { effect: 'armor' };
  if (antiVehicle) return { effect: 'anti-vehicle', faces: fired };
  return { effect: 'vehicle', faces: { power: Math.floor(fired.power / 2), level: shiftLevel(fired.level, -1) } };
}

function hitPerson({ stats }: Vehicle, fired: DamageCode): Hit {
  const exposed = stats.type === 'motorcycle' || stats.type === 'pedestrian';
  const power = fired.power - (exposed ? 0 : Math.max(stats.armor, stats.body));
  if (power <= 0) return { effect: 'cover' };
  return { effect: power < fired.power ? 'through' : 'direct', faces: { power, level: fired.level } };
}

/** A called shot raises the level that is left by one (SR3 p. 114). It gets nothing through that would be stopped. */
export function hitOn({ vehicle, person }: Mark, weapon: Weapon, rounds: number, called = false): Hit {
  const fired = shotCode(weapon, rounds);
  const { effect, faces } = person ? hitPerson(vehicle, fired) : hitVehicle(vehicle, weapon, fired);
  return { effect, faces: faces && called ? { power: faces.power, level: shiftLevel(faces.level, 1) } : faces };
}

/** The step in which a hit with these successes is met. */
export function defenceStep(
  { vehicle, person }: Mark,
  weapon: Weapon,
  { power, level }: DamageCode,
  successes: number,
): StepOf<'dodge' | 'wound'> {
  return person
    ? { kind: 'wound', person: person.id, power, level, successes, stun: weapon.stunAmmo }
    : { kind: 'dodge', vehicle: vehicle.id, power, level, armor: armorAgainst(vehicle, weapon), successes };
}

function resistShot(
  { vehicle, power, level, armor, successes }: StepOf<'dodge'>,
  dodged: number,
): StepOf<'resist-shot'> {
  return { kind: 'resist-shot', vehicle, power, level, armor, successes, dodged };
}

/** The chance that a hit fills a box, after the dodge and the resistance roll. */
export function chanceToHurt(chase: Chase, step: StepOf<'dodge' | 'wound'>, later: Later): number {
  if (step.kind === 'wound') return chanceOfHarm(woundAsk(chase, step), later);
  const afterDodging = (dodged: number): number =>
    dodged > step.successes ? 0 : chanceOfHarm(vehicleAsk(chase, resistShot(step, dodged)), later);
  const dodge = dodgeAsk(chase, step);
  return dodge ? later(dodge, ({ result }) => afterDodging(result)) : afterDodging(0);
}

/** Unless a rigger wants to be asked, their dice go into the dodge only if it is no harder than resisting. */
function dodgeAsk(chase: Chase, step: StepOf<'dodge'>): RollAsk<Sr3> | undefined {
  const seat = seatById(chase, step.vehicle);
  const { person, vehicle } = seat;
  const pool = resistancePool(chase, seat, true);
  const target = terms(handlingPart(vehicle), woundPart(person.track), damagePart(vehicle));
  const check = { kind: 'target' as const, page: VEHICLE_DAMAGE_PAGE, dice: [], target };
  const worthIt =
    pool.spend === undefined || (pool.spend > 0 && targetNumber(check) <= Math.max(2, step.power - step.armor));
  if (pool.max === 0 || !worthIt) return undefined;
  const needs = step.successes + 1;
  const worth = (result: number): number => Math.min(result, needs);
  return {
    kind: 'roll',
    who: person,
    title: 'Dodge',
    purpose: 'driving',
    check,
    pool,
    needs,
    worth,
    stakes: 'harm',
    uses: ['handling'],
  };
}

export const dodgeStep: StepRuleOf<Sr3, 'dodge'> = {
  asks(chase, step) {
    const ask = dodgeAsk(chase, step);
    return ask ? [ask] : [];
  },
  resolve({ step, rolls: [rolled] }) {
    const dodged = rolled?.roll.result ?? 0;
    const clean = dodged > step.successes;
    rolled?.outcome.push({ kind: 'sr3-dodge', clean, working: { successes: dodged } });
    return clean ? [] : [resistShot(step, dodged)];
  },
};

function tally(attack: number, defence: number): Fact {
  return { kind: 'sr3-tally', attack, working: { defence } };
}

function vehicleAsk(chase: Chase, step: StepOf<'resist-shot'>): RollAsk<Sr3> {
  const { power, level } = step;
  const seat = seatById(chase, step.vehicle);
  const { person, vehicle } = seat;
  const threat = { power, level, successes: step.successes - step.dodged };
  const ask: RollAsk<Sr3> = resistanceAsk(person, 'vehicle', threat, vehicle.damage, {
    page: VEHICLE_DAMAGE_PAGE,
    dice: [{ label: 'Body', value: vehicle.stats.body }],
    target: terms({ label: 'Power', value: power }, { label: 'Armor', value: 0 - step.armor }),
  });
  ask.pool = resistancePool(chase, seat, true);
  ask.uses = ['body', 'armor'];
  return ask;
}

/** With no successes behind it, the damage is an effect's and not a shot's. */
export const resistShotStep: StepRuleOf<Sr3, 'resist-shot'> = {
  asks: (chase, step) => [vehicleAsk(chase, step)],
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const seat = seatById(chase, step.vehicle);
    const before = seat.vehicle.damage;
    const defence = step.dodged + rolled.roll.result;
    const level = stage(step.level, step.successes - defence);
    const shot = step.successes > 0;
    if (shot) rolled.outcome.push(tally(step.successes, defence));
    rolled.outcome.push(takeDamage(seat.vehicle, level));
    return chase.phase === 'lobby' ? [] : afterHit(seat, { before, level, why: shot ? 'gunfire' : 'damage' });
  },
};

/** Inside a vehicle only half the Combat Pool helps, and a rigger is too far from their body to brace. */
function woundAsk(chase: Chase, hit: StepOf<'wound'>): RollAsk<Sr3> {
  const seat = seatById(chase, hit.person);
  const { person } = seat;
  const half = isOnFoot(vehicleById(chase, person.vehicle)) ? undefined : Math.floor(combatPoolSize(person.stats) / 2);
  const offer = survivalPool(person, half);
  const pool = offer && offer.max === half ? { ...offer, why: 'an occupant has half the pool' } : offer;
  const extra = [{ label: 'rigged', value: rigOf(seat) > 0 ? RIGGED_RESISTANCE : 0 }];
  const ask = resistShotAsk<Sr3>(person, hit, { page: MANUAL_FIRE.page, pool, extra });
  ask.subject = bodySubject(chase, person);
  return ask;
}

export const woundStep: StepRuleOf<Sr3, 'wound'> = {
  asks: (chase, hit) => [woundAsk(chase, hit)],
  resolve({ chase, step, rolls }) {
    for (const { who, roll, outcome } of rolls) {
      outcome.push(tally(step.successes, roll.result), sufferHit(who, step, roll.result));
      stopIfDown(chase, who);
    }
    return [];
  },
};
