/** Make it fair, on the forecast of a lobby. */

import { requireFittable } from '../../rules/engine/ladder/fit.ts';
import { hasPlayers } from '../../rules/engine/odds/party.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { refused } from '../../rules/refusal.ts';
import { fitNotice, notFittedNotice } from '../../views/chase/fit.ts';
import { LAST_PARTY } from '../../views/chase/forecast.ts';
import { withLastParty } from '../chase/last-party.ts';
import { play } from '../core/play.ts';
import { privately, telling } from '../core/request.ts';
import { withFit } from '../simulation/fitting.ts';
import type { Handler } from './handler.ts';

/** It fits the lobby as it is now, whatever has changed since the forecast. */
export const makeItFair: Handler = (context, { detail }) =>
  withFit(context, {
    purpose: 'make fair',
    async ask(now) {
      const { edition, chase, actor } = now;
      const standsIn = detail === LAST_PARTY && chase.phase === 'lobby' && !hasPlayers(chase);
      const game = requireGm(actor, 'fit the opposition') ?? (standsIn ? await withLastParty(now) : { edition, chase });
      return refused(game) ? game : (requireFittable(game) ?? { game, challenge: 'fair' });
    },
    async answer(now, found, { game }) {
      if (typeof found === 'string') return privately(notFittedNotice(found, 'lobby'));
      const told = fitNotice(found, 'fair', 'lobby');
      if (found.rung === 0 && !now.chase.ladder) return privately(told);
      return telling(await play(now, { kind: 'rung', rung: found.rung, seated: game.chase }), told);
    },
  });
