/** What an NPC does. It judges by dice pools and limits, which is cheap, rather than by exact odds. */

import { poolSize, total } from '../../dice/check.ts';
import { driverOf, isIn } from '../../engine/chase/roster.ts';
import type { Decision } from '../../engine/edition/actions.ts';
import { stationOf } from '../../engine/opposition/drones.ts';
import { callAhead } from '../../engine/opposition/law.ts';
import { canMeet } from '../../engine/road/hazards.ts';
import { refused } from '../../refusal.ts';
import type { Aim } from '../combat/aim.ts';
import { hasPart } from '../combat/aim.ts';
import { attackAsk, compensation } from '../combat/attack.ts';
import { armsOf, weaponOf } from '../combat/guns.ts';
import { shootAction } from '../combat/shoot.ts';
import { woundPenalty } from '../combat/wounds.ts';
import { DICE, type Difficulty, EXTREME, LONG, SHORT } from '../data/tables.ts';
import { FIRE_MODES } from '../data/weapons.ts';
import type { Ask } from '../dice/checks.ts';
import { isAtTheWheel, isUntrained, mustDriveFirst } from '../driver.ts';
import { keepSightAsk, shiftAsk } from '../driving/catch-up.ts';
import { mayTakeWheel } from '../driving/control.ts';
import { ROAD } from '../driving/hazards.ts';
import { accelLeft, leaderOf, linksFrom, linksTo, rangeBetween } from '../driving/links.ts';
import { opponentsInSight } from '../driving/route.ts';
import { stuntAsk } from '../driving/stunt.ts';
import {
  boxesOf,
  isAircraft,
  isEnclosed,
  isOnFoot,
  isUncontrolled,
  ratesOf,
  reachOf,
  speedOf,
} from '../driving/vehicle.ts';
import type { Chase, Seat, Sr5, Vehicle } from '../schema.ts';
import { needsDriving, phasesLeft } from '../turn.ts';

/** When an NPC is beaten: the share of its vehicle's boxes filled, its wound penalty, the share of its side lost. */
export const MORALE = {
  low: { damage: 1 / 3, wounds: 2, losses: 1 / 2, turns: 6 },
  steady: { damage: 1 / 2, wounds: 3, losses: 2 / 3, turns: 10 },
  high: { damage: 3 / 4, wounds: 4, losses: 1, turns: Number.POSITIVE_INFINITY },
} as const;

function whyBeaten(chase: Chase, { person, vehicle }: Seat): string | undefined {
  if (person.autopilot || person.user !== undefined) return undefined;
  const morale = MORALE[person.stats.morale];
  if (vehicle.damage >= morale.damage * boxesOf(vehicle)) return 'the vehicle is badly damaged';
  if (woundPenalty(person) >= morale.wounds) return 'too badly hurt to go on';
  if (vehicle.side === 'fleeing' || chase.mode === 'race') return undefined;
  const side = chase.vehicles.filter((other) => other.side === vehicle.side);
  const fallen = side.filter(({ status }) => status === 'crashed' || status === 'wrecked' || status === 'gave up');
  if (fallen.length >= morale.losses * side.length) return 'too many of their side are out';
  const far = chase.mode === 'chase' && linksFrom(chase, vehicle).every(({ range }) => range >= LONG);
  return far && chase.turn > morale.turns && person.stance !== 'tail'
    ? 'still far behind after a long chase'
    : undefined;
}

/** The hits to expect beyond the threshold: a third of the dice, up to the limit. */
function margin({ check }: Ask): number {
  const threshold = total(check.threshold ?? []);
  const limit = total(check.limit ?? []);
  return limit < threshold ? Number.NEGATIVE_INFINITY : Math.min(limit, poolSize(check) / 3) - threshold;
}

function canShift(chase: Chase, seat: Seat): boolean {
  if (leaderOf(chase, seat.vehicle) !== seat.vehicle || accelLeft(chase, seat.vehicle) === 0) return false;
  const { check } = shiftAsk(chase, seat, chase.scene.difficulty, { title: '' });
  return Math.min(total(check.limit ?? []), poolSize(check) - 1) > total(check.threshold ?? []);
}

/** The hardest Stunt that it should make with a hit to spare. */
function safeStunt(chase: Chase, seat: Seat): Decision<Sr5> | undefined {
  if (leaderOf(chase, seat.vehicle) !== seat.vehicle) return undefined;
  const levels: Difficulty[] = ['hard', 'average', 'easy'];
  const difficulty = levels.find((level) => margin(stuntAsk(chase, seat, level, false)) >= 1);
  return difficulty && { action: 'stunt', options: { difficulty }, reason: 'to shake them off' };
}

const FEWEST_DICE_TO_FIRE = 3;
const LIKELY_NET_HITS = 2;
const ENOUGH_FLAT_TIRES = 2;

