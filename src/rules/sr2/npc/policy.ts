import { declareShot, recoilPart } from '../../classic/combat/gunfire.ts';
import { isDown, LEVEL_TABLE, MONITOR_BOXES } from '../../classic/combat/monitor.ts';
import { FIRE_MODES, isMounted, type Weapon } from '../../classic/combat/weapons.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { wheelMoves } from '../../classic/driving/wheel.ts';
import { combatPoolOffer } from '../../classic/pools.ts';
import { targetNumber } from '../../dice/check.ts';
import type { Stance } from '../../engine/chase/kinds.ts';
import { isAutomatic, isDriving, occupantsOf } from '../../engine/chase/roster.ts';
import type { Decision, Move } from '../../engine/edition/actions.ts';
import { defaultStance } from '../../engine/edition/scenes.ts';
import { refused } from '../../refusal.ts';
import { attacksLeft, isMidAttack } from '../combat/attacks.ts';
import { codeAgainst, exposesRiders, shootingRating, shotAsk, weaponInHand } from '../combat/shoot.ts';
import { ruleIs } from '../data/rulesets.ts';
import { RAM_GAP_METERS, RANGES, VEHICLE_TYPES } from '../data/tables.ts';
import { cruisingSpeed, speedOf } from '../driver.ts';
import { mustControlNow } from '../driving/control.ts';
import { actionPool } from '../driving/pools.ts';
import { opponentsInSight, rivalOf } from '../driving/route.ts';
import type { Chase, Intent, Seat, Sr2, Vehicle } from '../schema.ts';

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

/** The weapon and the opponents within its reach, if the seat may fire now. */
function fieldOfFire(chase: Chase, seat: Seat): { weapon: Weapon; targets: Vehicle[] } | undefined {
  const second = isMidAttack(chase, seat);
  const weapon = second || attacksLeft(seat) > 0 ? weaponInHand(chase, seat) : undefined;
  if (!weapon || (second && weapon.weaponMode === 'single shot')) return undefined;
  if (seat.person.half && isMounted(weapon)) return undefined;
  const reach = RANGES[weapon.weaponClass][3];
  const targets = opponentsInSight(chase, seat.vehicle).filter((other) => gapBetween(seat.vehicle, other) <= reach);
  return { weapon, targets };
}

function ramTargets(chase: Chase, seat: Seat): Vehicle[] {
  const { person, vehicle } = seat;
  if (!isDriving(seat) || person.half || speedOf(vehicle) === 0) return [];
  if (ruleIs(chase, 'control-action', 'on') && attacksLeft(seat) === 0) return [];
  return opponentsInSight(chase, vehicle).filter((other) => gapBetween(vehicle, other) <= RAM_GAP_METERS);
}

/** Half of the Combat Pool stays for the next shot, or for being shot at. */
function shotPool(seat: Seat, weapon: Weapon): number {
  const left = combatPoolOffer(seat.person).max;
  return Math.min(Math.ceil(left / 2), shootingRating(seat, weapon).poolCap);
}

/** Half of what a ram may take stays for a Crash Test. */
function ramPool(chase: Chase, seat: Seat): number {
  return Math.floor(actionPool(chase, seat).max / 2);
}

/** A passenger, or a driver who chose Fight, has named no weapon yet but has a target for a rifle. */
export function mayDraw(chase: Chase, seat: Seat): boolean {
  const { person, vehicle } = seat;
  const keen = !person.autopilot && (!isDriving(seat) || vehicle.track.bid?.intent === 'fight');
  if (!keen || attacksLeft(seat) === 0 || weaponInHand(chase, seat)) return false;
  return opponentsInSight(chase, vehicle).some((other) => gapBetween(vehicle, other) <= RANGES['assault rifle'][3]);
}

/** What a seat might do, the likeliest first. With no attack to make there is nothing: control needs no input. */
export function moves(chase: Chase, seat: Seat): Move<Sr2>[] {
  const at = (action: string, { id }: Vehicle, pool: number): Move<Sr2> => ({
    action,
    options: { target: id, ...(pool > 0 && { pool }) },
  });
  const fire = fieldOfFire(chase, seat);
  const shots = fire?.targets.map((target) => at('shoot', target, shotPool(seat, fire.weapon))) ?? [];
  const rams = ramTargets(chase, seat).map((target) => at('ram', target, ramPool(chase, seat)));
  const attacks = [...shots.slice(0, 1), ...rams, ...shots.slice(1)];
  return attacks.length > 0 && mustControlNow(chase, seat)
    ? [{ action: 'control' }, ...attacks]
    : [...wheelMoves(chase, seat), ...attacks];
}

function whyShaken({ person, vehicle }: Seat): string | undefined {
  const limit = person.stance === 'kill' ? TACTICS.killerBeatenAt : TACTICS.beatenAt;
  if (Math.max(person.track.physical, person.track.stun) >= limit) return 'too badly hurt';
  return !person.autopilot && vehicle.damage >= limit ? 'the vehicle is falling apart' : undefined;
}

