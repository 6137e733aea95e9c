import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { withSpotting } from '../../src/rules/engine/opposition/spotting.ts';
import { layRoute } from '../../src/rules/engine/road/journey.ts';
import { SR2 } from '../../src/rules/sr2/index.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { SR5 } from '../../src/rules/sr5/index.ts';
import { successes } from '../rules/kit.ts';
import { openTurn, vanAndBike } from '../rules/sr2/scenes.ts';
import { lineUpShot, lobby, nextTurn, reserve, settle } from './kit.ts';

const PARTNER = [{ name: 'Partner', values: { stance: 'manual' } }];

function decide(table, name, stance = 'stop') {
  const seat = table.seat(name);
  return table.edition.npc.policy(table.chase, { ...seat, person: Object.assign(seat.person, { stance }) });
}

describe.each(EDITIONS)('the law in $label', (edition) => {
  const patrol = (hound = {}) => lobby(edition, { hound: { law: true, passengers: PARTNER, ...hound } });
  const onRoad = (table) => {
    layRoute(table, [{ setting: 'highway', turns: 9 }]);
    return table;
  };
  /** The partner is too far away to shoot. */
  const far = (table) => table.set('Hound', { distance: 200 });

  it('calls ahead for one spike strip when it cannot hurt its quarry', () => {
    const table = far(nextTurn(onRoad(patrol())));
    for (const person of table.chase.people) person.initiative = person.name === 'Partner' ? 25 : 0;
    table.set('Partner', { stance: 'stop' });
    const calls = table.npcMoves().filter(({ label }) => label === 'Call for a spike strip ahead of Van');
    expect(calls).toHaveLength(1);
    expect(table.chase.road.ahead).toMatchObject([{ hazard: 'spike strip', turn: 2, only: [table.id('Van')] }]);
  });

  it('calls for none in a chase with no route, nor does anyone else on one', () => {
    expect(decide(far(nextTurn(patrol())), 'Partner').action).not.toBe('call-ahead');
    expect(decide(far(nextTurn(onRoad(patrol({ law: false })))), 'Partner').action).not.toBe('call-ahead');
  });

  it.each([
    [0.2, 'stop'],
    [0.35, 'tail'],
  ])('with %f of its boxes filled has the stance %s in the next turn', (share, stance) => {
    const table = patrol({ stance: 'stop', distance: 200, passengers: [] });
    table.set('Hound', { damage: Math.floor(share * edition.seats.boxes(table.vehicle('Hound')) + 0.5) }).next();
    expect([table.person('Hound').stance, table.facts('falls-back').length]).toEqual([
      stance,
      Number(stance === 'tail'),
    ]);
  });

  it('shoots to kill once it is fired on, and its backup comes a turn sooner', () => {
    const table = reserve(reserve(patrol({ armor: 30 }), 5, { law: true, stance: 'stop' }), 5, {}, 'Ganger');
    lineUpShot(nextTurn(table), 'Van').person('Partner').stance = 'stop';
    table.now('Van', 'shoot', { target: 'Hound' });
    expect(table.facts('response-raised')).toHaveLength(1);
    expect([table.person('Partner').stance, table.person('Hound').stance]).toEqual(['kill', 'manual']);
    expect(table.chase.reserve.map(({ cue, values }) => [cue, values.stance])).toEqual([
      [4, 'kill'],
      [5, 'manual'],
    ]);
  });

  it('is not roused by a shot at someone else', () => {
    const table = lineUpShot(nextTurn(lobby(edition)), 'Van').now('Van', 'shoot', { target: 'Hound' });
    expect(table.facts('response-raised')).toEqual([]);
  });

  it('spots for another car with an action that it has no use for', () => {
    const table = nextTurn(patrol().add('Other', 'pursuing'));
    table.person('Hound').initiative = 25;
    const pass = { action: 'pass', reason: '' };
    expect(withSpotting(table, table.seat('Hound'), pass)).toMatchObject({
      action: 'spot',
      options: { target: table.id('Other') },
    });
    expect(withSpotting(table.set('Other', { status: 'wrecked' }), table.seat('Hound'), pass)).toBe(pass);
  });

  it('never gives up in the seat of a player', () => {
    const table = nextTurn(lobby(edition, { hound: { user: 'ann' } }));
    table.set('Hound', { damage: edition.seats.boxes(table.vehicle('Hound')) - 1 });
    expect(decide(table, 'Hound').action).not.toBe('give-up');
    table.person('Hound').user = undefined;
    expect(decide(table, 'Hound').action).toBe('give-up');
  });
});

