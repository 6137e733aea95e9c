/** `/crew spot`: calling the road for a driver's next roll, or finding a way through the hazard ahead. */

import * as z from 'zod';
import type { Part } from '../dice/check.ts';
import { GRADES, type Grade } from '../engine/chase/effects.ts';
import type { Types, Vehicle } from '../engine/chase/model.ts';
import { isDriving } from '../engine/chase/roster.ts';
import { effectOn } from '../engine/crew/rows.ts';
import type { RollAsk } from '../engine/edition/asks.ts';
import { type CrewAct, type CrewAction, type CrewChoice, OUR_RULING } from '../engine/edition/crew.ts';
import type { Game } from '../engine/edition/edition.ts';
import { easeHazard, hazardBefore } from '../engine/road/ahead.ts';
import { facingOf } from '../engine/road/facing.ts';
import { type Result, refuse } from '../refusal.ts';
import { bareChance, type GameOf, passes, type SkillRoller } from './skills.ts';

export interface Spotting<T extends Types> {
  game: GameOf<T>;
  skillRoll: SkillRoller<T>;
  /** The helper's roll. Its `needs` is the least that helps. */
  lookout(act: CrewAct<T>): RollAsk<T>;
  /** What that result adds to the driver's roll. */
  gain(act: CrewAct<T>, result: number): number;
  unit: 'dice' | 'successes';
  /** Whether half an action is enough, for someone who has no more left. */
  inHalfAction: boolean;
  /** What a skill must beat to help with a hazard. */
  hazardDifficulty: Part;
}

/** The label of its running effect. */
const SPOTTER = 'Spotter';
/** Spotting is worth less than a fair shot, but more than an idle action at all but the worst odds. */
const WORTH = { trying: 0.023, spot: 0.04, hazard: 0.14 };
/** At worse odds than this, a passenger does better to spot. */
const LONG_SHOT = 0.2;

/** The actor's best roll among the skills that help with the hazard ahead, if help would count. */
function hazardRoll<T extends Types>(rules: Spotting<T>, act: CrewAct<T>): RollAsk<T> | undefined {
  const hazard = act.seat.person.autopilot ? undefined : hazardBefore(rules.game(act), act.targetSeat.vehicle);
  if (!hazard?.canEase) return undefined;
  const test = { title: 'Help with the hazard', page: OUR_RULING, difficulty: [rules.hazardDifficulty] };
  const asks = hazard.crew.map((skill) => rules.skillRoll(act, skill, test));
  return asks.reduce((best, ask) => (bareChance(ask) > bareChance(best) ? ask : best));
}

function requireHazard<T extends Types>(rules: Spotting<T>, act: CrewAct<T>): Result<void> {
  const { name } = act.targetSeat.vehicle;
  if (hazardRoll(rules, act)) return;
  return refuse(
    hazardBefore(rules.game(act), act.targetSeat.vehicle)
      ? `Nothing more can make that hazard easier for ${name}. Leave hazard out, and spot for its next roll.`
      : `No hazard lies ahead of ${name}. Leave hazard out, and spot for its next roll.`,
  );
}

function requireUnspotted<T extends Types>(rules: Spotting<T>, act: CrewAct<T>): Result<void> {
  const { id, name } = act.targetSeat.vehicle;
  if (act.chase.effects.some(({ holder, label }) => holder === id && label === SPOTTER)) {
    return refuse(`${name} has a spotter's help waiting, and it does not stack. Spot again after its next roll.`);
  }
  if (rules.gain(act, Number.POSITIVE_INFINITY) === 0) {
    return refuse(`Help counts only up to the driver's skill, and ${name}'s is 0. Pick another action.`);
  }
}

/** A hazard that a GM has named is called by no name here, since what an NPC does is kept in the log. */
function labelOf<T extends Types>(rules: Spotting<T>, act: CrewAct<T>): string {
  const hazard = act.options.hazard === true ? hazardBefore(rules.game(act), act.targetSeat.vehicle) : undefined;
  const own = act.target === act.seat.vehicle.id;
  if (!hazard) return own ? 'Spot for the driver' : 'Spot for';
  const name = typeof hazard.placed.hazard === 'string' ? hazard.name.toLowerCase() : 'hazard';
  return `Find a way past the ${name}${own ? '' : ' for'}`;
}

/** Makes the hazard ahead easier for this vehicle, and gives the grade that is left of its test. */
function ease(game: Game, vehicle: Vehicle): Grade | undefined {
  easeHazard(game, vehicle);
  const ahead = hazardBefore(game, vehicle);
  const left = ahead && facingOf(game, ahead.placed, vehicle)?.grade;
  return GRADES.find((grade) => grade === left);
}

function spotRow<T extends Types>(rules: Spotting<T>): CrewChoice<T> {
  const roll = (act: CrewAct<T>): RollAsk<T> => {
    const ask = (act.options.hazard === true && hazardRoll(rules, act)) || rules.lookout(act);
    const what = act.options.hazard === true ? 'make its test easier' : 'help the next driving roll';
    ask.stakes = 'minor';
    ask.goal = { what, chance: ({ result }) => passes(ask, result) };
    return ask;
  };
  return {
    name: 'Spot',
    vary: (act) => ({
      label: act.chase.unread ? '' : labelOf(rules, act),
      cost: rules.inHalfAction && act.seat.person.half ? 'simple' : 'complex',
    }),
    aim: 'friend',
    cost: 'complex',
    reason: 'no shot',
    known: (seat) => !isDriving(seat),
    defaults(act) {
      const ask = hazardRoll(rules, act);
      return { hazard: ask !== undefined && bareChance(ask) >= LONG_SHOT };
    },
    may(act) {
      const { seat, targetSeat, options } = act;
      if (targetSeat.person === seat.person) {
        return refuse(`${seat.person.name} is driving, and cannot be their own spotter. Name an ally in target.`);
      }
      return options.hazard === true ? requireHazard(rules, act) : requireUnspotted(rules, act);
    },
    worth(act) {
      const chance = bareChance(roll(act));
      return act.options.hazard === true ? WORTH.hazard * chance : WORTH.trying + WORTH.spot * chance;
    },
    roll,
    effects(act, { result }) {
      const by = act.options.hazard === true ? 0 : rules.gain(act, result);
      return by > 0
        ? [effectOn(act.target, SPOTTER, { kind: 'help', by, on: 'driving', lasts: 'roll', teamwork: true })]
        : [];
    },
    after(act, { hits, tell }) {
      const [person, vehicle] = [act.seat.person.id, act.target];
      const ask = act.options.hazard === true ? hazardRoll(rules, act) : undefined;
      const worked = ask !== undefined && passes(ask, hits);
      const grade = worked ? ease(rules.game(act), act.targetSeat.vehicle) : undefined;
      if (ask) tell({ kind: 'crew-eased', person, vehicle, worked, grade });
      else tell({ kind: 'crew-spotted', person, vehicle, by: rules.gain(act, hits), unit: rules.unit });
      return [];
    },
  };
}

export function spotAction<T extends Types>(rules: Spotting<T>): CrewAction<T> {
  return {
    summary: 'Call the road for a driver',
    tip: {
      about:
        "Helps your driver's next roll, or an ally's. With a hazard ahead, it makes that a grade easier instead, unless you give hazard:False.",
      example: '',
      topic: 'Spotting',
    },
    options: { hazard: z.boolean() },
    rows: [spotRow(rules)],
    able: () => true,
    unable: () => '',
  };
}
