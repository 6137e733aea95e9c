/** Damage to people: those in a vehicle or on foot, and a rigger who is jumped in (SR5 pp. 201, 205, 266). */

import type { Part } from '../../dice/check.ts';
import { terms } from '../../dice/check.ts';
import {
  findPerson,
  findVehicle,
  isAutomatic,
  isIn,
  occupantsOf,
  personById,
  vehicleById,
} from '../../engine/chase/roster.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { takingBoxes } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { CRASH, PAGES } from '../data/tables.ts';
import type { Ask } from '../dice/checks.ts';
import { hitsAsk, pool } from '../dice/checks.ts';
import { isEnclosed, isOnFoot } from '../driving/vehicle.ts';
import type { FactOf } from '../facts.ts';
import { resultFact } from '../facts.ts';
import type { Blow } from '../schema/steps.ts';
import type { Chase, Person, Sr5, StepOf } from '../schema.ts';
import { knockoutNote } from '../text/stakes.ts';
import { apPart, pageOf, resisting } from './blow.ts';
import type { Monitor } from './wounds.ts';
import { boxesLeft, isDead, isDown, wound } from './wounds.ts';

/** Wounds a person. Someone on foot who goes down is out of the fight. */
export function hurt(chase: Chase, person: Person, monitor: Monitor, boxes: number): FactOf<'sr5-wounds'> {
  const fact = wound(person, monitor, boxes);
  const home = vehicleById(chase, person.vehicle);
  if (isOnFoot(home) && (isIn(home) || home.status === 'stopped')) home.status = isDown(person) ? 'stopped' : 'in';
  return fact;
}

/** The hits that keep them conscious, where the blow is enough to fill the monitor. */
function hitsToStayUp(person: Person, monitor: Monitor, dv: number): number | undefined {
  const hits = dv - boxesLeft(person, monitor) + 1;
  return hits > 0 && !isDown(person) ? hits : undefined;
}

export function takeInjury(
  chase: Chase,
  { who, roll, outcome }: Rolled<Sr5>,
  monitor: Monitor,
  dv: number,
  brief: boolean,
): void {
  const hits = hitsToStayUp(who, monitor, dv);
  const boxes = dv - roll.result;
  outcome.push(boxes <= 0 ? resultFact('unhurt') : hurt(chase, who, monitor, boxes));
  // This explains the odds printed with the roll. A roll in an NPC's line is told without them.
  if (hits !== undefined && !brief && !isAutomatic(who)) outcome.push({ kind: 'sr5-knockout', hits });
}

/** A roll to resist damage. It counts as failed, and so Edge is offered, only if it leaves them unconscious. */
export function resistAsk(person: Person, what: string, dv: number, monitor: Monitor, dice: Part[], page: string): Ask {
  const ask = hitsAsk(person, `${what} ${dv}${monitor === 'stun' ? 'S' : 'P'}`, { dice, page });
  const needs = hitsToStayUp(person, monitor, dv);
  const notes = needs === undefined ? [] : [knockoutNote(needs)];
  const ifKept = (hits: number): string | undefined => takingBoxes(dv - hits, monitor === 'stun');
  return {
    ...ask,
    ...resisting(dv),
    ifKept,
    needs,
    saves: 'stay conscious',
    notes,
    subject: 'person',
    noLuck: isDown(person),
  };
}

function shelterOf(chase: Chase, person: Person, { cause }: Blow): Part {
  const home = vehicleById(chase, person.vehicle);
  const sheltered = person.aboard && isEnclosed(home) && (cause === 'shot' || ruleIs(chase, 'crash-shelter', 'on'));
  const rule = cause === 'shot' ? undefined : 'crash-shelter';
  return { label: 'vehicle Armor', value: sheltered ? home.stats.armor : 0, rule };
}

/** A blow weaker than their Armor is Stun. A collision is measured against the Armor before its AP (SR5 p. 201). */
function monitorFor(chase: Chase, person: Person, blow: Blow): Monitor {
  const armor = person.stats.armor + shelterOf(chase, person, blow).value + (blow.cause === 'shot' ? blow.ap : 0);
  return blow.type === 'physical' && blow.dv >= armor ? 'physical' : 'stun';
}

export function resistingDice({ stats: { body, armor, resistBonus = 0 } }: Person): Part[] {
  return terms(
    { label: 'Body', value: body },
    { label: 'Armor', value: armor },
    { label: 'bonus', value: resistBonus },
  );
}

/** The target is one person, or a vehicle for everyone in it. */
export function injuryAsks(chase: Chase, { target, blow }: StepOf<'injury'>): Ask[] {
  const vehicle = findVehicle(chase, target);
  const people = vehicle ? occupantsOf(chase, vehicle) : [personById(chase, target)];
  return people
    .filter((person) => !isDead(person))
    .map((person) => {
      const { armor, electricArmor = 0 } = person.stats;
      const shelter = shelterOf(chase, person, blow);
      const insulation = { label: 'Armor against electricity', value: blow.type === 'electric' ? electricArmor : 0 };
      const pierced = apPart(armor + insulation.value + shelter.value, blow.ap);
      const dice = pool(resistingDice(person), insulation, shelter, pierced);
      const ask = resistAsk(person, 'Resists', blow.dv, monitorFor(chase, person, blow), dice, pageOf(blow));
      return { ...ask, uses: ['driverBody', 'driverArmor'] };
    });
}

export const injuryStep: StepRuleOf<Sr5, 'injury'> = {
  asks: injuryAsks,
  resolve({ chase, step: { blow }, rolls, automatic }) {
    for (const rolled of rolls) takeInjury(chase, rolled, monitorFor(chase, rolled.who, blow), blow.dv, automatic);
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
  resolve({ chase, step, rolls, automatic }) {
    for (const rolled of rolls) {
      const { who, outcome } = rolled;
      takeInjury(chase, rolled, step.physical ? 'physical' : 'stun', step.dv, automatic);
      if (!step.dumpshock) continue;
      who.track.interface = 'manual';
      const minutes = CRASH.dumpshockMinutes - who.stats.willpower;
      if (minutes <= 0) continue;
      who.track.dumpshock = true;
      outcome.push({ kind: 'sr5-dumped', working: { minutes } });
    }
    return [];
  },
};
