import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { playOut, unattended } from '../../../src/rules/engine/odds/forecast.ts';
import { roadAhead } from '../../../src/rules/engine/road/ahead.ts';
import { hazardsOf, SETTINGS } from '../../../src/rules/engine/road/hazards.ts';
import { layRoute } from '../../../src/rules/engine/road/journey.ts';
import { drawRoute, waysOf as legsOf } from '../../../src/rules/engine/road/legs.ts';
import { routeSchema } from '../../../src/rules/engine/road/route.ts';
import { hits } from '../kit.ts';
import { addLeg, lobby, passes, promptOf, SR5, settle, TYPES, take, waysOf } from './kit.ts';

const HIGHWAY = { name: 'I-5', setting: 'highway' };
const ALLEYS = { name: 'Alleys', setting: 'downtown', terrain: 'tight' };
const DOCKS = { name: 'Piers', setting: 'docks', terrain: 'restricted' };

/** What `look` sees in each of so many turns, once the turn has opened. */
const overTurns = (table, turns, look) => Array.from({ length: turns }, () => look(settle(table.next())));

describe.each(EDITIONS)('a route in $label', (edition) => {
  const types = TYPES[edition.id];
  const on = (route, seats = { Q: {} }, fields = {}) => {
    const table = lobby(edition, seats, fields);
    layRoute(table, route);
    return table;
  };

  it('changes the terrain as each leg is entered, and stays on the last', () => {
    const table = on([{ ...HIGHWAY, turns: 1 }, ALLEYS, { ...DOCKS, turns: 1 }]);
    const terrains = overTurns(table, 5, () => table.vehicle('Q').terrain);
    expect(terrains).toEqual(['open', 'tight', 'tight', 'restricted', 'restricted']);
  });

  it('gives way to a terrain that the GM sets in the lobby, or picks for the turn', () => {
    const table = on([{ ...HIGHWAY, turns: 1 }, ALLEYS]).send({ kind: 'set-chase', key: 'terrain', value: 'tight' });
    expect(settle(table.next()).chase.terrain).toBe('tight');
    expect(settle(table.send({ kind: 'next', terrain: 'open' })).chase.terrain).toBe('open');
  });

  it("shows a hazard for one turn, and has it met as the leg's last turn opens, but never its first", () => {
    const route = [
      { ...HIGHWAY, turns: 3, hazard: 'ford' },
      { ...ALLEYS, turns: 1, hazard: 'rubble' },
    ];
    const table = on(route);
    const turns = Array.from({ length: 5 }, () => {
      const met = table.next().prompts()[0]?.ask.title;
      return [/Ford|Rubble/.exec(met)?.[0], roadAhead(settle(table)).hazard?.name];
    });
    expect(turns).toEqual([
      [undefined, undefined],
      [undefined, 'Ford'],
      ['Ford', undefined],
      [undefined, 'Rubble'],
      ['Rubble', undefined],
    ]);
  });

  it("has a one-turn leg's hazard met on that leg, before the next is entered", () => {
    const table = settle(on([{ ...ALLEYS, turns: 1, hazard: 'market' }, HIGHWAY]).next()).next();
    const where = () => [roadAhead(table).leg.name, table.vehicle('Q').terrain];
    expect(promptOf(table, 'Q').ask.title).toMatch(/^Market ahead/);
    expect(where()).toEqual(['Alleys', 'tight']);
    take(table, { Q: 'safe' });
    expect(passes(table)).toEqual(['Q safe -1']);
    expect(where()).toEqual(['I-5', 'open']);
  });

  it("asks for the way at a fork only after a one-turn leg's hazard", () => {
    const table = settle(on([{ ...ALLEYS, turns: 1, hazard: 'market' }, { fork: [HIGHWAY, DOCKS] }]).next()).next();
    expect(promptOf(table, 'Q').ask.title).toMatch(/^Market ahead/);
    expect(promptOf(take(table, { Q: 'safe' }), 'Q').ask.title).toMatch(/^The road forks/);
  });

  it("lets the GM change the next leg while a one-turn leg's hazard is being met", () => {
    const table = settle(on([{ ...ALLEYS, turns: 1, hazard: 'market' }, HIGHWAY]).next()).next();
    expect(settle(addLeg(table, DOCKS, { at: 1 })).chase.road.leg.name).toBe('Piers');
  });

  it('shows the table this leg and the next, and nothing beyond', () => {
    const table = settle(on([HIGHWAY, { ...ALLEYS, hazard: 'market' }, DOCKS]).next());
    expect(roadAhead(table)).toEqual({
      leg: { name: 'I-5', setting: 'highway', turnsLeft: 2 },
      nextLeg: ['Alleys'],
      next: 'Alleys',
    });
  });

  it('lets the foremost quarry pick at a fork, seeing what each way offers', () => {
    const seats = { Cop: {}, Q2: { distance: 30 }, Q: {} };
    const table = on(
      [{ fork: [{ ...ALLEYS, hazard: 'alley' }, HIGHWAY] }],
      edition === SR5 ? { Cop: {}, Q: {} } : seats,
    );
    expect(table.next().prompts()).toHaveLength(1);
    expect(waysOf(table, 'Q')).toEqual(['Alleys (tight terrain; Alley, hard)', 'I-5 (open terrain; no hazard)']);
    expect(table.refusal({ kind: 'route', change: { remove: 1 } })).toMatch(/being chosen/);
    take(table, { Q: '2' });
    expect(table.told()).toContain('Q picks the way. I-5: open terrain');
    expect(table.chase.road.route).toEqual([]);
  });

  it("lets a hazard that is placed while a fork is being chosen take the place of the leg's", () => {
    const table = on([{ fork: [{ ...ALLEYS, turns: 2, hazard: 'alley' }, HIGHWAY] }]).next();
    take(table.send({ kind: 'hazard', hazard: 'market' }), { Q: '1' });
    expect(table.chase.road.ahead.map(({ hazard, turn }) => [hazard, turn])).toEqual([['market', 2]]);
  });

  it('has someone who joins while a fork is being chosen roll initiative once, with the rest', () => {
    const table = on([{ fork: [ALLEYS, HIGHWAY] }]).next();
    const events = [...table.add('Late', 'pursuing').events];
    while (table.chase.queue.length > 0) events.push(...table.send({ kind: 'skip' }).events);
    const rolls = events.filter(({ title, who }) => title?.label === 'Initiative' && who.vehicle === table.id('Late'));
    expect(rolls).toHaveLength(1);
  });

  it('has an NPC on a bike pick the alley when a truck is after it, and a truck the other way', () => {
    const picked = (Q, Cop) => {
      const table = on([{ fork: [HIGHWAY, { ...ALLEYS, hazard: 'alley' }] }], { Q: { ...Q, stance: 'flee' }, Cop });
      return table.next().chase.road.leg.name;
    };
    expect([picked(types.bike, types.truck), picked(types.truck, types.bike)]).toEqual(['Alleys', 'I-5']);
  });

  it('keeps aircraft in open terrain, even one that comes late, unless it is given its own', () => {
    const table = on([ALLEYS], { Q: {}, Eye: types.aircraft, Low: { ...types.aircraft, terrain: 'restricted' } });
    settle(table.next()).add('Late', 'pursuing', types.aircraft);
    const terrains = ['Q', 'Eye', 'Low', 'Late'].map((name) => table.vehicle(name).terrain);
    expect(terrains).toEqual(['tight', 'open', 'restricted', 'open']);
  });

  it('gives a boat a hazard of the water in place of one that has no form there', () => {
    const table = settle(on([{ ...HIGHWAY, hazard: 'fallen overpass' }], { Q: types.boat }).next());
    expect(promptOf(table.next(), 'Q').ask.title).toMatch(/^Closing lock/);
  });

  it('never runs out when it is drawn from a setting, and has a hazard every second turn', () => {
    const table = lobby(edition, { Q: {} });
    layRoute(table, [], 'wilds');
    const shown = overTurns(table, 12, () => roadAhead(table).hazard !== undefined);
    expect(shown).toEqual(shown.map((_, turn) => turn % 2 === 0));
  });

  it('is played by the forecast', () => {
    const finish = { unit: 'turns', amount: 3 };
    const route = [{ ...HIGHWAY, hazard: 'freight train' }, ALLEYS];
    const seats = { Q: { skill: 1, handling: edition === SR5 ? 1 : 20, hazards: 'bold' }, Cop: { stance: 'tail' } };
    const { chase } = playOut(unattended(on(route, seats, { finish })), seededDice('forecast'));
    const [{ status, track }] = chase.vehicles;
    expect(status !== 'in' || track.crashes > 0).toBe(true);
  });

  it('is absent from a chase that has been given none', () => {
    const table = lobby(edition, { Q: {}, Eye: types.aircraft }, { terrain: 'tight' });
    overTurns(table, 3, () => {});
    expect([table.chase.road, table.vehicle('Eye').terrain]).toEqual([undefined, 'tight']);
  });
});

