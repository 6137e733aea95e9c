/** What Karma or Edge could still make of a roll, and whether that is worth stopping play for. */

import type { Roll } from '../../dice/result.ts';
import type { Possible } from '../../dice/throws.ts';
import type { Goal, RollAsk, Stakes } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';
import type { LuckOffer } from '../edition/luck.ts';
import { neededResult } from '../play/rolls.ts';
import { type Contender, chanceOf, mean } from './chance.ts';

/** A roll that is on the table, with the pool dice that went into it. */
export interface Made {
  ask: RollAsk;
  roll: Roll;
  pool: number;
}

const [ANY, NEVER] = [Number.MIN_VALUE, Number.POSITIVE_INFINITY];

/** The least chance that luck must add before a player is asked: at first, and once they have chosen to save it. */
const LEAST_GAIN: Record<Stakes | 'defense', { first: number; saving: number }> = {
  harm: { first: ANY, saving: ANY },
  defense: { first: 0.5, saving: 0.5 },
  contest: { first: 0.4, saving: 0.75 },
  attack: { first: 0.75, saving: NEVER },
  minor: { first: NEVER, saving: NEVER },
};

/** Someone who is saving their luck is asked about damage only where it would keep a whole box off, on average. */
const LEAST_BOXES_SAVED = 1;

function stakesOf({ stakes, saves, purpose, against, at }: RollAsk): keyof typeof LEAST_GAIN {
  if (saves) return 'defense';
  if (stakes) return stakes;
  if (against?.winsTies) return 'defense';
  if (purpose === 'driving') return 'contest';
  return against || at !== undefined ? 'attack' : 'minor';
}

/** Its `worth` is in boxes. */
function isResistance({ stakes, saves, goal, worth, against }: RollAsk): boolean {
  return stakes === 'harm' && !saves && goal !== undefined && worth !== undefined && against === undefined;
}

/** What luck would be spent for: the roll's own goal while that is open, and otherwise to improve on the roll. */
function aimOf({ ask, roll }: Made, rival: Made | undefined): Goal {
  const { goal, saves, worth, against } = ask;
  const theirs = rival?.roll.result ?? 0;
  const needed = ask.enough ?? neededResult(ask, roll.check, theirs);
  const improves: Goal['chance'] = ({ result }) =>
    result > roll.result && (!worth || worth(result, theirs) !== worth(roll.result, theirs));
  if (needed === undefined || roll.result >= needed) return { what: 'do better', chance: improves };
  if (isResistance(ask)) return { what: 'take less damage', chance: improves };
  if (goal && !saves) return goal;
  return {
    what: saves ?? (against ? 'win the roll' : 'succeed'),
    chance: ({ result, rival }) => result >= (ask.enough ?? neededResult(ask, roll.check, rival?.result) ?? 0),
  };
}

function contender({ ask, roll, pool }: Made, luck = 0): Contender {
  return { ask, roll, prepared: { check: roll.check, pool, luck } };
}

export interface LuckOdds {
  /** It finishes "61% to ...". */
  what: string;
  /** Its chance as the roll stands. */
  kept: number;
  after(offer: LuckOffer): number;
}

/** The chances count what the other side has rolled, and the luck that it is sure to answer with. */
export function luckOdds(game: Game, own: Made, rival?: Made): LuckOdds {
  const { what, chance } = aimOf(own, rival);
  const endingAs = ({ result, mishap }: Pick<Possible, 'result' | 'mishap'>, cost: number): number =>
    chanceOf(
      game,
      contender({ ...own, roll: { ...own.roll, result, mishap } }, cost),
      rival && contender(rival),
      chance,
    );
  return {
    what,
    kept: endingAs(own.roll, 0),
    after: (offer) => mean(offer.odds(own.roll).filter(Boolean), (way) => endingAs(way, offer.cost)),
  };
}

function boxesSaved({ ask: { worth }, roll }: Made, offer: LuckOffer): number {
  const boxes = (result: number): number => worth?.(result, 0) ?? 0;
  return offer
    .odds(roll)
    .reduce((sum, { chance, result }) => sum + chance * Math.abs(boxes(result) - boxes(roll.result)), 0);
}

/** A point is burnt for good only to keep harm off, so for anything else such an offer alone stops nothing. */
export function isWorthStopping(game: Game, offers: readonly LuckOffer[], own: Made, rival?: Made): boolean {
  const { ask, roll } = own;
  const stakes = stakesOf(ask);
  const least = LEAST_GAIN[stakes][ask.who.savesLuck ? 'saving' : 'first'];
  if (roll.mishap && (stakes !== 'minor' || ask.purpose === 'driving')) return true;
  if (least === NEVER) return false;
  if (ask.who.savesLuck && isResistance(ask))
    return offers.some((offer) => !offer.burns && boxesSaved(own, offer) >= LEAST_BOXES_SAVED);
  const { kept, after } = luckOdds(game, own, rival);
  return offers.some((offer) => (stakes === 'harm' || !offer.burns) && after(offer) - kept >= least);
}
