/** What a sheet brings for `/crew`. Zoë has Charisma 2, Intuition 4, Logic 5 and Willpower 3. */
import { afterAll, describe, expect, it } from 'vitest';
import { readSheet } from '../../src/sheets/read.ts';
import { openTable } from '../play/table.ts';
import { chummerExport, chummerSave, generated, improvement, mod, row, skillsOf, VAN } from './fixtures.ts';

const read = (file) => readSheet(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)));
const SPECIAL = { BOD: 3, AGI: 4, REA: 5, STR: 3, CHA: 2, INT: 4, LOG: 5, WIL: 3, EDG: 2, MAG: 6, RES: 4 };
const attributes = (key) => ({ attribute: Object.entries(SPECIAL).map(([name, value]) => ({ name, [key]: value })) });
const save = (changes) => chummerSave({ attributes: attributes('totalvalue'), improvements: '', ...changes });
const named = (...names) => names.map((name) => ({ name }));
const active = (name, rating, rest = {}) => ({ name, rating, type: 'Active', ...rest });

const MAGE = {
  magician: 'True',
  tradition: { name: 'Shamanic', drain: '{WIL} + {CHA}' },
  ...skillsOf(['Spellcasting', 5, 'Combat'], ['Counterspelling', 3]),
  spells: { spell: [...named('Heal', 'Ice Sheet', 'Manabolt'), { name: 'Chaos', alchemical: 'True' }] },
  improvements: {
    improvement: [
      improvement('SkillAttribute', 2, { improvedname: 'MAG', customname: 'Power Focus' }),
      improvement('SpellCategory', 1, {
        improvedname: 'Combat',
        condition: 'not(/spell/alchemical)',
        customname: 'Wand',
      }),
      improvement('SpellCategory', 2, { improvedname: 'Health' }),
      improvement('DrainResistance', 1, { customname: 'Calm' }),
      improvement('SpellResistance', 2, { customname: 'Ward' }),
    ],
  },
};
const DECK = {
  name: 'Slate',
  category: 'Cyberdecks',
  devicerating: 2,
  attack: 4,
  sleaze: 5,
  dataprocessing: 2,
  firewall: 3,
};

describe('a magician from Chummer5a', () => {
  it('has Magic, skills with their foci, and the spells that they know among ours', () => {
    const { values, counted, notes } = read(save(MAGE));
    expect(values).toMatchObject({ magic: 6, spellcasting: 7, counterspelling: 5, summoning: 0 });
    expect(values).toMatchObject({ tradition: 'shaman', drainBonus: 1, spells: ['Manabolt', 'Ice Sheet'] });
    expect(values.learned).toEqual([{ name: 'Manabolt', dice: 3 }]);
    expect(counted).toContain('Combat spells: specialization +2, Wand +1');
    expect(notes.join()).toContain('spell resistance +2 (Ward)');
    expect(notes.join()).not.toMatch(/Health|Summoning/);
  });

  it.each([
    [{ tradition: 'Hermetic' }, 'hermetic', undefined],
    [{ tradition: 'Vodou', traditiondrain: 'WIL + CHA' }, 'shaman', undefined],
    [{ tradition: { name: 'Druid', drain: 'WIL + INT' } }, 'hermetic', -1], // Intuition 4 for Logic 5
  ])('resists Drain by the tradition %j', (changes, tradition, drainBonus) => {
    const { values } = read(save({ magician: 'True', ...changes }));
    expect([values.tradition, values.drainBonus, values.spells]).toEqual([tradition, drainBonus, []]);
  });

  it('is no adept, though an adept has Magic too', () => {
    expect(read(save({ magenabled: 'True', adept: 'True', magician: 'False' })).values.magic).toBeUndefined();
  });

  it('is read from an export in another language, which names the foci that it leaves out', () => {
    const { values, notes } = read(
      chummerExport({
        ...{ magician: 'True', attributes: attributes('total'), tradition: { drainattributes_english: 'WIL + CHA' } },
        skills: { skill: { name_english: 'Spellcasting', rating: '4', poolmod: '2' } },
        spells: { spell: { name: 'Eisdecke', name_english: 'Ice Sheet' } },
        gears: { gear: { name: 'Spellcasting Focus, Combat', category: 'Foci', bonded: 'True' } },
      }),
    );
    expect(values).toMatchObject({ magic: 6, spellcasting: 6, tradition: 'shaman', spells: ['Ice Sheet'] });
    expect(notes).toContain('Foci, not counted: Spellcasting Focus, Combat.');
  });
});

