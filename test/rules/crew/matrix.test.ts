import { describe, expect, it } from 'vitest';
import { chaseView } from '../../../src/commands/core/context.ts';
import { crewStatus } from '../../../src/rules/engine/crew/moves.ts';
import { panel } from '../../../src/views/chase/panel.ts';
import { hits } from '../kit.ts';
import { opposing } from '../sr5/scenes.ts';
import { refusal, SR5_DECK, sr5 } from './scenes.ts';

const DRONE = { stock: 'MCT-Nissan Roto-drone', pilot: 3, skill: undefined, reaction: undefined };

function hacked({ dee, marks, ...rest } = {}) {
  const table = sr5({ dee: { ...SR5_DECK, ...dee }, ...rest });
  if (marks) table.person('Dee').track.marks = { [table.id('Cop')]: marks };
  return table;
}

const at = (action, more) => ({ action, target: 'Cop', ...more });
const marksOn = (table) => table.person('Dee').track.marks?.[table.id('Cop')] ?? 0;

describe('the rolls of the Matrix (SR5 pp. 228-242)', () => {
  const dee = { hacking: 6, cybercombat: 4, electronicWarfare: 2, logic: 5, intuition: 3 };
  const cop = { intuition: 4, willpower: 2, logic: 1 };

  it.each([
    { action: 'Hack on the Fly', more: { marks: 1 }, own: { dice: 11, limit: 4 }, defense: 2 + 4 },
    { action: 'Hack on the Fly', more: { marks: 2 }, own: { dice: 7, limit: 4 }, defense: 2 + 4 },
    { action: 'Brute Force', more: { marks: 1 }, own: { dice: 9, limit: 5 }, defense: 2 + 2 },
    { action: 'Data Spike', own: { dice: 9, limit: 5 }, defense: 2 + 4 },
    { action: 'Control Device', marks: 2, own: { dice: 5, limit: 4 }, defense: 2 + 4 },
  ])('$action is $own.dice dice against $defense', ({ action, more, marks, own, defense }) => {
    const table = hacked({ dee, cop, marks });

    expect(table.check('Dee', 'hack', at(action, more))).toMatchObject(own);
    expect(opposing(table, 'Dee', 'hack', at(action, more)).dice).toBe(defense);
  });

  it('takes 10 dice off a try for three marks', () => {
    expect(hacked({ dee }).check('Dee', 'hack', at('Hack on the Fly', { marks: 3 })).dice).toBe(1);
  });

  it('adds 2 dice for hot-sim, and takes 1 off beyond 100 m', () => {
    expect(hacked({ dee: { hotSim: true } }).check('Dee', 'hack', at('Data Spike')).dice).toBe(12);
    expect(hacked({ cop: { range: 'extreme' } }).check('Dee', 'hack', at('Data Spike')).dice).toBe(9);
  });

  it("defends with a security vehicle's rating, or with its owner's better Firewall", () => {
    expect(opposing(hacked({ cop: { deviceRating: 3 } }), 'Dee', 'hack', at('Data Spike')).dice).toBe(3 + 3);
    expect(opposing(hacked({ cop: { firewall: 4 } }), 'Dee', 'hack', at('Data Spike')).dice).toBe(4 + 3);
  });
});

