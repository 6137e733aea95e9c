import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chaseView } from '../../../src/commands/core/context.ts';
import { replyTo } from '../../../src/commands/core/replies.ts';
import { handle } from '../../../src/commands/core/router.ts';
import { messageSchema } from '../../../src/practice/fake-discord/message-limits.ts';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { project } from '../../../src/rules/engine/chase/events.ts';
import { conclude } from '../../../src/rules/engine/play/apply.ts';
import { openPrompts } from '../../../src/rules/engine/play/prompts.ts';
import { NO_BETTER_MOVE } from '../../../src/rules/engine/play/turn.ts';
import { makeSnapshot, parseEvents, parseSnapshot } from '../../../src/state/snapshot.ts';
import { Store } from '../../../src/state/store.ts';
import { removeTemporary } from '../../../src/state/temporary.ts';
import { recap } from '../../../src/views/chase/recap.ts';
import { customIds } from '../../../src/views/message.ts';
import { eventLines } from '../../../src/views/rolls/events.ts';
import { rollLines } from '../../../src/views/rolls/roll.ts';
import { PLAIN } from '../../../src/views/text.ts';
import { Names } from '../../../src/views/wording/names.ts';
import { FATES, verdictText } from '../../../src/views/wording/verdict.ts';
import { GM_ID, NAME_MARK, newGame, randomPlay } from './random-play.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);
const INPUTS = 60;
const CASES = EDITIONS.flatMap((edition) => edition.modes.map((mode) => ({ edition, mode, label: edition.label })));
const CHANNEL = { gm: false, hideNpcs: false };

const forSeeds = (check, numRuns = RUNS) =>
  fc.assert(fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), check), { seed: 2027, numRuns });
const SUMMARY = { kind: 'input', input: 'next' };
const entry = (id, events = []) => ({
  id,
  userId: GM_ID,
  userName: 'GM',
  turn: 0,
  summary: SUMMARY,
  quiet: false,
  events,
});
const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);

