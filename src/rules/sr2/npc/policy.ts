import { declareShot, recoilPart, TIRE_PART } from '../../classic/combat/gunfire.ts';
import { LEVEL_TABLE, MONITOR_BOXES } from '../../classic/combat/monitor.ts';
import { FIRE_MODES, type Weapon } from '../../classic/combat/weapons.ts';
import { wheelDecision } from '../../classic/driving/wheel.ts';
import { targetNumber } from '../../dice/check.ts';
import type { Stance } from '../../engine/chase/kinds.ts';
import { isAutomatic, isDriving, occupantsOf } from '../../engine/chase/roster.ts';
import { because, type Decision } from '../../engine/edition/actions.ts';
import { defaultStance } from '../../engine/edition/scenes.ts';
import { stationOf } from '../../engine/opposition/drones.ts';
import { callAhead } from '../../engine/opposition/law.ts';
import { refused } from '../../refusal.ts';
import { hasTire, reachOf, shotCheck, weaponInHand } from '../combat/shoot.ts';
import { VEHICLE_TYPES } from '../data/tables.ts';
import { cruisingSpeed, speedOf } from '../driver.ts';
import { mustControlNow } from '../driving/control.ts';
import { gapOf, rivalOf } from '../driving/gaps.ts';
import type { Chase, Intent, Person, Seat, Sr2, Vehicle } from '../schema.ts';
import { exposedRider, fieldOfFire, isProofAgainst, ramPool, ramTargets, shotPool, tireShot } from './moves.ts';

/** The figures that NPCs go by. */
export const TACTICS = {
  /** Boxes of damage or wounds at which a driver gives up, and the same for the stance `kill`. */
  beatenAt: LEVEL_TABLE.S.boxes,
  killerBeatenAt: MONITOR_BOXES - 1,
  /** A battered fleer still runs while nobody is this close. */
  corneredMeters: 100,
  hopelessMeters: 1000,
  /** A shot at a higher TN is not worth the round. */
  worstShot: 11,
  /** Fight halves a driver's movement, so only a gap this small can afford it. */
  fightMeters: 15,
} as const;

function stanceOf(chase: Chase, { person, vehicle }: Seat): Stance {
  return isAutomatic(person) ? person.stance : defaultStance(chase.mode, vehicle.side);
}

function whyShaken({ person, vehicle }: Seat): string | undefined {
  const limit = person.stance === 'kill' ? TACTICS.killerBeatenAt : TACTICS.beatenAt;
  if (Math.max(person.track.physical, person.track.stun) >= limit) return 'too badly hurt';
  return !person.autopilot && vehicle.damage >= limit ? 'the vehicle is falling apart' : undefined;
}

function whyBeaten(chase: Chase, seat: Seat): string | undefined {
  const { vehicle } = seat;
  if (!isDriving(seat) || vehicle.owner !== undefined || seat.person.user !== undefined) return undefined;
  const why = whyShaken(seat);
  if (chase.mode === 'race' || (!why && vehicle.side === 'fleeing')) return why;
  const rival = rivalOf(chase, vehicle);
  const gap = rival ? gapOf(vehicle, rival) : 0;
  if (vehicle.side === 'fleeing') return rival && gap <= TACTICS.corneredMeters ? `cornered, and ${why}` : undefined;
  return why ?? (gap > TACTICS.hopelessMeters ? 'hopelessly far behind' : undefined);
}

function flies({ stats }: Vehicle): boolean {
  return VEHICLE_TYPES[stats.type].flies;
}

function ramming(chase: Chase, seat: Seat): Decision<Sr2> | undefined {
  const { person, vehicle } = seat;
  if (flies(vehicle) || person.stance === 'flee' || stationOf(chase, vehicle)) return undefined;
  const edge = person.stance === 'kill' ? 0 : 1;
  const target = ramTargets(chase, seat).find(
    (other) => speedOf(other) > 0 && vehicle.stats.body - other.stats.body >= edge,
  );
  if (!target) return undefined;
  const pool = ramPool(chase, seat);
  return { action: 'ram', options: { target: target.id, pool }, reason: 'to use its weight' };
}

/** A burst where its recoil is nearly all taken up, and otherwise one round. */
function roundsFor(weapon: Weapon, second: boolean): number {
  const rounds = Math.min(FIRE_MODES[weapon.weaponMode], FIRE_MODES.burst);
  return !second && recoilPart(weapon, { rounds, earlierRounds: 0 }).value <= 1 ? rounds : 1;
}

