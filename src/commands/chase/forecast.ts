import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { requireUndecided, unattended } from '../../rules/engine/odds/forecast.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { refused } from '../../rules/refusal.ts';
import { forecastMessage, progressMessage } from '../../views/chase/forecast.ts';
import type { Message } from '../../views/message.ts';
import { chaseCommand } from '../core/command.ts';
import { type Forecasting, startForecast } from './forecast-threads.ts';

const RUNS = 3000;
/** Discord takes about one edit a second. */
const PROGRESS_EVERY_MS = 1000;

async function* versions(game: Game, { tally, done }: Forecasting): AsyncGenerator<Message> {
  const finished = done.then(() => true);
  while (!(await Promise.race([finished, sleep(PROGRESS_EVERY_MS, false, { ref: false })]))) {
    yield progressMessage(tally()?.runs ?? 0, RUNS);
  }
  yield forecastMessage(game, tally(), RUNS);
}

export const forecast = chaseCommand({
  path: 'chase forecast',
  summary: 'See how it is likely to go (GM)',
  options: () => ({}),
  unqueued: true,
  async run({ edition, chase, actor }) {
    const game = { edition, chase };
    const forecasting =
      requireGm(actor, 'see a forecast') ??
      requireUndecided(chase) ??
      startForecast(actor.user, { chase: unattended(game).chase, runs: RUNS });
    if (refused(forecasting)) return forecasting;
    const edits = versions(game, forecasting);
    const { value: message } = await edits.next();
    return { response: { message, private: true }, edits };
  },
});
