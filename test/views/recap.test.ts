import { describe, expect, it } from 'vitest';
import { note } from '../../src/rules/engine/chase/events.ts';
import { SR5 } from '../../src/rules/sr5/index.ts';
import { boardMessage } from '../../src/views/chase/board.ts';
import { recap } from '../../src/views/chase/recap.ts';
import { boardPicture } from '../../src/views/pictures/board.ts';
import { Table } from '../rules/kit.ts';
import { chaseOf, hide, PUBLIC } from './pictures/chases.ts';

const viewOf = (table) => ({ ...table, id: '1', epoch: 0, viewer: PUBLIC, names: table.names() });

/** One input of the log. */
const input = (turn, facts, rest = {}) => ({
  ...{ userId: 'gm', userName: 'GM', turn, undone: false, summary: { kind: 'input', input: 'act' } },
  events: facts.map((fact) => note(fact)),
  ...rest,
});

async function told(table, inputs = []) {
  const log = (async function* () {
    yield* inputs;
  })();
  return (await recap(viewOf(table), log)).embeds[0].description.replaceAll('**', '');
}

it.each([
  { how: 'survived 8 turns', quarry: {} },
  { how: 'lost the pursuit', quarry: { status: 'escaped' } },
  { how: 'reached the finish', quarry: { status: 'escaped', finishedAt: 7.5 } },
])('says of a quarry that escaped that it $how', async ({ how, quarry }) => {
  const table = chaseOf({ Benny: 0, Cop: 70 });
  Object.assign(table.vehicle('Benny'), quarry);
  table.chase.finish = quarry.finishedAt ? { unit: 'meters', amount: 900 } : { unit: 'turns', amount: 8 };
  table.chase.outcome = { kind: 'escaped', vehicles: [table.id('Benny')], fates: [], turn: 8 };
  expect(await told(table)).toContain(`Benny escaped: ${how}.`);
});

it('lists wounds under Hurt, and no state that passes', async () => {
  const table = new Table(SR5).add('Van', 'fleeing', { user: 'alice', physical: 3 }).add('Cop', 'pursuing');
  Object.assign(table.person('Van').track, { shaken: 2, shakenUntil: 8 });
  expect(await told(table)).toContain('Hurt the driver of Van (3/10 Physical)\n');
});

describe('the turning points', () => {
  const table = chaseOf({ Benny: 0, Cop: 70, Van: 90 });
  const damage = (name, before, after) => ({
    kind: 'classic-damage',
    vehicle: table.id(name),
    level: 'M',
    before,
    after,
  });
  const hazard = {
    kind: 'hazard-passed',
    hazard: 'market',
    medium: 'land',
    vehicle: table.id('Van'),
    how: 'failed',
    steps: -1,
  };
  const points = async (inputs) => (await told(table, inputs)).split('\n').filter((line) => line.startsWith('Turn '));

  it('are the three biggest moments, in the order in which they happened', async () => {
    const log = [
      input(1, [damage('Benny', 0, 1)]),
      input(2, [hazard]),
      input(2, [damage('Van', 0, 1)]),
      input(3, []),
      input(3, [damage('Cop', 0, 10)]),
      input(3, [damage('Benny', 1, 7)]),
      input(3, [damage('Van', 1, 2)]),
    ];
    expect(await points(log)).toEqual([
      expect.stringMatching(/^Turn 2 .*Van fails/),
      expect.stringMatching(/^Turn 3 Cop .*wrecked/),
      expect.stringMatching(/^Turn 3 Benny/),
    ]);
  });

  it('tell a hazard before a third hit that is no bigger than the others', async () => {
    const hits = ['Benny', 'Cop', 'Van'].map((name) => input(1, [damage(name, 0, 6)]));
    expect((await points([input(1, [hazard]), ...hits]))[0]).toContain('Van fails');
  });

  it('leave out what was undone, and what the channel was never told', async () => {
    const secret = input(1, [], { events: [note(damage('Van', 0, 10), [])] });
    expect(await points([input(1, [damage('Cop', 0, 10)], { undone: true }), secret])).toEqual([]);
  });

  it('take what came of a prompt as part of the action that led to it', async () => {
    const answer = input(1, [damage('Benny', 0, 6)], { summary: { kind: 'input', input: 'answer' } });
    expect(await points([input(1, [damage('Cop', 0, 3)]), answer])).toEqual([expect.stringMatching(/Cop.*Benny/)]);
  });
});

describe('the fates', () => {
  it('go by gap, whatever the scores, with those who dropped out last', async () => {
    const table = chaseOf({ Benny: 0, Wreck: 10, Far: 200, Near: 70 });
    table.vehicle('Wreck').status = 'wrecked';
    table.vehicle('Far').track.score.driver = 99;
    expect(await told(table)).toContain(
      'Benny was in front. Near was 70 m behind. Far was 200 m behind. Wreck was wrecked.',
    );
  });

  it("give a player's vehicle a line, and say who was hurt", async () => {
    const table = chaseOf({ Benny: 0, Cop: 70 });
    expect(await told(table)).toContain('Nobody was hurt.');
    Object.assign(table.person('Benny'), { user: 'alice', name: 'Roger' });
    table.vehicle('Benny').damage = 3;
    table.person('Roger').track.stun = 1;
    table.person('Cop').track.physical = 6;
    expect(await told(table)).toContain(
      'Benny (Roger) was in front, damage 3/10.\nCop was 70 m behind.\nHurt Roger (Stun 1/10), the driver of Cop\n',
    );
  });

  it('measure nothing from a wrecked quarry that its pursuers have driven past', async () => {
    const table = chaseOf({ Benny: 0, Cop: -240 });
    table.vehicle('Benny').status = 'wrecked';
    expect(await told(table)).toContain('Cop was still running. Benny was wrecked.');
  });

  it("give a hider's place, which a wreck beside it did not while the chase ran", async () => {
    const [near, far] = [20, 5000].map((lead) => {
      const table = chaseOf({ Benny: 0, Cop: 70, Wreck: 30 });
      table.vehicle('Wreck').status = 'wrecked';
      hide(table, 'Benny').vehicle('Benny').track.position += lead;
      return table;
    });
    expect(boardMessage(viewOf(near)).embeds).toEqual(boardMessage(viewOf(far)).embeds);
    expect(await boardPicture(near, PUBLIC)).toEqual(await boardPicture(far, PUBLIC));
    expect(await told(far)).toContain('Cop was 5070 m behind. Wreck was wrecked.');
  });
});