describe('marks', () => {
  it("are won with a net hit, and the defense's hits add to the Overwatch Score", () => {
    const table = hacked().now('Dee', 'hack', at('Hack on the Fly', { marks: 2 }), [hits(3, 6), hits(2, 5)]);

    expect(marksOn(table)).toBe(2);
    expect(crewStatus(table, table.person('Dee'))).toEqual(['Overwatch 2/40, 2 marks on Cop']);
    expect(table.told()).toContain('Dee has access to Cop (2 marks). That opens its brakes');
  });

  it('alert the owner, who gains one, when a Sleaze action only ties', () => {
    const table = hacked().now('Dee', 'hack', at('Hack on the Fly', { marks: 1 }), [hits(2, 10), hits(2, 5)]);

    expect(marksOn(table)).toBe(0);
    expect(table.person('Cop').track.marks).toEqual({ [table.id('Dee')]: 1 });
    expect(table.field('Dee', 'deckDamage')).toBeUndefined();
  });

  it('cost the deck a box for each net hit against a failed Attack action', () => {
    const table = hacked().now('Dee', 'hack', at('Brute Force', { marks: 1 }), [hits(1, 10), hits(4, 5)]);

    expect(table.field('Dee', 'deckDamage')).toBe(3);
    expect(table.field('Dee', 'overwatch')).toBe(4);
  });

  it('are lost at an Overwatch Score of 40, when the deck faces DV 12', () => {
    const table = hacked({ marks: 1 }).set('Dee', { overwatch: 39 });

    table.now('Dee', 'hack', at('Hack on the Fly', { marks: 1 }), [hits(2, 10), hits(1, 5), hits(4, 6)]);

    expect(marksOn(table)).toBe(0);
    expect(table.field('Dee', 'deckDamage')).toBe(8);
    expect(table.told()).toMatch(/dumped, located/);
  });
});

describe('Data Spike', () => {
  it('fills 8 of 10 boxes of a Pilot 3 drone, with Attack 5, a mark and 3 net hits', () => {
    const table = hacked({ cop: DRONE, marks: 1 });

    table.now('Dee', 'hack', at('Data Spike'), [
      [6, 6, 5, 5, 4, 3, 3, 2, 2, 1],
      [5, 4, 3, 3, 2, 1],
      [6, 5, 4, 3, 2, 1],
    ]);

    expect(table.facts('matrix-damage')).toMatchObject([{ boxes: 8, to: 8, working: { length: 10 } }]);
    expect(table.field('Dee', 'overwatch')).toBe(1);
  });

  it('bricks a car at 9 boxes: it makes a crash test (2), and stops', () => {
    const table = hacked().now('Dee', 'hack', at('Data Spike'), [hits(4, 10), hits(0, 5), hits(0, 4), hits(2, 8)]);

    expect(table.thrown().at(-1)).toMatchObject({ dice: 8, threshold: 2 });
    expect(table.vehicle('Cop').status).toBe('stopped');
  });

  it('dumps the rigger of what it bricks', () => {
    const table = hacked({ cop: { rig: 1, matrixDamage: 8 } });

    table.now('Dee', 'hack', at('Data Spike'), [hits(1, 10), hits(0, 5), hits(0, 4), hits(3, 9), hits(1, 4)]);

    expect(table.field('Cop', 'stun')).toBe(6 - 1);
  });
});

describe('Control Device', () => {
  it('brakes a pursuer by one range with two marks, as a Simple Action, once in a phase', () => {
    const table = hacked({ marks: 2, dee: { weapon: 'assault rifle', firearms: 9 } });
    const brake = at('Control Device', { order: 'brake' });
    expect(table.preview('Dee', 'hack', brake).plan.cost).toBe('simple');

    table.now('Dee', 'hack', brake, [hits(2, 10), hits(1, 5)]);

    expect(table.field('Cop', 'range')).toBe('medium');
    expect(refusal(table, 'hack', brake)).toMatch(/once in an Action Phase/);
  });

  it.each([3, 5])('forces a crash test against %i net hits with three marks', (net) => {
    const table = hacked({ marks: 3, cop: { handling: 5 }, dee: { deckSleaze: 6 } });

    table.now('Dee', 'hack', at('Control Device', { order: 'swerve' }), [hits(net + 1, 10), hits(1, 5), hits(net, 8)]);

    expect(table.thrown().at(-1)).toMatchObject({ threshold: net });
  });

  it('ends its sensor locks with one mark, as a Free Action', () => {
    const table = hacked({ marks: 1 });
    table.vehicle('Cop').track.locks = { [table.id('Van')]: 2 };

    table.now('Dee', 'hack', at('Control Device', { order: 'unlock' }), [hits(2, 10), hits(1, 5)]);

    expect(table.vehicle('Cop').track.locks).toEqual({});
    expect(table.person('Dee').half).toBe(false);
  });
});

