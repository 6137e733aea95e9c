import * as z from 'zod';
import { harmStep } from '../../classic/combat/harm.ts';
import { damagePart, HURT_CONDITIONS, levelOfBoxes, MONITOR_BOXES, woundPart } from '../../classic/combat/monitor.ts';
import { gradePart, terrainPart } from '../../classic/driving/terrain.ts';
import { passOrFail } from '../../classic/karma.ts';
import { type Check, type Part, terms } from '../../dice/check.ts';
import { Missing, requireGiven } from '../../engine/chase/one-off.ts';
import { isDriving, occupantsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Plan } from '../../engine/edition/actions.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import { range } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { refuse } from '../../refusal.ts';
import { afterHit } from '../combat/aftermath.ts';
import { blowOn, impactCode } from '../combat/impact.ts';
import { ruleIs } from '../data/rulesets.ts';
import { CRASH } from '../data/tables.ts';
import {
  activeAutonav,
  controlPool,
  DEFAULTING_CONDITIONS,
  drivingSkill,
  isAble,
  isDrone,
  isOnFoot,
  ownFields,
  reactionOf,
} from '../driver.ts';
import { action, type Chase, type Fact, type Seat, type Sr3, type Step, type StepOf, type Vehicle } from '../schema.ts';
import { handlingPart } from './maneuver.ts';

/** Giving a rating also says that the Autonav is on. */
export const autonavOption = range(0, 6);
export const barrierOption = range(1, 100);

export const crashAction = action({
  summary: 'Avoid a crash, or suffer it',
  options: { pool: poolOption, autonav: autonavOption, barrier: barrierOption, pedestrian: z.boolean() },
  fields: ['skill', 'handling', 'speed', 'reaction', 'body', 'armor', 'rig', 'terrain', 'karma'],
  conditions: {
    datajack: { datajack: true, rig: 0 },
    'autonav on': { autonavOn: true },
    belted: { belts: true },
    unbelted: { belts: false },
    apps: { apps: true },
    'crash cage': { crashCage: true },
    motorcycle: { type: 'motorcycle' },
    'off-road': { offRoad: true },
    ...DEFAULTING_CONDITIONS,
    ...HURT_CONDITIONS,
    destroyed: { damage: MONITOR_BOXES },
  },
  rolls: true,
  plan(chase, seat, { autonav, barrier, pedestrian, ...given }) {
    const { id, name, track } = seat.vehicle;
    if (isOnFoot(seat.vehicle)) return refuse(`${name} is on foot and cannot crash. The GM can use /chase damage.`);
    if (!isDriving(seat))
      return refuse(`Only the driver of ${name} makes its Crash Test. The GM can call for it with as.`);
    if (track.speed === 0)
      return new Missing('A vehicle at speed 0 makes no Crash Test. Give the speed that it is moving at.', ['speed']);
    if (barrier !== undefined && pedestrian) return refuse('Give barrier or pedestrian, not both.');
    if (barrier !== undefined && !chase.loose && 'speed' in given) {
      return refuse(`${name} hits a barrier at its own speed. Leave speed out; the GM can change it with /chase set.`);
    }
    if ((barrier !== undefined || pedestrian) && autonav !== undefined) {
      return refuse('Autonav helps only a Crash Test, and this collision is past avoiding. Leave autonav out.');
    }
    const plan = (step: Step): Plan<Sr3> => ({ label: 'Crash Test', cost: 'none', steps: [step] });
    if (barrier !== undefined) return plan({ kind: 'hit-wall', vehicle: id, barrier });
    if (pedestrian) return plan({ kind: 'hit-pedestrian', vehicle: id });
    return (
      requireGiven(chase, seat, ['skill', 'handling']) ?? plan({ kind: 'crash-test', vehicle: id, why: '', autonav })
    );
  },
});

export function crashSpeedPart(metersPerTurn: number, reaction: number): Part {
  const band = CRASH.speedBands.find(({ times }) => metersPerTurn >= times * reaction);
  return { label: `speed (${metersPerTurn} at Reaction ${reaction})`, value: band?.value ?? 0 };
}

