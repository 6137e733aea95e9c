/** Fits the opposition of a lobby to the party in it, on fixed dice. */

import { klona } from 'klona/json';
import { refused } from '../../refusal.ts';
import type { Chase } from '../chase/model.ts';
import type { Game } from '../edition/edition.ts';
import { type Batch, type Tally, tallyOf, unattended } from '../odds/forecast.ts';
import { castOf } from './cast.ts';
import { stepOn } from './rung.ts';
import { type Fit, search } from './search.ts';
import { settleCast } from './settle.ts';
import type { Challenge } from './stored.ts';

export { requireFittable } from './cast.ts';
export { type Fit, MOST_RUNS, PLAYABLE, TARGETS } from './search.ts';

/** Whether Begin is to pick a rung: a challenge asks for one, or the cast is a ready scene's and nobody has said no. */
export function fitsAtBegin(chase: Chase): boolean {
  const isWanted = chase.challenge ? chase.challenge !== 'fixed' : chase.ready === true;
  return isWanted && !refused(castOf(chase));
}

/** What a batch plays for one rung of a lobby that `requireFittable` has passed. */
export function onRung({ edition, chase }: Game, rung: number): Omit<Batch, 'seeds'> {
  const game = { edition, chase: klona(chase) };
  const cast = castOf(chase);
  if (refused(cast)) throw new Error(cast.reason);
  stepOn(game, rung, cast.party);
  settleCast(game);
  return { chase: unattended(game).chase, party: cast.party };
}

/** It gives out batches, and is given back the tally of each. The lobby is left as it was. */
export function* fit(game: Game, challenge?: Exclude<Challenge, 'fixed'>): Generator<Batch, Fit, Tally> {
  const trials = search(challenge);
  let step = trials.next();
  while (!step.done) {
    const { rung, from, to } = step.value;
    const seeds = Array.from({ length: to - from }, (_, place) => `fit ${rung} ${from + place}`);
    step = trials.next(yield { ...onRung(game, rung), seeds });
  }
  return step.value;
}

/** The whole fit, on this thread. */
export function fitNow(game: Game, challenge?: Exclude<Challenge, 'fixed'>, play = tallyOf): Fit {
  const batches = fit(game, challenge);
  let step = batches.next();
  while (!step.done) step = batches.next(play(game.edition, step.value));
  return step.value;
}
