import { LEVEL_TABLE } from '../../classic/combat/monitor.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { wheelDecision } from '../../classic/driving/wheel.ts';
import { withDice } from '../../dice/check.ts';
import { chanceOfAtLeast } from '../../dice/odds.ts';
import type { Values } from '../../engine/chase/model.ts';
import { isDriving, opponentsOf } from '../../engine/chase/roster.ts';
import { because, type Decision } from '../../engine/edition/actions.ts';
import { stationOf } from '../../engine/opposition/drones.ts';
import { callAhead } from '../../engine/opposition/law.ts';
import { canMeet } from '../../engine/road/hazards.ts';
import { hasTire } from '../combat/shoot.ts';
import { MANEUVERS, type ManeuverTable } from '../data/tables.ts';
import { effectiveSpeed, flies, isAtTheWheel, isOnFoot, speedCeiling } from '../driver.ts';
import { hasContact, lostBy, opponentsInSight, quarryOf } from '../driving/contact.ts';
import { ROAD } from '../driving/hazards.ts';
import { bestOpponent, maneuverCheck } from '../driving/maneuver.ts';
import { inRammingRange } from '../driving/ram.ts';
import { headroom } from '../driving/speed.ts';
import type { Chase, Seat, Sr3, Vehicle } from '../schema.ts';
import { gentlestStop, lockOn, searchFor, shotAt, tireShot, usualPool } from './moves.ts';

/** An NPC's habits. None of them is a rule of the game. */
const HABITS = {
  tailingMeters: 100,
  corneredMeters: 30,
  outrunMeters: 600,
  /** The difference in speed that a rammer aims for, and the least that is worth a ram. */
  rammingSpeed: 50,
  leastRammingSpeed: 21,
  /** The least chance at which a driver tries something, and at which someone with free hands shoots. */
  fairChance: 0.4,
  anyChance: 0.05,
  /** A flat tire lasts, so it is worth a longer shot. */
  tireChance: 0.15,
} as const;

function drive(chase: Chase, seat: Seat, action: Sr3['action'], reason: string, options: Values = {}): Decision<Sr3> {
  options.pool = usualPool(chase, seat);
  return { action, options, reason };
}

function isFair(chase: Chase, seat: Seat, table: ManeuverTable, rival: Vehicle | undefined): boolean {
  const check = withDice(maneuverCheck(chase, seat, table, rival), { label: 'pool', value: usualPool(chase, seat) });
  return chanceOfAtLeast(check, 1) >= HABITS.fairChance;
}

/** Morale. A machine has none, a killer fights on, and nobody gives up for a player. */
function whyBeaten(chase: Chase, seat: Seat, foe: Vehicle | undefined): string | undefined {
  const { person, vehicle } = seat;
  if (!isDriving(seat) || person.user !== undefined) return undefined;
  const serious = LEVEL_TABLE.S.boxes;
  const hurt = Math.max(vehicle.damage, person.track.physical, person.track.stun) >= serious;
  const shaken = hurt && !person.autopilot && person.stance !== 'kill';
  if (chase.mode === 'race') return shaken ? 'too badly hurt to race on' : undefined;
  if (vehicle.side === 'fleeing') {
    const close = foe && hasContact(foe, vehicle) && gapBetween(vehicle, foe) <= HABITS.corneredMeters;
    return shaken && close ? 'badly hurt and cornered' : undefined;
  }
  if (shaken) return 'too badly hurt to go on';
  const behind = foe ? foe.track.position - vehicle.track.position : 0;
  return foe && behind > HABITS.outrunMeters && foe.track.speed >= speedCeiling(vehicle) ? 'outrun' : undefined;
}

function search(chase: Chase, seat: Seat): Decision<Sr3> | undefined {
  const [hider] = lostBy(chase, seat.vehicle);
  return hider && because(searchFor(seat, hider), 'to pick up the trail');
}

/** A shot that can hurt comes first. Where none can, or one could only hurt a driver who is wanted alive, a tire. */
function fire(chase: Chase, seat: Seat, foe: Vehicle, leastChance: number): Decision<Sr3> | undefined {
  const { stance } = seat.person;
  if (stance === 'tail' || stance === 'race') return undefined;
  const shot = shotAt(chase, seat, foe, stance === 'kill' && !seat.person.autopilot);
  const atVehicle = shot?.move.options?.target === foe.id;
  const lock = atVehicle ? lockOn(chase, seat, foe) : undefined;
  if (lock) return because(lock, 'to guide the gun');
  const tire = atVehicle || (shot && stance === 'kill') ? undefined : tireShot(chase, seat, foe);
  if (tire && tire.chance >= Math.min(leastChance, HABITS.tireChance))
    return because(tire.move, 'to slow what it cannot wreck');
  return shot && shot.chance >= leastChance ? because(shot.move, 'to put it out of the chase') : undefined;
}

/** A drone beside its owner keeps its place without an action, and fires at the nearest that it can. */
function escort(chase: Chase, seat: Seat, foes: readonly Vehicle[]): Decision<Sr3> | undefined {
  for (const foe of foes) {
    const shot = fire(chase, seat, foe, HABITS.anyChance);
    if (shot) return shot;
  }
}

