import * as z from 'zod';
import {
  type Check,
  passMark,
  poolSize,
  withDice,
  withDiceOf,
  withHelp,
  withModifier,
  withTeamwork,
} from '../../dice/check.ts';
import type { Roll } from '../../dice/result.ts';
import { enterRoll, roll } from '../../dice/roll.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { count } from '../../words.ts';
import type { Label, Roller } from '../chase/events.ts';
import type { Answer, Chase, Person, Values } from '../chase/model.ts';
import { isDriving, seatOf } from '../chase/roster.ts';
import { effectsAfter, effectsOn } from '../chase/running.ts';
import { upkeepOf } from '../crew/kept.ts';
import type { PoolOffer, RollAsk } from '../edition/asks.ts';
import { range } from '../edition/define.ts';
import type { Game } from '../edition/edition.ts';
import type { Run } from './run.ts';

/** The `pool` option, for the actions whose roll can take pool dice. */
export const poolOption = range(0, 50);

/** The options of a roll in every edition. */
export const ROLL_OPTIONS = {
  modifier: range(-LIMITS.modifier, LIMITS.modifier),
  rolled: z.array(range(1, 999)).max(LIMITS.dice),
};

export function numberIn(options: Values, key: string): number | undefined {
  const value = options[key];
  return typeof value === 'number' ? value : undefined;
}

export function requirePoolDice(who: Person | undefined, offer: PoolOffer | undefined, wanted: number): Result<void> {
  if (wanted <= (offer?.max ?? 0)) return;
  if (!offer || !who) return refuse('No pool dice can go into this roll. Leave pool out.');
  return refuse(
    `${who.name} can put at most ${count(offer.max, `${offer.name} die`, `${offer.name} dice`)} into this roll: ${offer.why}. Lower pool.`,
  );
}

function lastingModifiers({ chase }: Game, ask: RollAsk): Check {
  let { check } = ask;
  if (ask.routine || ask.unmodified) return check;
  const { who } = ask;
  const seat = seatOf(chase, who);
  if (isDriving(seat)) for (const part of seat.vehicle.modifiers) check = withModifier(check, part);
  for (const part of who.modifiers) check = withModifier(check, part);
  if (chase.effects.length === 0) return check;
  for (const { label, help, keeping, teamwork } of effectsOn(chase, ask)) {
    const part = { label, value: ask.purpose === 'attacks' ? help : (keeping?.inSearches ?? help) };
    check = teamwork ? withTeamwork(check, part) : withHelp(check, part);
  }
  return upkeepOf(chase, who).reduce(withHelp, check);
}

export interface Prepared {
  check: Check;
  pool: number;
  luck: number;
}

/** The pool dice of a roll whose options name none. */
export function unaskedPoolDice({ pool }: RollAsk): number {
  return pool ? Math.min(pool.spend ?? 0, pool.max) : 0;
}

/** The check with the modifiers that last and with so many pool dice. These are named right after the skill that they back. */
function withPool(game: Game, ask: RollAsk, pool: number): Check {
  const check = lastingModifiers(game, ask);
  if (pool <= 0 || !ask.pool) return check;
  const { dice } = check;
  const added = { label: ask.pool.name, value: pool };
  return withDiceOf(check, dice.length === 1 && dice[0] ? [dice[0], added] : dice.toSpliced(1, 0, added));
}

/** A roll that nobody asked for cannot be refused, so it is cut to the limit in plain sight. */
function withinDiceLimit(check: Check): Check {
  const excess = poolSize(check) - LIMITS.dice;
  return excess > 0 ? withDice(check, { label: 'over the dice limit', value: -excess }) : check;
}

/** The check as it will be rolled, with pool dice, modifiers and any Karma or Edge spent ahead of it. */
export function prepare(game: Game, ask: RollAsk, options: Values): Result<Prepared> {
  const pool = numberIn(options, 'pool') ?? unaskedPoolDice(ask);
  const tooMany = requirePoolDice(ask.who, ask.pool, pool);
  if (refused(tooMany)) return tooMany;
  const modifier = numberIn(options, 'modifier') ?? 0;
  if (modifier !== 0 && ask.check.kind === 'open') return refuse('An Open Test takes no modifier. Leave it out.');

  const check = withModifier(withPool(game, ask, pool), { label: 'modifier', value: modifier });
  const { luck } = game.edition;
  const boosted = luck.before(game.chase, ask, check, options);
  if (refused(boosted)) return boosted;
  if (boosted.cost > luck.points(ask.who)) {
    return refuse(`That costs ${boosted.cost} ${luck.name}, and ${ask.who.name} has ${luck.points(ask.who)} left.`);
  }
  const dice = poolSize(boosted.check);
  if (dice > LIMITS.dice && Object.keys(options).length > 0) {
    return refuse(`A roll takes at most ${LIMITS.dice} dice, and this one would take ${dice}.`);
  }
  return { check: withinDiceLimit(boosted.check), pool, luck: boosted.cost };
}

function answerWith({ chase }: Run, ask: RollAsk, made: Roll, pool: number): Answer {
  if (chase.effects.length > 0) chase.effects = effectsAfter(chase, ask);
  return { who: ask.who.id, pool, choice: undefined, roll: made, own: undefined, final: false };
}

/** A roll about which nothing is said but its pool dice, which are within what the ask offers. */
export function makePlainRoll(run: Run, ask: RollAsk, pool: number): Answer {
  return answerWith(run, ask, roll(withinDiceLimit(withPool(run, ask, pool)), run.dice), pool);
}

export function makeRoll(run: Run, ask: RollAsk, options: Values): Result<Answer> {
  const prepared = prepare(run, ask, options);
  if (refused(prepared)) return prepared;
  const { check, pool, luck } = prepared;
  const entered = options.rolled === undefined ? undefined : ROLL_OPTIONS.rolled.parse(options.rolled);
  const made = entered ? enterRoll(check, entered) : roll(check, run.dice);
  if (refused(made)) return made;
  ask.who.luckSpent += luck;
  return answerWith(run, ask, made, pool);
}

/** The result that a roll needs, given that of the roll that it is made against. */
export function neededResult({ against, needs }: RollAsk, check: Check, rival = 0): number | undefined {
  if (!against) return needs ?? passMark(check);
  return against.winsTies ? rival : rival + 1;
}

export function spendPool({ loose }: Chase, { who, pool }: RollAsk, dice: number): void {
  // Outside a chase a pool stays full.
  if (pool && dice > 0 && !loose) who.pools[pool.name] = Math.max(0, (who.pools[pool.name] ?? 0) - dice);
}

export function titleOf({ title: label, target, detail }: RollAsk): Label {
  return { label, target, detail };
}

export function rollerOf(chase: Chase, { who, subject }: RollAsk): Roller {
  const vehicle = subject === 'occupant' ? who.vehicle : seatOf(chase, who).vehicle.id;
  return { person: who.id, vehicle, subject: subject ?? (who.autopilot ? 'person' : undefined) };
}
