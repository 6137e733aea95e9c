/**
 * The exact chance of what a roll is for. It counts the pool dice, Karma and Edge that NPCs and standing orders are
 * sure to add, on either side, and nothing that a person would first be asked about.
 */

import { LRUCache } from 'lru-cache';
import type { Check } from '../../dice/check.ts';
import { poolSize, targetNumber, total } from '../../dice/check.ts';
import type { Roll } from '../../dice/result.ts';
import type { Possible, Throw } from '../../dice/throws.ts';
import { throwsOf } from '../../dice/throws.ts';
import { refused } from '../../refusal.ts';
import type { Chase } from '../chase/model.ts';
import { effectsAfter } from '../chase/running.ts';
import type { Goal, Later, RollAsk } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';
import { luckOffers, spendsUnasked, unaskedOffer } from '../play/luck.ts';
import type { Prepared } from '../play/rolls.ts';
import { prepare, spendPool } from '../play/rolls.ts';
import { standingRoll } from '../play/standing-roll.ts';

/** A roll as it will be made. One that has been made already has its `roll`. */
export interface Contender {
  ask: RollAsk;
  prepared: Prepared;
  roll?: Roll | undefined;
}

/** One way in which a contender's roll can stand. */
interface Standing extends Possible {
  /** The first throw, while luck may yet be spent on it unasked. */
  open?: Roll | undefined;
  spent: number;
  /** Its number among the standings of its roll. */
  index: number;
}

function merged(throws: readonly Throw[]): Standing[] {
  const byOutcome = new Map<string, Standing>();
  for (const { chance, roll } of throws) {
    const { result, mishap } = roll;
    const key = `${result} ${mishap}`;
    const one = byOutcome.get(key) ?? { chance: 0, result, mishap, open: undefined, spent: 0, index: byOutcome.size };
    one.chance += chance;
    byOutcome.set(key, one);
  }
  return [...byOutcome.values()];
}

/** A check's throws, and what they come to with no luck spent. */
interface Ways {
  throws: Throw[];
  standings: Standing[];
}

/** The same few checks come up again and again, within one goal and from one button to the next. */
const KNOWN = new LRUCache<string, Ways>({
  maxSize: 4 * 2 ** 20,
  // Roughly in bytes. A big pool of exploding dice has thousands of throws.
  sizeCalculation: ({ throws }) => throws.reduce((bytes, { roll }) => bytes + 200 + 8 * roll.faces.length, 1),
});

function shapeOf(check: Check): string {
  const dice = `${check.kind} ${poolSize(check)}`;
  if (check.kind === 'target') return `${dice} ${targetNumber(check)} ${total(check.extra ?? [])}`;
  if (check.kind === 'hits') return `${dice} ${check.limit && total(check.limit)} ${check.explode} ${check.bought}`;
  return check.kind === 'sum' ? `${dice} ${total(check.bonus)}` : dice;
}

function waysOf({ prepared: { check }, roll: made }: Contender): Ways {
  const key = made ? undefined : shapeOf(check);
  const known = key && KNOWN.get(key);
  if (known) return known;
  const throws = made ? [{ chance: 1, roll: made }] : throwsOf(check);
  const ways = { throws, standings: merged(throws) };
  if (key) KNOWN.set(key, ways);
  return ways;
}

function standingsOf({ edition }: Game, contender: Contender): Standing[] {
  const { ask, prepared, roll: made } = contender;
  const { throws, standings } = waysOf(contender);
  if (!spendsUnasked(ask.who) || ask.noLuck || edition.luck.points(ask.who) <= 0) return standings;
  return throws.map(({ chance, roll }, index) => {
    const open = made ?? { ...roll, check: prepared.check };
    return { chance, result: roll.result, mishap: roll.mishap, open, spent: 0, index };
  });
}

type AfterLuck = { chance: number; next: Standing }[] | undefined;

/** A contender's first standings, and what becomes of one if its roller is sure to spend luck on it now. */
interface Prospects {
  standings: Standing[];
  afterLuck(standing: Standing, rival?: Standing): AfterLuck;
}

