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

/** The least chance that luck must add before a player is asked. Against harm, any will do. */
export const LEAST_GAIN: Record<Stakes, number> = {
  harm: Number.MIN_VALUE,
  contest: 0.25,
  attack: 0.5,
  minor: Number.POSITIVE_INFINITY,
};

/** What luck would be spent for: the roll's own goal while that is open, and otherwise to improve on the roll. */
function aimOf({ ask, roll }: Made, rival: Made | undefined): Goal {
  const { goal, worth, against, stakes } = ask;
  const theirs = rival?.roll.result ?? 0;
  const needed = ask.enough ?? neededResult(ask, roll.check, theirs);
  const improves: Goal['chance'] = ({ result }) =>
    result > roll.result && (!worth || worth(result, theirs) !== worth(roll.result, theirs));
  if (needed === undefined || roll.result >= needed) return { what: 'do better', chance: improves };
  if (stakes === 'harm' && goal && worth) return { what: 'take less damage', chance: improves };
  if (goal) return goal;
  return {
    what: against ? 'win the roll' : 'succeed',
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

/** A point is burnt for good only to keep harm off, so for anything else such an offer alone stops nothing. */
export function isWorthStopping(game: Game, offers: readonly LuckOffer[], own: Made, rival?: Made): boolean {
  const { stakes = 'contest' } = own.ask;
  if (own.roll.mishap) return true;
  if (stakes === 'minor') return false;
  const { kept, after } = luckOdds(game, own, rival);
  return offers.some((offer) => (stakes === 'harm' || !offer.burns) && after(offer) - kept >= LEAST_GAIN[stakes]);
}
