import { chosenWeapon, declareShot, TIRE_PART } from '../../classic/combat/gunfire.ts';
import { AT_A_TIRE } from '../../classic/combat/tires.ts';
import { isMounted } from '../../classic/combat/weapons.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { wheelMoves } from '../../classic/driving/wheel.ts';
import { withDice, withModifier } from '../../dice/check.ts';
import { chanceOfAtLeast } from '../../dice/odds.ts';
import type { Move } from '../../engine/edition/actions.ts';
import { droneOrders } from '../../engine/opposition/drones.ts';
import { canMeet } from '../../engine/road/hazards.ts';
import { refused } from '../../refusal.ts';
import { markOf, shotCheck } from '../combat/aim.ts';
import { harmsVehicles, hitOn } from '../combat/hits.ts';
import { hasFreeAction, perceptionPart, sensorsReach } from '../combat/sensor.ts';
import { hasBounced, hasTire, passengerLimit, shotPool } from '../combat/shoot.ts';
import { MANEUVERS, SAFE_BRAKING } from '../data/tables.ts';
import { controlPool, effectiveSpeed, isAtTheWheel, withShare } from '../driver.ts';
import { lostBy, opponentsInSight } from '../driving/contact.ts';
import { ROAD } from '../driving/hazards.ts';
import { bestOpponent, maneuverCheck } from '../driving/maneuver.ts';
import { inRammingRange } from '../driving/ram.ts';
import { safeBraking } from '../driving/speed.ts';
import type { Chase, Seat, Sr3, Vehicle } from '../schema.ts';

interface Chance {
  move: Move<Sr3>;
  /** Of one success or more. */
  chance: number;
  /** A hit would do nothing. NPCs do not know this until one has bounced off. */
  stopped: boolean;
}

/** A shot with the weapon in hand: at the vehicle, or at its driver if asked or if the vehicle is proof against it. */
export function shotAt(chase: Chase, seat: Seat, foe: Vehicle, atDriver = false): Chance | undefined {
  const inHand = chosenWeapon(chase, seat);
  if (!inHand || passengerLimit(chase, seat)) return undefined;
  for (const target of atDriver ? [foe.driver, foe.id] : [foe.id, foe.driver]) {
    const mark = markOf(chase, target);
    const { vehicle, person } = mark;
    const aimedAt = (person ?? vehicle).id;
    const declared = declareShot(chase, seat, aimedAt, {});
    if (vehicle !== foe || refused(declared) || (!person && !harmsVehicles(declared.weapon))) continue;
    const stopped = !hitOn(mark, declared.weapon, declared.shot.rounds).faces;
    // A player's buttons show what would bounce off, so their seat need not find out.
    if (hasBounced(seat.person, declared.shot) || (stopped && seat.person.user !== undefined)) continue;
    const check = shotCheck(chase, seat, declared.shot);
    if (!check || (declared.cost === 'complex' && seat.person.half)) return undefined;
    const pool = shotPool(chase, seat, declared.weapon)?.suggested ?? 0;
    const chance = chanceOfAtLeast(withDice(check, { label: 'pool', value: pool }), 1);
    return { move: { action: 'shoot', options: { target: aimedAt, pool: pool || undefined } }, chance, stopped };
  }
  return undefined;
}

/** A shot at a tire, which no armor stops. */
export function tireShot(chase: Chase, seat: Seat, foe: Vehicle): Chance | undefined {
  if (!hasTire(chase, foe) || passengerLimit(chase, seat)) return undefined;
  const declared = declareShot(chase, seat, foe.id, { rounds: 1 });
  if (refused(declared) || declared.weapon.stunAmmo || (declared.cost === 'complex' && seat.person.half)) return;
  const check = shotCheck(chase, seat, declared.shot);
  if (check?.kind !== 'target') return undefined;
  const pool = shotPool(chase, seat, declared.weapon)?.suggested ?? 0;
  const called = withDice(withModifier(check, TIRE_PART), { label: 'pool', value: pool });
  const options = { target: foe.id, rounds: 1, conditions: AT_A_TIRE.conditions, pool: pool || undefined };
  return { move: { action: 'shoot', options }, chance: chanceOfAtLeast(called, 1), stopped: false };
}

/** The Free Action that would let a mounted weapon fire by the sensors. */
export function lockOn(chase: Chase, seat: Seat, foe: Vehicle): Move<Sr3> | undefined {
  const { vehicle } = seat;
  const declared = declareShot(chase, seat, foe.id, {});
  if (refused(declared) || !isMounted(declared.weapon) || vehicle.track.locks.includes(foe.id)) return undefined;
  if (!hasFreeAction(chase, seat) || !sensorsReach(vehicle, gapBetween(vehicle, foe))) return undefined;
  return { action: 'sensor', options: { target: foe.id } };
}

