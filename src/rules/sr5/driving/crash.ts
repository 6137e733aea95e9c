import { requireGiven } from '../../engine/chase/one-off.ts';
import { isDriving, occupantsOf, seatOf, vehicleById } from '../../engine/chase/roster.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse } from '../../refusal.ts';
import { count } from '../../words.ts';
import { collisionBlow, occupantsSuffer } from '../combat/damage.ts';
import { isDown } from '../combat/wounds.ts';
import { DRIVING, STATE } from '../data/conditions.ts';
import { CRASH, PAGES } from '../data/tables.ts';
import { hitsAsk, pool } from '../dice/checks.ts';
import { skillKey, woundPart } from '../driver.ts';
import { action, type Chase, type Person, type Sr5, type Step, type Vehicle } from '../schema.ts';
import { difficultySchema } from '../stats.ts';
import { settleLinks } from './links.ts';
import { isOnFoot, nameOf } from './vehicle.ts';

const CRASH_IT = { label: 'Crash it', test: 'crash' } as const;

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
    rolled.outcome.push('The GM decides whether the glitch is a crash');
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
    const steps: Step[] = avoidable
      ? [{ kind: 'vehicle-test', vehicle: vehicle.id, difficulty, collision: true, reacting: true }]
      : crashOf(vehicle);
    const needs = avoidable ? [skillKey(chase, seat), 'handling'] : ['body'];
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
    const lead = `${nameOf(vehicle)} crashes: DV ${vehicle.stats.body} (its Body, at any speed), AP ${CRASH.ap}`;
    say(`${[lead, ...settleLinks(chase)].join('. ')}.`);
    return [];
  },
};

/** A second fright keeps the larger penalty and the later end. */
function shake(chase: Chase, { track }: Person, penalty: number): void {
  track.shaken = Math.max(track.shaken, penalty);
  track.shakenUntil = Math.max(track.shakenUntil, chase.turn + penalty);
}

export const composureStep: StepRuleOf<Sr5, 'composure'> = {
  asks: (chase, step) =>
    occupantsOf(chase, vehicleById(chase, step.vehicle))
      .filter((person) => !isDown(person))
      .map((person) => {
        const { willpower, charisma } = person.stats;
        const attributes = [
          { label: 'Willpower', value: willpower },
          { label: 'Charisma', value: charisma },
        ];
        const dice = pool(attributes, woundPart(seatOf(chase, person)));
        const threshold = [{ label: 'Collision', value: CRASH.composure }];
        const ask = hitsAsk(person, 'Composure', { dice, threshold, page: PAGES.crash });
        return { ...ask, subject: 'person' as const, unmodified: true, uses: ['willpower', 'charisma'] };
      }),
  resolve({ chase, rolls }) {
    for (const { who, roll, outcome } of rolls) {
      const missed = CRASH.composure - roll.result;
      if (missed > 0) shake(chase, who, missed);
      const penalty = `-${count(missed, 'die', 'dice')} for this turn and ${missed} more`;
      outcome.push(missed > 0 ? `Shaken: ${penalty}` : 'Keeps their nerve');
    }
    return [];
  },
};