describe.each([SR3, SR2])('a shot at a tire in $label', (edition) => {
  const AT_A_TIRE = { target: 'Hound', conditions: ['at a tire'], pool: 0 };
  const armored = (hound) => lineUpShot(nextTurn(lobby(edition, { hound: { armor: 20, ...hound } })), 'Van');

  it('is 4 harder, and one success flattens it through any armor', () => {
    const table = armored();
    expect(table.check('Van', 'shoot', AT_A_TIRE).tn).toBe(table.check('Van', 'shoot', { target: 'Hound' }).tn + 4);
    table.now('Van', 'shoot', { ...AT_A_TIRE, rolled: [23, 1, 2] });
    expect(table.chase.effects).toMatchObject([{ holder: table.id('Hound'), on: 'driving', help: -2 }]);
    expect(table.vehicle('Hound').damage).toBe(0);
    expect(table.refuses('Van', 'shoot', AT_A_TIRE)).toContain('no tire left');
  });

  it('is refused at an aircraft', () => {
    expect(armored({ stock: 'Northrup Wasp' }).refuses('Van', 'shoot', AT_A_TIRE)).toContain('no tire left');
  });
});

it('has an SR5 gunner go for a tire where the Armor would soak a hit', () => {
  const gunner = [{ name: 'Gunner', values: { weapon: 'heavy pistol', firearms: 7, agility: 7, stance: 'manual' } }];
  // 8P with AP -1 needs 3 net hits to get past Armor 12, and 23 to get past Armor 32.
  const aimAt = (armor) => {
    const table = nextTurn(lobby(SR5, { van: { armor }, hound: { range: 'short', passengers: gunner } }));
    return decide(table, 'Gunner', 'kill').options?.aim;
  };
  expect([6, 12, 32].map(aimAt)).toEqual([undefined, 'tire', undefined]);
});

describe.each([SR3, SR2])('the Surprise Test of $label', (edition) => {
  /** Rider has Reaction 4 and initiative 15. */
  function surprise(totals, ambush = 'unaware') {
    const passengers = [{ name: 'Rider', values: { reaction: 4, stance: 'manual' } }];
    const table = nextTurn(lobby(edition, { van: { passengers } })).set('Rider', { ambush, initiative: 15 });
    table.chase.queue.push({ id: 0, step: { kind: 'surprise', person: table.id('Rider') }, answers: [] });
    return table.send({ kind: 'set-chase', key: 'name', value: 'Ambush' }, totals);
  }

  it.each([
    [1, 5, 0],
    [2, 15, 4],
  ])('with %i successes leaves initiative %i and Combat Pool %i', (amount, initiative, pool) => {
    const table = surprise(successes(amount, 4));
    expect(['initiative', 'combatPool', 'ambush'].map((key) => table.field('Rider', key))).toEqual([
      initiative,
      pool,
      undefined,
    ]);
  });

  it.each([
    ['unaware', 4],
    ['alerted', 3],
    ['ambusher', 2],
  ])('of one who is %s is Reaction against TN %i', (ambush, tn) => {
    expect(surprise(successes(2, 4), ambush).thrown()).toEqual([{ title: 'Surprise Test', dice: 4, tn }]);
  });

  it('leaves a surprised driver one action', () => {
    const table = settle(lobby(edition, { van: { reaction: 1, ambush: 'unaware' } }).next());
    expect(table.person('Van').initiative).toBe(1);
  });
});

it('has an SR2 pursuer draw level with a slow fleer, and not ride past it after a fast one', () => {
  const table = vanAndBike('standard', { bike: { distance: 20 } }).add('Wind', 'fleeing', {
    stock: 'Eurocar Westwind 2000',
    skill: 6,
  });
  openTurn(table, { Van: ['flee', 1], Bike: ['pursue', 4], Wind: ['flee', 6] });
  expect(table.gap('Van', 'Bike')).toBe(0);
});