/** Equal outcomes of luck are one object, so that what follows from each is worked out once. */
function prospectsOf(game: Game, contender: Contender): Prospects {
  const standings = standingsOf(game, contender);
  const outcomes = new Map<string, Standing>();
  const known: { byRival: AfterLuck[]; byOffer: Map<string, AfterLuck> }[] = [];
  const outcome = ({ result, mishap }: Possible, spent: number): Standing => {
    const key = `${result} ${mishap} ${spent}`;
    const index = standings.length + outcomes.size;
    const standing = outcomes.get(key) ?? { chance: 1, result, mishap, open: undefined, spent, index };
    outcomes.set(key, standing);
    return standing;
  };
  const afterLuck: Prospects['afterLuck'] = ({ open, index }, rival) => {
    if (!open) return undefined;
    known[index] ??= { byRival: [], byOffer: new Map() };
    const [{ byRival, byOffer }, against] = [known[index], rival?.result ?? 0];
    if (against in byRival) return byRival[against];
    const offer = unaskedOffer(open, luckOffers(game.edition, contender.ask, open, against));
    const name = `${offer?.id} ${offer?.label}`;
    byRival[against] =
      byOffer.get(name) ?? offer?.odds(open).map((one) => ({ chance: one.chance, next: outcome(one, offer.cost) }));
    byOffer.set(name, byRival[against]);
    return byRival[against];
  };
  return { standings, afterLuck };
}

/** A weighted mean that is exactly 0 or 1 only if every term is, so that rounding promises nothing. */
export function mean<T extends { chance: number }>(ways: readonly T[], of: (way: T) => number): number {
  let sum = 0;
  let certain = true;
  for (const way of ways) {
    const value = of(way);
    sum += way.chance * value;
    certain &&= value === 1;
  }
  return certain ? 1 : Math.min(sum, 1 - Number.EPSILON);
}

/** Runs `work` on the chase as these rolls would leave its pools, its luck and its running effects. */
function afterRolls(chase: Chase, contenders: readonly Contender[], work: () => number): number {
  const { effects } = chase;
  const before = contenders.map(({ ask: { who } }) => ({ who, pools: who.pools, luckSpent: who.luckSpent }));
  try {
    for (const { ask, prepared } of contenders) {
      ask.who.pools = { ...ask.who.pools };
      ask.who.luckSpent += prepared.luck;
      spendPool(chase, ask, prepared.pool);
      chase.effects = effectsAfter(chase, ask);
    }
    return work();
  } finally {
    chase.effects = effects;
    for (const { who, pools, luckSpent } of before) {
      who.pools = pools;
      who.luckSpent = luckSpent;
    }
  }
}

export function laterIn(game: Game): Later {
  return (ask, chance, against) => chanceOf(game, unasked(game, ask), against && unasked(game, against), chance);
}

/** The chance of `goal`, over all the ways in which a roll and its rival can end up. */
export function chanceOf(game: Game, own: Contender, rival: Contender | undefined, goal: Goal['chance']): number {
  const later = laterIn(game);
  const spend = (contender: Contender | undefined, points = 0): void => {
    if (contender) contender.ask.who.luckSpent += points;
  };
  const over = (ours: Prospects, rivals: Prospects | undefined): number => {
    const settled: number[][] = [];
    const settle = (mine: Standing, theirs?: Standing): number => {
      const column = theirs?.index ?? 0;
      const row = settled[mine.index] ?? [];
      settled[mine.index] = row;
      row[column] ??= settleAnew(mine, theirs);
      return row[column];
    };
    const settleAnew = (mine: Standing, theirs?: Standing): number => {
      // Each side spends once at most, and a reroll on one side can give the other cause to.
      const improved = ours.afterLuck(mine, theirs);
      if (improved) return mean(improved, ({ next }) => settle(next, theirs));
      const answered = theirs && rivals?.afterLuck(theirs, mine);
      if (answered) return mean(answered, ({ next }) => settle(mine, next));
      spend(own, mine.spent);
      spend(rival, theirs?.spent);
      const chance = Number(goal({ result: mine.result, mishap: mine.mishap, rival: theirs }, later));
      spend(own, -mine.spent);
      spend(rival, -(theirs?.spent ?? 0));
      return chance;
    };
    return mean(ours.standings, (mine) =>
      rivals ? mean(rivals.standings, (theirs) => settleAnew(mine, theirs)) : settleAnew(mine),
    );
  };
  return afterRolls(game.chase, rival ? [own, rival] : [own], () =>
    over(prospectsOf(game, own), rival && prospectsOf(game, rival)),
  );
}

/** A roll with only what its roller is sure to put into it. */
export function unasked(game: Game, ask: RollAsk): Contender {
  const sure = prepare(game, ask, standingRoll(game.chase, ask) ?? {});
  const prepared = refused(sure) ? prepare(game, ask, {}) : sure;
  if (refused(prepared)) throw new Error(`A roll that nobody asked for was refused: ${prepared.reason}`);
  return { ask, prepared };
}
