/** Random routes, and random rulings on the road, for the property tests. */
import { GRADES } from '../../../src/rules/engine/chase/effects.ts';
import { HAZARD_KEYS, PRICES, SETTINGS } from '../../../src/rules/engine/road/hazards.ts';
import { layRoute } from '../../../src/rules/engine/road/journey.ts';
import { ROUTE_TERRAINS } from '../../../src/rules/engine/road/route.ts';

/** It is in every name that a GM gives a leg or a hazard. */
export const ROAD_MARK = 'Xj';

function randomHazard({ chance, pick }, author) {
  if (chance(0.75)) return pick(HAZARD_KEYS);
  return { name: `${ROAD_MARK} hazard`, author, grade: pick(GRADES), price: pick(PRICES) };
}

function randomLeg(choose, author) {
  const { int, chance, pick } = choose;
  return {
    name: `${ROAD_MARK} leg`,
    author,
    setting: pick(SETTINGS),
    terrain: pick(ROUTE_TERRAINS),
    turns: int(1, 2),
    hazard: chance(0.8) ? randomHazard(choose, author) : undefined,
  };
}

/** Two lobbies in three get a route. */
export function withRandomRoad(game, choose, author) {
  const leg = () => randomLeg(choose, author);
  const route = Array.from({ length: choose.int(0, 3) }, () => (choose.chance(0.5) ? { fork: [leg(), leg()] } : leg()));
  if (choose.chance(2 / 3)) layRoute(game, route, choose.pick([undefined, ...SETTINGS]));
  return game;
}

export function roadRulings(choose, author, target) {
  const { int, chance, pick } = choose;
  const hazard = () => pick(['random', 'none', randomHazard(choose, author), randomHazard(choose, author)]);
  const added = () => ({ leg: randomLeg(choose, author), at: pick([undefined, 1]), fork: chance(0.4) });
  return [
    () => ({ kind: 'hazard', hazard: hazard(), targets: chance(0.3) ? [target] : undefined }),
    () => ({ kind: 'route', change: chance(0.3) ? { remove: int(1, 2) } : added() }),
  ];
}
