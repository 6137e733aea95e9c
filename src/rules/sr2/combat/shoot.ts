import {
  addRangedParts,
  chosenWeapon,
  declareShot,
  recordShot,
  SHOT_CONDITIONS,
  SHOT_OPTIONS,
  type Shot,
  shooterRating,
  shotCode,
  shotFields,
  shotStep,
  shotVariants,
  weaponOf,
} from '../../classic/combat/gunfire.ts';
import { type DamageCode, MONITOR_BOXES, stage } from '../../classic/combat/monitor.ts';
import { rangePart } from '../../classic/combat/ranges.ts';
import { flattenTire, hasSoundTires, requireTireShot, TIRE_GOAL } from '../../classic/combat/tires.ts';
import type { Weapon } from '../../classic/combat/weapons.ts';
import { requireUnclaimed } from '../../classic/conditions.ts';
import { type Rating, skilled } from '../../classic/defaulting.ts';
import { combatPoolOffer } from '../../classic/pools.ts';
import { addParts, type CheckOf, type Part, targetCheck, terms } from '../../dice/check.ts';
import { findPerson, occupantsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Conditions } from '../../engine/edition/actions.ts';
import { type RollAsk, rollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { extended } from '../../extended.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { keysOf } from '../../words.ts';
import { GUNFIRE_PAGE, RANGES, TARGET_SPEED } from '../data/tables.ts';
import { autopilotPart, requireCanAct, speedOf } from '../driver.ts';
import { gapOf } from '../driving/gaps.ts';
import { ROAD } from '../driving/hazards.ts';
import { seatAtAction } from '../driving/pools.ts';
import type { Harmless } from '../facts.ts';
import { action, type Chase, type Person, type Seat, type Sr2, type Vehicle } from '../schema.ts';
import {
  type Chance,
  isMidAttack,
  keepingChances,
  requireAttackLeft,
  requireLegalTarget,
  usualTarget,
} from './attacks.ts';
import { codeAgainst, codeOf, personHitAsk, type Strike, vehicleHitAsk } from './hits.ts';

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
  const id = target ?? usualTarget(chase, own);
  if (refused(id)) return id;
  const { vehicle, rider } = markOf(chase, id);
  const { atRider } = person.track;
  if (!rider && !atRider) return { vehicle };
  const mark = rider ?? occupantsOf(chase, vehicle)[0];
  if (!mark?.aboard) return refuse(`Nobody of that name is aboard ${vehicle.name}. Shoot at the vehicle.`);
  if (atRider || exposesRiders(vehicle)) return { vehicle, rider: mark };
  return refuse(`${mark.name} is inside ${vehicle.name}. Name the vehicle, or give conditions:exposed rider.`);
}

export function reachOf({ weaponClass }: Pick<Weapon, 'weaponClass'>): number {
  return RANGES[weaponClass][3];
}

const CONDITIONS = {
  ...SHOT_CONDITIONS,
  APDS: { apds: true },
  'exposed rider': { atRider: true },
} satisfies Conditions<Sr2>;

export function hasTire(chase: Chase, vehicle: Vehicle): boolean {
  return hasSoundTires(chase, vehicle, ROAD.craft(vehicle));
}

