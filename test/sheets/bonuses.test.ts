import { describe, expect, it } from 'vitest';
import { readSheet } from '../../src/sheets/read.ts';
import {
  accessory,
  chummerExport,
  chummerSave,
  DRONE,
  gun,
  improvement,
  mod,
  REVOLVER,
  SMARTGUN,
  skillsOf,
} from './fixtures.ts';

const read = (changes = {}) => readSheet(Buffer.from(chummerSave({ cyberwares: '', ...changes })));
const improved = (list, rest = {}) => read({ improvements: { improvement: list }, ...rest });
const armed = (weapon, rest = {}) =>
  read({ weapons: { weapon }, ...skillsOf(['Pistols', 4, 'Revolvers'], ['Longarms', 2]), ...rest });
const exported = (changes) => readSheet(Buffer.from(JSON.stringify(chummerExport(changes))));
const aimedAt = (improvedname, rest = {}) => ({ improvedname, ...rest });

describe('the guns of a save', () => {
  it('are all kept, each with its own skill, the best first', () => {
    const { values } = armed([gun('Deer Gun', 'Sporting Rifles', '11P'), gun('Zapper', 'Tasers', '7S(e)'), REVOLVER]);

    expect(values.guns).toMatchObject([
      { name: 'Thumper', kind: 'heavy pistol', skill: 'Pistols', rating: 4, specialized: true, smart: true },
      { name: 'Zapper', rating: 4, specialized: false, type: 'electric', smart: false },
      { name: 'Deer Gun', kind: 'sporting rifle', skill: 'Longarms', rating: 2, modes: ['SA'] },
    ]);
    expect(values).toMatchObject({ weapon: 'heavy pistol', firearms: 4, weaponDv: 9, weaponAccuracy: 7 });
  });

  it('count the better of a smartgun and a sight, the best of a recoil group, and nothing that is not fitted', () => {
    const fitted = [
      SMARTGUN,
      accessory('Laser Sight', { accuracy: 1 }),
      accessory('Personalized Grip', { accuracy: 1 }),
      accessory('Long Barrel', { accuracy: 1, equipped: 'False' }),
      accessory('Gas-Vent 2 System', { rc: 2 }),
      accessory('Folding Stock', { rc: 1, rcgroup: 2 }),
      accessory('Shock Pad', { rc: 1, rcgroup: 2 }),
      accessory('Bipod', { rc: 2, rcgroup: 1 }),
    ];
    const { values, notes } = armed({ ...REVOLVER, rc: 1, accessories: { accessory: fitted } });

    expect(values).toMatchObject({ weaponAccuracy: 8, weaponRecoil: 4 });
    expect(notes).toEqual(['Thumper, not counted: Bipod.']);
  });

  it('count the ammunition that is loaded, and name what is only carried', () => {
    const ammo = (guid, name, weaponbonus) => ({ guid, name: `Ammo: ${name}`, category: 'Ammunition', weaponbonus });
    const gear = [ammo('a', 'Shock', { damage: -2, damagetype: 'S(e)', apreplace: -5 }), ammo('b', 'APDS', { ap: -4 })];
    const { values, notes } = armed({ ...REVOLVER, clips: { clip: { id: 'a' } } }, { gears: { gear } });

    expect(values.guns).toMatchObject([{ dv: 7, ap: -5, type: 'electric' }]);
    expect(notes).toEqual([expect.stringMatching(/not loaded.*: APDS \(AP -4\)\.$/)]);
  });

  it('take the bonuses for their skill and their category alone', () => {
    const bonuses = [
      improvement('WeaponSkillAccuracy', 1, aimedAt('Pistols')),
      improvement('WeaponCategoryDice', 2, aimedAt('Shotguns')),
    ];
    const { values } = armed([REVOLVER, gun('Boomer', 'Shotguns', '10P')], { improvements: { improvement: bonuses } });

    expect(values.guns).toMatchObject([
      { accuracy: 8, dice: undefined },
      { accuracy: 5, dice: 2 },
    ]);
  });

  it('leave out by name what the rules cannot fire, but say nothing of a knife', () => {
    const { notes } = armed([
      REVOLVER,
      gun('Longbow', 'Bows', '8P'),
      gun('Darter', 'Light Pistols', 'as toxin'),
      { name: 'Knife', type: 'Melee' },
    ]);

    expect(notes).toEqual(['Weapons that Wheelman cannot fire: Longbow and Darter.']);
  });

  it('have a Targeting autosoft only where it is for that gun', () => {
    const soft = (extra, rating) => ({ name: '[Weapon] Targeting Autosoft', category: 'Autosofts', extra, rating });
    const weapon = [gun('Acme Sweeper', 'Shotguns', '10P'), gun('Acme Hailstorm', 'Assault Rifles', '10P')];
    const vehicle = { ...DRONE, weapons: { weapon }, gears: { gear: [soft('Hailstorm', 4), soft('Peashooter', 6)] } };
    const { vehicles, notes } = read({ vehicles: { vehicle } });

    expect(vehicles[0].values).toMatchObject({
      targeting: 4,
      mounts: [{ name: 'Acme Hailstorm', targeting: 4 }, { targeting: undefined }],
    });
    expect(notes).toEqual([expect.stringMatching(/^Autosofts.*: Targeting \(Peashooter\)\.$/)]);
  });
});