function whyBeaten(chase: Chase, seat: Seat): string | undefined {
  const { vehicle } = seat;
  if (!isDriving(seat) || vehicle.owner !== undefined) return undefined;
  const why = whyShaken(seat);
  if (chase.mode === 'race' || (!why && vehicle.side === 'fleeing')) return why;
  const rival = rivalOf(chase, vehicle);
  const gap = rival ? gapBetween(vehicle, rival) : 0;
  if (vehicle.side === 'fleeing') return rival && gap <= TACTICS.corneredMeters ? `cornered, and ${why}` : undefined;
  return why ?? (gap > TACTICS.hopelessMeters ? 'hopelessly far behind' : undefined);
}

function flies({ stats }: Vehicle): boolean {
  return VEHICLE_TYPES[stats.type].flies;
}

function ramming(chase: Chase, seat: Seat): Decision<Sr2> | undefined {
  const { person, vehicle } = seat;
  if (flies(vehicle) || person.stance === 'flee') return undefined;
  const edge = person.stance === 'kill' ? 0 : 1;
  const target = ramTargets(chase, seat).find(
    (other) => !flies(other) && speedOf(other) > 0 && vehicle.stats.body - other.stats.body >= edge,
  );
  if (!target) return undefined;
  const pool = ramPool(chase, seat);
  return { action: 'ram', options: { target: target.id, pool }, reason: 'close, and heavy enough' };
}

/** A burst where its recoil is nearly all taken up, and otherwise one round. */
function roundsFor(weapon: Weapon, second: boolean): number {
  const rounds = Math.min(FIRE_MODES[weapon.weaponMode], FIRE_MODES.burst);
  return !second && recoilPart(weapon, { rounds, earlierRounds: 0 }).value <= 1 ? rounds : 1;
}

function shooting(chase: Chase, seat: Seat): Decision<Sr2> | undefined {
  const fire = fieldOfFire(chase, seat);
  if (!fire) return undefined;
  const { person } = seat;
  const rounds = roundsFor(fire.weapon, person.half);
  for (const vehicle of fire.targets) {
    const proof = typeof codeAgainst(chase, person, fire.weapon, rounds, vehicle) === 'string';
    const forRider = exposesRiders(vehicle) && (proof || person.stance === 'kill');
    const rider = forRider ? occupantsOf(chase, vehicle).find(({ track }) => !isDown(track)) : undefined;
    if (proof && !rider) continue;
    const target = (rider ?? vehicle).id;
    const declared = declareShot(chase, seat, target, { rounds });
    const ask = refused(declared) ? undefined : shotAsk(chase, declared.shot);
    if (ask?.check.kind !== 'target' || targetNumber(ask.check) > TACTICS.worstShot) continue;
    const pool = shotPool(seat, fire.weapon);
    return { action: 'shoot', options: { target, rounds, pool }, reason: rider ? 'the rider is exposed' : 'in range' };
  }
}

function decide(chase: Chase, seat: Seat): Decision<Sr2> | undefined {
  const beaten = whyBeaten(chase, seat);
  if (beaten) return { action: 'give-up', reason: beaten };
  const { stance } = seat.person;
  if (stance === 'tail' || stance === 'race' || mustControlNow(chase, seat)) return undefined;
  return ramming(chase, seat) ?? shooting(chase, seat);
}

/** Whether an NPC would do anything with its action. */
export function hasPlans(chase: Chase, seat: Seat): boolean {
  return decide(chase, seat) !== undefined;
}

export function policy(chase: Chase, seat: Seat): Decision<Sr2> {
  return decide(chase, seat) ?? { action: 'pass', reason: 'nothing to attack' };
}

/** What a driver declares when nobody chooses for them. It reads only what the board shows. */
export function intentByStance(chase: Chase, seat: Seat): Intent {
  const { vehicle } = seat;
  const stance = stanceOf(chase, seat);
  const keepOn = chase.mode === 'race' || vehicle.side === 'fleeing' ? 'flee' : 'pursue';
  if (stance === 'flee') return 'flee';
  const rival = stance === 'stop' || stance === 'kill' ? rivalOf(chase, vehicle) : undefined;
  if (!rival) return keepOn;
  const crew = [seat.person, ...occupantsOf(chase, vehicle)];
  const armed = crew.some((person) => weaponInHand(chase, { person, vehicle }));
  const near = gapBetween(vehicle, rival) <= TACTICS.fightMeters;
  const outpaces = stance === 'kill' || cruisingSpeed(vehicle) >= 2 * cruisingSpeed(rival);
  if (armed && near && outpaces) return 'fight';
  return chase.mode === 'race' ? 'flee' : 'pursue';
}
