import { setTimeout as sleep } from 'node:timers/promises';
import { klona } from 'klona/json';
import type { Chase } from '../../rules/engine/chase/model.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { settleCast } from '../../rules/engine/ladder/settle.ts';
import { addTallies, batchOf, FORECAST_RUNS, requireUndecided } from '../../rules/engine/odds/forecast.ts';
import { hasPlayers, partyOf } from '../../rules/engine/odds/party.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import { forecastMessage, progressMessage } from '../../views/chase/forecast.ts';
import type { Message } from '../../views/message.ts';
import { chaseCommand } from '../core/command.ts';
import type { ChaseContext } from '../core/context.ts';
import { JobLimit } from '../core/job-limit.ts';
import type { Reply } from '../core/request.ts';
import { flagOption } from '../options/common.ts';
import { movesAtBegin } from '../simulation/fitting.ts';
import { Effort } from '../simulation/simulator.ts';
import { withLastParty } from './last-party.ts';

const BUDGET_MS = 5000;
/** Discord takes about one edit a second. */
const PROGRESS_EVERY_MS = 1000;

/** One at a time, since each keeps every thread busy. */
const forecasts = new JobLimit('forecast', { atOnce: 1, inHand: 16 });

async function* versions(effort: Effort, last: Promise<Message>): AsyncGenerator<Message> {
  const finished = last.then(() => true);
  while (!(await Promise.race([finished, sleep(PROGRESS_EVERY_MS, false, { ref: false })]))) {
    yield progressMessage(effort.runs, FORECAST_RUNS);
  }
  yield await last;
}

async function forecastOf(context: ChaseContext, seated: Game, lastParty: boolean): Promise<Result<Reply>> {
  const { actor, simulator, stored } = context;
  const game = { edition: seated.edition, chase: klona(seated.chase) };
  settleCast(game);
  const effort = new Effort({ budgetMs: BUDGET_MS });
  const playing =
    requireUndecided(game.chase) ??
    forecasts.start(actor.user, () => simulator.play([batchOf(game, FORECAST_RUNS)], effort));
  if (refused(playing)) return playing;
  const about = { wanted: FORECAST_RUNS, lastParty, willFit: movesAtBegin(context, seated.chase) };
  const told = playing.then((tallies) =>
    forecastMessage({ ...stored, ...game }, { ...about, tally: addTallies(...tallies) }),
  );
  const edits = versions(effort, told);
  const { value: message } = await edits.next();
  return { response: { message, private: true }, edits };
}

/** Nobody is in the players' place yet. In a race, only a scene says that they have one. */
function awaitsPlayers(chase: Chase): boolean {
  return (
    chase.phase === 'lobby' &&
    !hasPlayers(chase) &&
    !partyOf(chase) &&
    (chase.mode !== 'race' || chase.playerSide !== undefined)
  );
}

export const forecast = chaseCommand({
  path: 'chase forecast',
  summary: 'See how it is likely to go (GM)',
  options: () => ({ lastParty: flagOption }),
  unqueued: true,
  async run(context, { lastParty }) {
    const barred = requireGm(context.actor, 'see a forecast');
    if (refused(barred)) return barred;
    const seated = (lastParty ?? awaitsPlayers(context.chase)) ? await withLastParty(context) : undefined;
    if (seated && !refused(seated)) return forecastOf(context, seated, true);
    return seated && lastParty ? seated : forecastOf(context, context, false);
  },
});
