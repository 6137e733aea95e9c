/** Resisting damage: the vehicle, the people in it, and a rigger who is jumped in. */
import { type Part, terms } from '../../dice/check.ts';
import {
  driverOf,
  findPerson,
  findVehicle,
  isAutomatic,
  isIn,
  occupantsOf,
  personById,
  seatById,
  vehicleById,
} from '../../engine/chase/roster.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { capital, count } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { CRASH, DICE, PAGES } from '../data/tables.ts';
import { type Ask, hitsAsk, pool } from '../dice/checks.ts';
import { isHotSim, matrixAttribute, rigOf } from '../driver.ts';
import { boxesOf, handlingLost, isEnclosed, isMoving, isOnFoot, nameOf, ratingsOf } from '../driving/vehicle.ts';
import type { Chase, Person, Sr5, Step, Vehicle } from '../schema.ts';
import type { Blow } from '../step-schema.ts';
import { boxesLeft, isDead, isDown, type Monitor, wound } from './wounds.ts';

export function collisionBlow(dv: number, cause: 'crash' | 'ram'): Blow {
  return { dv, ap: CRASH.ap, type: 'physical', cause };
}

/** Everyone aboard faces the full DV of a collision, and then keeps their nerve or not (SR5 p. 201). */
export function occupantsSuffer({ id }: Vehicle, blow: Blow): Step[] {
  return [
    { kind: 'injury', target: id, blow },
    { kind: 'composure', vehicle: id },
  ];
}

/** AP cannot take Armor below 0. */
function apPart(armor: number, ap: number): Part {
  return { label: 'AP', value: Math.max(ap, -armor) };
}

/** Why a blow does nothing to a vehicle, if it does nothing. Armor stops attacks, but not a plain crash. */
export function whyHarmless(chase: Chase, { stats }: Vehicle, { dv, ap, type, cause }: Blow): string | undefined {
  if (type === 'stun') return 'vehicles ignore Stun damage';
  const armor = Math.max(0, stats.armor + ap);
  const stopped = dv < armor || (dv === armor && ruleIs(chase, 'armor-tie', 'stopped'));
  return stopped && cause !== 'crash' ? `DV ${dv} does not get through Armor ${armor}` : undefined;
}

/** A rigger whose drone is out of the chase is back at their own wheel, where the autopilot drives until they do. */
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
  cause: Blow['cause'],
): { lines: string[]; next: Step[] } {
  const handling = (): number => ratingsOf(chase, vehicle).handling - handlingLost(chase, vehicle);
  const length = boxesOf(vehicle);
  const before = { damage: vehicle.damage, handling: handling(), moving: isMoving(chase, vehicle) };
  vehicle.damage = Math.max(0, Math.min(length, before.damage + boxes));
  const wrecked = vehicle.damage === length;
  if (wrecked) vehicle.status = 'wrecked';
  else if (vehicle.status === 'wrecked') vehicle.status = 'in';

  const lines = [`${before.damage} -> ${vehicle.damage} of ${length} boxes${wrecked ? ', wrecked' : ''}`];
  if (!wrecked && handling() !== before.handling) lines.push(`Handling ${before.handling} -> ${handling()}`);
  const playing = chase.phase !== 'lobby';
  const next = playing && before.damage < length ? feedbackFor(chase, vehicle, boxes) : [];
  if (playing && wrecked && before.moving && cause === 'shot') {
    lines.push('The wreck crashes');
    next.push(...occupantsSuffer(vehicle, collisionBlow(vehicle.stats.body, 'crash')));
  }
  returnHome(chase, vehicle);
  return { lines, next };
}

function pageOf({ cause }: Blow): string {
  return cause === 'shot' ? PAGES.attacks : PAGES.crash;
}