describe('a hacker from Chummer5a', () => {
  it('has their skills and their best deck, even an implanted one', () => {
    const { values } = read(
      save({
        ...skillsOf(['Hacking', 6], ['Electronic Warfare', 2]),
        gears: { gear: { ...DECK, devicerating: 1, attack: 1 } },
        cyberwares: { cyberware: { name: 'Cyberdeck', gears: { gear: DECK } } },
      }),
    );
    expect(values).toMatchObject({ hacking: 6, electronicWarfare: 2, cybercombat: undefined });
    expect(values).toMatchObject({ deck: 2, deckAttack: 4, deckSleaze: 5, dataProcessing: 2, firewall: 3 });
  });

  it('deals out the array of a deck that was never set up', () => {
    const gear = { name: 'Slate', category: 'Cyberdecks', devicerating: 3, attributearray: '6,5,4,3' };
    expect(read(save({ gears: { gear } })).values).toMatchObject({ deckAttack: 6, deckSleaze: 5, firewall: 3 });
  });

  it('gives a technomancer their living persona (SR5 p. 250)', () => {
    expect(read(save({ resenabled: 'True' })).values).toMatchObject({ deck: 4, deckAttack: 2, deckSleaze: 4 });
  });
});

describe('the rest of a crew from Chummer5a', () => {
  it('counts explosive grenades and a medkit, and mends the kind of vehicle that they drive', () => {
    const gear = [
      { name: 'Grenade: High Explosive', qty: '2.0' },
      { name: 'Grenade: Fragmentation, Aerodynamic', qty: 3 },
      ...named('Grenade: Smoke', 'Minigrenade: High Explosive', 'Medkit'),
    ];
    const skills = skillsOf(
      ['Throwing Weapons', 3],
      ['First Aid', 2],
      ['Automotive Mechanic', 4],
      ['Aeronautics Mechanic', 6],
    );
    expect(read(save({ gears: { gear }, ...skills })).values).toMatchObject({
      ...{ grenades: 5, medkit: true, throwing: 3, firstAid: 2, mechanic: 4 },
    });
    expect(read(save({ gears: { gear: named('Medkit Supplies') } })).values.medkit).toBeUndefined();
  });

  it('gives a vehicle six uses of each dispenser that is fitted', () => {
    const mods = [
      mod('Oil Slick Sprayer', 0, {}),
      mod('Road Strip Ejector', 0, {}),
      mod('Smoke Projector', 0, {}, { equipped: 'False' }),
    ];
    const { vehicles, notes } = read(save({ vehicles: { vehicle: { ...VAN, mods: { mod: mods } } } }));
    expect(vehicles[0].values).toMatchObject({ oil: 6, strips: 6, smoke: undefined });
    expect(notes.join()).not.toContain('Oil');
  });
});

const SHAMAN = {
  magicalChoice: 'Full Magician',
  attributes: {
    Body: 3,
    Quickness: 3,
    Intelligence: 5,
    Willpower: 5,
    Charisma: 6,
    Strength: 2,
    Magic: 6,
    Essence: 4.8,
  },
  initiateGrade: 1,
  magicalTradition: { name: 'Shaman' },
  magicalTotem: { name: 'Rat' },
  skills: [active('Sorcery', 5, { specialization: 'Spellcasting' }), active('Conjuring', 4), active('BK:Sorcery', 9)],
  spells: [
    { Name: 'Mana Bolt ', Rating: 3 },
    { Name: 'Barrier ', Rating: 5 },
    { Name: 'Mana Barrier', Rating: 6 },
  ],
};

