import { describe, expect, it } from 'vitest';
import { successes, times } from '../kit.ts';
import { rolled } from '../sr3/scenes.ts';
import { sr2, sr3 } from './scenes.ts';

/** Successes at any target number, and failures that are no ones. It suits target numbers from 3. */
const made = (amount, dice) => [...times(amount, 17), ...times(dice - amount, 2)];
const cast = (table, spell, options, ...dice) => table.now('Mia', 'cast', { spell, pool: 0, ...options }, dice.flat());
const command = (table, power, options, ...dice) => table.now('Mia', 'spirit', { power, ...options }, dice.flat());

describe('spells in SR3 (pp. 178-198)', () => {
  /** Willpower 5 and the whole pool. */
  const NO_DRAIN = successes(9, 9);

  it('does Serious damage with 2 successes of a Moderate Powerbolt, and leaves Light Stun', () => {
    const table = sr3({ mage: { spellcasting: 7 } });
    table.person('Mia').pools['Spell Pool'] = 0;

    cast(table, 'Powerbolt', { force: 5, level: 'M' }, [2, 3, 4, 5, 8, 11, 14], successes(3, 3), [1, 2, 3, 5, 5]);

    expect(rolled(table)).toEqual([
      'Powerbolt on Cop (Force 5, level M): 7 vs 11',
      expect.stringMatching(/^Crash Test/),
      'Drain 3M Stun: 5 vs 3',
    ]);
    expect(table.vehicle('Cop').damage).toBe(6);
    expect(table.field('Mia', 'stun')).toBe(1);
  });

  it('stops a caster on foot where Drain drops them', () => {
    const table = sr3({ van: { type: 'pedestrian', speed: 4, passengers: [], magic: 6, willpower: 5, stun: 9 } });
    table.person('Van').pools['Spell Pool'] = 0;
    Object.assign(table.person('Van'), { initiative: 9 });

    table.now('Van', 'cast', { spell: 'Ice Sheet', force: 6 }, [made(0, 6), made(0, 5)]);

    expect([table.vehicle('Van').status, table.field('Van', 'speed')]).toEqual(['stopped', 0]);
  });

  it('refuses a Powerbolt below half its target number', () => {
    expect(sr3().refuses('Mia', 'cast', { spell: 'Powerbolt', force: 4 })).toMatch(/needs Force 5/);
  });

  it('fails a Manabolt on a tie, and adds a level for two net successes', () => {
    const wound = (amount) =>
      cast(sr3(), 'Manabolt', { force: 5, level: 'M' }, made(amount, 6), made(1, 3), NO_DRAIN).field('Cop', 'physical');

    expect([1, 2, 3].map(wound)).toEqual([0, 3, 6]);
  });

  it('splits the Spell Pool between the spell and its Drain, and refills it each turn', () => {
    const table = sr3().now('Mia', 'cast', { spell: 'Ice Sheet' });

    expect(table.thrown()[0].dice).toBe(6 + 2);
    expect(table.thrown().at(-1).dice).toBe(5 + 2);
    expect(table.person('Mia').pools['Spell Pool']).toBe(0);
    expect(sr3().next().person('Mia').pools['Spell Pool']).toBe(4);
  });

  it('adds 2 in restricted terrain and 4 in tight', () => {
    const tn = (terrain) => sr3({ terrain }).check('Mia', 'cast', { spell: 'Flamethrower' }).tn;

    expect(['normal', 'restricted', 'tight'].map(tn)).toEqual([4, 6, 8]);
  });

  it('halves a Flamethrower against a vehicle, a level lower, and makes Drain Physical above Magic', () => {
    const table = cast(sr3(), 'Flamethrower', { force: 8, level: 'S' }, made(1, 6), made(1, 3), made(6, 9));

    expect(rolled(table).slice(1)).toEqual(['Resist 4M: 3 vs 4', 'Drain 5D: 9 vs 5']);
    expect(table.vehicle('Cop').damage).toBe(3);
    expect(table.field('Mia', 'physical')).toBe(1);
  });

  it('caps Chaos at its Force, and adds 2 to the target numbers of its caster', () => {
    const table = sr3();
    const { tn } = table.check('Cop', 'drive');

    cast(table, 'Chaos', { force: 3 }, made(6, 6), made(1, 3), NO_DRAIN);

    expect(table.check('Cop', 'drive').tn).toBe(tn + 3);
    expect(table.check('Mia', 'cast', { spell: 'Flamethrower' }).tn).toBe(4 + 2);
  });

  it('counts the net successes of invisibility as Hiding', () => {
    const table = cast(sr3(), 'Improved Invisibility', { force: 4 }, made(4, 6), made(1, 3), NO_DRAIN);

    expect(table.vehicle('Cop').track.lost).toMatchObject([{ target: table.id('Van'), bonus: 3 }]);
  });

  it('hides a driver behind Armor or tinted glass, unless the GM says otherwise', () => {
    const manabolt = { spell: 'Manabolt', target: 'Cop' };

    expect(sr3({ cop: { armor: 2 } }).refuses('Mia', 'cast', manabolt)).toMatch(/armor or tinted glass/);
    expect(sr3({ cop: { tinted: true } }).refuses('Mia', 'cast', manabolt)).toMatch(/armor or tinted glass/);
    expect(sr3({ cop: { armor: 2, tinted: false } }).check('Mia', 'cast', manabolt).tn).toBe(3);
  });
});

