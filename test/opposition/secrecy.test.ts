import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chaseView } from '../../src/commands/core/context.ts';
import { replyTo } from '../../src/commands/core/replies.ts';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { project } from '../../src/rules/engine/chase/events.ts';
import { apply } from '../../src/rules/engine/play/apply.ts';
import { boardAndWhosUp } from '../../src/views/chase/result.ts';
import { GM_ID, newGame, randomPlay } from '../rules/engine/random-play.ts';
import { GM } from '../rules/kit.ts';
import { npc } from './kit.ts';

const CHANNEL = { gm: false, hideNpcs: false };
const SECRET = 'Sleeper';

/** All that the channel is told of an input, and what a player then gets from `/chase status`. */
function seenByPlayers({ game, events }) {
  const stored = { ...game, id: '1', epoch: 0 };
  const entry = { id: '2', userId: '3', userName: 'P', turn: 0, summary: { kind: 'input', input: 'act' }, events };
  const { response, followUps } = replyTo(stored, entry, CHANNEL);
  const status = boardAndWhosUp(chaseView(stored, { ...CHANNEL, user: '3' }));
  return JSON.stringify([response, followUps, status, project(events, CHANNEL)]);
}

function withSleeper(edition, seed, cue) {
  const start = newGame(edition, 'chase', seed);
  const input = { kind: 'enter', entries: [{ ...npc(edition, 'patrol cop', SECRET), cue }], reserve: true };
  return { edition, chase: apply(start, { ...GM, user: GM_ID }, input, seededDice('')).chase };
}

const waits = ({ game }) => game.chase.reserve.some(({ name }) => name === SECRET);

describe.each(EDITIONS)('random legal play with a cue: $label', (edition) => {
  it('shows players the same whatever the cue, and never the name, until the reserve comes in or play rests', () => {
    let [compared, arrived] = [0, 0];
    const cues = fc.constantFrom('first shot', 'unit down', 2, 3);
    const check = (seed, cue) => {
      const other = randomPlay(withSleeper(edition, seed, 900), seed, 30);
      for (const moment of randomPlay(withSleeper(edition, seed, cue), seed, 30)) {
        const twin = other.next().value;
        if (!waits(moment)) arrived++;
        if (!waits(moment) || !waits(twin) || moment.game.chase.outcome || twin.game.chase.outcome) return;
        const seen = seenByPlayers(moment);
        expect(seen).not.toContain(SECRET);
        expect(seen).toBe(seenByPlayers(twin));
        compared++;
      }
    };
    fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), cues, check), { seed: 2027, numRuns: 8 });
    expect(compared).toBeGreaterThan(40);
    expect(arrived).toBeGreaterThan(0);
  });
});
