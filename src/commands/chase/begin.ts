/** Begin: fits the opposition where that is wanted, and tells the GM how the players stand. */

import type { Game } from '../../rules/engine/edition/edition.ts';
import { requireFittable } from '../../rules/engine/ladder/fit.ts';
import { addTallies, batchOf } from '../../rules/engine/odds/forecast.ts';
import { hasPlayers } from '../../rules/engine/odds/party.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { checkNotice, fitNotice, notFittedNotice } from '../../views/chase/fit.ts';
import type { Message } from '../../views/message.ts';
import type { ChaseContext } from '../core/context.ts';
import { play } from '../core/play.ts';
import { type Reply, telling } from '../core/request.ts';
import { movesAtBegin, withFit } from '../simulation/fitting.ts';
import { Effort } from '../simulation/simulator.ts';

/** Enough to tell a hopeless chase from a hard one. With fewer than `least`, nothing is said. */
const CHECK = { runs: 200, least: 30, budgetMs: 3000 };

const BEGUN = refuse('The chase has begun meanwhile, so nothing more was done.');

/** How the players stand against a cast that does not move. The simulator has logged a failure, and play goes on. */
async function check({ simulator }: ChaseContext, game: Game): Promise<Message | undefined> {
  const tallies = await simulator.play([batchOf(game, CHECK.runs)], new Effort(CHECK)).catch(() => []);
  const tally = addTallies(...tallies);
  return tally.runs >= CHECK.least ? checkNotice(tally) : undefined;
}

/** Nobody has to wait for the check, so it is made once the chase is under way. */
async function beginAsCast(context: ChaseContext, game: Game, terrain: string | undefined): Promise<Result<Reply>> {
  const { chase } = game;
  const reply = await play(context, { kind: 'next', terrain });
  const unfittable = requireFittable(game);
  if (unfittable && chase.challenge && chase.challenge !== 'fixed') return telling(reply, notFittedNotice('no cast'));
  if (refused(reply) || unfittable || !context.autoFit || !hasPlayers(chase)) return reply;
  return { ...reply, afterthought: () => check(context, game) };
}

export function begin(context: ChaseContext, terrain: string | undefined): Promise<Result<Reply>> {
  return withFit(context, {
    purpose: 'begin',
    async ask(now) {
      const { edition, chase, actor } = now;
      const barred = requireGm(actor, 'begin the chase') ?? (chase.phase === 'lobby' ? undefined : BEGUN);
      if (refused(barred)) return barred;
      const game = { edition, chase: { ...chase, nextTerrain: terrain ?? chase.nextTerrain } };
      const { challenge } = chase;
      return challenge !== 'fixed' && movesAtBegin(now, chase) ? { game, challenge } : beginAsCast(now, game, terrain);
    },
    async answer(now, found, { challenge }) {
      if (typeof found === 'string') return telling(await play(now, { kind: 'next', terrain }), notFittedNotice(found));
      return telling(
        await play(now, { kind: 'next', terrain, rung: found.rung }),
        fitNotice(found, challenge, 'begun'),
      );
    },
  });
}
