/** The Ram of a chase (SR5 p. 204), and ramming in tactical combat (p. 203). */

import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { count } from '../../words.ts';
import { collisionBlow, occupantsSuffer } from '../combat/damage.ts';
import { defend, defenseAsk } from '../combat/defense.ts';
import { DRIVING } from '../data/conditions.ts';
import { AFTER_RAM, DICE, PAGES, rammingDv } from '../data/tables.ts';
import { type Ask, drivingAsk, opposed, withNotes } from '../dice/checks.ts';
import { requireInControl } from '../driver.ts';
import { action, type Chase, type Seat, type Sr5, type Step, type StepOf, type Vehicle } from '../schema.ts';
import { targetAtShort } from './chase-action.ts';
import { mishapOf, stopDead } from './crash.ts';
import { environmentOf } from './links.ts';
import { metersBetween, targetOf } from './route.ts';
import { isAircraft, isOnFoot, ratesOf, speedOf } from './vehicle.ts';

function targetInReach(chase: Chase, seat: Seat, wanted: number | undefined, speed: number): Result<Vehicle> {
  const { vehicle } = seat;
  const target = requireInControl(chase, seat) ?? targetOf(chase, vehicle, wanted);
  if (refused(target)) return target;
  if (speed === 0) return refuse(`${vehicle.name} is standing still. Give speed, the speed of the impact.`);
  const meters = metersBetween(chase, vehicle, target) ?? 0;
  const { run } = ratesOf(chase, vehicle);
  if (meters <= run) return target;
  return refuse(`${target.name} is ${meters} m away, beyond the running rate of ${run} m. Get closer first.`);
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
    const step: Step = { kind: 'ram', vehicle: seat.vehicle.id, target: target.id, speed };
    return { label: `Ram ${target.name}`, cost: 'complex', steps: [step] };
  },
});

/** The book has two rules for a ram, and each is kept to its own kind of combat. */
function baseDv(chase: Chase, step: StepOf<'ram'>): number {
  const rammer = vehicleById(chase, step.vehicle);
  const { body } = rammer.stats;
  return chase.mode === 'tactical' ? rammingDv(body, step.speed ?? speedOf(chase, rammer)) : body;
}

function ramRolls(chase: Chase, rammer: Seat, target: Seat): [Ask, Ask] {
  if (chase.mode !== 'tactical') {
    const roll = { limit: environmentOf(chase), page: PAGES.chase };
    return [
      drivingAsk(chase, rammer, { ...roll, title: 'Ram' }),
      drivingAsk(chase, target, { ...roll, title: 'Avoid the Ram', reacting: true }),
    ];
  }
  const far = (metersBetween(chase, rammer.vehicle, target.vehicle) ?? 0) > ratesOf(chase, rammer.vehicle).walk;
  const extra = far && { label: 'beyond walking rate', value: DICE.longRam };
  return [
    drivingAsk(chase, rammer, { title: 'Ram', limit: 'handling', extra, page: PAGES.tactical }),
    defenseAsk(chase, target.vehicle.id, { ram: true }),
  ];
}

function collide(vehicle: Vehicle, dv: number): Step[] {
  const blow = collisionBlow(dv, 'ram');
  const hull: Step[] = isOnFoot(vehicle) ? [] : [{ kind: 'vehicle-damage', vehicle: vehicle.id, blow }];
  return [...hull, ...occupantsSuffer(vehicle, blow)];
}

export const ramStep: StepRuleOf<Sr5, 'ram'> = {
  asks(chase, step) {
    const rammer = seatById(chase, step.vehicle);
    const target = seatById(chase, step.target);
    const [attack, defense] = ramRolls(chase, rammer, target);
    const dv = baseDv(chase, step);
    const stakes = `A hit is DV ${dv} + net hits to ${target.vehicle.name}, and DV ${Math.ceil(dv / 2)} to ${rammer.vehicle.name}`;
    const aloft = isAircraft(rammer.vehicle) ? ['A wreck in the air has a long way to fall'] : [];
    attack.risks = [...(attack.risks ?? []), `A Ram that hits is DV ${Math.ceil(dv / 2)} to the rammer too`];
    return opposed(withNotes(attack, stakes, ...aloft), withNotes(defense, stakes));
  },
  resolve({ chase, step, rolls: [attack, defense] }) {
    if (!attack || !defense) return [];
    const rammer = vehicleById(chase, step.vehicle);
    const target = vehicleById(chase, step.target);
    const tactical = chase.mode === 'tactical';
    const net = attack.roll.result - defense.roll.result;
    const dv = baseDv(chase, step);
    if (tactical) defend(chase, target.id, { ram: true }, defense);
    attack.outcome.push(
      net > 0
        ? `Hits with ${count(net, 'net hit')}: DV ${dv + net} to ${target.name}, DV ${Math.ceil(dv / 2)} to ${rammer.name}`
        : `Misses ${target.name}`,
    );
    const spins = tactical ? [] : mishapOf(defense, target);
    const slips = mishapOf(attack, rammer);
    if (net <= 0) return [...spins, ...slips];
    if (spins.length > 0) {
      // The ram's DV takes the place of the crash's, so that damage is not dealt twice.
      stopDead(target);
      defense.outcome.push('Crashes');
    }
    const collision = [...collide(target, dv + net), ...collide(rammer, Math.ceil(dv / 2))];
    if (!tactical) return collision;
    rammer.track.position = target.track.position;
    return [
      ...collision,
      { kind: 'keep-control', vehicle: rammer.id, threshold: AFTER_RAM.rammer },
      { kind: 'keep-control', vehicle: target.id, threshold: AFTER_RAM.rammed },
    ];
  },
};
