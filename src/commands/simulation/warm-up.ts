/** Starting threads and compiling the rules is about half of a first fit, so it is done while the players join. */

import type { Game } from '../../rules/engine/edition/edition.ts';
import { batchOf } from '../../rules/engine/odds/forecast.ts';
import { Effort, type Simulator } from './simulator.ts';

const WARM_UP = { runs: 20, budgetMs: 1000 };

const warming = new WeakSet<Simulator>();

/** It does nothing while another is under way, and a failure is left for the fit to meet. */
export async function warmUp(simulator: Simulator, lobby: Game): Promise<undefined> {
  if (warming.has(simulator)) return;
  warming.add(simulator);
  await simulator.play([batchOf(lobby, WARM_UP.runs)], new Effort(WARM_UP)).catch(() => undefined);
  warming.delete(simulator);
}
