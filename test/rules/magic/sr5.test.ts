import { describe, expect, it } from 'vitest';
import { hits } from '../kit.ts';
import { sr5 } from './scenes.ts';

const NO_DRAIN = hits(8, 8);
const cast = (table, spell, options, ...dice) => table.now('Mia', 'cast', { spell, ...options }, dice.flat());
const command = (table, power, options, ...dice) => table.now('Mia', 'spirit', { power, ...options }, dice.flat());
/** Whatever a crash goes on to roll comes up as misses. */
function loosely(table, ...dice) {
  const faces = dice.flat();
  table.dice = () => faces.shift() ?? 3;
  return table;
}

describe('spells (SR5 pp. 281-295)', () => {
  it('does 4 boxes with a Force 5 Lightning Bolt that has 2 net hits, and leaves 1 Stun of Drain 2', () => {
    const table = sr5({ cop: { reaction: 3, buyHits: 'vehicle' } });

    cast(
      table,
      'Lightning Bolt',
      { force: 5 },
      [6, 6, 5, 5, 4, 3, 3, 2, 2, 1],
      [6, 5, 4, 3, 2, 1],
      [5, 4, 4, 3, 3, 2, 2, 1],
    );

    expect(table.thrown()).toMatchObject([
      { title: 'Lightning Bolt on Cop (Force 5)', dice: 10, limit: 5 },
      { title: 'Defense', dice: 6 },
      { title: 'Vehicle resists DV 7', dice: 12 },
      { title: 'Drain 2S', dice: 8 },
    ]);
    expect(table.vehicle('Cop').damage).toBe(4);
    expect(table.field('Mia', 'stun')).toBe(1);
  });

  it.each([
    ['Manabolt', 'physical'],
    ['Stunbolt', 'stun'],
  ])('fills a box for each net hit of a %s over Willpower', (spell, monitor) => {
    const table = cast(sr5(), spell, { force: 6 }, hits(5, 10), hits(1, 3), NO_DRAIN);

    expect(table.field('Cop', monitor)).toBe(4);
  });

  it('sets 15 dice against a Powerbolt, and no Armor', () => {
    const table = cast(sr5(), 'Powerbolt', { force: 6 }, hits(6, 10), hits(4, 15), NO_DRAIN);

    expect(table.vehicle('Cop').damage).toBe(2);
  });

  it('makes Drain Physical only when the hits exceed Magic', () => {
    const overcast = (amount) => cast(sr5(), 'Powerbolt', { force: 8 }, hits(amount, 10), hits(8, 15), hits(1, 8));

    expect(overcast(6).person('Mia').track).toMatchObject({ stun: 4, physical: 0 });
    expect(overcast(7).person('Mia').track).toMatchObject({ stun: 0, physical: 4 });
  });

  it('has a shaman resist Drain with Charisma', () => {
    const table = cast(sr5({ mage: { tradition: 'shaman' } }), 'Ice Sheet', {}, hits(0, 10), hits(0, 10));

    expect(table.thrown().at(-1)).toMatchObject({ title: 'Drain 3S', dice: 10 });
  });

  it('sets the threshold on ice by the hits, up to 3', () => {
    const threshold = (amount) =>
      cast(sr5(), 'Ice Sheet', { force: 6 }, hits(amount, 10), hits(4, 8), NO_DRAIN).thrown()[1].threshold;

    expect([1, 2, 3, 5].map(threshold)).toEqual([1, 2, 3, 3]);
  });

  it('crashes a driver who fails at a barrier that their Body cannot break', () => {
    const table = loosely(sr5({ cop: { body: 5 } }), hits(4, 10), hits(1, 8));

    table.now('Mia', 'cast', { spell: 'Physical Barrier', force: 4 });

    expect(table.thrown()[1].threshold).toBe(2);
    expect(table.vehicle('Cop').status).toBe('crashed');
  });

  it('takes a die off driving and shooting for each net hit of Chaos, and 2 off the caster until it is ended', () => {
    const table = sr5({ cop: { weapon: 'heavy pistol', range: 'short' } });
    const dice = () => [table.check('Cop', 'drive').dice, table.check('Cop', 'shoot').dice];
    const [driving, shooting] = dice();

    cast(table, 'Chaos', { force: 5 }, hits(4, 10), hits(1, 6), NO_DRAIN);

    expect(dice()).toEqual([driving - 3, shooting - 3]);
    expect(table.check('Mia', 'cast', { spell: 'Ice Sheet' }).dice).toBe(8);

    cast(table, 'End Chaos', {});

    expect(dice()).toEqual([driving, shooting]);
    expect(table.check('Mia', 'cast', { spell: 'Ice Sheet' }).dice).toBe(10);
  });

  it('ends a sustained spell when its caster drops', () => {
    const table = cast(sr5(), 'Chaos', { force: 5 }, hits(4, 10), hits(1, 6), NO_DRAIN);

    table.damage('Mia', { boxes: 11, monitor: 'stun' });

    expect(table.chase.effects).toEqual([]);
    expect(table.told()).toMatch(/Chaos on Cop is over/);
  });

  it('has only a watcher who fails against invisibility fire blind', () => {
    const gunner = { weapon: 'heavy pistol', range: 'short', firearms: 9 };
    const table = sr5({ cop: gunner }).add('Other', 'pursuing', gunner);
    const dice = () => ['Cop', 'Other'].map((name) => table.check(name, 'shoot').dice);
    const [before] = dice();

    cast(table, 'Improved Invisibility', { force: 4 }, hits(3, 12), hits(2, 6), hits(3, 6), NO_DRAIN);

    expect(dice()).toEqual([before - 6, before]);
  });

  it("adds the Counterspelling dice of a magician aboard against the turn's first spell", () => {
    const table = sr5({ cop: { passengers: [{ name: 'Wage', values: { magic: 4, counterspelling: 3 } }] } });
    const resisted = (dice) => cast(table, 'Stunbolt', {}, hits(0, 10), hits(0, dice), NO_DRAIN).thrown()[1].dice;

    expect([resisted(6), resisted(3)]).toEqual([6, 3]);
  });
});

