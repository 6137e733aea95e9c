/**
 * Plays the same chases in this release and in 0.1.0, in alternating batches, and prints the microseconds that an action
 * took in each batch as JSON. Its first argument is the path of the old rules.
 */
import { pathToFileURL } from 'node:url';
import { Effort } from '../../src/commands/simulation/simulator.ts';
import { Threads } from '../../src/commands/simulation/threads.ts';
import { editionById } from '../../src/rules/editions.ts';
import { batchOf, FORECAST_RUNS } from '../../src/rules/engine/odds/forecast.ts';
import { alternate, scaled } from '../figures.ts';
import { actionsPerRun, handBuilt, type OldEdition, type OldRules, setups, TODAY } from '../forecast/chases.ts';

const ROUNDS = 4;
/** Of each chase, as in a forecast. */
const RUNS = scaled(FORECAST_RUNS);
const COUNTED_RUNS = scaled(300);

const old: OldRules = await import(pathToFileURL(process.argv[2] ?? '').href);
function onError(error: unknown): never {
  throw error;
}
const [oneThread, allThreads] = [new Threads({ onError, threads: 1 }), new Threads({ onError })];

/** `play` gives each chase so many runs, and `perRun` is the actions of one run of them all. */
function timed(runs: number, perRun: number, play: (runs: number) => unknown): () => Promise<number> {
  return async () => {
    const started = performance.now();
    await play(runs);
    return (1000 * (performance.now() - started)) / (runs * perRun);
  };
}

function lanesOf(oldEdition: OldEdition): [string, () => Promise<number>][] {
  const edition = editionById(oldEdition.id);
  const inputs = setups(old, oldEdition);
  const before = inputs.map((setup) => handBuilt(old, oldEdition, setup));
  const now = inputs.map((setup) => handBuilt(TODAY, edition, setup));
  const actionsBefore = before.reduce((sum, game) => sum + actionsPerRun(old, old.unattended(game), COUNTED_RUNS), 0);
  const actionsNow = now.reduce((sum, game) => sum + actionsPerRun(TODAY, TODAY.unattended(game), COUNTED_RUNS), 0);
  const playBefore = (runs: number): void => {
    for (const game of before) Array.from(old.forecast(old.unattended(game), old.seededDice('forecast'), runs));
  };
  const playOn = (threads: Threads) => async (runs: number) => {
    for (const game of now)
      await threads.play([batchOf(game, runs)], new Effort({ budgetMs: Number.POSITIVE_INFINITY }));
  };
  return [
    [`${edition.id} old`, timed(RUNS, actionsBefore, playBefore)],
    [`${edition.id} one`, timed(RUNS, actionsNow, playOn(oneThread))],
    [`${edition.id} all`, timed(RUNS, actionsNow, playOn(allThreads))],
  ];
}

console.log(JSON.stringify(await alternate(scaled(ROUNDS), Object.fromEntries(old.EDITIONS.flatMap(lanesOf)))));
await Promise.all([oneThread.close(), allThreads.close()]);
