import {
  bearerOf,
  declareShot,
  rangedParts,
  recordShot,
  SHOT_CONDITIONS,
  SHOT_OPTIONS,
  type Shot,
  shooterRating,
  shotCode,
  skillKey,
  weaponOf,
} from '../../classic/combat/gunfire.ts';
import { takeDamage } from '../../classic/combat/harm.ts';
import { type DamageCode, isDown, LEVEL_TABLE, shiftLevel, showCode, stage } from '../../classic/combat/monitor.ts';
import { rangePart } from '../../classic/combat/ranges.ts';
import type { Weapon } from '../../classic/combat/weapons.ts';
import { resistShotAsk, sufferHit } from '../../classic/combat/wounding.ts';
import { type Rating, skilled } from '../../classic/defaulting.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { combatPoolOffer } from '../../classic/pools.ts';
import { type Part, terms } from '../../dice/check.ts';
import { findPerson, findVehicle, occupantsOf, personById, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { ruleIs } from '../data/rulesets.ts';
import { GUNFIRE_PAGE, RANGES, TARGET_SPEED } from '../data/tables.ts';
import { autopilotPart, requireCanAct, speedOf } from '../driver.ts';
import { shakenBy } from '../driving/crash.ts';
import { controlPool } from '../driving/pools.ts';
import { opponentsInSight } from '../driving/route.ts';
import { action, type Chase, type Person, type Seat, type Sr2, type Vehicle } from '../schema.ts';
import { isMidAttack, requireAttackLeft, requireLegalTarget } from './attacks.ts';
import { vehicleResists } from './impact.ts';

/** What a shot is aimed at: a vehicle, or one person aboard it. */
interface Mark {
  vehicle: Vehicle;
  rider?: Person | undefined;
}

function markOf(chase: Chase, target: number): Mark {
  const rider = findPerson(chase, target);
  return { rider, vehicle: vehicleById(chase, rider?.vehicle ?? target) };
}

export function exposesRiders({ stats }: Vehicle): boolean {
  return stats.type === 'bike';
}

function pickMark(chase: Chase, { person, vehicle: own }: Seat, target: number | undefined): Result<Mark> {
  const id = target ?? opponentsInSight(chase, own)[0]?.id;
  if (id === undefined) return refuse(`${own.name} has no opponent in sight. Name a target.`);
  const { vehicle, rider } = markOf(chase, id);
  const { atRider } = person.track;
  if (!rider && !atRider) return { vehicle };
  const mark = rider ?? occupantsOf(chase, vehicle)[0];
  if (!mark?.aboard) return refuse(`Nobody of that name is aboard ${vehicle.name}. Shoot at the vehicle.`);
  if (atRider || exposesRiders(vehicle)) return { vehicle, rider: mark };
  return refuse(`${mark.name} is inside ${vehicle.name}. Name the vehicle, or give conditions:exposed rider.`);
}

export const shootAction = action({
  summary: 'Fire a weapon',
  options: SHOT_OPTIONS,
  conditions: { ...SHOT_CONDITIONS, APDS: { apds: true }, 'exposed rider': { atRider: true } },
  rolls: true,
  plan(chase, seat, options) {
    const mark = requireCanAct(seat) ?? pickMark(chase, seat, options.target);
    if (refused(mark)) return mark;
    const aimedAt = mark.rider ?? mark.vehicle;
    const declared =
      requireLegalTarget(seat.vehicle, mark.vehicle) ??
      (isMidAttack(chase, seat) ? undefined : requireAttackLeft(seat)) ??
      declareShot(chase, seat, aimedAt.id, options);
    if (refused(declared)) return declared;
    const { shot, weapon, cost } = declared;
    const gap = gapBetween(seat.vehicle, mark.vehicle);
    if (!rangePart(RANGES, weapon.weaponClass, gap)) {
      const reach = RANGES[weapon.weaponClass][3];
      return refuse(
        `${aimedAt.name} is ${gap} m away, and the ${shot.weapon} reaches ${reach} m. Close the gap first.`,
      );
    }
    return { label: `Shoot ${aimedAt.name}`, cost, steps: [{ kind: 'shoot', ...shot }] };
  },
});

function targetSpeedPart(attacker: Vehicle, target: Vehicle): Part {
  const [own, theirs] = [speedOf(attacker) || TARGET_SPEED.stationaryAttacker, speedOf(target)];
  const band = TARGET_SPEED.bands.find(({ times }) => theirs <= times * own);
  return { label: `target speed (${theirs} to ${own})`, value: band?.value ?? TARGET_SPEED.beyond };
}

export function shootingRating({ person, vehicle }: Seat, weapon: Weapon): Rating {
  return person.autopilot ? skilled(autopilotPart(vehicle)) : shooterRating(person, weapon, (dice) => dice);
}

/** The roll to hit, unless the target is out of range. */
export function shotAsk(chase: Chase, shot: Shot): RollAsk<Sr2> | undefined {
  const seat = seatById(chase, shot.person);
  const { person, vehicle } = seat;
  const mark = markOf(chase, shot.target);
  const weapon = weaponOf(chase, seat, shot.weapon);
  const range = rangePart(RANGES, weapon.weaponClass, gapBetween(vehicle, mark.vehicle));
  if (!range) return undefined;
  const rating = shootingRating(seat, weapon);
  const modifiers = [targetSpeedPart(vehicle, mark.vehicle), ...rangedParts(person, weapon, shot), rating.penalty];
  return {
    kind: 'roll',
    who: person,
    title: `Shoot ${(mark.rider ?? mark.vehicle).name} (${shot.weapon}${shot.rounds > 1 ? `, ${shot.rounds} rounds` : ''})`,
    check: { kind: 'target', page: GUNFIRE_PAGE, dice: [rating.dice], target: terms(range, ...modifiers) },
    pool: person.autopilot ? undefined : combatPoolOffer(person, rating.poolCap),
    uses: [person.autopilot ? 'autopilot' : skillKey(weapon)],
  };
}

/** The damage that a vehicle must resist, or why the shot cannot harm it (SR2 p. 108). */
export function codeAgainst(
  chase: Chase,
  shooter: Person,
  weapon: Weapon,
  rounds: number,
  target: Vehicle,
): DamageCode | string {
  if (weapon.stunAmmo) return 'vehicles ignore Stun damage';
  const { power, level } = shotCode(weapon, rounds);
  if (ruleIs(chase, 'weapon-resistance', 'full')) return { power, level };
  if (weapon.weaponPower <= target.stats.armor) return 'its Armor stops the shot';
  if (weapon.antiVehicle) return { power, level };
  const { calledShot, apds } = shooter.track;
  if (weapon.weaponLevel === 'L' && !calledShot && !apds) return 'a Light weapon cannot harm a vehicle';
  return { power, level: level === 'L' ? level : shiftLevel(level, -1) };
}

export const shootStep: StepRuleOf<Sr2, 'shoot'> = {
  asks(chase, step) {
    const ask = shotAsk(chase, step);
    return ask ? [ask] : [];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const seat = seatById(chase, step.person);
    const weapon = weaponOf(chase, seat, step.weapon);
    if (step.earlierRounds === 0) seat.person.track.attacks++;
    recordShot(chase, seat, step);
    const successes = rolled.roll.result;
    const vehicle = findVehicle(chase, step.target);
    const code = vehicle
      ? codeAgainst(chase, seat.person, weapon, step.rounds, vehicle)
      : shotCode(weapon, step.rounds);
    if (successes === 0 || typeof code === 'string') {
      rolled.outcome.push(successes === 0 ? 'Misses' : `Hits, to no effect: ${code}`);
      return [];
    }
    rolled.outcome.push(`Hits with ${showCode(code)}`);
    return vehicle
      ? [{ kind: 'hit-vehicle', vehicle: vehicle.id, ...code, successes }]
      : [{ kind: 'hit-person', person: step.target, ...code, successes, stun: weapon.stunAmmo }];
  },
};

/** Gunfire at a vehicle does not hurt its occupants. */
export const hitVehicleStep: StepRuleOf<Sr2, 'hit-vehicle'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const { body, armor } = seat.vehicle.stats;
    const rule = 'weapon-resistance';
    const reduced = ruleIs(chase, rule, 'reduced');
    const offPower = [
      { label: 'Body', value: -body, rule },
      { label: 'Armor', value: -armor, rule },
    ];
    const ask = vehicleResists(seat, step, reduced ? offPower : [], GUNFIRE_PAGE);
    return [{ ...ask, pool: reduced ? controlPool(chase, seat) : undefined }];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const speed = speedOf(vehicle);
    const level = stage(step.level, step.successes - rolled.roll.result);
    rolled.outcome.push(takeDamage(vehicle, level));
    return shakenBy(vehicle, LEVEL_TABLE[level].boxes, speed);
  },
};

export const hitPersonStep: StepRuleOf<Sr2, 'hit-person'> = {
  asks(chase, step) {
    const person = personById(chase, step.person);
    const pool = isDown(person.track) ? undefined : combatPoolOffer(person);
    return [resistShotAsk(person, step, { page: GUNFIRE_PAGE, pool })];
  },
  resolve({ step, rolls }) {
    for (const { who, roll, outcome } of rolls) outcome.push(sufferHit(who, step, roll.result));
    return [];
  },
};

/** The weapon that a seat would fire, if it has one. */
export function weaponInHand(chase: Chase, seat: Seat): Weapon | undefined {
  const name = bearerOf(chase, seat).stats.weapon;
  return name && weaponOf(chase, seat, name);
}