describe('spirits (SR5 pp. 300-302, 394-399)', () => {
  it('is owed a service for each net hit, and resists twice the hits of the spirit', () => {
    const table = command(sr5(), 'Summon', { force: 5 }, hits(5, 12), hits(2, 5), hits(1, 8));

    expect(table.person('Mia').track).toMatchObject({ spiritForce: 5, services: 3, stun: 3 });
  });

  it('keeps the old spirit if none answers, and makes Drain Physical above Magic', () => {
    const table = command(sr5(), 'Summon', { force: 7 }, hits(2, 12), hits(2, 7), hits(1, 8));

    expect(table.person('Mia').track).toMatchObject({ spiritForce: 4, services: 2, physical: 3 });
  });

  it('crashes an Americar at DV 11 with an Accident of 3 net hits and a failed crash test', () => {
    const table = sr5({ cop: { reaction: 3 } });

    loosely(table, [6, 6, 5, 5, 4, 3, 2, 1], [5, 4, 4, 3, 2, 2], [6, 4, 4, 3, 2, 2, 1]);
    table.now('Mia', 'spirit', { power: 'Accident' });

    expect(table.thrown().slice(0, 4)).toMatchObject([
      { title: 'Accident on Cop', dice: 8 },
      { dice: 6 },
      { dice: 7, threshold: 2 },
      { title: 'Vehicle resists DV 11' },
    ]);
    expect(table.vehicle('Cop').status).toBe('crashed');
    expect(table.field('Mia', 'services')).toBe(1);
  });

  it('allows no test against an Accident of 4 net hits', () => {
    const table = loosely(sr5(), hits(4, 8), hits(0, 7)).now('Mia', 'spirit', { power: 'Accident' });

    expect(table.thrown()[2].title).toBe('Vehicle resists DV 11');
  });

  it('has Guard cancel one critical glitch', () => {
    const table = command(sr5(), 'Guard', {});

    table.now('Van', 'drive', {}, [1, 1, 1, 1, 1, 2, 2, 2]);

    expect(table.vehicle('Van').status).toBe('in');
    expect(table.facts('guarded')).toHaveLength(1);

    loosely(table, [1, 1, 1, 1, 1, 2, 2, 2]).now('Van', 'drive');

    expect(table.vehicle('Van').status).toBe('crashed');
  });

  it('shifts one range with Movement at half Body, rounded up', () => {
    const range = (amount) => command(sr5(), 'Movement', { target: 'Van' }, hits(amount, 8)).field('Cop', 'range');

    expect([range(5), range(6)]).toEqual(['medium', 'long']);
  });

  it('takes Force off the shots at a concealed vehicle, until one hits', () => {
    const table = sr5({ cop: { weapon: 'heavy pistol', range: 'short', firearms: 9 } });
    const { dice } = table.check('Cop', 'shoot');

    command(table, 'Concealment', {});
    loosely(table).now('Cop', 'shoot');

    expect(table.thrown()[0].dice).toBe(dice - 4);
    expect(table.chase.effects).toHaveLength(1);

    loosely(table, [5]).now('Cop', 'shoot');

    expect(table.chase.effects).toEqual([]);
  });
});
