import { damagePart, HURT_CONDITIONS, LEVEL_TABLE } from '../../classic/combat/monitor.ts';
import { hasRelief } from '../../classic/driving/wheel.ts';
import { type Check, type Part, terms } from '../../dice/check.ts';
import { isDriving, isIn, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Cost } from '../../engine/edition/actions.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { slotsOf, takesTurn } from '../../engine/play/initiative.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { refuse } from '../../refusal.ts';
import { ruleIs } from '../data/rulesets.ts';
import { CONTROL } from '../data/tables.ts';
import {
  driverParts,
  drivingFields,
  drivingRating,
  handlingPart,
  isAble,
  requireUnderWay,
  rigPart,
  speedOf,
} from '../driver.ts';
import { action, type Chase, type Seat, type Sr2, type Vehicle } from '../schema.ts';
import { actionPool } from './pools.ts';

/** The conditions that bear on every roll of a driver. */
export const DRIVER_CONDITIONS = {
  'off-road': { offRoad: true },
  'related skill': { skillSteps: 1 },
  'related skill two steps': { skillSteps: 2 },
  ...HURT_CONDITIONS,
};

export const driveAction = action({
  summary: 'Try something risky at the wheel',
  options: { pool: poolOption },
  fields: ['skill', 'handling', 'speed', 'reaction', 'body', 'armor', 'rig', 'terrain', 'karma'],
  conditions: {
    'bad conditions': { weather: 'bad' },
    'terrible conditions': { weather: 'terrible' },
    rain: { weather: 'bad' },
    night: { weather: 'bad' },
    storm: { weather: 'terrible' },
    ice: { weather: 'terrible' },
    'complex controls': { complexControls: true },
    unfamiliar: { unfamiliar: true },
    calm: { stressful: false },
    stressful: { stressful: true },
    large: { size: 'large' },
    'very large': { size: 'very large' },
    combat: { combat: true },
    ...DRIVER_CONDITIONS,
  },
  needs: ['skill', 'handling'],
  rolls: true,
  plan: (_, seat) =>
    requireUnderWay(seat) ?? {
      label: 'Control Test',
      cost: 'complex',
      steps: [{ kind: 'control-test', vehicle: seat.vehicle.id }],
    },
});

function conditionsFor(damage: number): keyof typeof CONTROL.weather {
  if (damage >= LEVEL_TABLE.S.boxes) return 'terrible';
  return damage > 0 ? 'bad' : 'good';
}

/** The weather and the vehicle's damage: each by itself, or only the worse of the two. */
function conditionParts(chase: Chase, { track: { weather = 'good' }, damage }: Vehicle): Part[] {
  const outside = { label: `${weather} conditions`, value: CONTROL.weather[weather] };
  const rule = 'control-damage';
  if (ruleIs(chase, rule, 'separate')) return [outside, { ...damagePart(damage), rule }];
  const grade = conditionsFor(damage);
  const damaged = { label: `damage as ${grade} conditions`, value: CONTROL.weather[grade], rule };
  return [damaged.value > outside.value ? damaged : outside];
}

/** Terrain does not count. A chase counts as combat, and combat as stressful. */
function controlCheck(chase: Chase, seat: Seat): Check {
  const { vehicle } = seat;
  const inCombat = !chase.loose || vehicle.track.combat === true;
  const { complexControls, unfamiliar, stressful = inCombat, size = 'normal' } = vehicle.track;
  const mood = stressful ? 'stressful' : 'calm';
  return {
    kind: 'target',
    page: CONTROL.page,
    dice: [drivingRating(seat).dice],
    target: terms(
      handlingPart(vehicle),
      complexControls && { label: 'complex controls', value: CONTROL.complexControls },
      unfamiliar && { label: `unfamiliar (${mood})`, value: CONTROL.unfamiliar[mood] },
      { label: `${size} vehicle`, value: CONTROL.size[size] },
      ...conditionParts(chase, vehicle),
      ...driverParts(seat),
      rigPart(chase, seat, inCombat),
    ),
  };
}

