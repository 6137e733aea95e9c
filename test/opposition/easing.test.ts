import { afterAll, describe, expect, it } from 'vitest';
import { lobbyOf, PARTIES } from '../../bench/opposition/contests.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { easeScene } from '../../src/rules/engine/opposition/easing.ts';
import { openTable } from '../play/table.ts';
import { Table } from '../rules/kit.ts';

const table = await openTable({ seed: 'easing' });
afterAll(() => table.close());

describe.each(EDITIONS)('the patrol of $label, as it begins', (edition) => {
  const scene = edition.data.scenes.patrol;
  const seated = (passengers) =>
    Object.assign(new Table(edition), lobbyOf(edition, scene, { ...PARTIES.alone, passengers }));
  const opposition = ({ chase }) => ({
    cast: chase.vehicles.filter(({ side }) => side === 'pursuing').map(({ stats }) => stats),
    reserve: chase.reserve.map(({ name, values }) => ({ name, values })),
  });
  const met = (passengers) => {
    const lobby = seated(passengers);
    easeScene(lobby);
    return opposition(lobby);
  };

  it('has one interceptor for a driver alone, and the same opposition for a driver with one passenger', () => {
    expect(met([]).reserve).toMatchObject([{ name: 'Interceptor', values: scene.reserves[0].smallParty }]);
    expect(met(['decker'])).toEqual(met([]));
  });

  it('stays as it was cast for a party of three', () => {
    const cast = opposition(seated([]));
    expect([cast.reserve.length, met(['decker', 'mage'])]).toEqual([2, cast]);
  });

  it("stays as it is once the GM has changed an NPC, but not for a change to the party's car", () => {
    const cop = ({ chase }) => chase.vehicles[0].name;
    const [touched, untouched] = [seated([]), seated([])];
    expect(touched.set(cop(touched), { handling: 4 }).next().chase.reserve).toHaveLength(2);
    expect(untouched.set('Players', { handling: 4 }).next().chase.reserve).toHaveLength(1);
  });
});

it('tells only the GM that a scene has been eased', async () => {
  const { gm, user } = table.channel();
  await gm.type('/chase start scene:patrol');
  await user('Alice').type('/chase join');
  await gm.click('Begin');
  expect(gm.sees()).toContain("the scene's NPCs are weaker. Left out: Interceptor 2.");
  expect(user('Alice').couldRead()).not.toMatch(/weaker|Interceptor/);
});