export const shootAction = action({
  summary: 'Fire a weapon',
  options: SHOT_OPTIONS,
  conditions: CONDITIONS,
  rolls: true,
  choice: (chase, seat) => ({ label: 'How to fire', variants: shotVariants(chase, seat) }),
  plan(chase, seat, options) {
    const mark = requireCanAct(seat) ?? pickMark(chase, seat, options.target);
    if (refused(mark)) return mark;
    const { id: target, name } = mark.rider ?? mark.vehicle;
    const declared =
      requireLegalTarget(seat.vehicle, mark.vehicle) ??
      (isMidAttack(chase, seat) ? undefined : requireAttackLeft(seat)) ??
      declareShot(chase, seat, target, options);
    if (refused(declared)) return declared;
    const { shot, weapon, cost } = declared;
    const gap = gapOf(seat.vehicle, mark.vehicle);
    if (gap > reachOf(weapon)) {
      return refuse(
        `${name} is ${gap} m away, and the ${weapon.name ?? shot.weapon} reaches ${reachOf(weapon)} m. Close the gap first.`,
      );
    }
    const tireMark = { vehicle: mark.vehicle, atPerson: mark.rider !== undefined, sound: hasTire(chase, mark.vehicle) };
    const idle =
      requireTireShot(seat.person, weapon, tireMark) ??
      requireConditionsCount(chase, mark, strikeOf(seat.person, weapon, shot.rounds));
    const detail = seat.person.track.atTire ? "'s tire" : mark.rider && ' (rider)';
    return idle ?? { label: 'Shoot', target, detail, cost, steps: [shotStep(shot)] };
  },
});

function targetSpeedPart(chase: Chase, attacker: Vehicle, target: Vehicle): Part {
  const own = speedOf(attacker) || TARGET_SPEED.stationaryAttacker;
  const theirs = speedOf(target);
  const band = TARGET_SPEED.bands.find(({ times }) => theirs <= times * own);
  return { label: chase.unread ? '' : `target speed (${theirs} to ${own})`, value: band?.value ?? TARGET_SPEED.beyond };
}

export function shootingRating({ person, vehicle }: Seat, weapon: Weapon): Rating {
  return person.autopilot ? skilled(autopilotPart(vehicle)) : shooterRating(person, weapon, (dice) => dice);
}

/** The roll to hit, unless the target is out of range. */
export function shotCheck(chase: Chase, seat: Seat, weapon: Weapon, shot: Shot): CheckOf<'target'> | undefined {
  const { vehicle: target } = markOf(chase, shot.target);
  const range = rangePart(RANGES, weapon.weaponClass, gapOf(seat.vehicle, target));
  if (!range) return undefined;
  const { dice, penalty } = shootingRating(seat, weapon);
  const parts = addRangedParts(terms(range, targetSpeedPart(chase, seat.vehicle, target)), seat.person, weapon, shot);
  return targetCheck(GUNFIRE_PAGE, [dice], addParts(parts, penalty));
}

export function strikeOf({ track }: Person, weapon: Weapon, rounds: number): Strike {
  const { power, level } = shotCode(weapon, rounds);
  return {
    power,
    level,
    base: { power: weapon.weaponPower, level: weapon.weaponLevel },
    stun: weapon.stunAmmo,
    antiVehicle: weapon.antiVehicle,
    calledShot: track.calledShot,
    apds: track.apds,
  };
}

function codeFaced(chase: Chase, { vehicle, rider }: Mark, strike: Strike): DamageCode | Harmless {
  return rider ? codeOf(strike) : codeAgainst(chase, vehicle, strike);
}

const IDLE_CONDITIONS = {
  calledShot: 'A called shot adds a damage level, and would add nothing to this shot. Leave it out.',
  apds: 'APDS only lets a Light weapon harm a vehicle where the ruleset would stop it. Leave it out.',
};

/** Refuses a called shot or APDS, named for this shot, without which the target would face the same. */
function requireConditionsCount(chase: Chase, mark: Mark, strike: Strike): Result<void> {
  if (chase.lent.length === 0) return;
  const faced = (one: Strike): string => JSON.stringify(codeFaced(chase, mark, one));
  for (const key of keysOf(IDLE_CONDITIONS)) {
    if (!strike[key] || faced(strike) !== faced({ ...strike, [key]: false })) continue;
    const claimed = requireUnclaimed<Sr2>(chase, [key], IDLE_CONDITIONS[key]);
    if (claimed) return claimed;
  }
}

