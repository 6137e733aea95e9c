import { describe, expect, it } from 'vitest';
import { parseDamageCode } from '../../../src/rules/sr5/data/weapons.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { hits, player, Table } from '../kit.ts';
import { AMERICAR, at, MIRAGE, opposing, stage, tactical } from './scenes.ts';

const PASSENGER = { name: 'P', values: { reaction: 3, intuition: 3, driverBody: 3, driverArmor: 9 } };
const GUNNER = { name: 'G', values: { firearms: 5, agility: 5, weapon: 'heavy pistol' } };
const BULLDOG = { ...AMERICAR, stock: 'GMC Bulldog Step-Van' };
const DOBERMAN = { stock: 'GM-Nissan Doberman', evasion: 3 };

/** G fires 8 dice at Short range, and an Americar's driver defends with 7. */
const range = (quarry = AMERICAR, shooter = {}, options = {}) =>
  stage({ Q: quarry, A: { ...AMERICAR, range: 'short', passengers: [GUNNER], ...shooter } }, options);
const defense = (table, options) => opposing(table, 'G', 'shoot', options);

describe('attacks (SR5 pp. 173-184, 205)', () => {
  it('takes 2 dice off a hand-held weapon, and its range from the middle of the bracket', () => {
    const table = range(AMERICAR, { range: 'medium' }, { chase: { environment: 'handling' } });
    expect(table.check('G', 'shoot')).toMatchObject({ dice: 7, limit: 5 });
    expect(table.refusal(table.set('A', { range: 'extreme' }).move('G', 'shoot'))).toMatch(/116 m away/);
  });

  it('resists DV + net hits with Body + modified Armor', () => {
    const table = range().now(
      'G',
      'shoot',
      {},
      [/* attack */ hits(3, 8), /* defense */ hits(1, 7), /* resistance */ hits(5, 16)].flat(),
    );
    expect([table.rolls()[2].title, table.vehicle('Q').damage]).toEqual(['Vehicle resists DV 10', 5]);
  });

  it('does nothing below the modified Armor', () => {
    expect(
      range(BULLDOG)
        .now('G', 'shoot', {}, [hits(3, 8), hits(1, 7)].flat())
        .told(),
    ).toMatch(/DV 10 does not get through Armor 11/);
  });

  it.each([
    { tie: 'through', boxes: 5 },
    { tie: 'stopped', boxes: 0 },
  ])('at equal DV with armor-tie $tie, bought hits leave $boxes boxes', ({ tie, boxes }) => {
    const table = range({ ...BULLDOG, buyHits: 'vehicle' }, {}, { house: { 'armor-tie': tie } });
    expect(table.now('G', 'shoot', {}, [hits(4, 8), hits(1, 7)].flat()).vehicle('Q').damage).toBe(boxes);
  });

  it('ignores Stun but not electricity, also from an attack rolled elsewhere', () => {
    expect(range().now('G', 'shoot', { hits: 2, code: '9S' }, hits(1, 7)).told()).toMatch(/ignore Stun/);
    const table = range().now('G', 'shoot', { hits: 2, code: '9S(e) AP-5' }, [hits(1, 7), hits(0, 12)].flat());
    expect(table.vehicle('Q').damage).toBe(10);
  });

  it("gives a passenger cover and the vehicle's Armor (SR5 p. 205)", () => {
    const table = range({ ...AMERICAR, passengers: [PASSENGER] });
    table.now('G', 'shoot', { target: 'P' }, [hits(3, 8), hits(1, 11), hits(4, 17)].flat());
    expect([table.person('P').track.stun, table.vehicle('Q').damage]).toEqual([6, 0]);
  });

  it('takes hits rolled elsewhere from a GM only', () => {
    const table = range(AMERICAR, { user: 'ann' });
    expect(table.refusal(table.move('A', 'shoot', { hits: 9, code: '8P' }), player('ann'))).toMatch(
      /only a GM may use hits/,
    );
  });

  it('gives a rider only the dice for moving', () => {
    expect(defense(range({ ...AMERICAR, stock: 'Suzuki Mirage' }), { aim: 'driver' }).dice).toBe(10);
  });

  it('adds Intuition for 10 initiative, once a turn', () => {
    const table = range({ ...AMERICAR, reaction: 5, intuition: 4 })
      .set('Q', { initiative: 17 })
      .now('Q', 'evade', {}, []);
    expect([table.person('Q').initiative, defense(table, { weapon: 'SMG', fire: 'burst' }).dice]).toEqual([7, 11]);
    expect(table.refuses('Q', 'evade')).toMatch(/already/);
    const slow = range().set('Q', { initiative: 9 });
    expect(slow.refusal(slow.move('Q', 'evade'))).toMatch(/has 9 left/);
  });

  it('evades by standing order, and loses a die for each earlier defense', () => {
    const table = range({ ...AMERICAR, defense: 'full' }).now('G', 'shoot', {}, [hits(0, 8), hits(0, 10)].flat());
    expect([table.person('Q').initiative, defense(table).dice]).toEqual([20, 9]);
  });

  describe('against a driver of Reaction 4 and Intuition 3', () => {
    const gunman = { range: 'short', weapon: 'heavy pistol', firearms: 0, agility: 1 };
    const defense = (table) => table.now('A', 'shoot').thrown()[1].dice;

    it('counts earlier defenses only since their last Action Phase, used or not', () => {
      const table = stage({ Q: AMERICAR, A: gunman });
      expect([defense(table), defense(table)]).toEqual([7, 6]);
      table.next().person('A').initiative = 30;
      expect(defense(table)).toBe(7);
    });

    it('does not evade by standing order at the cost of the last chance to drive', () => {
      const table = stage({ Q: { ...AMERICAR, defense: 'full' }, A: gunman }).set('Q', { initiative: 10 });
      expect([defense(table), table.person('Q').initiative]).toEqual([7, 10]);
    });
  });

  it('refuses two Signatures', () => {
    const table = stage({ Q: AMERICAR });
    expect(table.refuses('Q', 'sensor', { conditions: ['drone'], signature: 3 })).toMatch(/one Signature/);
  });

  it('takes a lock off the defense against mounted weapons, until it is broken', () => {
    const table = range(DOBERMAN, { perception: 5, mount: 'SMG' }).now(
      'A',
      'sensor',
      { target: 'Q' },
      [hits(2, 5), hits(0, 6)].flat(),
    );
    const mounted = { conditions: ['mounted'] };
    expect(defense(table, mounted)).toMatchObject({ dice: 4, limit: 5 });
    expect(defense(table).dice, 'against a pistol in the hand').toBe(6);
    table.now('Q', 'pass').now('Q', 'evade', { target: 'A' }, [hits(2, 6), hits(1, 5)].flat());
    expect(defense(table, mounted).dice).toBe(6);
  });

  it('aims through sensors with Logic, the rig and Signature', () => {
    const table = range(DOBERMAN, { rig: 2, gunnery: 5, logic: 4, sensor: 3, mount: 'assault rifle' });
    expect(table.check('A', 'shoot', { conditions: ['sensor targeting'] })).toMatchObject({ dice: 8, limit: 5 });
  });

  it('shoots out a tire for 4 dice, and marks no box', () => {
    const table = range().now('G', 'shoot', { aim: 'tire' }, [hits(2, 4), hits(1, 7)].flat());
    expect([table.vehicle('Q').damage, table.check('Q', 'drive').dice]).toEqual([0, 6]);
  });

  it('remembers the weapon, and builds recoil until another action', () => {
    const fire = { fire: 'long burst' };
    const table = range().now('G', 'shoot', { weapon: 'SMG', ...fire }, [hits(0, 4), hits(0, 2)].flat());
    expect(table.check('G', 'shoot').dice).toBe(3);
    expect(table.now('G', 'pass').check('G', 'shoot', fire).dice).toBe(4);
  });

  it('harms the vehicle and all in it with a blast or suppressive fire', () => {
    const titles = (options) =>
      range({ ...AMERICAR, reaction: 1, intuition: 1 })
        .now('G', 'shoot', { hits: 3, ...options })
        .rolls()
        .map(({ title }) => title.split(' ')[0]);
    expect(titles({ weapon: 'grenade launcher' })).toEqual(['Defense', 'Vehicle', 'Resists']);
    expect(titles({ weapon: 'SMG', fire: 'suppressive' })).toEqual(['Get', 'Vehicle', 'Resists']);
  });

  it.each(['8P AP-1', '8p ap -1', '8P, AP –1', ' 8P -1 ', 'DV 8P AP: −1', '8P/-1'])(
    'reads the damage code "%s"',
    (typed) => {
      expect(parseDamageCode(typed)).toEqual({ dv: 8, ap: -1, type: 'physical' });
    },
  );

  it.each(['8M', 'P8', '', '800P'])('refuses the damage code "%s"', (typed) => {
    expect(parseDamageCode(typed).reason).toMatch(/no damage code/);
  });
});

