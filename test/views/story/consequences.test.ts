/** What hazards, effects, grenades, hacks and arrivals come to, told with no bookkeeping. */
import { afterAll, describe, expect, it } from 'vitest';
import { tellStory } from '../../../src/views/story/tell.ts';
import { Names } from '../../../src/views/wording/names.ts';
import { openTable } from '../../play/table.ts';

const table = await openTable({ seed: 'consequences' });
afterAll(() => table.close());

/** Alice is a hopeless driver, with Bob aboard and a cop on her tail. */
async function lobby(edition) {
  const { gm, user } = table.channel();
  await gm.type(`/chase start edition:${edition} order:free`);
  await user('Alice').type('/chase join name:Van vehicle:Ford Americar skill:1 reaction:1 handling:9');
  await user('Bob').type('/chase ride vehicle:Van driver:street samurai');
  await gm.type('/chase add template:patrol cop name:Cop stance:tail');
  return { gm, alice: user('Alice'), bob: user('Bob') };
}

describe.each([
  ['sr3', '1 of 10 boxes'],
  ['sr2', '1 of 10 boxes'],
  ['sr5', '3 of 18 boxes'],
])('%s', (edition, scrape) => {
  it('tells the boxes of a scrape in its sentence', async () => {
    const { gm, alice } = await lobby(edition);
    await alice.type('/chase orders hazards:bold');
    await gm.type('/chase hazard name:Crane grade:extreme price:scrape');

    const { all } = await gm.type('/chase next');

    expect(all).toContain(`gets scraped: ${scrape}.`);
    expect(all).not.toContain('->');
  });

  it("tells an effect's boxes as a blow, and those of /chase damage as figures", async () => {
    const { gm } = await lobby(edition);
    await gm.type('/chase next');

    expect((await gm.type('/chase effect vehicle:Van effect:damage boxes:2')).all).toMatch(/Van takes 2 of \d+ boxes/);
    expect((await gm.type('/chase effect vehicle:Bob effect:damage boxes:2')).all).toMatch(/Bob takes 2 /);
    expect((await gm.type('/chase damage vehicle:Van boxes:-1')).all).toContain('Van: 2 -> 1 of');
  });

  it('gives one sentence to all the backup that arrives together', async () => {
    const { gm } = await lobby(edition);
    for (const name of ['Red', 'Blue']) await gm.type(`/chase add template:patrol cop name:${name} cue:turn 1`);

    expect((await gm.type('/chase next')).all).toContain('Red and Blue arrive in pursuit.');
  });
});

it('heads a grenade in SR5 with where it bursts', async () => {
  const { gm, bob } = await lobby('sr5');
  await gm.type('/chase set vehicle:Bob field:edge value:0');
  await gm.type('/chase next');

  const { all } = await bob.type('/act shoot weapon:grenade modifier:20');

  expect(all).toMatch(/^Bob's grenade bursts/m);
  expect(all).not.toContain('lobs');
});

const [ANN, BEN, CAT, VAN] = [1, 2, 3, 4];
const names = Names.of({ people: [], vehicles: [], reserve: [], gone: [], members: {} }).in({
  names: { [ANN]: 'Ann', [BEN]: 'Ben', [CAT]: 'Cat', [VAN]: 'Van' },
});
const note = (fact) => ({ kind: 'note', fact });
const told = (...events) =>
  tellStory(events.flat(), names).embeds.flatMap(({ description }) => description.split('\n'));

it('gives one line to those who are not surprised', () => {
  const initiative = { ...note({ kind: 'reopened' }), weight: 'routine' };
  const test = (person, surprised) => [note({ kind: 'surprise-test', person, surprised }), initiative];
  expect(told(test(ANN, false), test(CAT, true), test(BEN, false))).toEqual([
    'Ann and Ben are not surprised.',
    expect.stringMatching(/^Cat is surprised/),
  ]);
});

it('tells a spike that bricks a vehicle in one sentence', () => {
  expect(
    told(
      note({ kind: 'matrix-spiked', person: ANN, vehicle: VAN }),
      note({ kind: 'matrix-damage', device: VAN, boxes: 4, to: 9, bricked: true }),
      note({ kind: 'sr5-vehicle', vehicle: VAN, news: 'engine-dies' }),
    ),
  ).toEqual(['Ann spikes Van: bricked, and it rolls to a halt.']);
});

it('names the barrier of a spell once', () => {
  const hazard = { name: 'Barrier', grade: 'average', price: 'average barrier' };
  expect(
    told(
      note({ kind: 'hazard-passed', hazard, medium: 'road', vehicle: VAN, how: 'failed', breaks: true, steps: -1 }),
      { ...note({ kind: 'sr3-barrier-broken', after: 40 }), who: { person: ANN, vehicle: VAN } },
    ),
  ).toEqual(['Van blunders straight through the barrier and comes out the other side at 40 m/turn.']);
});

it('says who has shot out a tire in SR3 and SR2', () => {
  const shot = {
    kind: 'screened',
    title: { label: 'Shoot', target: VAN },
    who: { person: ANN, vehicle: 9 },
    weapon: 'rifle',
    result: true,
    outcome: [{ kind: 'tire-shot', vehicle: VAN, modifier: 2 }],
  };
  expect(told(shot)).toEqual(['Ann hits Van with a rifle: a tire is out (+2 TN).']);
});

it('tells the box that first aid heals in SR5', async () => {
  const { gm } = await lobby('sr5');
  for (const [field, value] of Object.entries({ medkit: true, 'first-aid': 4, logic: 5, edge: 0 }))
    await gm.type(`/chase set vehicle:Bob field:${field} value:${value}`);
  await gm.type('/chase damage vehicle:Alice boxes:2');
  await gm.type('/chase next');

  const { all } = await gm.type('/crew aid as:Bob kind:first aid target:Alice rolled:5 5 5 2 2 2');

  expect(all).toContain('Bob treats Alice. Alice heals to 1 Physical.');
});