const METERS_PER_BRAKING_POINT = 20;

/** A vehicle that has braked to a standstill tests, and crashes, at the speed that it had. */
function speedAtTest({ track }: Vehicle, { brakedFrom }: StepOf<'crash-test'>): number {
  return brakedFrom ?? track.speed;
}

/** No VCR, datajack or Maneuver Score modifier applies. A driver who is down leaves only Autonav or Pilot dice. */
function crashCheck(chase: Chase, seat: Seat, step: StepOf<'crash-test'>): Check {
  const { person, vehicle } = seat;
  const able = isAble(seat);
  const skill = drivingSkill(seat);
  const assist =
    isDrone(vehicle) && !person.autopilot
      ? { label: 'Pilot', value: vehicle.stats.pilot }
      : { label: 'Autonav', value: step.autonav ?? activeAutonav(seat) };
  const braking = ruleIs(chase, 'hard-braking', 'on')
    ? Math.floor((step.excessBraking ?? 0) / METERS_PER_BRAKING_POINT)
    : 0;
  return {
    kind: 'target',
    page: CRASH.page,
    dice: able ? terms(skill.dice, assist) : [assist],
    target: terms(
      handlingPart(vehicle),
      step.grade ? gradePart(step.grade) : terrainPart(CRASH.terrain, vehicle),
      crashSpeedPart(speedAtTest(vehicle, step), reactionOf(seat)),
      { label: 'hard braking', value: braking, rule: 'hard-braking' },
      damagePart(vehicle),
      able && woundPart(person.track),
      able && skill.penalty,
    ),
  };
}

/** The vehicle stops dead and is out of the chase. Gives what to tell, and the impact to resist. */
export function crash(chase: Chase, vehicle: Vehicle, speed: number, crashPool: number): { fact: Fact; next: Step } {
  const impact = impactCode(speed);
  vehicle.track.speed = 0;
  if (vehicle.status !== 'wrecked') vehicle.status = 'crashed';
  return {
    fact: { kind: 'sr3-crash', speed, impact },
    next: { kind: 'impact', blows: [blowOn(chase, vehicle, impact, 'crash')], cause: 'crash', crashPool },
  };
}

export function crashTestAsks(chase: Chase, step: StepOf<'crash-test'>): RollAsk<Sr3>[] {
  const seat = seatById(chase, step.vehicle);
  const { person, vehicle } = seat;
  if (speedAtTest(vehicle, step) === 0) return [];
  return [
    {
      kind: 'roll',
      who: person,
      title: step.why ? `Crash Test (${step.why})` : 'Crash Test',
      purpose: 'driving',
      check: crashCheck(chase, seat, step),
      pool: controlPool(chase, seat),
      worth: passOrFail,
      stakes: 'harm',
      // An empty wreck has nothing left to lose.
      noLuck: vehicle.status === 'wrecked' && !chase.loose && occupantsOf(chase, vehicle).length === 0,
      uses: ['handling', 'speed', 'terrain', ...ownFields(seat, 'skill', 'reaction')],
    },
  ];
}

export const crashTestStep: StepRuleOf<Sr3, 'crash-test'> = {
  asks: crashTestAsks,
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    if (rolled.roll.result === 0) {
      const { fact, next } = crash(chase, vehicle, speedAtTest(vehicle, step), rolled.pool);
      rolled.outcome.push(fact);
      return [next];
    }
    const wrecked = vehicle.status === 'wrecked';
    rolled.outcome.push({ kind: 'sr3-no-crash', coastsFrom: wrecked ? vehicle.track.speed : undefined });
    if (wrecked) vehicle.track.speed = 0;
    return [];
  },
};

/** A Serious hit or a full monitor calls for a Crash Test. */
export const damageStep = harmStep<Sr3>((seat, boxes, was) =>
  afterHit(seat, { before: was.damage, level: levelOfBoxes(boxes), why: 'damage' }),
);
