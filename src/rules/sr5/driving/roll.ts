/** The driving roll, which every maneuver and reaction is made with (SR5 pp. 199-201). */

import type { Check, Part } from '../../dice/check.ts';
import { addParts, poolSize, terms, total } from '../../dice/check.ts';
import type { Id } from '../../engine/chase/kinds.ts';
import type { OptionChoice } from '../../engine/edition/actions.ts';
import { memoizeByName } from '../../memoize.ts';
import { capital } from '../../words.ts';
import { environmentPart } from '../combat/environment.ts';
import type { Difficulty, Environment } from '../data/tables.ts';
import { DICE, DIFFICULTY, TERRAIN } from '../data/tables.ts';
import type { Ask } from '../dice/checks.ts';
import { byAutopilot, hitsAsk, limitOf, noRoll, pilotDice, pool, whyHelpless } from '../dice/checks.ts';
import {
  hindrances,
  hotSimBonus,
  isPiloted,
  isUntrained,
  pilotSkill,
  rigBonus,
  rigOf,
  skillDice,
  skillKey,
} from '../driver.ts';
import type { Fact, FactOf } from '../facts.ts';
import type { Chase, Seat, Sr5, Vehicle } from '../schema.ts';
import { crashDv, isGlitchLikely, limitNote } from '../text/stakes.ts';

export interface DrivingRoll {
  title: string;
  limit: Environment;
  page: string;
  /** Before the control rig lowers it. */
  threshold?: Part[];
  /** It is forced on the driver, and costs no action. */
  reacting?: boolean | undefined;
  /** Failing it is a crash. */
  collision?: boolean | undefined;
  /** The vehicle that it is meant to hit or to keep in sight. */
  at?: Id | undefined;
  extra?: Part | false;
}

const partsFor = memoizeByName((difficulty: Difficulty) => {
  const [label, value] = [capital(difficulty.replace(/ \d$/, '')), DIFFICULTY[difficulty]];
  return { plain: { label, value }, assumed: { label: `${label} (assumed)`, value } };
});

export function difficultyPart(given: Difficulty | undefined, usual: Difficulty): Part {
  return given ? partsFor(given).plain : partsFor(usual).assumed;
}

const terrainPart = memoizeByName(
  (terrain: Vehicle['terrain']): Part => ({ label: `${terrain} terrain`, value: TERRAIN[terrain].threshold }),
);

/** Difficulty and terrain, before any control rig. */
export function maneuverThreshold({ terrain }: Vehicle, given: Difficulty | undefined): Part[] {
  return terms(difficultyPart(given, 'average'), terrainPart(terrain));
}

/** Bars a difficulty below the one that the rules or the GM have set. */
export function barEasier(given: Difficulty | undefined, usual: Difficulty): Fact | undefined {
  return given && DIFFICULTY[given] < DIFFICULTY[usual] ? { kind: 'sr5-gm-only', option: 'difficulty' } : undefined;
}

export function difficultyChoice(): OptionChoice {
  const levels: Difficulty[] = ['easy', 'average', 'hard', 'extreme'];
  return {
    label: 'Difficulty',
    variants: levels.map((difficulty) => ({ label: capital(difficulty), options: { difficulty } })),
  };
}

function drivingDice(chase: Chase, seat: Seat): Part[] {
  const { stats } = seat.person;
  const skill = pilotSkill(chase, seat);
  return addParts(
    skillDice(skill, { label: 'Reaction', value: stats.reaction }),
    stats.specialized && skill.value > 0 && { label: 'specialization', value: DICE.specialization },
    rigBonus(chase, seat),
    hotSimBonus(chase, seat),
  );
}

export function crashBody({ stats, assumed }: Vehicle): { body: number; assumed: boolean } {
  return { body: stats.body, assumed: assumed.includes('body') };
}

/** Says so when no roll within the limit can meet the threshold, or have a hit to `spare` over it. */
export function limitTooLow(check: Check, spare = false): FactOf<'sr5-limit-too-low'>[] {
  if (check.kind !== 'hits' || !check.limit || !check.threshold) return [];
  const [limit, threshold] = [total(check.limit), total(check.threshold)];
  return limit < threshold + Number(spare) ? [{ kind: 'sr5-limit-too-low', spare, working: { limit, threshold } }] : [];
}

function explain(ask: Ask, chase: Chase, seat: Seat, roll: DrivingRoll, piloted: boolean): void {
  const cause = roll.collision ? 'Failing' : 'A critical glitch';
  const dv = crashDv(crashBody(seat.vehicle));
  ask.notes = [...limitTooLow(ask.check).map(limitNote), `${cause} is a crash: ${dv} to the vehicle and all aboard`];
  if (roll.collision || isGlitchLikely(poolSize(ask.check))) ask.risks = [`${cause} is a crash`];
  const rating = roll.limit === 'speed' ? 'topSpeed' : 'handling';
  const uses: Sr5['field'][] = piloted ? ['pilot', rating] : [skillKey(chase, seat), 'reaction', rating];
  if (roll.threshold) uses.push('terrain');
  ask.uses = uses;
}

/** Pilot skill + Reaction, against a threshold or another roll (SR5 p. 199). */
export function drivingAsk(chase: Chase, seat: Seat, roll: DrivingRoll): Ask {
  const { person, vehicle } = seat;
  const { title, page, reacting = false } = roll;
  const piloted = isPiloted(seat, reacting);
  const rig = piloted ? 0 : rigOf(seat);
  let { threshold } = roll;
  if (threshold && (rig > 0 || total(threshold) < 1))
    threshold = pool(threshold, { label: 'control rig', value: 0 - Math.min(rig, total(threshold) - 1) });
  const untrained = !piloted && isUntrained(chase, seat) ? 'untrained' : undefined;
  const why = (reacting ? whyHelpless(chase, seat) : undefined) ?? untrained;
  if (why) return noRoll(person, title, why, threshold);

  const dice = piloted ? pilotDice(vehicle, 'maneuvering') : drivingDice(chase, seat);
  addParts(dice, environmentPart(chase, seat));
  for (const part of hindrances(chase, seat, piloted)) dice.push(part);
  const { flatTires } = vehicle.track;
  addParts(dice, flatTires > 0 && { label: 'flat tires', value: DICE.flatTire * flatTires }, roll.extra);
  const ask = hitsAsk(person, title, { dice, limit: limitOf(chase, seat, roll.limit, piloted), threshold, page });
  if (roll.collision) ask.stakes = 'harm';
  ask.purpose = 'driving';
  ask.at = roll.at;
  if (threshold) ask.worth = (hits) => Number(hits >= total(threshold));
  if (!chase.unread) explain(ask, chase, seat, roll, piloted);
  return piloted ? byAutopilot(ask, seat) : ask;
}
