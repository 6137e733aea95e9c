/** Sensor Tests and locks (SR5 p. 184). */

import * as z from 'zod';
import { type Part, terms } from '../../dice/check.ts';
import type { Id } from '../../engine/chase/kinds.ts';
import type { Values } from '../../engine/chase/model.ts';
import { findSeat, isDriving, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Plan } from '../../engine/edition/actions.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { keysOf } from '../../words.ts';
import { BUYING, CONNECTION, WOUNDS, wordsIn } from '../data/conditions.ts';
import { PAGES, SIGNATURES } from '../data/tables.ts';
import {
  type Ask,
  byAutopilot,
  hitsAsk,
  limitOf,
  noRoll,
  opposed,
  physicalLimit,
  pilotDice,
  pool,
  whyHelpless,
} from '../dice/checks.ts';
import { contest } from '../dice/goals.ts';
import {
  hindrances,
  hotSimBonus,
  isPiloted,
  pilotSkill,
  requireCanAct,
  requireConnection,
  rigBonus,
  skillDice,
} from '../driver.ts';
import { isOnFoot, nameOf, signatureOf } from '../driving/vehicle.ts';
import { resultFact } from '../facts.ts';
import { signatureSchema } from '../schema/stats.ts';
import { action, type Chase, type Seat, type Sr5, type Step, type Vehicle } from '../schema.ts';

export function requireSensors(vehicle: Vehicle): Result<void> {
  if (isOnFoot(vehicle) || vehicle.stats.sensor === 0) {
    return refuse(`${nameOf(vehicle)} has no working sensors. It needs a sensor rating of 1 or more.`);
  }
}

export function sensorLimit(chase: Chase, seat: Seat): Part[] {
  return terms({ label: 'Sensor', value: seat.vehicle.stats.sensor }, rigBonus(chase, seat));
}

/** The Signature given as a number, or in `conditions` as what is looked for. */
function signatureIn(options: Values, given: number | undefined): Result<number | undefined> {
  const words = wordsIn(options);
  const named = keysOf(SIGNATURES).filter((word) => words.includes(word));
  const values = new Set([...named.map((word): number => SIGNATURES[word]), ...(given === undefined ? [] : [given])]);
  return values.size > 1 ? refuse('A target has one Signature. Give only the one that fits best.') : [...values][0];
}

export const sensorAction = action({
  summary: 'Look for something with sensors',
  options: { signature: signatureSchema, target: targetOption, passive: z.boolean() },
  fields: ['sensor', 'perception', 'intuition', 'rig'],
  conditions: {
    ...Object.fromEntries(keysOf(SIGNATURES).map((word) => [word, {}])),
    ...CONNECTION,
    ...WOUNDS,
    ...BUYING,
  },
  needs: ['sensor'],
  rolls: true,
  choice: () => ({
    label: 'Sensors',
    variants: [
      { label: 'Active', options: { passive: undefined } },
      { label: 'Passive: only look', options: { passive: true } },
    ],
  }),
  plan(chase, seat, { passive, ...options }) {
    const { person, vehicle } = seat;
    const signature = signatureIn(options, options.signature);
    if (refused(signature)) return signature;
    const target = findSeat(chase, options.target)?.vehicle;
    if (target === vehicle) return refuse(`${vehicle.name} cannot be its own target. Name another.`);
    const lock = target !== undefined && !passive;
    const step: Step = { kind: 'sensor', person: person.id, target: target?.id, signature, lock };
    const passiveLabel = target ? 'Sensor Test for' : 'Sensor Test';
    const unable = requireSensors(vehicle) ?? requireCanAct(chase, seat) ?? requireConnection(chase, seat);
    return unable ?? { label: lock ? 'Lock on to' : passiveLabel, target: target?.id, cost: 'simple', steps: [step] };
  },
});

function sensorAsk(chase: Chase, seat: Seat, title: string, signature: number, at: Id | undefined): Ask {
  const { person, vehicle } = seat;
  const { perception, intuition } = person.stats;
  const base = person.autopilot
    ? pilotDice(vehicle, 'clearsight')
    : skillDice({ label: 'Perception', value: perception }, { label: 'Intuition', value: intuition });
  const dice = pool(
    base,
    { label: 'Signature', value: signature },
    hotSimBonus(chase, seat),
    ...hindrances(chase, seat, person.autopilot),
  );
  const ask = hitsAsk(person, title, { dice, limit: sensorLimit(chase, seat), page: PAGES.sensors });
  return { ...ask, at, uses: person.autopilot ? ['pilot', 'sensor'] : ['perception', 'intuition', 'sensor'] };
}

