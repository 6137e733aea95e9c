import { shotCode } from '../../classic/combat/gunfire.ts';
import { takeDamage } from '../../classic/combat/harm.ts';
import {
  damagePart,
  shiftLevel,
  showCode,
  stage,
  successesToShrugOff,
  woundPart,
} from '../../classic/combat/monitor.ts';
import type { Weapon } from '../../classic/combat/weapons.ts';
import { resistShotAsk, sufferHit } from '../../classic/combat/wounding.ts';
import { combatPoolSize } from '../../classic/pools.ts';
import { targetNumber, terms } from '../../dice/check.ts';
import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { MANUAL_FIRE, RIGGED_RESISTANCE, VEHICLE_DAMAGE_PAGE } from '../data/gunnery-tables.ts';
import { bodySubject, isOnFoot, rigOf } from '../driver.ts';
import { handlingPart } from '../driving/maneuver.ts';
import type { Person, Sr3, Step, Vehicle } from '../schema.ts';
import { afterHit, stopIfDown } from './aftermath.ts';
import type { Mark } from './aim.ts';
import { resistancePool, survivalPool } from './impact.ts';

/** What becomes of a shot that hits, and the step that resists it if it gets through. */
interface Hit {
  text: string;
  step?: Step;
}

/** Whether a weapon can hurt any vehicle at all. */
export function harmsVehicles({ stunAmmo, antiVehicle, weaponLevel }: Weapon): boolean {
  return !stunAmmo && (antiVehicle || weaponLevel !== 'L');
}

function hitVehicle(vehicle: Vehicle, weapon: Weapon, rounds: number, successes: number): Hit {
  const { antiVehicle, weaponPower } = weapon;
  if (!harmsVehicles(weapon))
    return { text: `${weapon.stunAmmo ? 'Stun' : 'a Light weapon'} does nothing to a vehicle` };
  const armor = antiVehicle ? Math.floor(vehicle.stats.armor / 2) : vehicle.stats.armor;
  if ((antiVehicle ? weaponPower : Math.floor(weaponPower / 2)) <= armor) return { text: 'the armor stops it' };
  const fired = shotCode(weapon, rounds);
  const code = antiVehicle ? fired : { power: Math.floor(fired.power / 2), level: shiftLevel(fired.level, -1) };
  return {
    text: antiVehicle ? 'anti-vehicle' : `${showCode(code)} against a vehicle`,
    step: { kind: 'dodge', vehicle: vehicle.id, ...code, armor, successes },
  };
}

function hitPerson({ stats }: Vehicle, person: Person, weapon: Weapon, rounds: number, successes: number): Hit {
  const exposed = stats.type === 'motorcycle' || stats.type === 'pedestrian';
  const fired = shotCode(weapon, rounds);
  const code = { ...fired, power: fired.power - (exposed ? 0 : Math.max(stats.armor, stats.body)) };
  if (code.power <= 0) return { text: 'the vehicle stops it' };
  return {
    text: code.power === fired.power ? '' : `${showCode(code)} through the vehicle`,
    step: { kind: 'wound', person: person.id, ...code, successes, stun: weapon.stunAmmo },
  };
}

export function hitOn({ vehicle, person }: Mark, weapon: Weapon, rounds: number, successes: number): Hit {
  return person
    ? hitPerson(vehicle, person, weapon, rounds, successes)
    : hitVehicle(vehicle, weapon, rounds, successes);
}

/** Unless a rigger wants to be asked, their dice go into the dodge only if it is no harder than resisting. */
export const dodgeStep: StepRuleOf<Sr3, 'dodge'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const { person, vehicle } = seat;
    const pool = resistancePool(chase, seat, true);
    const target = terms(handlingPart(vehicle), woundPart(person.track), damagePart(vehicle.damage));
    const check = { kind: 'target' as const, page: VEHICLE_DAMAGE_PAGE, dice: [], target };
    const worthIt =
      pool.spend === undefined || (pool.spend > 0 && targetNumber(check) <= Math.max(2, step.power - step.armor));
    if (pool.max === 0 || !worthIt) return [];
    return [{ kind: 'roll', who: person, title: 'Dodge', check, pool, needs: step.successes + 1, uses: ['handling'] }];
  },
  resolve({ step, rolls: [rolled] }) {
    const dodged = rolled?.roll.result ?? 0;
    if (dodged > step.successes) {
      rolled?.outcome.push('A clean miss');
      return [];
    }
    rolled?.outcome.push(dodged > 0 ? `Still hit, but ${dodged} more to resist with` : 'Still hit');
    return [{ ...step, kind: 'resist-shot', dodged }];
  },
};

/** The successes that stage a shot, so that the table can follow it. */
function tally(attack: number, defence: number): string {
  return `Attack ${attack} against defence ${defence}`;
}

export const resistShotStep: StepRuleOf<Sr3, 'resist-shot'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const { stats } = seat.vehicle;
    const dice = [{ label: 'Body', value: stats.body }];
    const target = terms({ label: 'Power', value: step.power }, { label: 'Armor', value: -step.armor });
    return [
      {
        kind: 'roll',
        who: seat.person,
        subject: 'vehicle',
        title: `Resist ${showCode(step)}`,
        check: { kind: 'target', page: VEHICLE_DAMAGE_PAGE, dice, target },
        pool: resistancePool(chase, seat, true),
        needs: step.successes - step.dodged + successesToShrugOff(step.level),
        unmodified: true,
        uses: ['body', 'armor'],
      },
    ];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const seat = seatById(chase, step.vehicle);
    const before = seat.vehicle.damage;
    const level = stage(step.level, step.successes - step.dodged - rolled.roll.result);
    rolled.outcome.push(tally(step.successes, step.dodged + rolled.roll.result), takeDamage(seat.vehicle, level));
    return afterHit(seat, { before, level, why: 'gunfire' });
  },
};

/** Inside a vehicle only half the Combat Pool helps, and a rigger is too far from their body to brace. */
export const woundStep: StepRuleOf<Sr3, 'wound'> = {
  asks(chase, hit) {
    const seat = seatById(chase, hit.person);
    const { person } = seat;
    const half = isOnFoot(vehicleById(chase, person.vehicle))
      ? undefined
      : Math.floor(combatPoolSize(person.stats) / 2);
    const offer = survivalPool(person, half);
    const pool = offer && offer.max === half ? { ...offer, why: 'an occupant has half the pool' } : offer;
    const extra = [{ label: 'rigged', value: rigOf(seat) > 0 ? RIGGED_RESISTANCE : 0 }];
    return [
      {
        ...resistShotAsk<Sr3>(person, hit, { page: MANUAL_FIRE.page, pool, extra }),
        subject: bodySubject(chase, person),
      },
    ];
  },
  resolve({ chase, step, rolls }) {
    for (const rolled of rolls) {
      rolled.outcome.push(tally(step.successes, rolled.roll.result));
      rolled.outcome.push(sufferHit(rolled.who, step, rolled.roll.result));
      stopIfDown(chase, rolled.who);
    }
    return [];
  },
};