export const controlTestStep: StepRuleOf<Sr2, 'control-test'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const [check, pool] = [controlCheck(chase, seat), actionPool(chase, seat)];
    return [{ kind: 'roll', who: seat.person, title: 'Control Test', check, pool, uses: drivingFields(seat) }];
  },
  resolve({ chase, step: { vehicle }, rolls: [rolled] }) {
    if (!rolled) return [];
    rolled.outcome.push(rolled.roll.result > 0 ? 'Keeps control' : 'Loses control');
    if (rolled.roll.result > 0) return [];
    return [{ kind: 'crash-test', vehicle, why: 'lost control', speed: speedOf(vehicleById(chase, vehicle)) }];
  },
};

/** Whether the driver has yet to spend this turn's Complex Action on the vehicle (SR2 pp. 105-107). */
export function owesControl(chase: Chase, seat: Seat): boolean {
  const { person, vehicle } = seat;
  if (chase.loose || !ruleIs(chase, 'control-action', 'on') || !isDriving(seat) || person.autopilot) return false;
  // A vehicle that came in during this turn has declared nothing, and starts with the next.
  return vehicle.track.bid !== undefined && !vehicle.track.controlled && speedOf(vehicle) > 0;
}

/** Whole phases that a driver has not used, even if they have said that they are done. */
function sparePhases({ person }: Seat): number {
  return slotsOf({ ...person, done: false }).length - Number(person.half);
}

/** Anything else done now would leave no whole phase for control. */
export function mustControlNow(chase: Chase, seat: Seat): boolean {
  return owesControl(chase, seat) && !seat.person.half && sparePhases(seat) === 1;
}

/** A Complex Action that is given up, or spent on a Control Test, goes to the vehicle. */
export function countsAsControl(name: string, cost: Cost): boolean {
  return cost === 'complex' && ['control', 'drive', 'pass'].includes(name);
}

export function caution(chase: Chase, seat: Seat, name: string, cost: Cost): string | undefined {
  if (!takesTurn(cost) || countsAsControl(name, cost) || !mustControlNow(chase, seat)) return undefined;
  return `This is ${seat.person.name}'s last action, and none has gone on control. The turn will end with a Crash Test.`;
}

export const controlAction = action({
  summary: 'Keep the vehicle in hand',
  options: {},
  rolls: false,
  plan(chase, seat) {
    if (ruleIs(chase, 'control-action', 'off')) {
      return refuse('This ruleset asks for no control action. For a tricky maneuver use /drive.');
    }
    const { id, name } = seat.vehicle;
    const needless = owesControl(chase, seat) ? undefined : refuse(`${name} needs no more control this turn.`);
    return (
      requireUnderWay(seat) ??
      needless ?? { label: 'Keep control', cost: 'complex', steps: [{ kind: 'keep-control', vehicle: id }] }
    );
  },
});

export const keepControlStep: StepRuleOf<Sr2, 'keep-control'> = {
  resolve({ chase, step, say }) {
    say(`${vehicleById(chase, step.vehicle).name} is under control for this turn.`);
    return [];
  },
};

/** The end of a turn for one driver. An unused phase pays for control. With nobody able to drive, it is out. */
export const loseControlStep: StepRuleOf<Sr2, 'lose-control'> = {
  resolve({ chase, step, say }) {
    const seat = seatById(chase, step.vehicle);
    const { vehicle } = seat;
    if (!isIn(vehicle)) return [];
    if (owesControl(chase, seat) && (!isAble(seat) || sparePhases(seat) <= 0)) {
      vehicle.track.controlled = true;
      return [{ kind: 'crash-test', vehicle: vehicle.id, why: 'no control action', speed: speedOf(vehicle) }, step];
    }
    if (isAble(seat) || hasRelief(chase, vehicle)) return [];
    vehicle.status = vehicle.track.stopped ? 'crashed' : 'stopped';
    say(`${vehicle.name} is out of the chase: nobody is able to drive it.`);
    return [];
  },
};