function shooting(chase: Chase, seat: Seat): Decision<Sr2> | undefined {
  const fire = fieldOfFire(chase, seat);
  if (!fire?.targets.length) return undefined;
  const { person } = seat;
  const rounds = roundsFor(fire.weapon, person.half);
  for (const vehicle of fire.targets) {
    const proof = isProofAgainst(chase, vehicle, person, fire.weapon);
    const rider = proof || person.stance === 'kill' ? exposedRider(chase, vehicle) : undefined;
    const atTire = proof && !rider;
    if (atTire && (fire.weapon.stunAmmo || !hasTire(chase, vehicle))) continue;
    const target = (rider ?? vehicle).id;
    const declared = declareShot(chase, seat, target, { rounds: atTire ? 1 : rounds });
    const check = refused(declared) ? undefined : shotCheck(chase, seat, fire.weapon, declared.shot);
    if (!check || targetNumber(check) + (atTire ? TIRE_PART.value : 0) > TACTICS.worstShot) continue;
    if (atTire) return because(tireShot(seat, fire.weapon, vehicle), 'to slow what it cannot wreck');
    const pool = shotPool(seat, fire.weapon);
    return {
      action: 'shoot',
      options: { target, rounds, pool },
      reason: rider ? 'the rider is exposed' : 'to put it out of the chase',
    };
  }
}

function calling(chase: Chase, seat: Seat): Decision<Sr2> | undefined {
  const quarry = seat.vehicle.law ? rivalOf(chase, seat.vehicle) : undefined;
  return quarry && hasTire(chase, quarry) ? callAhead(chase, seat, quarry) : undefined;
}

function decide(chase: Chase, seat: Seat): Decision<Sr2> | undefined {
  const beaten = whyBeaten(chase, seat);
  if (beaten) return { action: 'give-up', reason: beaten };
  const { stance } = seat.person;
  if (stance === 'race' || mustControlNow(chase, seat)) return undefined;
  const attack = stance === 'tail' ? undefined : (ramming(chase, seat) ?? shooting(chase, seat));
  return attack ?? calling(chase, seat);
}

/** Whether an NPC would do anything with its action. */
export function hasPlans(chase: Chase, seat: Seat): boolean {
  return (wheelDecision(chase, seat) ?? decide(chase, seat)) !== undefined;
}

export function policy(chase: Chase, seat: Seat): Decision<Sr2> {
  return wheelDecision(chase, seat) ?? decide(chase, seat) ?? { action: 'pass', reason: 'nothing to attack' };
}

/** A drone beside its owner loses no ground by Fight, and one that is sent to attack is there to fire. */
function isDroneInReach(chase: Chase, seat: Seat): boolean {
  const { person, vehicle } = seat;
  if (vehicle.owner === undefined || !person.autopilot || person.stance === 'tail') return false;
  const [weapon, rival] = [weaponInHand(chase, seat), rivalOf(chase, vehicle)];
  if (!weapon || !rival) return false;
  return (
    stationOf(chase, vehicle) !== undefined || (person.stance === 'kill' && gapOf(vehicle, rival) <= reachOf(weapon))
  );
}

/** What a driver declares when nobody chooses for them. It reads only what the board shows. */
export function intentByStance(chase: Chase, seat: Seat): Intent {
  const { vehicle } = seat;
  const stance = stanceOf(chase, seat);
  const keepOn = chase.mode === 'race' || vehicle.side === 'fleeing' ? 'flee' : 'pursue';
  if (isDroneInReach(chase, seat)) return 'fight';
  if (stance === 'flee') return 'flee';
  const rival = stance === 'stop' || stance === 'kill' ? rivalOf(chase, vehicle) : undefined;
  if (!rival) return keepOn;
  const near = gapOf(vehicle, rival) <= TACTICS.fightMeters;
  const outpaces = stance === 'kill' || cruisingSpeed(vehicle) >= 2 * cruisingSpeed(rival);
  const isArmed = (person: Person): boolean => weaponInHand(chase, { person, vehicle }) !== undefined;
  if (near && outpaces && (isArmed(seat.person) || occupantsOf(chase, vehicle).some(isArmed))) return 'fight';
  return chase.mode === 'race' ? 'flee' : 'pursue';
}