/** A shot at the nearest opponent that has a chance of harming it. */
function gunfire(chase: Chase, seat: Seat): Decision<Sr5> | undefined {
  const { stance } = seat.person;
  if (stance === 'tail' || stance === 'race') return undefined;
  const arms = armsOf(seat);
  if (refused(arms)) return undefined;
  const target = opponentsInSight(chase, seat.vehicle)[0]?.opponent;
  if (!target) return undefined;
  const weapon = weaponOf(seat, arms);
  const steady = compensation(seat, arms) - seat.person.track.rounds;
  const fire = weapon.modes.findLast((mode) => mode !== 'suppressive' && FIRE_MODES[mode].rounds <= steady);
  const plan = shootAction.plan(chase, seat, { target: target.id, fire, aim: undefined });
  const [step] = refused(plan) || (plan.cost === 'complex' && seat.person.half) ? [] : plan.steps;
  if (step?.kind !== 'shoot') return undefined;
  const dice = poolSize(attackAsk(chase, seat, step.shot, target).check);
  if (dice < FEWEST_DICE_TO_FIRE) return undefined;
  const shoot = (reason: string, aim?: Aim): Decision<Sr5> => ({
    action: 'shoot',
    options: { target: target.id, fire, aim },
    reason,
  });
  if (isOnFoot(target)) return shoot('a target in the open');
  const hitsToPierce = weapon.type === 'stun' ? Infinity : target.stats.armor + weapon.ap - weapon.dv;
  const wheeled = hasPart(chase, target, 'tire') && target.track.flatTires < ENOUGH_FLAT_TIRES;
  const calledDice = dice + DICE.calledShot;
  if (hitsToPierce > LIKELY_NET_HITS) {
    if (driverOf(chase, target).aboard && !isEnclosed(target)) return shoot('the rider is exposed', 'driver');
    // What gets past the Armor is then soaked, but any of it destroys a tire.
    const mayPierce = hitsToPierce <= Math.min(weapon.accuracy, calledDice / 2);
    return wheeled && mayPierce ? shoot('to slow what it cannot wreck', 'tire') : undefined;
  }
  if (stance === 'stop' && wheeled && calledDice >= 2 * FEWEST_DICE_TO_FIRE)
    return shoot('to stop it in one piece', 'tire');
  return shoot(stance === 'flee' ? 'to drive them off' : 'to wreck it');
}

/** A Ram if it is the heavier and may, or else a Cut-Off. An aircraft does neither, nor a car to a boat. */
function contact(chase: Chase, { person, vehicle }: Seat, target: Vehicle | undefined): Decision<Sr5> | undefined {
  if (!target || isAircraft(vehicle) || isOnFoot(target) || !canMeet(ROAD.craft(vehicle), ROAD.craft(target)))
    return undefined;
  if (rangeBetween(chase, vehicle, target) !== SHORT) return undefined;
  const options = { target: target.id };
  const heavier = vehicle.stats.body > target.stats.body + (person.stance === 'kill' ? -1 : 4);
  if (heavier && person.stance !== 'flee') return { action: 'ram', options, reason: 'to use its weight' };
  return { action: 'cut-off', options, reason: 'to run it off the road' };
}

function flee(chase: Chase, seat: Seat): Decision<Sr5> | undefined {
  const [nearest] = linksTo(chase, seat.vehicle);
  if (!nearest) return undefined;
  const away: Decision<Sr5> | undefined = canShift(chase, seat)
    ? { action: 'break-away', reason: 'to shake them off' }
    : undefined;
  // Past Extreme a pursuer faces only the maneuver's threshold, and a Stunt can set a higher one.
  const hardToShake =
    nearest.range === EXTREME &&
    margin(keepSightAsk(chase, nearest.pursuer.id, seat.vehicle.id, chase.scene.difficulty)) > 0;
  return (
    (hardToShake ? safeStunt(chase, seat) : undefined) ??
    away ??
    safeStunt(chase, seat) ??
    (seat.person.stance === 'race' ? undefined : contact(chase, seat, nearest.pursuer))
  );
}

function pursue(chase: Chase, seat: Seat): Decision<Sr5> | undefined {
  const [link] = linksFrom(chase, seat.vehicle);
  if (!link) return undefined;
  const { stance } = seat.person;
  const racing = chase.mode === 'race';
  const keep = stance === 'tail' && !racing ? LONG : SHORT;
  if ((link.range > keep || racing) && canShift(chase, seat)) {
    const options = { target: link.quarry.id, steps: racing ? undefined : link.range - keep };
    const reason = keep === LONG ? 'to keep them in sight' : 'to get alongside';
    return { action: 'catch-up', options, reason: racing ? 'to win' : reason };
  }
  if (stance === 'tail' || stance === 'race') return undefined;
  const spare = !needsDriving(chase, seat.vehicle) && !mustDriveFirst(chase, seat);
  return (spare ? gunfire(chase, seat) : undefined) ?? contact(chase, seat, link.quarry);
}