it('has a marked drone obey one spoofed order', () => {
  const table = hacked({ cop: DRONE, marks: 1 });
  table.person('Cop').done = true;
  table.person('Cop').stance = 'kill';

  table.now('Dee', 'hack', at('Spoof Command'), [hits(2, 10), hits(1, 6)]);

  expect(table.person('Cop').stance).toBe('tail');
});

describe('Jam Signals', () => {
  it('takes its hits off hacking and remote driving nearby, until the deck acts again', () => {
    const cop = { passengers: [{ name: 'Spider', values: SR5_DECK }] };
    const table = hacked({ cop, more: { Drone: { stock: DRONE.stock, skill: 4, reaction: 4, range: 'short' } } });
    const dice = () => [
      table.check('Spider', 'hack', { action: 'Data Spike', target: 'Van' }).dice,
      table.check('Drone', 'drive').dice,
    ];

    table.now('Dee', 'hack', { action: 'Jam Signals' }, hits(3, 10));
    expect(dice()).toEqual([10 - 3, 8 - 3]);

    table.now('Dee', 'hack', at('Hack on the Fly', { marks: 1 }), [hits(2, 10), hits(1, 5)]);
    expect(dice()).toEqual([10, 8]);
  });

  it("counts the louder of two jammers, and leaves the other's Noise when one stops", () => {
    const passengers = ['Dee', 'Eve'].map((name) => ({ name, values: SR5_DECK }));
    const Drone = { stock: DRONE.stock, skill: 4, reaction: 4, range: 'short' };
    const table = hacked({ van: { passengers }, more: { Drone } });
    const dice = () => table.check('Drone', 'drive').dice;

    table.now('Dee', 'hack', { action: 'Jam Signals' }, hits(3, 10));
    table.now('Eve', 'hack', { action: 'Jam Signals' }, hits(2, 10 - 3));
    expect(dice()).toBe(8 - 3);

    table.now('Eve', 'hack', at('Hack on the Fly', { marks: 1 }), [hits(2, 10 - 3), hits(1, 5)]);
    expect(dice()).toBe(8 - 3);
  });
});

it.each([
  ['without a deck', { dee: { deck: undefined } }, at('Data Spike'), /no cyberdeck.*field:deck/],
  ['with a bricked deck', { dee: { deckDamage: 9 } }, at('Data Spike'), /bricked.*field:deck-damage/],
  [
    'without the marks',
    { marks: 1 },
    at('Control Device', { order: 'brake' }),
    /takes 2 marks.*has 1.*Hack on the Fly/,
  ],
  ['past three marks', { marks: 2 }, at('Brute Force', { marks: 2 }), /room for 1 more mark/],
  ['against a rigger', { marks: 3, cop: { rig: 1 } }, at('Control Device'), /jumped into.*Data Spike/],
  ['to spoof a person', { marks: 1 }, at('Spoof Command'), /not on autopilot/],
  ['to spoof without a mark', { cop: DRONE }, at('Spoof Command'), /takes a mark/],
  ['with the wireless off', { cop: { wirelessOff: true } }, at('Data Spike'), /wireless off/],
  ["with another action's option", {}, at('Data Spike', { marks: 2 }), /takes no marks/],
  ['on its own side', {}, { action: 'Data Spike', target: 'Van' }, /for an opponent/],
])('refuses a hack %s', (_, scene, options, reason) => {
  expect(refusal(hacked(scene), 'hack', options)).toMatch(reason);
});

it("keeps a hacker's panel within Discord's 2,000 characters, with marks on 20 vehicles of long names", () => {
  const table = hacked();
  for (let car = 0; car < 18; car++) table.add(`${'*_'.repeat(30)}${car}`, 'pursuing');
  table.person('Dee').track.marks = Object.fromEntries(table.chase.vehicles.map(({ id }) => [id, 2]));

  const { content } = panel(chaseView({ ...table, id: '1', epoch: 0 }, { gm: true }), table.seat('Dee'));

  expect(content).toContain('2 marks on Cop');
  expect(content.length).toBeLessThanOrEqual(2000);
});