describe('drones (SR5 pp. 266-270)', () => {
  const rigger = (drone) => {
    const table = stage({ Q: { ...AMERICAR, rig: 2 }, A: { ...AMERICAR, range: 'short' } });
    return table.add('D', 'fleeing', { ...DOBERMAN, owner: 'Q', mount: 'SMG', ...drone }).next();
  };

  it('drive with Pilot + Maneuvering, and fire only with Targeting after driving', () => {
    const table = rigger({ maneuvering: 4 });
    expect(table.check('D', 'drive').dice).toBe(7);
    expect(table.refuses('D', 'shoot')).toMatch(/first action/);
    expect(table.now('D', 'pass').refusal(table.move('D', 'shoot'))).toMatch(/Targeting/);
    expect(table.set('D', { targeting: 2 }).check('D', 'shoot').dice).toBe(5);
  });

  it("use the rigger's pools while jumped into, and send them home when wrecked", () => {
    const table = rigger();
    const { id } = table.person('Q');
    table.now('Q', 'jump', { target: 'D' });
    expect(table.check('D', 'drive')).toMatchObject({ dice: 10, limit: 9 });
    table.damage('D', { boxes: 8 });
    expect(table.rolls().map(({ title }) => title)).toEqual(['Biofeedback 4S', 'Dumpshock 6S']);
    expect(table.vehicle('Q').driver).toBe(id);
  });

  it('leave a dumped rigger in a vehicle that the autopilot still drives', () => {
    const table = rigger().now('Q', 'jump', { target: 'D' }).next();
    table.damage('D', { boxes: 8 });
    expect(table.set('Q', { initiative: 0 }).next().vehicle('Q').track.control).toBe('autopilot');
  });

  it('stay under control when jumped into with a last action', () => {
    const table = rigger().set('Q', { initiative: 5 }).now('Q', 'jump', { target: 'D' });
    expect(table.next().vehicle('D').track.control).toBe('controlled');
  });
});