/** Reads the printed lines as a person would, without the code that made them. */
function expectToAddUp(lines) {
  const line = (tag) => lines.find((text) => text.startsWith(`${tag}: `))?.slice(tag.length + 2);
  const withoutAsides = (text) => text.replace(/ \([^)]*\)/g, '');
  const listed = (tag) => sum([...withoutAsides(line(tag)).matchAll(/([+-]?\d+)(?=, |$)/g)].map(([, value]) => value));
  const terms = `+ ${withoutAsides(line('Dice'))}`.split(/ (?=[+-] )/);
  const dice = sum(terms.map((term) => (term[0] === '-' ? -1 : 1) * /-?\d+$/.exec(term)[0]));
  const [head] = lines;
  expect(dice, lines.join('\n')).toBe(Number(/(\d+)(?: dice| die|D6)/.exec(head)[1]));
  const figures = {
    'Target number': /vs TN (\d+)/,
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

async function scratchStore() {
  const dataDir = mkdtempSync(join(tmpdir(), 'wheelman-'));
  const store = await Store.open({ dataDir });
  return { store, close: () => store.close().then(() => removeTemporary(dataDir)) };
}

/** Holds a verdict against the vehicles themselves. */
function expectToBeTrue({ kind, vehicles: about, beaten, fates }, { vehicles, mode }) {
  const statusOf = (id) => vehicles.find((vehicle) => vehicle.id === id).status;
  const running = (side) =>
    vehicles.filter((one) => one.side === side && one.status === 'in' && one.owner === undefined);
  const unbeaten = ['in', 'escaped', 'finished'];
  for (const id of about) expect(unbeaten.includes(statusOf(id))).toBe(kind !== 'caught');
  if (beaten) expect(running(beaten)).toEqual([]);
  if (kind === 'caught') expect(vehicles.some(({ side, status }) => side === 'pursuing' && status === 'in')).toBe(true);
  expect(kind === 'won').toBe(mode === 'race' && about.length === 1);
  for (const { vehicle, status } of fates) expect(statusOf(vehicle)).toBe(status);
  const named = [...about, ...fates.map(({ vehicle }) => vehicle)];
  for (const { id, broughtBy, owner } of vehicles) if (broughtBy && owner === undefined) expect(named).toContain(id);
}

describe.each(CASES)('random legal play: $label $mode', ({ edition, mode }) => {
  const play = (seed, inputs = INPUTS) => randomPlay(newGame(edition, mode, seed), seed, inputs);

  it('prints breakdowns that add up, in messages that Discord takes', async () => {
    let rolls = 0;
    await forSeeds(async (seed) => {
      for (const { game, events } of play(seed)) {
        for (const event of events.filter(({ kind }) => kind === 'roll')) {
          expectToAddUp(rollLines(event, Names.of(game.chase), PLAIN));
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
        expect(openPrompts(game).map(({ ask }) => ask.title)).not.toContain('Nothing is left to decide here');
        prompts += game.chase.queue.length > 0;
        earlier = JSON.stringify(game.chase);
      }
    });
    expect(prompts).toBeGreaterThan(0);
  });

  it('stores no name in any event, can word them all, and has no NPC pick a move that is refused', async () => {
    await forSeeds(async (seed) => {
      for (const { game, events } of play(seed)) {
        expect(JSON.stringify(events)).not.toContain(NAME_MARK);
        for (const viewer of [{ gm: true }, { gm: false, hideNpcs: true }]) {
          expect(eventLines(project(events, viewer), Names.of(game.chase)).join('\n')).not.toMatch(
            /someone\b(?! )|undefined|NaN|\[object/,
          );
        }
        expect(events.filter(({ reason }) => reason === NO_BETTER_MOVE)).toEqual([]);
      }
    });
  });

  it('has a verdict and a recap that agree with the log, and with what became of each vehicle', async () => {
    let decided = 0;
    await forSeeds(async (seed) => {
      const log = [];
      for (const { game, events } of play(seed)) {
        log.push({ ...entry(''), events });
        if (game.chase.queue.length > 0) continue;
        const { chase, events: last } = conclude(game, { user: GM_ID, name: 'GM' }, seededDice(''));
        const told = [...log.flatMap((one) => one.events), ...last];
        const rolls = told.filter(({ kind, audience }) => kind === 'roll' && !audience).length;
        const { description } = (await recap(chaseView({ edition, chase }, CHANNEL), log)).embeds[0];
        expect(description).toMatch(new RegExp(`, ${rolls} rolls?\\.`));
        const verdict = told.findLast(({ fact }) => ['verdict', 'reopened'].includes(fact?.kind))?.fact.verdict;
        if (!verdict || verdict.kind === 'lull') {
          expect(description).toContain('The GM called it before it was decided');
          continue;
        }
        decided++;
        expect(description).toContain(verdictText({ ...verdict, fates: [] }, Names.of(chase)));
        for (const { vehicle, status } of verdict.fates.filter(({ status }) => status !== 'in')) {
          const name = Names.of(chase).of(vehicle);
          expect(description).toMatch(new RegExp(`${name}.* ${FATES[status].replace('was', '(was|were)')}`));
        }
        expectToBeTrue(verdict, chase);
      }
    });
    expect(decided).toBeGreaterThan(0);
  });

  it('lets nothing that is meant for one action or one turn outlive it', async () => {
    await forSeeds(async (seed) => {
      for (const { before, game, events } of play(seed)) {
        const { queue, lent, effects, turn, phase, nextTerrain, vehicles, people } = game.chase;
        if (queue.length === 0) expect(lent).toEqual([]);
        for (const { until, holder } of effects) {
          if (typeof until === 'number') expect(until).toBeGreaterThanOrEqual(turn);
          expect([...vehicles, ...people].map(({ id }) => id)).toContain(holder);
        }
        const helped = events.flatMap(({ roll }) => (roll ? [...roll.check.dice, ...(roll.check.target ?? [])] : []));
        const once = before.chase.effects.filter(({ until, label }) => until === 'roll' && label === 'Spell');
        const lasting = [...before.chase.effects, ...effects].some(
          ({ until, label }) => until !== 'roll' && label === 'Spell',
        );
        if (!lasting && before.chase.queue.length === 0) {
          expect(helped.filter(({ label }) => label === 'Spell').length).toBeLessThanOrEqual(
            once.length + (events[0]?.fact?.kind === 'effect-given'),
          );
        }
        if (turn > before.chase.turn && phase === 'opening') {
          expect(nextTerrain).toBeUndefined();
          expect(people.filter(({ done, half, acted }) => done || half || acted > 0)).toEqual([]);
        }
      }
    });
  });

  it('always ends on a message with a button by which someone whom it pings moves play on', async () => {
    const { store, close } = await scratchStore();
    const deps = { store, dice: () => seededDice('buttons') };
    let serial = 0;
    /** Presses the message's buttons, and those of the private messages that they open, until one is played. */
    async function movesOn(place, userId, message, depth = 0) {
      for (const customId of (message.components ?? []).flatMap(customIds)) {
        const request = { ...place, id: `${++serial}`, userId, userName: 'U', roleIds: [], userNames: {} };
        const { stored, response } = await handle(deps, request, { kind: 'control', customId });
        if (stored || (depth < 2 && (await movesOn(place, userId, response.message, depth + 1)))) return true;
      }
      return false;
    }
    await forSeeds(
      async (seed) => {
        for (const { game, events, input } of play(seed)) {
          if (game.chase.phase === 'lobby' || game.chase.vehicles.length === 0) continue;
          const place = { channelId: `${++serial}` };
          const first = entry(`${++serial}`, events);
          const { response, followUps } = replyTo(await store.chases.start(place, game, first), first, CHANNEL);
          const { message } = [response, ...followUps].findLast((post) => !post.private);
          expect(message.pings.length, JSON.stringify(input)).toBeGreaterThan(0);
          // Whatever one of them presses uses the state up, so each input tries another of them.
          const user = message.pings[serial % message.pings.length];
          expect(await movesOn(place, user, message), `${message.content} ${JSON.stringify(input)}`).toBe(true);
        }
      },
      Math.ceil(RUNS / 6),
    );
    await close();
  });

  it('is restored exactly by undo, all the way back', async () => {
    const { store, close } = await scratchStore();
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
    await close();
  });
});