/** What the target would have to resist, unless no roll could fill a box. */
function harmfulCode(chase: Chase, mark: Mark, strike: Strike): DamageCode | undefined {
  const code = codeFaced(chase, mark, strike);
  const full = mark.rider?.track[strike.stun ? 'stun' : 'physical'] === MONITOR_BOXES;
  return typeof code === 'string' || full ? undefined : code;
}

/** The chance that a hit with so many successes fills a box, with the target's resistance. There is none if no roll could. */
export function chanceOfDamage(chase: Chase, shooter: Person, mark: Mark, strike: Strike): Chance | undefined {
  const { vehicle, rider } = mark;
  const code = harmfulCode(chase, mark, strike);
  if (!code) return undefined;
  const target = seatAtAction(chase, seatById(chase, vehicle.id), shooter);
  return keepingChances(rider ?? target.person, (later, successes = 0) => {
    const hit = extended(code, { successes, stun: strike.stun });
    const ask = rider ? personHitAsk(rider, hit) : vehicleHitAsk(chase, target, hit);
    return later(ask, ({ result }) => stage(code.level, successes - result) !== 'none');
  });
}

function shotAsks(chase: Chase, shot: Shot): RollAsk<Sr2>[] {
  const seat = seatById(chase, shot.person);
  const { person } = seat;
  const weapon = weaponOf(chase, seat, shot);
  const check = shotCheck(chase, seat, weapon, shot);
  if (!check) return [];
  const mark = markOf(chase, shot.target);
  const strike = strikeOf(person, weapon, shot.rounds);
  const ask: RollAsk<Sr2> = rollAsk(person, 'Shoot', check);
  ask.purpose = 'attacks';
  ask.at = mark.vehicle.id;
  ask.pool = person.autopilot ? undefined : combatPoolOffer(person, shootingRating(seat, weapon).poolCap);
  ask.stakes = 'attack';
  ask.noLuck = !person.track.atTire && !harmfulCode(chase, mark, strike);
  if (chase.unread) return [ask];
  ask.target = shot.target;
  ask.weapon = weapon.name ?? shot.weapon;
  const particulars = [mark.rider && 'rider', ask.weapon, shot.rounds > 1 && `${shot.rounds} rounds`];
  ask.detail = ` (${particulars.filter(Boolean).join(', ')})`;
  const chance = chanceOfDamage(chase, person, mark, strike);
  ask.goal = person.track.atTire
    ? TIRE_GOAL
    : { what: 'do damage', chance: ({ result }, later) => (result > 0 && chance?.(later, result)) || 0 };
  ask.uses = person.autopilot ? ['autopilot'] : shotFields(person, weapon, shot);
  return [ask];
}

export const shootStep: StepRuleOf<Sr2, 'shoot'> = {
  asks: shotAsks,
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const { who, roll, outcome } = rolled;
    const { target } = step;
    const seat = seatById(chase, step.person);
    const strike = strikeOf(who, weaponOf(chase, seat, step), step.rounds);
    if (step.earlierRounds === 0) who.track.attacks++;
    recordShot(chase, seat, step);
    if (roll.result === 0) {
      outcome.push({ kind: 'sr2-shot-missed', target });
      return [];
    }
    const mark = markOf(chase, target);
    if (who.track.atTire) return flattenTire(chase, mark.vehicle, rolled);
    const code = codeFaced(chase, mark, strike);
    if (typeof code === 'string') {
      outcome.push({ kind: 'sr2-shot-harmless', target, why: code });
      return [];
    }
    outcome.push({ kind: 'sr2-shot-hit', target, code });
    const { power, level } = code;
    const successes = roll.result;
    return mark.rider
      ? [{ kind: 'hit-person', person: target, power, level, successes, stun: strike.stun }]
      : [{ kind: 'hit-vehicle', vehicle: target, power, level, successes }];
  },
};

/** The weapon that a seat would fire, if it has one. */
export function weaponInHand(chase: Chase, seat: Seat): Weapon | undefined {
  const choice = chosenWeapon(chase, seat);
  return choice && weaponOf(chase, seat, choice);
}
