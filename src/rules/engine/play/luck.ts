/** When Karma or Edge is offered after a roll, and what is spent without asking. */

import type { Roll } from '../../dice/result.ts';
import type { Person } from '../chase/model.ts';
import { isAutomatic } from '../chase/roster.ts';
import type { RollAsk } from '../edition/asks.ts';
import type { Edition } from '../edition/edition.ts';
import type { LuckOffer } from '../edition/luck.ts';

function couldMatter({ worth }: RollAsk, roll: Roll, offer: LuckOffer, points: number): boolean {
  if (!worth) return true;
  // What is burnt can be burnt again, and it may take all the points to reach the next step.
  const further = offer.burns ? points - offer.cost : 0;
  return offer
    .odds(roll)
    .some(({ result, mishap }) => worth(result + further) !== worth(roll.result) || (roll.mishap && !mishap));
}

/** What the roller may spend on this roll now, the best first. */
export function luckOffers({ luck }: Edition, ask: RollAsk, roll: Roll, needed: number | undefined): LuckOffer[] {
  const { who } = ask;
  const points = ask.noLuck || who.orders.luck === 'never' ? 0 : luck.points(who);
  const wentBadly = roll.mishap !== undefined || (needed !== undefined && roll.result < needed);
  if (points <= 0 || (!wentBadly && who.orders.luck !== 'always')) return [];
  return luck
    .offers(who, roll, needed)
    .filter((offer) => offer.cost <= points && couldMatter(ask, roll, offer, points));
}

export function spendsUnasked(who: Person): boolean {
  return isAutomatic(who) || who.orders.luck === 'spend';
}

/** Unasked, one offer is taken at most, and nothing is burnt. */
export function unaskedOffer(roll: Roll, offers: readonly LuckOffer[]): LuckOffer | undefined {
  return roll.luck ? undefined : offers.find((offer) => !offer.burns);
}
