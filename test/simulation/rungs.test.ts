import { describe, expect, it } from 'vitest';
import { joinedBy, PARTIES, PLAYERS } from '../../bench/opposition/contests.ts';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { chaseSchema } from '../../src/rules/engine/chase/schema.ts';
import { sceneOf } from '../../src/rules/engine/encounter/capture.ts';
import { fitNow, fitsAtBegin, onRung } from '../../src/rules/engine/ladder/fit.ts';
import { tallyOf } from '../../src/rules/engine/odds/forecast.ts';
import { apply } from '../../src/rules/engine/play/apply.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { GM, Table } from '../rules/kit.ts';

const RUNGS = [-120, -97, -30, -1, 1, 60, 120];

function after(game, input) {
  const applied = apply(game, GM, input, seededDice('rungs'));
  expect(applied.reason).toBeUndefined();
  return { edition: game.edition, chase: applied.chase };
}

const on = (game, rung) => after(game, { kind: 'rung', rung });
const ours = ({ chase: { vehicles, people } }) => {
  const car = vehicles.find(({ name }) => name === PLAYERS);
  return { id: car.id, stats: car.stats, crew: people.filter(({ vehicle }) => vehicle === car.id) };
};

function share(lobby, rung) {
  const seeds = Array.from({ length: 20 }, (_, run) => `rungs ${run}`);
  return tallyOf(lobby.edition, { ...onRung(lobby, rung), seeds }).won / seeds.length;
}

describe.each(EDITIONS)('the ladder in $label', (edition) => {
  describe.each(Object.entries(edition.data.scenes))('%s', (_, scene) => {
    const lobby = joinedBy(edition, scene, PARTIES.team);

    it('leaves the party, the route and the finish alone, and gives a chase that can be stored', () => {
      for (const rung of RUNGS) {
        const moved = on(lobby, rung);
        const stored = JSON.parse(JSON.stringify(moved.chase));
        expect(chaseSchema(edition).parse(stored)).toEqual(stored);
        expect(ours(moved)).toEqual(ours(lobby));
        expect([moved.chase.road, moved.chase.finish]).toEqual([lobby.chase.road, lobby.chase.finish]);
      }
    });

    it('gives the same rung from wherever it starts, and rung 0 is the cast again', () => {
      const wandered = RUNGS.reduce(on, lobby);
      expect(sceneOf(on(wandered, -60)).cast).toEqual(sceneOf(on(lobby, -60)).cast);
      expect(sceneOf(on(wandered, 0)).cast).toEqual(sceneOf(lobby).cast);
    });

    it('reaches from easier than fair to harder than fair for a team in an ordinary car', () => {
      expect(share(lobby, -120)).toBeGreaterThan(0.65);
      expect(share(lobby, 120)).toBeLessThan(0.65);
    });
  });

  it('picks the same rung for the same party, and leaves the lobby as it was', () => {
    const lobby = joinedBy(edition, edition.data.scenes.patrol, PARTIES.alone);
    const before = structuredClone(lobby.chase);
    expect(fitNow(lobby, 'fair')).toEqual(fitNow(lobby, 'fair'));
    expect(lobby.chase).toEqual(before);
  });
});

describe('a cast built by hand', () => {
  function gang() {
    const table = new Table(SR3).add('Ours', 'fleeing', { user: 'ann' }).add('Friend', 'fleeing', { skill: 6 });
    for (const name of ['Boss', 'Ganger 1', 'Ganger 2', 'Ganger 3']) table.add(name, 'pursuing', { skill: 6 });
    return table;
  }
  const names = (vehicles) => vehicles.map(({ name }) => name);

  it('loses only numbered extras on the lowest rung, and its allies stay as they are', () => {
    const table = gang().send({ kind: 'rung', rung: -120 });
    expect([table.field('Boss', 'skill'), table.field('Friend', 'skill')]).toEqual([1, 6]);
    expect(table.chase.vehicles).toHaveLength(6);
    expect(names(table.next().chase.vehicles)).toEqual(['Ours', 'Friend', 'Boss', 'Ganger 1']);
  });

  it('keeps an extra in place of the first of its wave, if the GM has removed that since', () => {
    const table = gang().send({ kind: 'rung', rung: -120 });
    table.send({ kind: 'remove', target: table.id('Ganger 1') });
    expect(names(table.next().chase.vehicles)).toEqual(['Ours', 'Friend', 'Boss', 'Ganger 2']);
  });

  it('keeps an extra that a player has boarded since', () => {
    const table = gang().send({ kind: 'rung', rung: -120 });
    table.send({ kind: 'ride', vehicle: table.id('Ganger 3'), crew: { name: 'Bo', user: 'bo', values: {} } });
    expect(names(table.next().chase.vehicles)).toEqual(['Ours', 'Friend', 'Boss', 'Ganger 1', 'Ganger 3']);
  });

  it('gains three cued pursuers on the highest', () => {
    const { chase } = gang().send({ kind: 'rung', rung: 120 });
    expect(chase.reserve.map(({ cue }) => cue).sort()).toEqual([3, 4, 5]);
  });

  it('keeps a value that the GM has set between two rungs', () => {
    const table = gang().send({ kind: 'rung', rung: -120 });
    table.send({ kind: 'set', targets: [table.id('Boss')], key: 'skill', value: 9 }).send({ kind: 'rung', rung: 0 });
    expect([table.field('Boss', 'skill'), table.field('Ganger 1', 'skill')]).toEqual([9, 6]);
  });

  it('never moves by itself, and nor does a ready scene once the GM has touched its cast', () => {
    const lobby = joinedBy(SR3, SR3.data.scenes.patrol, PARTIES.alone);
    lobby.chase.ready = true;
    const set = ({ id }) => after(lobby, { kind: 'set', targets: [id], key: 'skill', value: 3 }).chase;
    const cop = lobby.chase.vehicles.find(({ side }) => side === 'pursuing');
    expect([gang().chase, lobby.chase, set(ours(lobby)), set(cop)].map(fitsAtBegin)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});
