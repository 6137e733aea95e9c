import { describe, expect, it } from 'vitest';
import { allCrewMoves } from '../../../src/rules/engine/crew/moves.ts';
import { makeSnapshot, parseSnapshot } from '../../../src/state/snapshot.ts';
import { expectTrueOdds } from './odds.ts';
import { STAGES } from './scenes.ts';

const CRASHES = ['sr5-crash', 'sr3-crash', 'sr2-crashed'];
const told = (kind, wanted) => (facts) => facts.some((fact) => fact.kind === kind && (wanted?.(fact) ?? true));
const crashed = (facts) => facts.some(({ kind }) => CRASHES.includes(kind));
const damaged = (_, { vehicles }) => vehicles[1].damage > 0;
const wounded = (_, { people }) => people.some(({ name, track }) => name === 'Cop' && track.physical + track.stun > 0);
const hindered = (_, { effects }) => effects.length > 0;

/** What the label of each row promises, read from the chase and the log. */
const PROMISES = {
  Manabolt: wounded,
  Stunbolt: wounded,
  Powerbolt: damaged,
  'Lightning Bolt': damaged,
  Flamethrower: damaged,
  'Ice Sheet': crashed,
  'Physical Barrier': told('hazard-passed', ({ how }) => how === 'failed'),
  Chaos: hindered,
  'Improved Invisibility': told('spell-watched', ({ fooled }) => fooled),
  Summon: told('summoned', ({ answers }) => answers),
  Accident: crashed,
  Movement: (facts) => told('spirit-pace')(facts) || told('sr5-range')(facts),
};

describe.each(Object.entries(STAGES))('magic in %s', (id, stage) => {
  const { actions } = stage().edition.crew;
  const rows = [actions.cast, actions.spirit].flatMap(({ rows, pick }, index) =>
    rows.filter(({ promise }) => promise).map(({ name }) => [name, index === 0 ? 'cast' : 'spirit', pick]),
  );

  it.each(rows)('prints for %s a percentage that comes true as often as it says', (name, action, pick) => {
    const luck = id === 'sr5' ? { edge: 2 } : { karma: 1, crashPool: 'none' };
    const table = stage({ mage: { spellcasting: 4, spiritForce: 6 }, cop: { ...luck, luck: 'spend' } });

    expectTrueOdds(table, 'Mia', action, { [pick]: name }, PROMISES[name]);
  });

  it.each([
    ['Van', 'cast', { spell: 'Ice Sheet' }, /Van has no Magic\. .*\/chase set field:magic/],
    ['Mia', 'cast', { spell: 'Ice Sheet', force: 13 }, /Force goes up to 12\. Lower force/],
    ['Mia', 'cast', { spell: 'Ice Sheet', target: 'Van' }, /is for an opponent.*Name another target/],
    ['Mia', 'cast', { spell: 'End Chaos' }, /is not sustaining Chaos/],
    ['Mia', 'spirit', { power: 'Guard', force: 3 }, /its own Force, 4\. Leave force out/],
  ])('refuses %s to %s %j', (name, action, options, reason) => {
    expect(stage().refuses(name, action, options)).toMatch(reason);
  });

  it('offers only the spells that a magician knows', () => {
    const table = stage({ mage: { spells: ['Chaos', 'Ice Sheet'], services: 0, summoning: 0 } });

    expect(table.refuses('Mia', 'cast', { spell: 'Manabolt' })).toMatch(
      /does not know Manabolt\. Cast Ice Sheet or Chaos/,
    );
    const spells = allCrewMoves(table, table.seat('Mia')).flatMap(({ options }) => options.spell ?? []);
    expect(spells.sort()).toEqual(['Chaos', 'Ice Sheet']);
  });

  it('refuses a spell at a vehicle that is out of sight', () => {
    const table = stage().add('Other', 'pursuing', {});
    const [van, cop] = [table.vehicle('Van'), table.vehicle('Cop')];
    if (id === 'sr5') cop.track.links[van.id] = 4;
    else van.track.lost.push(id === 'sr2' ? cop.id : { target: cop.id, bonus: 1, turn: 1 });

    expect(table.refuses('Mia', 'cast', { spell: 'Ice Sheet', target: 'Cop' })).toMatch(/Cop is out of sight of Van/);
  });

  it('takes one command a turn, and none without a service', () => {
    const table = stage({ mage: { services: 2 } }).now('Mia', 'spirit', { power: 'Guard' });

    expect(table.refuses('Mia', 'spirit', { power: 'Concealment' })).toMatch(/one command a turn/);
    table.set('Mia', { services: 0 });
    expect(table.refuses('Mia', 'spirit', { power: 'Concealment' })).toMatch(/No spirit owes Mia.*power:Summon/);
  });

  it('keeps a spirit and what it keeps up through a save and a load', () => {
    const table = stage().now('Mia', 'spirit', { power: 'Concealment' });

    const { chase } = parseSnapshot(makeSnapshot(table.chase));

    expect(chase.effects).toMatchObject([{ label: 'Concealment', help: -4, keeping: { keeper: table.id('Mia') } }]);
    expect(chase.people.find(({ name }) => name === 'Mia').track).toMatchObject({ services: 1, commanded: 1 });
  });

  it('has an NPC magician attack by its stance, but not while it only tails, nor first at the law', () => {
    const attacks = (stance, cop = {}) => {
      const table = stage({ mage: { spells: ['Manabolt'], services: 0, summoning: 0 }, cop });
      for (const person of table.chase.people) person.done = person.name !== 'Mia';
      table.set('Mia', { stance });
      return table.npcMoves().some(({ label }) => label.startsWith('Manabolt'));
    };

    expect([attacks('kill'), attacks('tail'), attacks('kill', { law: true })]).toEqual([true, false, false]);
  });
});