export const vehicleDamageStep: StepRuleOf<Sr5, 'vehicle-damage'> = {
  asks(chase, { blow, ...step }) {
    const { person, vehicle } = seatById(chase, step.vehicle);
    if (whyHarmless(chase, vehicle, blow)) return [];
    const { body, armor } = vehicle.stats;
    const dice = terms({ label: 'Body', value: body }, { label: 'Armor', value: armor }, apPart(armor, blow.ap));
    const bought = person.track.buyHits !== 'never' || undefined;
    const ask = hitsAsk(person, `Vehicle resists DV ${blow.dv}`, { dice, bought, page: pageOf(blow) });
    const aboard = blow.cause !== 'shot' && occupantsOf(chase, vehicle).length > 0;
    const notes = aboard ? [`All aboard then resist DV ${blow.dv} too, and test Composure`] : [];
    return [{ ...ask, notes, subject: 'vehicle', unmodified: true, noLuck: true, uses: ['body', 'armor'] }];
  },
  resolve({ chase, step: { blow, ...step }, rolls: [rolled], say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const harmless = whyHarmless(chase, vehicle, blow);
    if (harmless || !rolled) {
      say(`${nameOf(vehicle)} is unharmed: ${harmless}.`);
      return [];
    }
    const boxes = Math.max(0, blow.dv - rolled.roll.result);
    const { lines, next } = damageVehicle(chase, vehicle, boxes, blow.cause);
    const [boxesLine, ...rest] = lines;
    rolled.outcome.push(boxes === 0 ? 'No damage' : `Takes ${count(boxes, 'box', 'boxes')}: ${boxesLine}`, ...rest);
    return next;
  },
};

/** Wounds a person. Someone on foot who goes down is out of the fight. */
export function hurt(chase: Chase, person: Person, monitor: Monitor, boxes: number): string {
  const text = wound(person, monitor, boxes);
  const home = vehicleById(chase, person.vehicle);
  if (isOnFoot(home) && (isIn(home) || home.status === 'stopped')) home.status = isDown(person) ? 'stopped' : 'in';
  return text;
}

/** The hits that keep them conscious, where the blow is enough to fill the monitor. */
function knockout(person: Person, monitor: Monitor, dv: number): { needs: number; notes: string[] } | undefined {
  const needs = dv - boxesLeft(person, monitor) + 1;
  return needs > 0 && !isDown(person)
    ? { needs, notes: [`Staying conscious takes ${count(needs, 'hit')}`] }
    : undefined;
}

function takeInjury(chase: Chase, { who, roll, outcome }: Rolled<Sr5>, monitor: Monitor, dv: number): void {
  const stakes = knockout(who, monitor, dv)?.notes ?? [];
  const boxes = dv - roll.result;
  outcome.push(boxes <= 0 ? 'Unhurt' : `Takes ${boxes} ${capital(monitor)}: ${hurt(chase, who, monitor, boxes)}`);
  // An NPC's roll is told in one line, which shows no odds for this to explain.
  if (!isAutomatic(who)) outcome.push(...stakes);
}

/** A roll to resist damage. It can fail only by leaving them unconscious, which is when Edge is offered. */
function resistAsk(person: Person, what: string, dv: number, monitor: Monitor, dice: Part[], page: string): Ask {
  const ask = hitsAsk(person, `${what} ${dv}${monitor === 'stun' ? 'S' : 'P'}`, { dice, page });
  return {
    ...ask,
    ...knockout(person, monitor, dv),
    subject: 'person' as const,
    unmodified: true,
    noLuck: isDown(person),
  };
}

function shelterOf(chase: Chase, person: Person, { cause }: Blow): Part {
  const home = vehicleById(chase, person.vehicle);
  const sheltered = isEnclosed(home) && (cause === 'shot' || ruleIs(chase, 'crash-shelter', 'on'));
  const rule = cause === 'shot' ? undefined : 'crash-shelter';
  return { label: 'vehicle Armor', value: sheltered ? home.stats.armor : 0, rule };
}

/** A blow weaker than their Armor is Stun. A collision is measured against the Armor before its AP (SR5 p. 201). */
function monitorFor(chase: Chase, person: Person, blow: Blow): Monitor {
  const armor = person.stats.armor + shelterOf(chase, person, blow).value + (blow.cause === 'shot' ? blow.ap : 0);
  return blow.type === 'physical' && blow.dv >= armor ? 'physical' : 'stun';
}

/** Its target is one person, or a vehicle for everyone in it. */
export const injuryStep: StepRuleOf<Sr5, 'injury'> = {
  asks(chase, { target, blow }) {
    const vehicle = findVehicle(chase, target);
    const people = vehicle ? occupantsOf(chase, vehicle) : [personById(chase, target)];
    return people
      .filter((person) => !isDead(person))
      .map((person) => {
        const { body, armor } = person.stats;
        const shelter = shelterOf(chase, person, blow);
        const own = terms({ label: 'Body', value: body }, { label: 'Armor', value: armor });
        const dice = pool(own, shelter, apPart(armor + shelter.value, blow.ap));
        const ask = resistAsk(person, 'Resists', blow.dv, monitorFor(chase, person, blow), dice, pageOf(blow));
        return { ...ask, uses: ['driverBody', 'driverArmor'] };
      });
  },
  resolve({ chase, step: { blow }, rolls }) {
    for (const rolled of rolls) takeInjury(chase, rolled, monitorFor(chase, rolled.who, blow), blow.dv);
    return [];
  },
};

export const feedbackStep: StepRuleOf<Sr5, 'feedback'> = {
  asks(chase, { dv, physical, firewall, dumpshock, ...step }) {
    const person = findPerson(chase, step.person);
    if (!person || isDead(person)) return [];
    const dice = terms({ label: 'Willpower', value: person.stats.willpower }, firewall);
    const what = dumpshock ? 'Dumpshock' : 'Biofeedback';
    return [
      { ...resistAsk(person, what, dv, physical ? 'physical' : 'stun', dice, PAGES.rigging), uses: ['willpower'] },
    ];
  },
  resolve({ chase, step, rolls }) {
    for (const rolled of rolls) {
      const { who, outcome } = rolled;
      takeInjury(chase, rolled, step.physical ? 'physical' : 'stun', step.dv);
      if (!step.dumpshock) continue;
      who.track.interface = 'manual';
      const minutes = CRASH.dumpshockMinutes - who.stats.willpower;
      if (minutes <= 0) continue;
      who.track.dumpshock = true;
      outcome.push(`Dumped: ${DICE.dumpshock} dice for ${count(minutes, 'minute')}`);
    }
    return [];
  },
};