describe('a crew from SRCharacter.json', () => {
  it('has Magic by Essence and grade, and each spell at the Force at which it was learned', () => {
    const { values, notes } = read(generated(SHAMAN));
    expect(values).toMatchObject({ magic: 5, spellcasting: 6, summoning: 4, tradition: 'shaman', charisma: 6 });
    expect(values.learned).toEqual([
      { name: 'Manabolt', force: 3 },
      { name: 'Physical Barrier', force: 5 },
    ]);
    expect(notes).toContain('Totem and foci, not counted: Rat.');
  });

  it('is told when Magic could not be lowered, for want of an Essence', () => {
    const { values, notes } = read(generated({ ...SHAMAN, attributes: { ...SHAMAN.attributes, Essence: null } }));
    expect([values.magic, notes.join()]).toEqual([7, expect.stringContaining('Essence could not be read')]);
  });

  it.each(['None', 'Physical Adept'])('has no Magic as %s, whatever the attribute says', (magicalChoice) => {
    expect(read(generated({ ...SHAMAN, magicalChoice })).values.magic).toBeUndefined();
  });

  it('has a deck, a jammer, supplies, and the Build/Repair skill of their own vehicle', () => {
    const { values, vehicles } = read(
      generated({
        skills: [active('Computer', 5, { specialization: 'Hardware' }), active('Car B/R', 6), active('Bike B/R', 2)],
        decks: [{ Persona: '3' }, { Persona: '6' }],
        gear: [
          ...[{ Name: 'Jammer Lv [4]' }, { Name: 'Headjammer Rating [5]' }, { Name: 'Remote Control Deck Rating [3]' }],
          ...[{ Name: 'Offensive HE Grenade B', Amount: 4 }, { Name: 'Smoke Grenade (A)' }, { Name: 'Basic Medkit' }],
        ],
        vehicles: [row('Yamaha Rapier', { vehicleMods: [{ id: 'smoke-projector-large' }] })],
      }),
    );
    expect(values).toMatchObject({
      computer: 4,
      mechanic: 2,
      deck: 6,
      jammer: 4,
      remoteDeck: 3,
      grenades: 4,
      medkit: true,
    });
    expect(vehicles[0].values.smoke).toBe(12);
  });

  it("takes SR2's names for its skills", () => {
    const skills = [
      active('Etiquette: Street', 4),
      active('Ground vehicles B/R', 3),
      active('Biotech', 2, { selectedConcentrations: [{ name: 'First aid', rating: 4 }] }),
    ];
    expect(read(generated({ edition: 'SR2', skills })).values).toMatchObject({
      etiquette: 4,
      mechanic: 3,
      firstAid: 4,
    });
  });
});

describe('an imported magician at the table', async () => {
  const table = await openTable({ seed: 'imported crew' });
  afterAll(() => table.close());

  async function riding(sheet, edition, cop) {
    const { gm, user } = table.channel();
    const mage = user(`Mage-${edition}`);
    const card = (await mage.type('/driver import file:sheet', { sheet })).text;
    await gm.type(`/chase start edition:${edition} order:free`);
    await user('Alice').type('/chase join name:Van vehicle:Ford Americar skill:9');
    await mage.type('/chase ride vehicle:Van');
    await gm.type(`/chase add name:Cop vehicle:Ford Americar stance:manual ${cop}`);
    await gm.type('/chase next');
    return { card, mage, says: async (line) => (await mage.type(line)).text };
  }

  it('casts the spells on their card with their own dice, and no others', async () => {
    const { card, mage, says } = await riding(save(MAGE), 'sr5', 'range:short');
    expect(card).toContain('Casting magic 6, spellcasting 7, summoning 0');
    expect(card).toContain('Spells Manabolt (+3 dice), Ice Sheet');
    expect(await says('/crew cast spell:Powerbolt target:Cop')).toContain('does not know Powerbolt');
    const cast = await mage.inFull(mage.type('/crew cast spell:Manabolt target:Cop force:4'));
    expect(cast).toContain('Spellcasting 7 + Magic 6 + bonus dice 3');
    expect(cast).toContain('Willpower 3 + Charisma 2 + bonus dice 1');
  });

  it('casts at no higher a Force than they have learned, in SR3', async () => {
    const { says } = await riding(generated(SHAMAN), 'sr3', 'distance:20');
    expect(await says('/driver show')).toContain('Spells Manabolt (Force 3), Physical Barrier (Force 5)');
    expect(await says('/crew cast spell:Manabolt target:Cop force:4 show:odds')).toContain(
      'learned Manabolt at Force 3',
    );
    expect(await says('/crew cast spell:Manabolt target:Cop show:odds')).toContain('Force 3');
  });

  it('says which spells are new when the sheet is imported again', async () => {
    const mage = table.user('Again');
    await mage.type('/driver import file:sheet', { sheet: save({ ...MAGE, spells: '' }) });
    expect((await mage.type('/driver import file:sheet', { sheet: save(MAGE) })).text).toContain(
      'spells none → Manabolt / Ice Sheet',
    );
  });
});