describe('defense (SR5 pp. 199, 205)', () => {
  it('is twice the Pilot, with no limit, for a vehicle on autopilot that is no drone', () => {
    const limousine = { ...AMERICAR, stock: 'Mitsubishi Nightsky', control: 'autopilot', evasion: 5 };
    expect(defense(range(limousine))).toEqual({ dice: 6 });
  });

  it.each([
    { initiative: 16, actions: 1, dice: 7 + 3 },
    { initiative: 20, actions: 2, dice: 7 + 3 },
    { initiative: 19, actions: 2, dice: 7 },
  ])(
    'against the last actor of pass $actions, on initiative $initiative, has $dice dice',
    ({ initiative, actions, dice }) => {
      const table = stage({ Q: { ...AMERICAR, defense: 'full' }, A: { ...at('short'), weapon: 'SMG' } });
      table.set('Q', { initiative }).set('A', { initiative: 13 });
      if (actions === 2) table.act('Q', 'control').act('A', 'control');
      expect(table.act('Q', 'control').act('A', 'shoot').thrown()[1].dice).toBe(dice);
    },
  );

  it('cannot be evasive in a vehicle that stands still', () => {
    expect(tactical({ Q: { ...AMERICAR, speed: 0 } }).refuses('Q', 'evade')).toMatch(/standing still/);
  });
});

