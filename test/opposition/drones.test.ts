import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { droneOrders } from '../../src/rules/engine/opposition/drones.ts';
import { SR2 } from '../../src/rules/sr2/index.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { SR5 } from '../../src/rules/sr5/index.ts';
import { Table } from '../rules/kit.ts';
import { take } from '../rules/road/kit.ts';
import { openTurn } from '../rules/sr2/scenes.ts';
import { nextTurn, npc, settle } from './kit.ts';

const TURNS = 4;
const NEAR = { sr3: { distance: 30, speed: 60 }, sr2: { distance: 30 }, sr5: { range: 'medium' } };
const behind = (table, name) => table.board({ gm: true }).rows.find(({ vehicle }) => vehicle === table.id(name)).behind;

/** Van has an armed drone, Eye. Hound tails it, and is too well armored to be put out. */
function escorted(edition, stance, side = 'fleeing') {
  const table = new Table(edition)
    .add('Van', side, { stock: 'Ford Americar', ...(side === 'pursuing' && NEAR[edition.id]) })
    .add('Hound', side === 'fleeing' ? 'pursuing' : 'fleeing', {
      stock: 'Ford Americar',
      ...(edition.id === 'sr5' ? { body: 50, armor: 8 } : { body: 30, armor: 2 }),
      ...(side === 'fleeing' && NEAR[edition.id]),
    });
  const drone = { ...npc(edition, 'drone', 'Eye', { stance }), side, owner: table.person('Van').id };
  return table.send({ kind: 'enter', entries: [drone] });
}

/** Plays some turns in which the GM passes for both drivers, and gives the drone's moves. */
function playOn(table) {
  const moves = [];
  const send = (input) => moves.push(...table.send(input).npcMoves());
  while (table.chase.turn < TURNS) {
    send({ kind: 'next' });
    while (table.chase.queue.length > 0 || table.up().length > 0) send({ kind: 'skip' });
  }
  return moves.filter(({ who }) => who.startsWith('Eye')).map(({ label }) => label);
}

const shots = (labels) => labels.filter((label) => label.startsWith('Shoot'));

describe.each(EDITIONS)('an armed drone in $label', (edition) => {
  it.each([
    ['flee', 'fleeing'],
    ['stop', 'pursuing'],
  ])('with the stance %s stays with its owner and fires', (stance, side) => {
    const table = escorted(edition, stance, side);
    expect(shots(playOn(table)).length).toBeGreaterThanOrEqual(TURNS / 2);
    expect(behind(table, 'Eye')).toBe(behind(table, 'Van'));
  });

  it('stays with its owner and holds its fire once recalled', () => {
    const table = escorted(edition, 'tail');
    expect(shots(playOn(table))).toEqual([]);
    expect(behind(table, 'Eye')).toBe(behind(table, 'Van'));
  });

  it('fires when it is sent to attack', () => {
    expect(shots(playOn(escorted(edition, 'kill'))).length).toBeGreaterThan(0);
  });

  it('can be given the orders that it does not have', () => {
    const orders = (stance) => {
      const table = escorted(edition, stance);
      return droneOrders(table.chase, table.person('Van')).map(({ options }) => options.stance);
    };
    expect(['flee', 'kill', 'tail'].map(orders)).toEqual([['kill', 'tail'], ['tail'], ['kill']]);
  });
});

it('gives an SR2 drone beside its owner one attack, even with no success', () => {
  const table = openTurn(escorted(SR2, 'flee'), { Van: ['flee', 1], Hound: ['pursue', 1], Eye: ['fight', 0] });
  expect(table.facts('sr2-attacks').find(({ vehicle }) => vehicle === table.id('Eye')).allowed).toBe(1);
});

describe('a flying drone in SR3', () => {
  /** Van does 40 m a turn, so its step is 20 m. Hound is 100 m behind. */
  const cruising = () => escorted(SR3, 'tail').set('Van', { speed: 40 }).set('Hound', { speed: 40, distance: 100 });
  const places = (table) => ['Van', 'Eye'].map((name) => table.vehicle(name).track.position);

  it('drops back with an owner who loses a step at a hazard that it flies over', () => {
    const table = cruising().send({ kind: 'hazard', hazard: 'market' }).next();
    expect(places(take(table, { Van: 'safe', Hound: 'safe' }))).toEqual([-20, -20]);
  });

  it('drops back with an owner who loses ground to an effect', () => {
    expect(places(nextTurn(cruising()).effect(['Van'], { kind: 'ground', steps: -2 }))).toEqual([-40, -40]);
  });

  it('drops back only as far as its owner, if it had fallen behind', () => {
    const table = nextTurn(cruising()).set('Eye', { distance: 30 });
    expect(places(table.effect(['Van'], { kind: 'ground', steps: -1 }))).toEqual([-20, -30]);
    expect(places(table.effect(['Van'], { kind: 'ground', steps: -1 }))).toEqual([-40, -40]);
  });

  it('drops back with an owner who rams a pursuer', () => {
    const table = nextTurn(cruising()).set('Hound', { distance: 5 }).set('Van', { skill: 4 });
    table.now('Van', 'ram', { target: table.id('Hound'), rolled: [17, 17, 17, 17] });
    expect(places(table)).toEqual([-5, -5]);
  });

  it('keeps its place once it has been sent to attack', () => {
    const table = nextTurn(cruising());
    table.person('Eye').stance = 'kill';
    expect(places(table.effect(['Van'], { kind: 'ground', steps: -1 }))).toEqual([-20, 0]);
  });
});

describe('a drone in SR5', () => {
  it('takes an order as a Simple Action, with no roll', () => {
    const table = nextTurn(escorted(SR5, 'tail'));
    table.person('Van').initiative = 40;
    table.act('Van', 'order', { stance: 'kill' });
    expect([table.person('Eye').stance, table.person('Van').half, table.rolls()]).toEqual(['kill', true, []]);
  });

  it("shares its owner's ranges without slowing them, and keeps those when it is sent off", () => {
    const table = nextTurn(escorted(SR5, 'tail').set('Eye', { accel: 0 }).set('Van', { skill: 9, topSpeed: 6 }));
    table.person('Van').initiative = 40;
    settle(table.act('Van', 'break-away', { steps: 1, rolled: Array(12).fill(5) }));
    table.person('Eye').stance = 'manual';
    expect([table.field('Van', 'range'), table.field('Eye', 'range')]).toEqual(['long', 'long']);
  });
});
