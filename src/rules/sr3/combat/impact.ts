import { takeDamage, takeWound } from '../../classic/combat/harm.ts';
import { type DamageCode, impactLevel, isDown, type Level, shiftLevel, stage } from '../../classic/combat/monitor.ts';
import { bodilyAsk, resistanceAsk } from '../../classic/combat/resistance.ts';
import { CONTROL_POOL, combatPoolOffer } from '../../classic/pools.ts';
import { type Part, terms } from '../../dice/check.ts';
import { findSeat, occupantsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { PoolOffer, RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { list } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { IMPACT_PAGE } from '../data/tables.ts';
import { bodyName, bodySubject, controlPool, drivingSkill, isOnFoot } from '../driver.ts';
import type { Blow, Cause, Chase, Person, Seat, Sr3, Step, Vehicle } from '../schema.ts';
import { afterHit, stopIfDown } from './aftermath.ts';

export function impactCode(metersPerTurn: number): DamageCode {
  return { power: Math.ceil(metersPerTurn / 10), level: impactLevel(metersPerTurn) };
}

/** A rammer takes Body × successes off the Power. Others take off Body only under the house rule `impact-body`. */
export function blowOn(chase: Chase, vehicle: Vehicle, code: DamageCode, ramSuccesses?: number): Blow {
  const { body } = vehicle.stats;
  const off = (amount: number): number => -Math.min(code.power, amount);
  const blow = { vehicle: vehicle.id, ...code };
  if (ramSuccesses !== undefined) {
    return {
      ...blow,
      reduction: { label: `Body ${body} × ${ramSuccesses} successes`, value: off(body * ramSuccesses) },
    };
  }
  return ruleIs(chase, 'impact-body', 'on')
    ? { ...blow, reduction: { label: 'Body', value: off(body), rule: 'impact-body' } }
    : blow;
}

function powerFaced({ power, reduction }: Blow): number {
  return power + (reduction?.value ?? 0);
}

/** By default a rigger spends only the dice that the Crash Test to come could not use anyway. */
export function resistancePool(chase: Chase, seat: Seat, testMayFollow: boolean): PoolOffer {
  const offer = controlPool(chase, seat);
  const kept = testMayFollow && !chase.loose ? drivingSkill(seat).poolCap : 0;
  return byStandingOrder(seat.person, offer, kept > 0 ? (seat.person.pools[CONTROL_POOL] ?? 0) - kept : offer.max);
}

function byStandingOrder({ track }: Person, offer: PoolOffer, spare: number): PoolOffer {
  return { ...offer, spend: { spare: Math.max(0, spare), max: offer.max, none: 0, ask: undefined }[track.resistPool] };
}

/** The Combat Pool that a person puts into resisting damage: all that they may, unless they are down. */
export function survivalPool(person: Person, cap?: number): PoolOffer | undefined {
  const offer = combatPoolOffer(person, cap);
  return isDown(person.track) ? undefined : byStandingOrder(person, offer, offer.max);
}

export const impactStep: StepRuleOf<Sr3, 'impact'> = {
  asks: (chase, { blows, cause }) =>
    blows.flatMap((blow) => {
      const seat = findSeat(chase, blow.vehicle);
      if (!seat || blow.level === 'none') return [];
      const { person, vehicle } = seat;
      const code = { power: powerFaced(blow), level: blow.level };
      const body = [{ label: 'Body', value: vehicle.stats.body }];
      const ask = resistanceAsk(person, 'vehicle', code, vehicle.damage, {
        page: IMPACT_PAGE,
        dice: body,
        target: terms({ label: 'Power', value: blow.power }, blow.reduction),
      });
      return { ...ask, pool: resistancePool(chase, seat, cause !== 'crash'), uses: ['body'] };
    }),
  resolve({ chase, step: { blows, cause, crashPool }, rolls }) {
    const injuries: Step[] = [];
    const aftermath: Step[] = [];
    for (const blow of blows) {
      const seat = findSeat(chase, blow.vehicle);
      const rolled = rolls.find(({ who }) => who === seat?.person);
      if (!seat || !rolled) continue;
      const level = stage(blow.level, -rolled.roll.result);
      const before = seat.vehicle.damage;
      rolled.outcome.push(takeDamage(seat.vehicle, level));
      if (level !== 'none') {
        injuries.push({ kind: 'occupants', vehicle: blow.vehicle, power: powerFaced(blow), level, cause, crashPool });
      }
      // Any damage in a ram calls for a Crash Test, and that of a crash never does.
      const crashTest = { ram: true, 'rammed wall': true, crash: false, wall: undefined }[cause];
      aftermath.push(...afterHit(seat, { before, level, why: 'collision', crashTest }));
    }
    return [...injuries, ...aftermath];
  },
};

export function isBelted(chase: Chase, { person, vehicle }: Seat): boolean {
  if (vehicle.stats.type === 'motorcycle' || isOnFoot(vehicle)) return false;
  return person.track.belts ?? ruleIs(chase, 'occupant-level', 'belt');
}

/** The level that an occupant faces, from the level that the vehicle took (SR3 pp. 147-148). */
function occupantLevel(chase: Chase, seat: Seat, level: Level, cause: Cause): Level {
  const belted = isBelted(chase, seat);
  if (cause === 'wall' || cause === 'rammed wall') return belted ? 'none' : shiftLevel(level, -1);
  return shiftLevel(level, -Number(ruleIs(chase, 'occupant-level', 'lower')) - Number(belted));
}

function personAsk(
  chase: Chase,
  who: Person,
  code: DamageCode,
  dice: (Part | false)[],
  target: (Part | false)[],
): RollAsk<Sr3> {
  const body = terms({ label: 'Body', value: who.stats.body }, ...dice);
  const power = terms({ label: 'Power', value: code.power }, ...target, {
    label: 'impact armor',
    value: -who.stats.armor,
  });
  return bodilyAsk(who, bodySubject(chase, who), code, { page: IMPACT_PAGE, dice: body, target: power });
}

export const CRASH_CAGE_DICE = 6;

export const occupantsStep: StepRuleOf<Sr3, 'occupants'> = {
  asks(chase, { power, cause, crashPool = 0, ...step }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const { apps = false, crashCage = false } = vehicle.stats;
    return occupantsOf(chase, vehicle).flatMap((person) => {
      const level = occupantLevel(chase, { person, vehicle }, step.level, cause);
      if (level === 'none') return [];
      const dice = [
        { label: 'Crash Test pool', value: crashPool },
        crashCage && { label: 'crash cage', value: CRASH_CAGE_DICE },
      ];
      return personAsk(chase, person, { power, level }, dice, [
        apps && { label: 'APPS', value: -Math.floor(power / 2) },
      ]);
    });
  },
  resolve({ chase, step, rolls, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    for (const { who, roll, outcome } of rolls) {
      const level = occupantLevel(chase, { person: who, vehicle }, step.level, step.cause);
      outcome.push(takeWound(who, stage(level, -roll.result)));
    }
    const spared = occupantsOf(chase, vehicle).filter((person) => !rolls.some(({ who }) => who === person));
    if (spared.length > 0) say(`No damage reaches ${list(spared.map((person) => bodyName(chase, person)))}.`);
    return [];
  },
};

/** A pedestrian resists with Body and all the Combat Pool that they have left (SR3 p. 148). */
export const runOverStep: StepRuleOf<Sr3, 'run-over'> = {
  asks(chase, step) {
    const { person } = seatById(chase, step.person);
    return [{ ...personAsk(chase, person, step, [], []), pool: survivalPool(person) }];
  },
  resolve({ chase, step, rolls }) {
    for (const { who, roll, outcome } of rolls) {
      outcome.push(takeWound(who, stage(step.level, -roll.result)));
      stopIfDown(chase, who);
    }
    return [];
  },
};