describe('called shots (SR5 pp. 195, 205)', () => {
  it.each([
    { stock: 'Suzuki Mirage', tires: 2 },
    { stock: 'Ford Americar', tires: 4 },
    { stock: 'Toyota Gopher', tires: 4 },
  ])('find $tires tires on a $stock', ({ stock, tires }) => {
    const table = range({ ...AMERICAR, stock, flatTires: tires - 1, surprised: true });
    table.now('G', 'shoot', { aim: 'tire', hits: 2, code: '12P' }, []);
    expect(table.field('Q', 'flatTires')).toBe(tires);
    expect(table.refuses('G', 'shoot', { aim: 'tire' })).toMatch(/no tire left/);
  });

  it('leave a bike no third flat tire by any other way', () => {
    const table = range(MIRAGE);
    expect(table.refusal({ kind: 'set', targets: [table.id('Q')], key: 'flatTires', value: 3 })).toMatch(/has 2 tires/);
    expect(Table.oneOff(SR5, MIRAGE).refuses('Solo', 'drive', { conditions: ['3 flat tires'] })).toMatch(/has 2 tires/);
  });

  it.each(['weapon', 'sensor'])('destroy a %s once', (aim) => {
    const table = range({ ...AMERICAR, mount: 'SMG', surprised: true }).now(
      'G',
      'shoot',
      { aim, hits: 1, code: '9P' },
      [],
    );
    expect(table.refuses('G', 'shoot', { aim })).toMatch(`no ${aim} left`);
  });

  it('destroy nothing through Armor that stops them', () => {
    const table = range({ ...BULLDOG, surprised: true }).now('G', 'shoot', { aim: 'tire', hits: 1, code: '9P' }, []);
    expect([table.field('Q', 'flatTires'), table.facts('sr5-unharmed').length]).toEqual([0, 1]);
  });
});

describe('the options of a shot', () => {
  it('leave a shorter distance than the range gives to the GM', () => {
    const table = range(AMERICAR, { user: 'ann', weapon: 'SMG', range: 'medium' }).act('Q', 'pass');
    expect(table.refuses('A', 'shoot', { distance: 30 }, player('ann'))).toMatch(/for the GM to give/);
    expect(table.preview('A', 'shoot', { distance: 31 }).plan.barred).toBeUndefined();
  });

  it('take no modifier of the attack together with hits that are rolled already', () => {
    expect(range().refuses('G', 'shoot', { hits: 2, conditions: ['blind fire'] })).toMatch(/would change nothing/);
  });

  it.each([
    { conditions: ['mounted'], attribute: 'agility' },
    { conditions: ['sensor targeting'], attribute: 'logic' },
  ])('mark $attribute as assumed for a shot with $conditions', ({ conditions, attribute }) => {
    const { roll } = range(AMERICAR, { mount: 'SMG' }).preview('A', 'shoot', { conditions });
    expect(roll.assumed.map(({ key }) => key)).toEqual(['gunnery', attribute]);
  });
});

describe('the finer points of an attack (SR5 pp. 175-180, 205)', () => {
  it.each([
    { fire: 'single', simple: true },
    { fire: 'burst', simple: true },
    { fire: 'short auto', simple: true },
    { fire: 'semi-auto burst', simple: false },
    { fire: 'long burst', simple: false },
    { fire: 'full auto', simple: false },
    { fire: 'suppressive', simple: false },
  ])('$fire fits into a Simple Action: $simple', ({ fire, simple }) => {
    const table = range();
    table.person('G').half = true;
    expect(table.preview('G', 'shoot', { weapon: 'SMG', fire }).plan.cost).toBe(simple ? 'simple' : 'complex');
  });

  it('suppressive fire deals its base DV, whatever the net hits', () => {
    const table = range({ ...AMERICAR, surprised: true });
    table.now('G', 'shoot', { weapon: 'SMG', fire: 'suppressive', hits: 4 });
    expect(table.facts('sr5-shot-hit')).toMatchObject([{ net: 4, working: { dv: 7 } }]);
  });

  it("a mount takes up as many rounds of recoil as the vehicle's Body", () => {
    const dice = (body) => range(AMERICAR, { body, mount: 'SMG' }).check('A', 'shoot', { fire: 'full auto' }).dice;
    expect([dice(10), dice(9)]).toEqual([6, 5]);
  });

  it('Evasive Driving can spend the last 10 points of initiative, and none go on it against a ram', () => {
    expect(range().set('Q', { initiative: 10 }).now('Q', 'evade', {}, []).person('Q').initiative).toBe(0);
    const table = tactical({ Q: { ...AMERICAR, defense: 'full' }, A: { ...AMERICAR, distance: 5 } });
    expect(table.now('A', 'ram', {}, [...hits(0, 8), ...hits(0, 7)]).person('Q').initiative).toBe(30);
  });
});
