/** The Control Test (SR2 p. 183). */

import { damagePart, HURT_CONDITIONS, LEVEL_TABLE } from '../../classic/combat/monitor.ts';
import { gradePart } from '../../classic/driving/terrain.ts';
import type { Check } from '../../dice/check.ts';
import { type Part, terms } from '../../dice/check.ts';
import type { Grade } from '../../engine/chase/effects.ts';
import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Conditions, OptionChoice } from '../../engine/edition/actions.ts';
import { CRASH_IT } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { capital } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { CONTROL } from '../data/tables.ts';
import { driverParts, drivingAsk, handlingPart, requireUnderWay, rigPart, skillCheck, speedOf } from '../driver.ts';
import { action, type Chase, type Seat, type Sr2, type Vehicle } from '../schema.ts';
import { actionPool } from './pools.ts';

/** The conditions that bear on every roll of a driver. */
export const DRIVER_CONDITIONS = {
  'off-road': { offRoad: true },
  'related skill': { skillSteps: 1 },
  'related skill two steps': { skillSteps: 2 },
  ...HURT_CONDITIONS,
} satisfies Conditions<Sr2>;

const CONDITIONS = {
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
} satisfies Conditions<Sr2>;

const HARDER = ['bad conditions', 'terrible conditions'] satisfies (keyof typeof CONDITIONS)[];

const CHOICE: OptionChoice = {
  label: 'Conditions',
  variants: [
    { label: 'As things stand', options: { conditions: undefined } },
    ...HARDER.map((word) => ({ label: capital(word), options: { conditions: [word] } })),
  ],
};

export const driveAction = action({
  summary: 'Try something risky at the wheel',
  options: { pool: poolOption },
  fields: ['skill', 'handling', 'speed', 'reaction', 'body', 'armor', 'rig', 'terrain', 'karma'],
  conditions: CONDITIONS,
  needs: ['skill', 'handling'],
  rolls: 'always',
  choice: () => CHOICE,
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
function conditionParts(chase: Chase, vehicle: Vehicle): Part[] {
  const { weather = 'good' } = vehicle.track;
  const outside = { label: `${weather} conditions`, value: CONTROL.weather[weather] };
  const rule = 'control-damage';
  if (ruleIs(chase, rule, 'separate')) return [outside, { ...damagePart(vehicle), rule }];
  const countsAs = conditionsFor(vehicle.damage);
  const damaged = { label: `damage as ${countsAs} conditions`, value: CONTROL.weather[countsAs], rule };
  return [damaged.value > outside.value ? damaged : outside];
}

/** Terrain does not count. A chase counts as combat, and combat as stressful. */
function controlParts(chase: Chase, seat: Seat, grade: Grade | undefined): Part[] {
  const { vehicle } = seat;
  const inCombat = !chase.loose || vehicle.track.combat === true;
  const { complexControls, unfamiliar, stressful = inCombat, size = 'normal' } = vehicle.track;
  const mood = stressful ? 'stressful' : 'calm';
  return terms(
    handlingPart(vehicle),
    grade && gradePart(grade),
    complexControls && { label: 'complex controls', value: CONTROL.complexControls },
    unfamiliar && { label: `unfamiliar (${mood})`, value: CONTROL.unfamiliar[mood] },
    { label: `${size} vehicle`, value: CONTROL.size[size] },
    ...conditionParts(chase, vehicle),
    ...driverParts(seat),
    rigPart(chase, seat, inCombat),
  );
}

export function controlCheck(chase: Chase, seat: Seat, grade?: Grade): Check {
  return skillCheck(seat, CONTROL.page, controlParts(chase, seat, grade));
}

export const driveStep: StepRuleOf<Sr2, 'control-test'> = {
  asks(chase, { vehicle, grade }) {
    const seat = seatById(chase, vehicle);
    const check = controlCheck(chase, seat, grade);
    return [drivingAsk(seat, 'Control Test', check, { pool: actionPool(chase, seat), stakes: 'harm' })];
  },
  resolve({ chase, step: { vehicle }, rolls: [rolled], asked }) {
    if (!rolled) return [];
    const kept = rolled.roll.result > 0;
    rolled.outcome.push({ kind: 'sr2-control-test', vehicle, kept });
    if (!kept && asked) rolled.offer = CRASH_IT;
    if (kept || asked) return [];
    return [{ kind: 'crash-test', vehicle, why: 'lost control', speed: speedOf(vehicleById(chase, vehicle)) }];
  },
};
