/** The story of the road. Those who take a hazard alike share a sentence. */

import type { RoadFact } from '../../../rules/engine/road/route.ts';
import { groundDeed, PRICE_DEEDS, passedDeed } from '../road.ts';
import { clause, type Story } from './beats.ts';

export const ROAD_STORY: Story<RoadFact> = {
  'hazard-passed'(fact, { names }) {
    const vehicle = names.of(fact.vehicle);
    // Where steps are ranges, both sides' are netted, and the edition tells what comes of that.
    const ground = fact.meters ? [clause(vehicle, groundDeed(fact))] : [];
    return [clause(vehicle, passedDeed(fact)), ...ground];
  },
  'hazard-price': ({ vehicle, price }, { names }) =>
    clause(names.of(vehicle), PRICE_DEEDS[price], price === 'scrape' ? { strikes: vehicle } : {}),
};