describe('a route in SR5', () => {
  it('sets the environment in time for the turn, and reads normal terrain as light', () => {
    const table = lobby(SR5, { Q: {} });
    layRoute(table, [
      { ...HIGHWAY, turns: 1 },
      { setting: 'downtown', terrain: 'normal' },
    ]);
    const going = overTurns(table, 2, ({ chase }) => `${chase.terrain} ${chase.scene.present}`);
    expect(going).toEqual(['open speed', 'light handling']);
  });

  it('spares an aircraft the test to follow a Stunt on the ground', () => {
    const followers = (route) => {
      const table = lobby(SR5, { Q: {}, Cop: {}, Eye: { ...TYPES.sr5.aircraft, pilot: 3 } });
      if (route) layRoute(table, route);
      table.next().now('Q', 'stunt', { rolled: hits(4, 8) });
      return table.rolls().flatMap(({ title, who }) => (title === 'Follow the Stunt' ? who : []));
    };
    expect([followers([HIGHWAY]), followers()]).toEqual([['Cop'], ['Cop', 'Eye']]);
  });
});

describe('changing a route', () => {
  const names = ({ chase }) =>
    chase.road.route.map((stage) =>
      legsOf(stage)
        .map(({ name }) => name)
        .join('|'),
    );

  it('adds a leg at the end or at a place, makes a fork, and takes one out', () => {
    const table = addLeg(addLeg(lobby(SR5, {}), HIGHWAY), ALLEYS, { at: 1 });
    expect(names(addLeg(table, DOCKS, { fork: true }))).toEqual(['Alleys', 'I-5|Piers']);
    expect(names(table.send({ kind: 'route', change: { remove: 1 } }))).toEqual(['I-5|Piers']);
  });

  it('refuses a fork with no first way or with four, a leg that is not there, and a 21st', () => {
    const table = lobby(SR5, {});
    const refusal = (change) => table.refusal({ kind: 'route', change });
    expect(refusal({ leg: DOCKS, fork: true })).toMatch(/needs a first way/);
    expect(refusal({ remove: 1 })).toMatch(/no leg 1/);
    for (let leg = 0; leg < 20; leg++) addLeg(table, HIGHWAY);
    expect(refusal({ leg: DOCKS })).toMatch(/at most 20 legs/);
    addLeg(addLeg(table, DOCKS, { fork: true }), DOCKS, { fork: true });
    expect(refusal({ leg: DOCKS, fork: true })).toMatch(/at most 3 ways/);
  });
});

it.each(SETTINGS)('draws each hazard of the %s once, in an order that varies', (setting) => {
  const drawn = Array.from({ length: 12 }, (_, seed) => routeSchema.parse(drawRoute(setting, seededDice(`${seed}`))));
  const hazards = drawn.map((route) => route.flatMap(legsOf).map(({ hazard }) => hazard));
  for (const one of hazards) expect(one.toSorted()).toEqual(hazardsOf(setting).toSorted());
  expect(new Set(hazards.map(String)).size).toBeGreaterThan(1);
});