describe('spells in SR2 (pp. 109, 127-157)', () => {
  const NO_DRAIN = successes(11, 11);

  it('does Serious damage with a Manabolt that ties, and leaves Light Stun', () => {
    const table = sr2({ cop: { willpower: 4 } });
    table.person('Mia').pools['Magic Pool'] = 2;

    cast(table, 'Manabolt', { force: 4, pool: 2 }, [1, 2, 3, 4, 5, 9], [2, 4, 5, 5], [1, 2, 3, 4, 5]);

    expect(rolled(table)).toEqual([
      'Manabolt on Cop (Force 4): 6 vs 4',
      'Resist the spell: 4 vs 4',
      'Drain 2S Stun: 5 vs 2',
    ]);
    expect(table.field('Cop', 'physical')).toBe(6);
    expect(table.field('Mia', 'stun')).toBe(1);
  });

  it('has a vehicle resist with Body and half its Armor', () => {
    const table = cast(sr2({ cop: { armor: 5 } }), 'Powerbolt', { force: 5 }, made(1, 5), made(2, 4), NO_DRAIN);

    expect(rolled(table).slice(0, 2)).toEqual(['Powerbolt on Cop (Force 5): 5 vs 8', 'Resist the spell: 4 vs 5']);
    expect(table.vehicle('Cop').damage).toBe(0);
  });

  it('adds 4 to the Control Test on ice', () => {
    const table = sr2();
    const { tn } = table.check('Cop', 'drive');

    cast(table, 'Ice Sheet', { force: 3 }, made(1, 3), made(1, 4), NO_DRAIN);

    expect(table.thrown()[1]).toMatchObject({ title: 'Control Test', tn: tn + 4 });
  });

  it('is out of sight if nobody spots it at twice the successes', () => {
    const table = cast(sr2(), 'Improved Invisibility', { force: 4 }, made(3, 4), [2, 5, 5], NO_DRAIN);

    expect(table.thrown()[1].tn).toBe(6);
    expect(table.field('Van', 'outOfSight')).toBe(true);
  });

  it('uses one of the attacks that the Position Test allows', () => {
    const table = sr2();
    for (const drain of [NO_DRAIN, successes(5, 5)]) cast(table, 'Ice Sheet', { force: 1 }, [2], drain);

    expect(table.refuses('Mia', 'cast', { spell: 'Ice Sheet' })).toMatch(/has used the 2 attacks/);
  });
});

describe('spirits in SR2 and SR3', () => {
  it.each([
    ['SR3', sr3, { 3: '3L Stun', 6: '6M Stun', 9: '9S', 10: '10D' }],
    ['SR2', sr2, { 2: '2L Stun', 3: '3M Stun', 6: '6M Stun', 12: '12S' }],
  ])('sets the Drain of conjuring in %s by Charisma', (_, scene, codes) => {
    for (const [force, code] of Object.entries(codes)) {
      const table = scene({ mage: { charisma: 6 } });

      command(table, 'Summon', { force: Number(force) }, successes(3, 6), successes(6, 6));

      expect(table.thrown()[1]).toEqual({ title: `Drain ${code}`, dice: 6, tn: Number(force) });
      expect(table.field('Mia', 'services')).toBe(3);
    }
  });

  it('takes a Bulldog from 80 to 92 with 3 successes of Movement in SR3', () => {
    const table = sr3({ van: { body: 4, accel: 4, speed: 80 } });

    command(table, 'Movement', { target: 'Van' }, [1, 3, 4, 8]);

    expect(rolled(table)).toEqual(['Movement on Van: 4 vs 2']);
    expect(table.field('Van', 'speed')).toBe(92);
  });

  it('halves the cruising speed of an enemy in SR2 through the next turn', () => {
    const table = command(sr2(), 'Movement', { target: 'Cop' });

    expect(table.facts('spirit-pace')).toMatchObject([{ faster: false, speed: 17 }]);
    for (const name of ['Van', 'Cop']) table.set(name, { stance: name === 'Van' ? 'flee' : 'tail' });
    table.send({ kind: 'set-chase', key: 'escapeGap', value: 100_000 });
    expect(table.next().vehicle('Cop').track.pace).toBeDefined();
    expect(table.next().vehicle('Cop').track.pace).toBeUndefined();
  });

  it('costs a driver who fails against an Accident an action and a Crash Test', () => {
    const table = command(sr3({ cop: { quickness: 4 } }), 'Accident', {}, [2, 3, 3, 1], successes(1, 3));

    expect(rolled(table)).toEqual(['Avoid an Accident: 4 vs 4', expect.stringMatching(/^Crash Test/)]);
    expect(table.person('Cop').acted).toBe(1);
  });

  it('has Guard cancel one Accident without a roll', () => {
    const table = sr3({ cop: { magic: 4, services: 1 } });
    table.now('Cop', 'spirit', { power: 'Guard' }, []);

    expect(table.refuses('Mia', 'cast', { spell: 'Physical Barrier' })).toMatch(/A spirit guards Cop/);
    command(table, 'Accident', {});

    expect(table.facts('guarded')).toMatchObject([{ from: 'Accident' }]);
    expect(table.person('Cop').track.guarding).toBeUndefined();
  });

  it('leaves summoning on the move to shamans', () => {
    const table = sr3({ mage: { tradition: 'hermetic' } });

    expect(table.refuses('Mia', 'spirit', { power: 'Summon' })).toMatch(/Only a shaman/);
  });
});
