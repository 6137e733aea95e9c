import { takeWound } from '../../classic/combat/harm.ts';
import { isDown, type Level, MONITOR_BOXES, stage } from '../../classic/combat/monitor.ts';
import { bodilyAsk } from '../../classic/combat/resistance.ts';
import { driverOf, isIn, personById, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { bodySubject, isOnFoot, rigOf } from '../driver.ts';
import type { Chase, Person, Seat, Sr3, Step, Vehicle } from '../schema.ts';

/** What a rigged driver resists with Willpower when the vehicle takes Serious damage, or is destroyed. */
export const FEEDBACK = { page: 'SR3 p. 145', power: 6, serious: 'M', destroyed: 'S' } as const;

interface Hit {
  /** Boxes filled before it. */
  before: number;
  level: Level;
  why: string;
  /** Whether any damage calls for a Crash Test. By default only Serious damage or a full monitor does. */
  crashTest?: boolean | undefined;
}

/** What follows once a vehicle has taken a hit: its Crash Test, rigger feedback and a remote rigger's return. */
export function afterHit(seat: Seat, { before, level, why, crashTest }: Hit): Step[] {
  const { person, vehicle } = seat;
  const fresh = level !== 'none' && before < MONITOR_BOXES;
  const destroyed = fresh && vehicle.damage === MONITOR_BOXES;
  const grave = destroyed || (fresh && level === 'S');
  const steps: Step[] = [];
  if (fresh && (crashTest ?? grave)) steps.push({ kind: 'crash-test', vehicle: vehicle.id, why });
  if (grave && rigOf(seat) > 0) {
    steps.push({ kind: 'feedback', person: person.id, level: destroyed ? FEEDBACK.destroyed : FEEDBACK.serious });
  }
  if (person.vehicle !== vehicle.id) steps.push({ kind: 'eject', vehicle: vehicle.id });
  return steps;
}

export const feedbackStep: StepRuleOf<Sr3, 'feedback'> = {
  asks(chase, { person, level }) {
    const who = personById(chase, person);
    const { page, power } = FEEDBACK;
    const dice = [{ label: 'Willpower', value: who.stats.willpower }];
    const target = [{ label: 'Power', value: power }];
    const ask = bodilyAsk(who, bodySubject(chase, who), { power, level }, { page, dice, target });
    return [{ ...ask, title: 'Rigger feedback', uses: ['willpower'] }];
  },
  resolve({ step, rolls }) {
    for (const { who, roll, outcome } of rolls) outcome.push(takeWound(who, stage(step.level, -roll.result)));
    return [];
  },
};

/** A rigger whose drone is out of the chase is back in their own seat. Returns them, if there was one. */
export function ejectRigger(chase: Chase, drone: Vehicle): Person | undefined {
  const rigger = driverOf(chase, drone);
  if (isIn(drone) || rigger.vehicle === drone.id) return undefined;
  const autopilot = chase.people.find((person) => person.autopilot && person.vehicle === drone.id);
  if (!autopilot) return undefined;
  drone.driver = autopilot.id;
  const home = vehicleById(chase, rigger.vehicle);
  if (driverOf(chase, home).autopilot) home.driver = rigger.id;
  return rigger;
}

export const ejectStep: StepRuleOf<Sr3, 'eject'> = {
  resolve({ chase, step, say }) {
    const drone = vehicleById(chase, step.vehicle);
    const rigger = ejectRigger(chase, drone);
    if (rigger) say({ kind: 'sr3-ejected', person: rigger.id, from: drone.id, into: rigger.vehicle });
    return [];
  },
};

/** Someone on foot who goes down is out of the chase. */
export function stopIfDown(chase: Chase, person: Person): void {
  const walker = vehicleById(chase, person.vehicle);
  if (!isOnFoot(walker) || walker.driver !== person.id || !isDown(person.track)) return;
  walker.status = 'stopped';
  walker.track.speed = 0;
}
