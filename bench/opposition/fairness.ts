/** Fits a ready scene to a party at every challenge, and plays each rung that is picked on other dice. */
import type { Edition, Game } from '../../src/rules/engine/edition/edition.ts';
import { type Fit, fitNow, onRung } from '../../src/rules/engine/ladder/fit.ts';
import { type Batch, type Tally, tallyOf, turnReached } from '../../src/rules/engine/odds/forecast.ts';
import type { Party } from './contests.ts';
import { CREW } from './contests.ts';

const VEHICLES = ['Scoot', 'Scorpion', 'Americar', 'Westwind', 'Bulldog'];
const DRIVERS = ['rigger', 'getaway driver', 'decker'];

export const COMMON_PARTIES: readonly Party[] = VEHICLES.flatMap((vehicle) =>
  DRIVERS.flatMap((driver) => [[], CREW].map((passengers) => ({ vehicle, driver, passengers }))),
);

export interface Checked {
  fit: Fit;
  /** On dice that the fit did not use. */
  share: number;
  medianTurns: number;
}

/** The fits of one lobby. They play many of the same batches, and pick some of the same rungs, and each is played once. */
export function checker(lobby: Game): (challenge: Parameters<typeof fitNow>[1], runs: number) => Checked {
  const played = new Map<string, Tally>();
  const play = (edition: Edition, batch: Batch): Tally => {
    const key = batch.seeds.join();
    const tally = played.get(key) ?? tallyOf(edition, batch);
    played.set(key, tally);
    return tally;
  };
  return (challenge, runs) => {
    const fit = fitNow(lobby, challenge, play);
    const seeds = Array.from({ length: runs }, (_, run) => `check ${fit.rung} ${run}`);
    const tally = play(lobby.edition, { ...onRung(lobby, fit.rung), seeds });
    return { fit, share: tally.won / runs, medianTurns: turnReached(tally, 0.5) ?? Number.NaN };
  };
}
