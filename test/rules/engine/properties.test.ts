import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replyTo } from '../../../src/commands/core/replies.ts';
import { messageSchema } from '../../../src/practice/fake-discord/message-limits.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { openPrompts } from '../../../src/rules/engine/play/prompts.ts';
import { makeSnapshot, parseEvents, parseSnapshot } from '../../../src/state/snapshot.ts';
import { Store } from '../../../src/state/store.ts';
import { rollLines } from '../../../src/views/rolls/roll.ts';
import { PLAIN } from '../../../src/views/text.ts';
import { newGame, randomPlay } from './random-play.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);
const INPUTS = 60;
const CASES = EDITIONS.flatMap((edition) => edition.modes.map((mode) => ({ edition, mode, label: edition.label })));
const CHANNEL = { gm: false, hideNpcs: false };

const forSeeds = (check, numRuns = RUNS) =>
  fc.assert(fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), check), { seed: 2027, numRuns });
const entry = (id, events = []) => ({ id, userId: 'gm', userName: 'GM', turn: 0, summary: '', quiet: false, events });
const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);

/** Reads the printed lines as a person would, without the code that made them. */
function expectToAddUp(lines) {
  const line = (tag) => lines.find((text) => text.startsWith(`${tag}: `))?.slice(tag.length + 2);
  const withoutAsides = (text) => text.replace(/ \([^)]*\)/g, '');
  const listed = (tag) => sum([...withoutAsides(line(tag)).matchAll(/([+-]?\d+)(?=, |$)/g)].map(([, value]) => value));
  const terms = `+ ${withoutAsides(line('Dice'))}`.split(/ (?=[+-] )/);
  const dice = sum(terms.map((term) => (term[0] === '-' ? -1 : 1) * /-?\d+$/.exec(term)[0]));
  const [head] = lines;
  expect(dice, lines.join('\n')).toBe(Number(/(\d+)(?: dice|D6)/.exec(head)[1]));
  const figures = {
    TN: /vs TN (\d+)/,
    Limit: /\[limit (-?\d+)\]/,
    Threshold: /vs threshold (\d+)/,
    Plus: /D6([+-]\d+)/,
  };
  for (const [tag, pattern] of Object.entries(figures)) {
    if (pattern.test(head)) expect(listed(tag), lines.join('\n')).toBe(Number(pattern.exec(head)[1]));
  }
  const faces = lines.findLast((text) => /^(Roll|Then): (\d|no dice)/.test(text)).replace(/ \(.*/, '');
  if (!/bought/.test(head)) expect(faces.match(/[\d+]+/g) ?? []).toHaveLength(dice);
}

describe.each(CASES)('random legal play: $label $mode', ({ edition, mode }) => {
  const play = (seed, inputs = INPUTS) => randomPlay(newGame(edition, mode, seed), seed, inputs);

  it('prints breakdowns that add up, in messages that Discord takes', async () => {
    let rolls = 0;
    await forSeeds(async (seed) => {
      for (const { game, events } of play(seed)) {
        for (const event of events.filter(({ kind }) => kind === 'roll')) {
          expectToAddUp(rollLines(event, PLAIN));
          rolls++;
        }
        const stored = { ...game, id: '1000000000000000000', epoch: 0 };
        const { response, followUps, boardEdit } = replyTo(stored, entry('1000000000000000001', events), CHANNEL);
        for (const { message } of [response, ...followUps]) messageSchema.parse(message);
        if (boardEdit) messageSchema.parse(boardEdit.again());
      }
    });
    expect(rolls).toBeGreaterThan(100);
  });

  it('survives a save and load after every input, and leaves the earlier state alone', async () => {
    let prompts = 0;
    await forSeeds(async (seed) => {
      let earlier: string | undefined;
      for (const { before, game, events } of play(seed)) {
        if (earlier) expect(JSON.stringify(before.chase)).toBe(earlier);
        const loaded = parseSnapshot(makeSnapshot(game.chase));
        expect(loaded.chase).toEqual(game.chase);
        expect(parseEvents(JSON.stringify(events))).toEqual(JSON.parse(JSON.stringify(events)));
        expect(openPrompts(loaded).map(({ id }) => id)).toEqual(openPrompts(game).map(({ id }) => id));
        expect(openPrompts(game).length > 0).toBe(game.chase.queue.length > 0);
        prompts += game.chase.queue.length > 0;
        earlier = JSON.stringify(game.chase);
      }
    });
    expect(prompts).toBeGreaterThan(0);
  });

  it('is restored exactly by undo, all the way back', async () => {
    const dataDir = mkdtempSync(join(tmpdir(), 'wheelman-'));
    const store = await Store.open({ dataDir });
    let serial = 0;
    await forSeeds(async (seed) => {
      const channelId = `${++serial}`;
      await store.chases.start({ channelId }, newGame(edition, mode, seed), entry(`${++serial}`));
      const history = [];
      for (const { before, game } of play(seed, 40)) {
        history.push(before.chase);
        await store.chases.commit(await store.chases.live(channelId), game.chase, entry(`${++serial}`));
      }
      for (const chase of history.reverse()) {
        const stored = await store.chases.live(channelId);
        await store.chases.undo(stored, await store.chases.previous(stored), entry(`${++serial}`));
        expect((await store.chases.live(channelId)).chase).toEqual(chase);
      }
    }, 2);
    await store.close();
    rmSync(dataDir, { recursive: true });
  });
});