/** The Control Pool dice that go into a driving action unless the player says otherwise. */
export function usualPool(chase: Chase, seat: Seat): number {
  return withShare(chase, seat.person, controlPool(chase, seat)).suggested ?? 0;
}

/** The lowest speed that one action can brake to without a Crash Test or a stall. */
export function gentlestStop(vehicle: Vehicle): number {
  return Math.max(vehicle.stats.stallSpeed ?? 0, vehicle.track.speed - safeBraking(vehicle));
}

/** The lowest such speed that the driver has even odds of reaching, or else that of one success. */
function likelyStop(chase: Chase, seat: Seat, pool: number): number {
  const { vehicle } = seat;
  const bare = maneuverCheck(chase, seat, MANEUVERS.speed, bestOpponent(chase, vehicle));
  const check = withDice(bare, { label: 'pool', value: pool });
  let successes = SAFE_BRAKING;
  while (successes > 1 && chanceOfAtLeast(check, successes) < 0.5) successes--;
  return Math.max(gentlestStop(vehicle), vehicle.track.speed - successes * vehicle.stats.accel);
}

/** A shot at the vehicle and, where its armor would stop that, one at its driver and one at a tire. */
function shotsAt(chase: Chase, seat: Seat, foe: Vehicle): Chance[] {
  const shot = shotAt(chase, seat, foe);
  const atDriver = shot?.stopped ? shotAt(chase, seat, foe, true) : undefined;
  const atTire = shot?.move.options?.target === foe.id && !shot.stopped ? undefined : tireShot(chase, seat, foe);
  return [shot ?? [], atDriver && !atDriver.stopped ? atDriver : [], atTire ?? []].flat();
}

/** A search by the sensors or by eye, whichever is likelier. */
export function searchFor(seat: Seat, hider: Vehicle): Move<Sr3> {
  // A Signature is usually lower than the passive test's 4, so a sensor die is worth about two of the eye's.
  const passive = 2 * seat.vehicle.stats.sensor < perceptionPart(seat).value;
  return { action: 'relocate', options: { target: hider.id, passive } };
}

/** A shot at worse odds than this goes to the end of the list. */
const LONG_SHOT = 0.25;

/** What a seat might do, the likeliest first. */
export function moves(chase: Chase, seat: Seat): Move<Sr3>[] {
  const { vehicle } = seat;
  const searches = lostBy(chase, vehicle).map((hider) => searchFor(seat, hider));
  const foes = opponentsInSight(chase, vehicle);
  const shots = foes.flatMap((foe) => shotsAt(chase, seat, foe));
  const locks = foes.slice(0, 1).flatMap((foe) => lockOn(chase, seat, foe) ?? []);
  const best = shots.find(({ chance, stopped }) => chance >= LONG_SHOT && !stopped);
  const attack = locks.length > 0 || !best ? locks : [best.move];
  const otherShots = shots.map(({ move }) => move).filter((move) => !attack.includes(move));
  const rest = [...otherShots, ...droneOrders(chase, seat.person)];
  if (!isAtTheWheel(seat)) return [...wheelMoves(chase, seat), ...attack, ...searches, ...rest];

  const pool = usualPool(chase, seat);
  const drive = (action: Sr3['action'], options = {}): Move<Sr3> => ({
    action,
    options: { ...options, ...(pool > 0 && { pool }) },
  });
  const rams = foes
    .filter((foe) => inRammingRange(vehicle, foe) && canMeet(ROAD.craft(vehicle), ROAD.craft(foe)))
    .map(({ id }) => drive('ram', { target: id }));
  const [accelerate, hide, position] = [drive('accelerate'), drive('hide'), drive('position')];
  const brake = drive('brake', { to: likelyStop(chase, seat, pool) });
  if (chase.mode === 'race') return [accelerate, position, ...rams, brake, ...attack, ...rest];
  if (vehicle.side === 'pursuing') {
    return [...searches, ...rams.slice(0, 1), ...attack, accelerate, position, brake, ...rams.slice(1), ...rest];
  }
  const flight = vehicle.track.speed < effectiveSpeed(vehicle) ? [accelerate, hide] : [hide, accelerate];
  return [...flight, ...attack, position, ...rams, brake, ...rest];
}
