/** Damage to a vehicle: its Armor, its resistance roll and its monitor (SR5 pp. 199, 201, 205). */

import { terms } from '../../dice/check.ts';
import { driverOf, isIn, occupantsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { ruleIs } from '../data/rulesets.ts';
import { CRASH } from '../data/tables.ts';
import { type Ask, hitsAsk } from '../dice/checks.ts';
import { isHotSim, matrixAttribute, rigOf } from '../driver.ts';
import { boxesOf, handlingLost, isMoving, ratingsOf } from '../driving/vehicle.ts';
import type { Fact } from '../facts.ts';
import { resultFact } from '../facts.ts';
import type { Blow } from '../schema/steps.ts';
import type { Chase, Sr5, Step, StepOf, Vehicle } from '../schema.ts';
import { apPart, collisionBlow, occupantsSuffer, pageOf, resisting } from './blow.ts';

/** Why a blow does nothing to a vehicle, if it does nothing. Armor stops attacks, but not a plain crash. */
export function whyHarmless(chase: Chase, { id, stats }: Vehicle, { dv, ap, type, cause }: Blow): Fact | undefined {
  if (type === 'stun') return { kind: 'sr5-unharmed', vehicle: id, why: 'stun' };
  const armor = Math.max(0, stats.armor + ap);
  const stopped = dv < armor || (dv === armor && ruleIs(chase, 'armor-tie', 'stopped'));
  return stopped && cause !== 'crash'
    ? { kind: 'sr5-unharmed', vehicle: id, why: 'armor', working: { dv, armor } }
    : undefined;
}

/** Puts a rigger whose drone is out of the chase back at their own wheel. The autopilot drives until they act. */
export function returnHome(chase: Chase, vehicle: Vehicle): void {
  const rigger = driverOf(chase, vehicle);
  const autopilot = chase.people.find((person) => person.autopilot && person.vehicle === vehicle.id);
  if (isIn(vehicle) || rigger.vehicle === vehicle.id || !autopilot) return;
  vehicle.driver = autopilot.id;
  const home = vehicleById(chase, rigger.vehicle);
  if (!driverOf(chase, home).autopilot) return;
  home.driver = rigger.id;
  if (home.track.control === 'controlled') home.track.control = 'autopilot';
}

/** A rigger feels half of what the vehicle takes, and is dumped when it is wrecked (SR5 pp. 229, 266). */
function feedbackFor(chase: Chase, vehicle: Vehicle, boxes: number): Step[] {
  const seat = seatById(chase, vehicle.id);
  if (boxes <= 0 || rigOf(seat) === 0) return [];
  const step = {
    kind: 'feedback' as const,
    person: seat.person.id,
    physical: isHotSim(seat),
    firewall: matrixAttribute(seat, 'firewall'),
  };
  const dumped = vehicle.status === 'wrecked' ? [{ ...step, dv: CRASH.dumpshockDv, dumpshock: true }] : [];
  return [{ ...step, dv: Math.ceil(boxes / 2) }, ...dumped];
}

/** Fills boxes, or clears them. A moving wreck crashes, unless a collision wrecked it. */
export function damageVehicle(
  chase: Chase,
  vehicle: Vehicle,
  boxes: number,
  cause: Blow['cause'] | 'given',
): { facts: Fact[]; next: Step[] } {
  const handling = (): number => ratingsOf(chase, vehicle).handling - handlingLost(chase, vehicle);
  const length = boxesOf(vehicle);
  const before = { damage: vehicle.damage, handling: handling(), moving: isMoving(chase, vehicle) };
  vehicle.damage = Math.max(0, Math.min(length, before.damage + boxes));
  const wrecked = vehicle.damage === length;
  if (wrecked) vehicle.status = 'wrecked';
  else if (vehicle.status === 'wrecked') vehicle.status = 'in';

  const given = cause === 'given' || undefined;
  const facts: Fact[] = [
    { kind: 'sr5-damage', vehicle: vehicle.id, boxes, from: before.damage, to: vehicle.damage, length, given },
  ];
  if (!wrecked && handling() !== before.handling)
    facts.push({ kind: 'sr5-handling', working: { from: before.handling, to: handling() } });
  const playing = chase.phase !== 'lobby';
  const next = playing && before.damage < length ? feedbackFor(chase, vehicle, boxes) : [];
  if (playing && wrecked && before.moving && (given || cause === 'shot')) {
    facts.push(resultFact('wreck-crashes'));
    next.push(...occupantsSuffer(vehicle, collisionBlow(vehicle.stats.body, 'crash')));
  }
  returnHome(chase, vehicle);
  return { facts, next };
}

/** The vehicle's roll to resist, unless the blow cannot harm it. */
export function vehicleDamageAsks(chase: Chase, { blow, ...step }: StepOf<'vehicle-damage'>): Ask[] {
  const { person, vehicle } = seatById(chase, step.vehicle);
  if (whyHarmless(chase, vehicle, blow)) return [];
  const { body, armor } = vehicle.stats;
  const dice = terms({ label: 'Body', value: body }, { label: 'Armor', value: armor }, apPart(armor, blow.ap));
  const bought = person.track.buyHits !== 'never' || undefined;
  const ask = hitsAsk(person, `Vehicle resists DV ${blow.dv}`, { dice, bought, page: pageOf(blow) });
  const aboard = blow.cause !== 'shot' && occupantsOf(chase, vehicle).length > 0;
  const notes = aboard ? [`All aboard then resist DV ${blow.dv} too, and test Composure`] : [];
  return [{ ...ask, ...resisting(blow.dv), notes, subject: 'vehicle', noLuck: true, uses: ['body', 'armor'] }];
}

export const vehicleDamageStep: StepRuleOf<Sr5, 'vehicle-damage'> = {
  asks: vehicleDamageAsks,
  resolve({ chase, step: { blow, ...step }, rolls: [rolled], say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const harmless = whyHarmless(chase, vehicle, blow);
    if (harmless) say(harmless);
    if (harmless || !rolled) return [];
    const boxes = blow.dv - rolled.roll.result;
    if (boxes <= 0) {
      rolled.outcome.push(resultFact('no-damage'));
      return [];
    }
    const { facts, next } = damageVehicle(chase, vehicle, boxes, blow.cause);
    rolled.outcome.push(...facts);
    return next;
  },
};