/** The roll of someone who tries to stay unseen, or out of a lock. */
function hidingAsk(chase: Chase, seat: Seat, lock: boolean, reacting: boolean): Ask {
  const { person, vehicle } = seat;
  const title = lock ? 'Evade the lock' : 'Stay unseen';
  const { sneaking, agility, reaction } = person.stats;
  const page = PAGES.sensors;
  if (isOnFoot(vehicle)) {
    const base = skillDice({ label: 'Sneaking', value: sneaking }, { label: 'Agility', value: agility });
    const dice = pool(base, ...hindrances(chase, seat, false));
    return hitsAsk(person, title, { dice, limit: physicalLimit(person), page });
  }
  const why = reacting ? whyHelpless(chase, seat) : undefined;
  if (why) return noRoll(person, title, why);
  const piloted = isPiloted(seat, reacting);
  const driving = pilotSkill(chase, seat);
  const skill = driving.value < sneaking ? driving : { label: 'Sneaking', value: sneaking };
  const base = piloted
    ? pilotDice(vehicle, lock ? 'evasion' : 'stealth')
    : skillDice(skill, { label: 'Reaction', value: reaction });
  const dice = pool(base, ...hindrances(chase, seat, piloted));
  const ask = hitsAsk(person, title, { dice, limit: limitOf(chase, seat, 'handling', piloted), page });
  return piloted ? byAutopilot(ask, seat) : ask;
}

export const sensorStep: StepRuleOf<Sr5, 'sensor'> = {
  asks(chase, { person, lock, ...step }) {
    const target = findSeat(chase, step.target);
    const signature = step.signature ?? (target ? signatureOf(target.vehicle) : 0);
    const ask = sensorAsk(chase, seatById(chase, person), lock ? 'Sensor lock' : 'Sensor Test', signature, step.target);
    return target ? opposed(ask, hidingAsk(chase, target, lock, true)) : [{ ...ask, needs: 1 }];
  },
  resolve({ chase, step, rolls: [search, hiding] }) {
    if (!search) return [];
    const { track } = seatById(chase, step.person).vehicle;
    const target = findSeat(chase, step.target)?.vehicle;
    const net = search.roll.result - (hiding?.roll.result ?? 0);
    if (!target || !step.lock) {
      search.outcome.push({ kind: 'sr5-detects', found: net > 0, target: target?.id });
    } else if (net > 0) {
      const hits = Math.max(net, track.locks[target.id] ?? 0);
      track.locks[target.id] = hits;
      search.outcome.push({ kind: 'sr5-locked', target: target.id, hits });
    } else search.outcome.push(resultFact(target.id in track.locks ? 'earlier-lock-holds' : 'no-lock'));
    return [];
  },
};

/** The book gives no size for this action. It is Simple, like making the lock. */
export function planBreakLock(chase: Chase, seat: Seat, wanted: Id): Result<Plan<Sr5>> {
  const { vehicle } = seat;
  const holder = seatById(chase, wanted).vehicle;
  if (!isDriving(seat)) return refuse(`Only the driver of ${vehicle.name} can shake off a lock.`);
  if (!(vehicle.id in holder.track.locks)) {
    return refuse(`${holder.name} has no lock on ${vehicle.name}. For Evasive Driving, leave target out.`);
  }
  const step: Step = { kind: 'break-lock', vehicle: vehicle.id, target: holder.id };
  return (
    requireCanAct(chase, seat) ?? {
      label: 'Break',
      target: holder.id,
      detail: "'s lock",
      cost: 'simple',
      steps: [step],
    }
  );
}

export const breakLockStep: StepRuleOf<Sr5, 'break-lock'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const holding = sensorAsk(
      chase,
      seatById(chase, step.target),
      'Hold the lock',
      signatureOf(seat.vehicle),
      step.vehicle,
    );
    return contest(hidingAsk(chase, seat, true, false), holding, (net) => Number(net > 0));
  },
  resolve({ chase, step, rolls: [hiding, holding] }) {
    if (!hiding || !holding) return [];
    const broken = hiding.roll.result > holding.roll.result;
    if (broken) delete vehicleById(chase, step.target).track.locks[step.vehicle];
    hiding.outcome.push(resultFact(broken ? 'breaks-lock' : 'lock-holds'));
    return [];
  },
};
