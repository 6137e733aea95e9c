/** The Ram of a chase (SR5 p. 204), and ramming in tactical combat (p. 203). */

import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Plan } from '../../engine/edition/actions.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { collisionBlow, occupantsSuffer } from '../combat/blow.ts';
import { defend, defenseAsk } from '../combat/defense.ts';
import { chanceOfHarm } from '../combat/harm-odds.ts';
import { DRIVING } from '../data/conditions.ts';
import { AFTER_RAM, DICE, PAGES, rammingDv } from '../data/tables.ts';
import { type Ask, netHits, opposed, withNotes } from '../dice/checks.ts';
import { byNetHits } from '../dice/goals.ts';
import { presentPass } from '../dice/initiative.ts';
import { requireInControl } from '../driver.ts';
import { resultFact } from '../facts.ts';
import { action, type Chase, type Seat, type Sr5, type Step, type StepOf, type Vehicle } from '../schema.ts';
import { targetAtShort } from './chase-action.ts';
import { mishapOf, stopDead } from './crash.ts';
import { environmentOf, settleLinks } from './links.ts';
import { drivingAsk } from './roll.ts';
import { metersBetween, targetOf } from './route.ts';
import { isAircraft, isMoving, isOnFoot, isUncontrolled, loseControl, ratesOf, reachOf, speedOf } from './vehicle.ts';

function targetInReach(chase: Chase, seat: Seat, wanted: number | undefined, speed: number): Result<Vehicle> {
  const { vehicle } = seat;
  const target = requireInControl(chase, seat) ?? targetOf(chase, vehicle, wanted);
  if (refused(target)) return target;
  if (speed === 0)
    return refuse(`${vehicle.name} is standing still. Get it moving with /chase orders pace:, or /act control to:.`);
  const meters = metersBetween(chase, vehicle, target) ?? 0;
  const reach = reachOf(chase, vehicle);
  if (meters <= reach) return target;
  return refuse(
    `${target.name} is ${meters} m away, and the running rate leaves ${reach} m this turn. Get closer first.`,
  );
}

export const ramAction = action({
  summary: 'Ram a vehicle or a person',
  options: { target: targetOption, speed: range(1, LIMITS.metersPerTurn) },
  conditions: DRIVING,
  rolls: true,
  plan(chase, seat, { speed, ...options }) {
    const tactical = chase.mode === 'tactical';
    if (speed !== undefined && !tactical) return refuse('Speed plays no part in a ram in chase combat. Leave it out.');
    const target = tactical
      ? targetInReach(chase, seat, options.target, speed ?? speedOf(chase, seat.vehicle))
      : targetAtShort(chase, seat, options.target, 'Ram');
    if (refused(target)) return target;
    const step: Step = {
      kind: 'ram',
      vehicle: seat.vehicle.id,
      target: target.id,
      speed,
      pass: tactical ? presentPass(chase) : undefined,
    };
    const plan: Plan<Sr5> = { label: 'Ram', target: target.id, cost: 'complex', steps: [step] };
    const ownSpeed = speed === undefined || speed === speedOf(chase, seat.vehicle);
    return ownSpeed ? plan : { ...plan, barred: { kind: 'sr5-gm-only', option: 'speed' } };
  },
});

/** The book has two rules for a ram, and each is kept to its own kind of combat. */
function baseDv(chase: Chase, step: StepOf<'ram'>): number {
  const rammer = vehicleById(chase, step.vehicle);
  const { body } = rammer.stats;
  return chase.mode === 'tactical' ? rammingDv(body, step.speed ?? speedOf(chase, rammer)) : body;
}

/** How far the rammer has come this turn, once it has reached this target. */
function metersCharged({ track }: Vehicle, target: Vehicle): number {
  return (track.charged ?? 0) + Math.abs(target.track.position - track.position);
}

function rammerDv(chase: Chase, step: StepOf<'ram'>): number {
  return Math.ceil(baseDv(chase, step) / 2);
}