function speedUp(chase: Chase, seat: Seat, wanted: number, reason: string): Decision<Sr3> | undefined {
  const { vehicle } = seat;
  if (wanted <= vehicle.track.speed || headroom(chase, vehicle).most <= 0 || vehicle.stats.accel === 0)
    return undefined;
  return drive(chase, seat, 'accelerate', reason, wanted < speedCeiling(vehicle) ? { to: wanted } : {});
}

/** Aims for the speed that leaves it `meters` behind the other at the end of the turn, or `closing` faster than it. */
function keepUp(chase: Chase, seat: Seat, other: Vehicle, meters: number, closing: number): Decision<Sr3> | undefined {
  const { vehicle } = seat;
  const { speed, position } = vehicle.track;
  const behind = other.track.position - position - meters;
  const wanted = other.track.speed + (closing > 0 && behind >= 0 ? Math.max(behind, closing) : behind);
  const slack = vehicle.stats.accel;
  if (wanted >= speed + slack) return speedUp(chase, seat, wanted, behind > 0 ? 'to close the gap' : 'to match speed');
  const to = Math.max(wanted, gentlestStop(vehicle));
  return wanted < speed - 2 * slack && to < speed ? drive(chase, seat, 'brake', 'to match speed', { to }) : undefined;
}

function hunt(chase: Chase, seat: Seat, foe: Vehicle): Decision<Sr3> | undefined {
  const { person, vehicle } = seat;
  if (person.stance === 'tail') return keepUp(chase, seat, foe, HABITS.tailingMeters, 0);
  const droneShot = person.autopilot && fire(chase, seat, foe, HABITS.anyChance);
  if (droneShot) return droneShot;
  const mayRam =
    !flies(vehicle) && canMeet(ROAD.craft(vehicle), ROAD.craft(foe)) && vehicle.stats.type !== 'motorcycle';
  const hard = Math.abs(vehicle.track.speed - foe.track.speed) >= HABITS.leastRammingSpeed;
  if (mayRam && hard && inRammingRange(vehicle, foe) && isFair(chase, seat, MANEUVERS.ram, foe)) {
    return drive(chase, seat, 'ram', 'to run it off the road', { target: foe.id });
  }
  return fire(chase, seat, foe, HABITS.fairChance) ?? keepUp(chase, seat, foe, 0, mayRam ? HABITS.rammingSpeed : 0);
}

function flee(chase: Chase, seat: Seat, foe: Vehicle | undefined): Decision<Sr3> | undefined {
  const { vehicle } = seat;
  const seen = opponentsOf(chase, vehicle).some((pursuer) => hasContact(pursuer, vehicle));
  const cruise = (reason: string): Decision<Sr3> | undefined => speedUp(chase, seat, effectiveSpeed(vehicle), reason);
  if (!seen) return cruise('to slip away');
  if (vehicle.side === 'fleeing' && isFair(chase, seat, MANEUVERS.hide, bestOpponent(chase, vehicle))) {
    return drive(chase, seat, 'hide', 'to shake them off');
  }
  const threat = foe && gapBetween(vehicle, foe) <= HABITS.tailingMeters && fire(chase, seat, foe, HABITS.fairChance);
  // Overspeed makes a hazard harder.
  const flatOut = !chase.road?.ahead.length && speedUp(chase, seat, speedCeiling(vehicle), 'flat out');
  return cruise('to open the gap') ?? (threat || flatOut || undefined);
}

function steer(chase: Chase, seat: Seat, foe: Vehicle | undefined): Decision<Sr3> | undefined {
  const { stance } = seat.person;
  if (stance === 'race' || (stance === 'flee' && chase.mode === 'race')) {
    return speedUp(chase, seat, speedCeiling(seat.vehicle), 'flat out');
  }
  if (stance === 'flee') return flee(chase, seat, foe);
  return foe ? hunt(chase, seat, foe) : search(chase, seat);
}

/** What an NPC does. It goes by what it can see: gaps, speeds, scores, and where its shots have bounced off. */
export function policy(chase: Chase, seat: Seat): Decision<Sr3> {
  const { person, vehicle } = seat;
  const relief = wheelDecision(chase, seat);
  if (relief) return relief;
  const foes = opponentsInSight(chase, vehicle);
  const wanted = vehicle.side === 'pursuing' ? quarryOf(chase, vehicle) : foes;
  const foe = foes.find((seen) => wanted.includes(seen));
  const beaten = whyBeaten(chase, seat, foe);
  if (beaten) return { action: 'give-up', reason: beaten };
  const call = (): Decision<Sr3> | undefined => (foe && hasTire(chase, foe) ? callAhead(chase, seat, foe) : undefined);
  if (isAtTheWheel(seat) && !person.half) {
    const move = stationOf(chase, vehicle) ? escort(chase, seat, foes) : steer(chase, seat, foe);
    return move ?? call() ?? drive(chase, seat, 'position', 'to do better next turn');
  }
  const pass: Decision<Sr3> = { action: 'pass', reason: isOnFoot(vehicle) ? 'nothing in reach' : 'no shot' };
  // A shot would give a hidden vehicle away.
  if (foe && !hasContact(foe, vehicle)) return { action: 'pass', reason: 'to stay hidden' };
  if (foe) return fire(chase, seat, foe, HABITS.anyChance) ?? call() ?? pass;
  return person.half ? pass : (search(chase, seat) ?? pass);
}
