/** The thread that plays a forecast. It reports its tally as it goes, until it is done or is stopped. */
import { parentPort, workerData } from 'node:worker_threads';
import { seededDice } from '../../rules/dice/dice.ts';
import { editionById } from '../../rules/editions.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { forecast } from '../../rules/engine/odds/forecast.ts';

export interface Job {
  /** With nobody at the table. */
  chase: Chase;
  runs: number;
}

const REPORT_EVERY_MS = 100;
/** Dice of its own, and always the same ones, so that a forecast changes only when the chase does. */
const SEED = 'forecast';

const { chase, runs }: Job = workerData;
let reportedAt = Number.NEGATIVE_INFINITY;
for (const tally of forecast({ edition: editionById(chase.edition), chase }, seededDice(SEED), runs)) {
  if (tally.runs < runs && performance.now() - reportedAt < REPORT_EVERY_MS) continue;
  parentPort?.postMessage(tally);
  reportedAt = performance.now();
}