function ramRolls(chase: Chase, step: StepOf<'ram'>): [Ask, Ask] {
  const rammer = seatById(chase, step.vehicle);
  const target = seatById(chase, step.target);
  if (chase.mode !== 'tactical') {
    const roll = { limit: environmentOf(chase), page: PAGES.chase };
    return [
      drivingAsk(chase, rammer, { ...roll, title: 'Ram', at: step.target }),
      drivingAsk(chase, target, { ...roll, title: 'Avoid the Ram', reacting: true }),
    ];
  }
  const far = metersCharged(rammer.vehicle, target.vehicle) > ratesOf(chase, rammer.vehicle).walk;
  const extra = far && { label: 'beyond walking rate', value: DICE.longRam };
  return [
    drivingAsk(chase, rammer, { title: 'Ram', limit: 'handling', at: step.target, extra, page: PAGES.tactical }),
    defenseAsk(chase, target.vehicle.id, { ram: true, pass: step.pass }),
  ];
}

export function collide(vehicle: Vehicle, dv: number): Step[] {
  const blow = collisionBlow(dv, 'ram');
  const hull: Step[] = isOnFoot(vehicle) ? [] : [{ kind: 'vehicle-damage', vehicle: vehicle.id, blow }];
  return [...hull, ...occupantsSuffer(vehicle, blow)];
}

export const ramStep: StepRuleOf<Sr5, 'ram'> = {
  asks(chase, step) {
    const rammer = vehicleById(chase, step.vehicle);
    const target = vehicleById(chase, step.target);
    const [attack, defense] = ramRolls(chase, step);
    const [dv, own] = [baseDv(chase, step), rammerDv(chase, step)];
    const stakes = `A hit is DV ${dv} + net hits to ${target.name}, and DV ${own} to ${rammer.name}`;
    const aloft = isAircraft(rammer) ? ['A wreck in the air has a long way to fall'] : [];
    attack.risks = [...(attack.risks ?? []), `A ram that hits does you up to ${own} damage`];
    const chance = byNetHits(defense.who, (net, later) => chanceOfHarm(chase, collide(target, dv + net), later));
    attack.goal = { what: 'do damage', chance };
    return opposed(withNotes(attack, stakes, ...aloft), withNotes(defense, stakes));
  },
  resolve({ chase, step, rolls: [attack, defense] }) {
    if (!attack || !defense) return [];
    const rammer = vehicleById(chase, step.vehicle);
    const target = vehicleById(chase, step.target);
    const tactical = chase.mode === 'tactical';
    const net = attack.roll.result - defense.roll.result;
    const dv = baseDv(chase, step);
    if (tactical) defend(chase, target.id, { ram: true, pass: step.pass }, defense);
    const working = { dv: dv + net, rammerDv: rammerDv(chase, step) };
    attack.outcome.push(
      net > 0
        ? { kind: 'sr5-ram-hit', vehicle: rammer.id, target: target.id, net, working }
        : { kind: 'sr5-miss', target: target.id },
    );
    const spins = tactical ? [] : mishapOf(defense, target);
    const slips = mishapOf(attack, rammer);
    if (net <= 0) return [...spins, ...slips];
    if (spins.length > 0) {
      // The ram's DV takes the place of the crash's, so that damage is not dealt twice.
      stopDead(target);
      defense.outcome.push(resultFact('crashes'), ...settleLinks(chase));
    }
    const collision = [...collide(target, dv + net), ...collide(rammer, rammerDv(chase, step))];
    if (!tactical) return collision;
    rammer.track.charged = metersCharged(rammer, target);
    rammer.track.position = target.track.position;
    return [
      ...collision,
      { kind: 'keep-control', vehicle: rammer.id, threshold: AFTER_RAM.rammer },
      { kind: 'keep-control', vehicle: target.id, threshold: AFTER_RAM.rammed },
    ];
  },
};

export const keepControlStep: StepRuleOf<Sr5, 'keep-control'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    if (!isMoving(chase, seat.vehicle)) return [];
    const threshold = [{ label: 'After a ram', value: step.threshold }];
    const roll = { title: 'Keep control', limit: 'handling' as const, threshold, reacting: true, page: PAGES.tactical };
    return [drivingAsk(chase, seat, roll)];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    if (netHits(rolled.roll) < 0) loseControl(chase, vehicle);
    rolled.outcome.push(resultFact(isUncontrolled(vehicle) ? 'uncontrolled' : 'keeps-control'));
    return mishapOf(rolled, vehicle);
  },
};
