/** When Karma or Edge is offered after a roll, and what is spent without asking. */

import type { Roll } from '../../dice/result.ts';
import type { Chase, Person } from '../chase/model.ts';
import { isAutomatic } from '../chase/roster.ts';
import type { RollAsk } from '../edition/asks.ts';
import type { Edition } from '../edition/edition.ts';
import type { LuckOffer } from '../edition/luck.ts';
import { neededResult } from './rolls.ts';

function couldMatter({ worth }: RollAsk, roll: Roll, rival: number, offer: LuckOffer, points: number): boolean {
  if (!worth) return true;
  // What is burnt can be burnt again, and it may take all the points to reach the next step.
  const further = offer.burns ? points - offer.cost : 0;
  const now = worth(roll.result, rival);
  return offer
    .odds(roll)
    .some(({ result, mishap }) => worth(result + further, rival) !== now || mishap !== roll.mishap);
}

/** What the roller may spend on this roll now, the best first. `rival` is the result that it is made against. */
export function luckOffers({ luck }: Edition, ask: RollAsk, roll: Roll, rival = 0): LuckOffer[] {
  const { who } = ask;
  const points = ask.noLuck || who.orders.luck === 'never' ? 0 : luck.points(who);
  if (points <= 0) return [];
  const needed = ask.enough ?? neededResult(ask, roll.check, rival);
  const wentBadly = roll.mishap !== undefined || (needed !== undefined && roll.result < needed);
  if (!wentBadly && who.orders.luck !== 'always') return [];
  return luck
    .offers(who, roll, needed)
    .filter((offer) => offer.cost <= points && couldMatter(ask, roll, rival, offer, points));
}

export function spendsUnasked(who: Person): boolean {
  return isAutomatic(who) || who.orders.luck === 'spend';
}

/** Whether play stops for their luck only where much is to be gained. A test outside a chase holds nobody up. */
export function isAskedSparingly({ loose }: Chase, who: Person): boolean {
  return !loose && who.orders.luck === 'ask' && !isAutomatic(who);
}

/** Unasked, one offer is taken at most, and nothing is burnt. */
export function unaskedOffer(roll: Roll, offers: readonly LuckOffer[]): LuckOffer | undefined {
  return roll.luck ? undefined : offers.find((offer) => !offer.burns);
}