function fight(chase: Chase, seat: Seat): Decision<Sr5> | undefined {
  const { person, vehicle } = seat;
  const { run } = ratesOf(chase, vehicle);
  const [nearest] = opponentsInSight(chase, vehicle);
  const hurries = vehicle.side === 'fleeing' || (nearest !== undefined && nearest.meters > run);
  if (hurries && speedOf(chase, vehicle) < run) {
    return {
      action: 'control',
      options: { to: run },
      reason: vehicle.side === 'fleeing' ? 'getting away' : 'to get alongside',
    };
  }
  const rams = person.stance === 'kill' && !isOnFoot(vehicle) && !isAircraft(vehicle) && speedOf(chase, vehicle) > 0;
  if (!rams || !nearest || nearest.meters > reachOf(chase, vehicle) || nearest.opponent.stats.body > vehicle.stats.body)
    return undefined;
  return { action: 'ram', options: { target: nearest.opponent.id }, reason: 'within reach' };
}

function maneuver(chase: Chase, seat: Seat): Decision<Sr5> | undefined {
  if (chase.mode === 'tactical') return fight(chase, seat);
  if (isOnFoot(seat.vehicle) || (!seat.person.autopilot && isUntrained(chase, seat))) return undefined;
  return linksFrom(chase, seat.vehicle).length > 0 ? pursue(chase, seat) : flee(chase, seat);
}

/** A call ahead, in an action that is not needed for driving. */
function calling(chase: Chase, seat: Seat): Decision<Sr5> | undefined {
  const quarry = seat.vehicle.law ? linksFrom(chase, seat.vehicle)[0]?.quarry : undefined;
  return quarry && hasPart(chase, quarry, 'tire') ? callAhead(chase, seat, quarry) : undefined;
}

/** An owned drone that is beside its owner, or sent to attack. Its first action of a turn must go on driving. */
function droneMove(chase: Chase, seat: Seat): Decision<Sr5> | undefined {
  const { person, vehicle } = seat;
  const beside = stationOf(chase, vehicle) !== undefined;
  const attacks = person.autopilot && vehicle.owner !== undefined && person.stance === 'kill' && chase.mode === 'chase';
  if (!beside && !attacks) return undefined;
  const nearest = opponentsInSight(chase, vehicle)[0]?.opponent;
  const closes = attacks && nearest && rangeBetween(chase, vehicle, nearest) !== SHORT && canShift(chase, seat);
  const close: Decision<Sr5> | undefined = closes
    ? { action: 'catch-up', options: { target: nearest.id }, reason: 'to attack' }
    : undefined;
  if (mustDriveFirst(chase, seat))
    return close ?? { action: 'pass', reason: beside ? 'to keep station' : 'to hold the range' };
  const armed = person.stance !== 'tail' && vehicle.stats.mount !== undefined && vehicle.stats.sensor > 0;
  const lock: Decision<Sr5> | undefined =
    armed && nearest && !(nearest.id in vehicle.track.locks)
      ? { action: 'sensor', options: { target: nearest.id }, reason: 'to guide the gun' }
      : undefined;
  return gunfire(chase, seat) ?? close ?? lock ?? { action: 'done', reason: 'nothing to fire at' };
}

export function policy(chase: Chase, seat: Seat): Decision<Sr5> {
  const { person, vehicle } = seat;
  const idle: Decision<Sr5> = { action: 'done', reason: 'nothing to do' };
  if (person.half) return gunfire(chase, seat) ?? { action: 'pass', reason: 'nothing more to do' };
  if (!isIn(vehicle)) return gunfire(chase, seat) ?? idle;
  if (mayTakeWheel(chase, seat)) return { action: 'control', reason: 'nobody else is driving' };
  if (vehicle.driver !== person.id) {
    const rest: Decision<Sr5> = refused(armsOf(seat)) ? idle : { action: 'pass', reason: 'no shot worth taking' };
    return gunfire(chase, seat) ?? calling(chase, seat) ?? rest;
  }
  const beaten = whyBeaten(chase, seat);
  if (beaten) return { action: 'give-up', reason: beaten };
  if (isUncontrolled(vehicle)) return { action: 'control', reason: 'fighting for control' };
  const mustDrive = mustDriveFirst(chase, seat) || (needsDriving(chase, vehicle) && phasesLeft(person) <= 1);
  const hold: Decision<Sr5> = {
    action: 'pass',
    reason: isAtTheWheel(seat) ? 'with no opening' : 'no shot worth taking',
  };
  const move = droneMove(chase, seat) ?? maneuver(chase, seat);
  return move ?? (mustDrive ? undefined : (gunfire(chase, seat) ?? calling(chase, seat))) ?? hold;
}