describe('the bonuses of a save', () => {
  it.each([
    ['the skill', 'Skill', aimedAt('Sneaking'), 5],
    ['its group', 'SkillGroup', aimedAt('Stealth'), 5],
    ['its category', 'SkillCategory', aimedAt('Physical Active'), 5],
    ['its attribute', 'SkillAttribute', aimedAt('AGI'), 5],
    ['a category that leaves it out', 'SkillCategory', aimedAt('Physical Active', { exclude: 'Sneaking' }), 3],
  ])('give a skill what two dice for %s come to', (_, type, rest, sneaking) => {
    expect(improved(improvement(type, 2, rest)).values.sneaking).toBe(sneaking);
  });

  it('count for defense, resistance, Composure, pain and the monitors', () => {
    const amounts = { Dodge: 3, DamageResistance: 2, Composure: 1, CMThresholdOffset: 1, PhysicalCM: -2 };
    const { values, notes } = improved(Object.entries(amounts).map(([type, amount]) => improvement(type, amount)));

    expect(values).toMatchObject({
      defenseBonus: 3,
      resistBonus: 2,
      composureBonus: 1,
      painTolerance: 1,
      extraPhysical: -2,
    });
    expect(notes).toEqual([]);
  });

  it('give a skillsoft its rating as far as the skillwires go', () => {
    const { skills, notes } = improved([
      improvement('Activesoft', 5, aimedAt('Pilot Walker')),
      improvement('Skillwire', 4),
    ]);

    expect(skills).toContainEqual({ name: 'Pilot Walker', rating: 4, specializations: [] });
    expect(notes).toEqual([expect.stringMatching(/Pilot Walker 4.*no Edge/)]);
  });

  it.each([
    ['Cyberware', 2],
    ['Gear', 1],
  ])('give a smartlink in %s %i dice, though an older save gives it no amount', (improvementsource, dice) => {
    expect(improved(improvement('Smartlink', 0, { improvementsource })).values.smartlink).toBe(dice);
  });

  it('give a technomancer the Data Processing and Firewall of their living persona', () => {
    expect(read({ resenabled: 'True' }).values).toMatchObject({ dataProcessing: 5, firewall: 3 }); // Logic, Willpower
  });

  it('count the vision that is inborn or worn, and none in binoculars', () => {
    const fitted = (name, sense) => ({ name, children: { gear: { name: sense } } });
    const gear = [fitted('Goggles', 'Flare Compensation'), fitted('Binoculars', 'Thermographic Vision')];
    const { values } = read({ qualities: { quality: { name: 'Low-Light Vision' } }, gears: { gear } });

    expect(values).toMatchObject({ lowLight: true, flareCompensation: true, thermographic: undefined });
  });
});

describe('what the reader does not count', () => {
  it.each([
    ['an unknown improvement', { improvements: { improvement: improvement('LuckyStreak', 2) } }, 'lucky streak +2'],
    [
      'a bonus under a condition',
      { improvements: { improvement: improvement('Dodge', 2, { condition: 'at sea' }) } },
      'defense +2 (at sea)',
    ],
    [
      'dice for a skill that is not learned',
      { improvements: { improvement: improvement('Skill', 2, aimedAt('Gunnery')) } },
      'Gunnery: give modifier:2',
    ],
    ['an unknown quality', { qualities: { quality: { name: 'Lead Foot' } } }, 'Lead Foot'],
    [
      'an unknown accessory',
      { weapons: { weapon: { ...REVOLVER, accessories: { accessory: accessory('Tassel') } } } },
      'Tassel',
    ],
    ['an unknown vehicle mod', { vehicles: { vehicle: { ...DRONE, mods: { mod: mod('Fins', 0, {}) } } } }, 'Fins'],
    [
      'an unknown armor mod',
      { armors: { armor: { name: 'Coat', equipped: 'True', armormods: { armormod: accessory('Studs') } } } },
      'Studs',
    ],
    ['a specialization that depends on the scene', skillsOf(['Perception', 3, 'Visual']), 'Perception (Visual)'],
  ])('is named: %s', (_, changes, words) => {
    expect(read(changes).notes).toEqual([expect.stringContaining(words)]);
  });

  it('is passed over where it bears on no roll', () => {
    const idle = [
      improvement('LifestyleCost', 10),
      improvement('Skill', 2, aimedAt('Disguise', { condition: 'at court' })),
    ];

    expect(improved(idle, { qualities: { quality: { name: 'SINner (National)' } } }).notes).toEqual([]);
  });
});

describe('an export', () => {
  it('gives the total Accuracy, and the recoil compensation that is not the shooter’s own', () => {
    const { values } = exported({
      weapons: { weapon: gun('Thumper', 'Heavy Pistols', '9P', { accuracy: '5 (7)', rc: '3 (4)' }) },
    });

    expect(values).toMatchObject({ weaponAccuracy: 7, weaponRecoil: 2 }); // 1 is free, and Strength 3 gives 1
  });

  it('gives bonuses as what its totals have beyond the usual, wounds aside', () => {
    const { values } = exported({
      dodge: '10',
      armordicephysical: '20',
      composure: '4',
      initvalue: '8',
      physicalcmfilled: '3',
    });

    // Reaction 5 + Intuition 4, Body 3 + Armor 15, and Willpower 3 + Charisma 2. Three boxes take off one.
    expect(values).toMatchObject({
      defenseBonus: 2,
      resistBonus: 2,
      composureBonus: undefined,
      initiativeBonus: undefined,
    });
  });
});
