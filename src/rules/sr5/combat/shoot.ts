/** `/act shoot`: from the choice of target to the damage that must be resisted (SR5 p. 205). */

import type { Id } from '../../engine/chase/kinds.ts';
import { driverOf, findPerson, findVehicle, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { count, list } from '../../words.ts';
import { SHOOTING, wordsIn } from '../data/conditions.ts';
import { DICE, EXTREME } from '../data/tables.ts';
import { FIRE_MODES, parseDamageCode, showCode, WEAPONS, type Weapon } from '../data/weapons.ts';
import { opposed } from '../dice/checks.ts';
import { requireCanAct } from '../driver.ts';
import { metersBetween, targetOf } from '../driving/route.ts';
import { hasTires, isEnclosed, isOnFoot } from '../driving/vehicle.ts';
import { action, type Chase, type Seat, type Sr5, type Step, type StepOf, type Vehicle } from '../schema.ts';
import { weaponSchema } from '../stats.ts';
import { type Blow, type Shot, shotOptions } from '../step-schema.ts';
import { armsOf, attackAsk, weaponOf } from './attack.ts';
import { whyHarmless } from './damage.ts';
import { defend, defenseAsk, type Threat } from './defense.ts';
import { requireSensors } from './sensor.ts';

export const VITALS_DV = 2;
export const MOST_FLAT_TIRES = 4;

/** The vehicle that is shot at, or that holds the person who is. */
function vehicleAround(chase: Chase, target: Id): Vehicle {
  return findVehicle(chase, target) ?? vehicleById(chase, findPerson(chase, target)?.vehicle ?? target);
}

/** The id of the vehicle or person that the attack is on. `aim:driver` picks out a driver who has no other name. */
function victimOf(chase: Chase, seat: Seat, wanted: Id | undefined, aim: Shot['aim']): Result<Id> {
  const named = findPerson(chase, wanted);
  const vehicle = targetOf(chase, seat.vehicle, named?.vehicle ?? wanted);
  if (refused(vehicle)) return vehicle;
  const meant = isOnFoot(vehicle) || aim === 'driver' ? (named ?? driverOf(chase, vehicle)) : named;
  const person = meant?.autopilot && aim !== 'driver' ? undefined : meant;
  if (aim === 'tire' && !hasTires(vehicle)) return refuse(`${vehicle.name} runs on no tires. Change aim.`);
  if (!person) return vehicle.id;
  if (!person.aboard || person.vehicle !== vehicle.id) {
    return refuse(`${person.name} is not there in the flesh. Shoot at ${vehicle.name} itself.`);
  }
  if (person === seat.person) return refuse(`${person.name} cannot be their own target. Name another.`);
  if (aim === undefined || aim === 'vitals' || aim === 'driver') return person.id;
  return refuse(`aim:${aim} is a shot at a vehicle, and ${person.name} is a person. Change target or aim.`);
}

function requireLegalShot(seat: Seat, weapon: Weapon, { fire, meters, words, aim, ...shot }: Shot): Result<void> {
  if (seat.person.autopilot && !seat.vehicle.stats.targeting) {
    return refuse(`${seat.vehicle.name} cannot fire without a Targeting autosoft. The GM can set targeting.`);
  }
  if (!weapon.modes.includes(fire))
    return refuse(`That ${shot.weapon} fires ${list(weapon.modes, 'or')}. Change fire.`);
  const reach = weapon.ranges[EXTREME];
  if (meters > reach)
    return refuse(`The target is ${meters} m away and that ${shot.weapon} reaches ${reach} m. Get closer.`);
  if (meters < (weapon.minimumMeters ?? 0)) {
    return refuse(`That ${shot.weapon} needs ${weapon.minimumMeters} m to arm, and the target is ${meters} m away.`);
  }
  if (aim && (fire === 'suppressive' || weapon.spread === 'blast'))
    return refuse('That cannot be aimed. Leave aim out.');
  if (words.includes('tracer') && !fire.endsWith(' auto'))
    return refuse('Tracers help on full auto only. Change fire.');
  if (words.includes('magnification') && !shot.steadied && !seat.person.half) {
    return refuse('Magnification needs a Simple Action to take aim, and this attack takes the whole Action Phase.');
  }
  if (words.includes('sensor targeting')) return requireSensors(seat.vehicle);
}

export const shootAction = action({
  summary: 'Fire a weapon',
  options: {
    target: targetOption,
    weapon: weaponSchema,
    ...shotOptions,
    hits: range(0, LIMITS.dice),
    distance: range(0, LIMITS.meters),
  },
  conditions: SHOOTING,
  rolls: true,
  plan(chase, seat, { hits, aim, ...options }) {
    const { person } = seat;
    const words = wordsIn(options);
    const elsewhere = hits !== undefined;
    const target = requireCanAct(chase, seat) ?? victimOf(chase, seat, options.target, aim);
    if (refused(target)) return target;
    // An attack that was rolled elsewhere needs only its damage, so any plain gun will stand for its weapon.
    const anyGun = elsewhere && options.code !== undefined ? 'heavy pistol' : undefined;
    const arms = armsOf(seat, options.weapon ?? anyGun, words);
    if (refused(arms)) return arms;
    const weapon = weaponOf(seat, arms);
    const code = options.code === undefined ? weapon : parseDamageCode(options.code);
    if (refused(code)) return code;
    const victim = vehicleAround(chase, target);
    const meters = options.distance ?? metersBetween(chase, seat.vehicle, victim) ?? (elsewhere ? 0 : undefined);
    if (meters === undefined) return refuse(`${victim.name} is at no known range. Give distance, in metres.`);

    const fire = options.fire ?? weapon.modes[0] ?? 'single';
    const complex = arms.mounted || FIRE_MODES[fire].complex;
    const shot: Shot = {
      weapon: arms.name,
      mounted: arms.mounted,
      code: { dv: code.dv, ap: code.ap, type: code.type },
      aim: aim === 'driver' ? undefined : aim,
      steadied: !complex && !person.half,
      fire,
      meters,
      words,
      hits,
    };
    const name = (findPerson(chase, target) ?? victim).name;
    const label = `Shoot ${name}${aim && (aim !== 'driver' || name === victim.name) ? `'s ${aim}` : ''}`;
    // An Action Phase holds one attack, so a shot ends it.
    const cost = person.half && !complex ? 'simple' : 'complex';
    const unable = elsewhere ? undefined : requireLegalShot(seat, weapon, shot);
    return unable ?? { label, cost, steps: [{ kind: 'shoot', person: person.id, target, shot }] };
  },
});

function threatOf(chase: Chase, { person, target, shot }: StepOf<'shoot'>): Threat {
  const weapon: Weapon = WEAPONS[shot.weapon];
  const lock = seatById(chase, person).vehicle.track.locks[vehicleAround(chase, target).id] ?? 0;
  if (shot.fire === 'suppressive') return { suppressive: true };
  return {
    modifiers: [
      { label: shot.fire, value: FIRE_MODES[shot.fire].defense },
      { label: 'sensor lock', value: -lock },
      weapon.spread === 'blast' && { label: 'area attack', value: DICE.areaAttack },
    ],
  };
}

/** The book leaves the effect to the GM. Here the part is destroyed, and no box is marked. */
function destroyPart(vehicle: Vehicle, part: NonNullable<Shot['aim']>): string {
  const { stats, track } = vehicle;
  if (part === 'sensor') {
    stats.sensor = 0;
    track.locks = {};
  }
  if (part === 'weapon') stats.mount = undefined;
  if (part !== 'tire') return `Destroys the ${part}`;
  track.flatTires = Math.min(MOST_FLAT_TIRES, track.flatTires + 1);
  return `Shoots out a tire: ${DICE.flatTire * track.flatTires} dice to drive`;
}

function strike(chase: Chase, { target, shot }: StepOf<'shoot'>, blow: Blow, outcome: Rolled<Sr5>['outcome']): Step[] {
  const vehicle = vehicleAround(chase, target);
  const weapon: Weapon = WEAPONS[shot.weapon];
  const suppressive = shot.fire === 'suppressive';
  const hull: Step = { kind: 'vehicle-damage', vehicle: vehicle.id, blow };
  const harmless = whyHarmless(chase, vehicle, blow);
  if (isOnFoot(vehicle)) return [{ kind: 'injury', target, blow }];
  if (shot.aim && shot.aim !== 'vitals') {
    outcome.push(harmless ? `No effect: ${harmless}` : destroyPart(vehicle, shot.aim));
    if (shot.aim === 'weapon' && !harmless) {
      for (const { track, vehicle: home, id } of chase.people) {
        if (track.lastWeapon?.mounted && (home === vehicle.id || id === vehicle.driver)) track.lastWeapon = undefined;
      }
    }
    return [];
  }
  if (!weapon.spread && !suppressive) return target === vehicle.id ? [hull] : [{ kind: 'injury', target, blow }];
  const sheltered = suppressive && harmless && isEnclosed(vehicle);
  return sheltered ? [hull] : [hull, { kind: 'injury', target: vehicle.id, blow }];
}

export const shootStep: StepRuleOf<Sr5, 'shoot'> = {
  asks(chase, step) {
    const { shot, target } = step;
    const defense = defenseAsk(chase, target, threatOf(chase, step));
    if (shot.hits !== undefined) return [{ ...defense, needs: shot.hits }];
    return opposed(attackAsk(chase, seatById(chase, step.person), shot, vehicleAround(chase, target)), defense);
  },
  resolve({ chase, step, rolls }) {
    const { shot, target } = step;
    const [attack] = rolls;
    const defense = rolls.at(-1);
    if (!attack || !defense) return [];
    const { track } = seatById(chase, step.person).person;
    track.rounds = shot.steadied ? 0 : track.rounds + FIRE_MODES[shot.fire].rounds;
    if (shot.hits === undefined) track.lastWeapon = { name: shot.weapon, mounted: shot.mounted };
    defend(chase, target, threatOf(chase, step), defense);

    const hits = shot.hits ?? attack.roll.result;
    const net = hits - defense.roll.result;
    const { name } = findPerson(chase, target) ?? vehicleAround(chase, target);
    const { outcome } = attack;
    if (shot.hits !== undefined) outcome.push(`Against ${count(hits, 'hit')} rolled at the table`);
    if (net <= 0) {
      outcome.push(net === 0 && hits > 0 ? `Only grazes ${name}` : `Misses ${name}`);
      return [];
    }
    const extra = (shot.fire === 'suppressive' ? 0 : net) + (shot.aim === 'vitals' ? VITALS_DV : 0);
    const blow: Blow = { ...shot.code, dv: shot.code.dv + extra, cause: 'shot' };
    outcome.push(`Hits ${name} with ${count(net, 'net hit')}: ${showCode(blow)}`);
    return strike(chase, step, blow, outcome);
  },
};
