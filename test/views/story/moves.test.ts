/** How a run of NPC moves is told. */
import { expect, it } from 'vitest';
import { tellStory } from '../../../src/views/story/tell.ts';
import { Names } from '../../../src/views/wording/names.ts';

const [ANN, BEN, CAT, VAN] = [1, 2, 3, 4];
const names = Names.of({ people: [], vehicles: [], reserve: [], gone: [], members: {} }).in({
  names: { [ANN]: 'Ann', [BEN]: 'Ben', [CAT]: 'Cat', [VAN]: 'Van' },
});
const told = (...events) =>
  tellStory(events.flat(), names).embeds.flatMap(({ description }) => description.split('\n'));

const move = (who, label, reason) => ({ kind: 'move', who, action: { label }, reason, weight: 'brief' });
const roll = (person, fact, rest) => ({
  kind: 'screened',
  title: { label: 'Shoot', target: VAN },
  who: { person, vehicle: 9 },
  result: false,
  outcome: [fact],
  weight: 'brief',
  ...rest,
});
const miss = (who, weapon) => [move(who, 'Shoot', 'in range'), roll(who, { kind: 'sr3-shot-missed' }, { weapon })];

it('gives one line to NPCs who do the same for the same reason', () => {
  expect(told(move(ANN, 'Pass', 'no shot'), miss(CAT, 'SMG'), move(BEN, 'Pass', 'no shot'))).toEqual([
    'Ann and Ben wait (no shot).',
    'Cat misses Van with an SMG (in range).',
  ]);
});

it('keeps them apart where the weapon or the reason differs', () => {
  expect(told(miss(ANN, 'shotgun'), miss(BEN, 'SMG'))).toHaveLength(2);
  expect(told(move(ANN, 'Pass', 'no shot'), move(BEN, 'Pass', 'reloading'))).toHaveLength(2);
});

it('counts what one NPC does again', () => {
  expect(told(miss(ANN, 'shotgun'), miss(ANN, 'shotgun'))).toEqual(['Ann misses Van with a shotgun twice (in range).']);
});

it('says that a move failed where nothing else is told of it', () => {
  const search = { ...roll(ANN), outcome: [] };
  expect(told(move(ANN, 'Find a way', 'no shot'), search)).toEqual(['Ann fails to find a way (no shot).']);
});

it('merges facts that have only their wording', () => {
  const passes = (person) => [move(person, 'Pass', 'tired'), roll(person, { kind: 'sr5-passes', person })];
  expect(told(passes(ANN), passes(BEN))).toEqual(['Ann and Ben pass (tired).']);
});

it('tells once that damaged cars fall back, and not again by how far', () => {
  const note = (fact) => ({ kind: 'note', fact });
  const fall = (vehicle) => note({ kind: 'falls-back', vehicle });
  const drop = (pursuer, to) => note({ kind: 'sr5-range', pursuer, quarry: VAN, by: 'effect', from: 0, to });
  expect(told(fall(ANN), fall(BEN), drop(ANN, 1), drop(BEN, 2))).toEqual([
    'Ann and Ben fall back, too damaged to stay close.',
  ]);
});
