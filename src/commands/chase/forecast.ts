import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { addTallies, batchOf, requireUndecided } from '../../rules/engine/odds/forecast.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import { forecastMessage, progressMessage } from '../../views/chase/forecast.ts';
import type { Message } from '../../views/message.ts';
import { chaseCommand } from '../core/command.ts';
import type { ChaseContext } from '../core/context.ts';
import { JobLimit } from '../core/job-limit.ts';
import type { Reply } from '../core/request.ts';
import { Effort } from '../simulation/simulator.ts';

const RUNS = 3000;
const BUDGET_MS = 5000;
/** Discord takes about one edit a second. */
const PROGRESS_EVERY_MS = 1000;

/** One at a time, since each keeps every thread busy. */
const forecasts = new JobLimit('forecast', { atOnce: 1, inHand: 16 });

async function* versions(effort: Effort, last: Promise<Message>): AsyncGenerator<Message> {
  const finished = last.then(() => true);
  while (!(await Promise.race([finished, sleep(PROGRESS_EVERY_MS, false, { ref: false })]))) {
    yield progressMessage(effort.runs, RUNS);
  }
  yield await last;
}

async function forecastOf({ actor, simulator }: ChaseContext, game: Game): Promise<Result<Reply>> {
  const effort = new Effort({ budgetMs: BUDGET_MS });
  const batch = batchOf(game, RUNS);
  const playing = forecasts.start(actor.user, () => simulator.play([batch], effort));
  if (refused(playing)) return playing;
  const told = playing.then((tallies) => forecastMessage(game, { tally: addTallies(...tallies), wanted: RUNS }));
  const edits = versions(effort, told);
  const { value: message } = await edits.next();
  return { response: { message, private: true }, edits };
}

export const forecast = chaseCommand({
  path: 'chase forecast',
  summary: 'See how it is likely to go (GM)',
  options: () => ({}),
  unqueued: true,
  run(context) {
    const { edition, chase, actor } = context;
    return requireGm(actor, 'see a forecast') ?? requireUndecided(chase) ?? forecastOf(context, { edition, chase });
  },
});
