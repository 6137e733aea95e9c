import { describe, expect, it } from 'vitest';
import { expectTrueOdds } from '../magic/odds.ts';
import { CLASSIC_DECK, SR5_DECK, STAGES, sr2, sr3, sr5, told, withHazard } from './scenes.ts';

const cop = (chase) => chase.vehicles.find(({ name }) => name === 'Cop');
const crashed = (facts, chase) =>
  cop(chase).damage > 0 ||
  cop(chase).status !== 'in' ||
  facts.some(({ kind, result }) => /crash/.test(`${kind} ${result}`) && !/avoid|no-crash/.test(`${kind} ${result}`));
const harmed = (_, chase) => cop(chase).damage > 0 || chase.people.some(({ track }) => track.physical + track.stun > 0);

describe('the percentage of a Matrix action comes true as often as it says', () => {
  const marked = (marks, more) => {
    const table = sr5({ dee: SR5_DECK, ...more });
    table.person('Dee').track.marks = { [table.id('Cop')]: marks };
    return table;
  };
  const drone = { cop: { stock: 'MCT-Nissan Roto-drone', skill: undefined, reaction: undefined } };

  it.each([
    ['Hack on the Fly', marked(0), { marks: 2 }, told('matrix-marks')],
    ['Brute Force', marked(0), { marks: 1 }, told('matrix-marks')],
    [
      'Data Spike',
      marked(0, { dee: { ...SR5_DECK, deckAttack: 2 }, cop: { deviceRating: 4 } }),
      {},
      (_, chase) => cop(chase).track.matrixDamage > 0,
    ],
    ['Control Device', marked(2), { order: 'brake' }, told('sr5-range')],
    ['Control Device', marked(3), { order: 'swerve' }, crashed],
    ['Spoof Command', marked(1, drone), {}, told('new-stance')],
  ])('for %s', (action, table, more, cameTrue) => {
    expectTrueOdds(table, 'Dee', 'hack', { action, target: 'Cop', ...more }, cameTrue);
  });
});

describe.each(Object.entries(STAGES))('the percentages of %s come true as often as they say', (edition, stage) => {
  it('for spotting, and for help with a hazard', () => {
    expectTrueOdds(stage(), 'Dee', 'spot', {}, (_, { effects }) => effects.length > 0);
    expectTrueOdds(withHazard(stage(), 'tunnel'), 'Dee', 'spot', {}, (_, { road }) => road.ahead[0].eased.length > 0);
  });

  it('for oil and for a strip', () => {
    const armed = () => stage({ van: { oil: 1, strips: 1 } });
    const flat = (_, chase) => cop(chase).track.flatTires > 0 || chase.effects.length > 0;

    expectTrueOdds(armed(), 'Dee', 'drop', { what: 'oil' }, crashed);
    expectTrueOdds(armed(), 'Dee', 'drop', { what: 'strips' }, flat);
  });

  it('for first aid and a repair', () => {
    const hurt = () => stage({ dee: { medkit: true, firstAid: 5, mechanic: 5 }, van: { physical: 3, damage: 3 } });

    expectTrueOdds(
      hurt(),
      'Dee',
      'aid',
      { kind: 'first aid', target: 'Van' },
      told('crew-first-aid', { worked: true }),
    );
    expectTrueOdds(hurt(), 'Dee', 'aid', { kind: 'field repair' }, told('crew-repair', { worked: true }));
  });

  it('for a grenade', () => {
    const armor = { sr5: { armor: 14, driverArmor: 20 }, sr3: { armor: 3 }, sr2: { armor: 6 } }[edition];

    expectTrueOdds(
      stage({ dee: { throwing: 3, grenades: 1 }, cop: armor }),
      'Dee',
      'shoot',
      { weapon: 'grenade', target: 'Cop' },
      harmed,
    );
  });
});

describe.each([
  ['SR3', sr3, { pilot: 3 }],
  ['SR2', sr2, { drone: true }],
])("a decker's percentages in %s come true as often as they say", (_, stage, drone) => {
  it('for the traffic host and for jamming a drone', () => {
    const table = stage({ dee: CLASSIC_DECK, cop: drone });

    expectTrueOdds(table, 'Dee', 'hack', { action: 'traffic host', target: 'Cop' }, told('hazard-passed'));
    expectTrueOdds(
      table,
      'Dee',
      'hack',
      { action: 'jam a drone', target: 'Cop' },
      (__, chase) => cop(chase).track.signalDamage > 0,
    );
  });
});

it("the percentage of a passenger's ECM comes true as often as it says", () => {
  const table = sr3({ dee: CLASSIC_DECK, cop: { sensor: 4, eccm: 2 } });

  expectTrueOdds(table, 'Dee', 'hack', { action: 'ECM', target: 'Cop' }, (_, chase) => cop(chase).track.jamming > 0);
});

it("the percentage of a driver's move counts a spotter's extra successes", () => {
  const table = sr3({ van: { speed: 50 } });
  const move = { to: 50 + 3 * 8 };
  const alone = table.preview('Van', 'accelerate', move).chance;
  table.now('Dee', 'spot', {}, [17, 17, 17]);

  expect(table.preview('Van', 'accelerate', move).chance).toBeGreaterThan(alone);
  expectTrueOdds(table, 'Van', 'accelerate', move, (_, { vehicles }) => vehicles[0].track.speed === move.to);
});
