/** Building blocks for the chance of what an action promises, where that depends on later rolls. */

import type { Goal, Later } from '../../engine/edition/asks.ts';
import type { Person } from '../schema.ts';
import type { Ask } from './checks.ts';
import { opposed, thresholdOf } from './checks.ts';

/** The chance that at least one of these rolls comes to fewer hits than it needs. */
export function chanceOfAnyFailing(later: Later, asks: readonly Ask[], needs: (ask: Ask) => number): number {
  let allPass = 1;
  for (const ask of asks) allPass *= later(ask, ({ result }) => result >= needs(ask));
  return 1 - allPass;
}

/**
 * The chance of an opposed roll's goal, from its net hits. Many throws have the same net hits, so each answer is kept.
 * It also depends on the Edge that the defender has left for their later rolls.
 */
export function byNetHits(defender: Person, chance: (net: number, later: Later) => number): Goal['chance'] {
  const known = new Map<string, number>();
  return ({ result, rival }, later) => {
    const net = result - (rival?.result ?? 0);
    if (net <= 0) return 0;
    const key = `${net} ${defender.luckSpent}`;
    const found = known.get(key) ?? chance(net, later);
    known.set(key, found);
    return found;
  };
}

/** An opposed test, in which Edge counts on either side only as far as it changes what the net hits come to. */
export function contest(actor: Ask, defender: Ask, worth: (net: number) => number): Ask[] {
  actor.worth = (hits, rival) => worth(hits - rival);
  defender.worth = (hits, rival) => worth(rival - hits);
  return opposed(actor, defender);
}

/** The roll comes to at least `needs` hits, and then someone fails one of the tests that it forces on others. */
export function thenAnyFails(needs: number, tests: () => Ask[]): Goal['chance'] {
  let anyFails: number | undefined;
  return ({ result }, later) => {
    if (result < needs) return 0;
    anyFails ??= chanceOfAnyFailing(later, tests(), thresholdOf);
    return anyFails;
  };
}
