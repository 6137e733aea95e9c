import { requireGiven } from '../../engine/chase/one-off.ts';
import { isDriving, vehicleById } from '../../engine/chase/roster.ts';
import { CRASH_IT, type Rolled } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse } from '../../refusal.ts';
import { collisionBlow, occupantsSuffer } from '../combat/blow.ts';
import { DRIVING, ROAD, STATE, wordsIn } from '../data/conditions.ts';
import { skillKey } from '../driver.ts';
import { resultFact } from '../facts.ts';
import { difficultySchema } from '../schema/stats.ts';
import { action, type Sr5, type Step, type Vehicle } from '../schema.ts';
import { settleLinks } from './links.ts';
import { isOnFoot, nameOf } from './vehicle.ts';

/** Leaves it to the GM whether this roll ends in a crash. */
export function offerCrash(rolled: Rolled<Sr5>): void {
  rolled.offer = CRASH_IT;
}

/** A crash and all that follows from it. Its DV is the vehicle's own Body (SR5 p. 201). */
export function crashOf(vehicle: Vehicle): Step[] {
  const blow = collisionBlow(vehicle.stats.body, 'crash');
  const { id } = vehicle;
  return [
    { kind: 'crash', vehicle: id },
    { kind: 'vehicle-damage', vehicle: id, blow },
    ...occupantsSuffer(vehicle, blow),
  ];
}

/** A critical glitch on a driving roll is a crash. A plain one "nearly always" is, which only the GM can judge. */
export function mishapOf(rolled: Rolled<Sr5>, vehicle: Vehicle): Step[] {
  if (rolled.roll.mishap === 'critical glitch') return crashOf(vehicle);
  if (rolled.roll.mishap) {
    rolled.outcome.push(resultFact('glitch-for-gm'));
    offerCrash(rolled);
  }
  return [];
}

export const crashAction = action({
  summary: 'Avoid a crash, or suffer it',
  options: { difficulty: difficultySchema },
  fields: ['skill', 'handling', 'reaction', 'body', 'armor', 'speed', 'rig', 'terrain'],
  conditions: { ...DRIVING, ...STATE, drone: { drone: true }, bike: { type: 'bike' } },
  rolls: true,
  plan(chase, seat, { difficulty, ...options }) {
    const { vehicle } = seat;
    const name = nameOf(vehicle);
    if (isOnFoot(vehicle)) return refuse(`${name} is on foot and cannot crash. The GM can use /chase damage.`);
    if (!isDriving(seat)) return refuse(`Only the driver can crash ${name}. The GM can call for it with as.`);
    if (vehicle.status === 'crashed' || vehicle.status === 'wrecked') {
      return refuse(
        `${name} has ${vehicle.status === 'crashed' ? 'crashed' : 'been wrecked'} already. See /chase status.`,
      );
    }
    // A skill or a difficulty asks for one last test to avoid it.
    const avoidable = difficulty !== undefined || 'skill' in options;
    const idle = avoidable ? undefined : wordsIn(options).find((word) => word in ROAD);
    if (idle)
      return refuse(`"${idle}" counts only in a test to avoid the crash. Give difficulty for one, or leave it out.`);
    const steps: Step[] = avoidable
      ? [{ kind: 'vehicle-test', vehicle: vehicle.id, difficulty, collision: true, reacting: true }]
      : crashOf(vehicle);
    const needs: Sr5['field'][] = avoidable ? [skillKey(chase, seat), 'handling'] : ['body'];
    return requireGiven(chase, seat, needs) ?? { label: 'Crash', cost: 'none', steps };
  },
});

/** The vehicle stands still and is out of the chase. */
export function stopDead(vehicle: Vehicle): void {
  if (vehicle.status !== 'wrecked') vehicle.status = 'crashed';
  vehicle.track.speed = 0;
}

export const crashStep: StepRuleOf<Sr5, 'crash'> = {
  resolve({ chase, step, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    stopDead(vehicle);
    say({ kind: 'sr5-crash', vehicle: vehicle.id, working: { body: vehicle.stats.body } });
    for (const fact of settleLinks(chase)) say(fact);
    return [];
  },
};
