/** What an imported sheet comes to at the table. Zoë has Agility 4, Reaction 5, Intuition 4, Logic 5 and Body 3. */
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openTable, type Table } from '../play/table.ts';
import {
  chummerExport,
  chummerSave,
  DRONE,
  generated,
  gun,
  improvement,
  mod,
  REVOLVER,
  skillsOf,
  VAN,
} from './fixtures.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'sheets' });
});
afterAll(() => table.close());

let players = 0;

/** A new player, in a channel of their own, who has imported this file. */
async function imported(file, edition = 'sr5') {
  const { gm, user } = table.channel();
  const player = user(`Player${++players}`);
  const card = (await player.type('/driver import file:sheet', { sheet: file })).text;
  const says = async (line) => (await player.type(line)).text;
  /** They flee from a van that only the GM moves. */
  const chase = async (van = 'range:short') => {
    await gm.type(`/chase start edition:${edition} order:free`);
    await player.click('Join');
    await gm.type(`/chase add name:Van vehicle:Bulldog side:pursuing stance:manual ${van}`);
    await gm.type('/chase next');
  };
  return { gm, user, player, card, says, chase };
}

const save = (changes) => chummerSave({ cyberwares: '', improvements: '', ...changes });
const bonuses = (...list) => ({ improvements: { improvement: list } });
const RIFLE = gun('Deer Gun', 'Sporting Rifles', '11P', { accuracy: 6 });
const GUNSLINGER = {
  ...skillsOf(['Pistols', 4, 'Revolvers'], ['Longarms', 5], ['Pilot Ground Craft', 3]),
  ...bonuses(improvement('Smartlink', 0, { improvementsource: 'Cyberware' })),
  weapons: { weapon: [RIFLE, REVOLVER, REVOLVER] },
};

describe('the card', () => {
  it('gives each pool with its parts, and twin guns once', async () => {
    const { card } = await imported(save(GUNSLINGER));

    expect(card).toContain(
      'Thumper 12 dice [limit 7], 9P AP -1\nPistols 4 + Agility 4 + specialization 2 + smartlink 2',
    );
    expect(card).toContain('Deer Gun 9 dice [limit 6], 11P AP -1\nLongarms 5 + Agility 4');
    expect(card).toContain('Drive 8 dice [limit 4], or limit 3 by Speed\nPilot Ground Craft 3 + Reaction 5');
    expect(card).toContain('Thumper, Accuracy 5: Smartgun System, Internal +2');
    expect(card).not.toContain('Thumper 2');
  });

  const ARM = mod('Drone Arm', 0, {}, { conditionmonitor: 1 });
  const BUTLER = { ...DRONE, name: 'Butler', category: 'Drones: Anthro' };
  const exported = (changes) => JSON.stringify(chummerExport(changes));

  it.each([
    ['a monitor that a quality shortens', save(bonuses(improvement('PhysicalCM', -2))), 'Physical boxes 8'],
    [
      'the boxes of a drone with arms',
      save({ vehicles: { vehicle: { ...BUTLER, mods: { mod: [ARM, ARM] } } } }),
      'damage 0/12',
    ],
    [
      'the boxes that an export states',
      exported({ vehicles: { vehicle: { ...BUTLER, physicalcm: '13' } } }),
      'damage 0/13',
    ],
    [
      "an export's bonus dice",
      exported({ skills: { skill: { name: 'Pilot Ground Craft', rating: '4', poolmod: '2' } } }),
      'Drive 11 dice',
    ],
    [
      'the skill for a flying drone',
      save({ vehicles: { vehicle: { ...DRONE, name: 'F-B Bumblebee' } } }),
      'Pilot Aircraft 3 + Reaction 5',
    ],
    ['that there is no vehicle skill', save(skillsOf()), 'no vehicle skill'],
  ])('shows %s', async (_, file, words) => {
    expect((await imported(file)).card).toContain(words);
  });
});

describe('in an SR5 chase', () => {
  it('weapon picks among the guns by name or class, and the seat remembers', async () => {
    const { says, chase, player, gm } = await imported(save(GUNSLINGER));
    await chase();
    const odds = (options) => says(`/act shoot distance:5 show:odds ${options}`);

    // Each is 2 dice short for the moving vehicle.
    expect(await odds('')).toMatch(/Thumper.*10 dice \[limit 7\]/s);
    expect(await odds('weapon:deer')).toMatch(/Deer Gun.*7 dice \[limit 6\]/s);
    expect(await odds('weapon:sporting rifle')).toContain('Deer Gun');
    expect(await odds('weapon:harpoon')).toContain('This seat has: Thumper and Deer Gun');
    expect((await player.complete('/act shoot weapon:')).slice(0, 2).map(({ name }) => name)).toEqual([
      'Thumper',
      'Deer Gun',
    ]);
    await says('/act shoot weapon:deer gun');
    await gm.type('/chase next');
    expect(await odds('')).toContain('Deer Gun');
  });

  it("tells nobody else a seat's guns", async () => {
    const { chase, gm, user } = await imported(save(GUNSLINGER));
    await chase();
    const stranger = user('Stranger');

    expect(JSON.stringify(await stranger.complete('/act shoot as:Zoë weapon:'))).not.toContain('Thumper');
    expect(JSON.stringify(await gm.complete('/act shoot as:Zoë weapon:'))).toContain('Thumper');
  });

  it('the panel offers each gun', async () => {
    const { chase, player } = await imported(save(GUNSLINGER));
    await chase();
    await player.click('More');
    await player.select('Action', 'Shoot Van');

    expect((await player.select('Fire mode and aim', 'Gun: Deer Gun')).text).toContain('Longarms 5');
  });

  it('saving the seat is no change by hand', async () => {
    const { says, chase, player } = await imported(save(GUNSLINGER));
    await chase();
    await table.restart();
    expect(await says('/driver save as:Zoë')).toContain('Saved for your next chase');

    const again = await player.type('/driver import file:sheet', { sheet: save(GUNSLINGER) });

    expect(again.text).not.toContain('Kept as you set it');
  });

  it('a change by hand is to the first gun alone', async () => {
    const { says, chase } = await imported(save(GUNSLINGER));
    await says('/driver save name:Zoë stats:weapon-accuracy=9');
    await chase();

    expect(await says('/act shoot show:odds')).toContain('[limit 9]');
    expect(await says('/act shoot show:odds weapon:deer')).toContain('[limit 6]');
  });

  it('an autopilot fires only the gun that it has an autosoft for', async () => {
    const weapon = [gun('Sweeper', 'Shotguns', '10P'), gun('Hailstorm', 'Assault Rifles', '10P')];
    const soft = { name: '[Weapon] Targeting Autosoft', category: 'Autosofts', extra: 'Hailstorm', rating: 4 };
    const drone = { ...DRONE, vehiclename: 'Hornet', weapons: { weapon }, gears: { gear: soft } };
    const { says, chase, gm } = await imported(save({ vehicles: { vehicle: [VAN, drone] } }));
    await chase();
    await says('/chase join vehicle:Hornet');
    await gm.type('/chase set vehicle:Hornet field:stance value:manual');
    await says('/act control as:Hornet');
    const odds = (name) => says(`/act shoot as:Hornet target:Van distance:5 show:odds weapon:${name}`);

    expect(await odds('Hailstorm')).toContain('Pilot 3 + Targeting 4');
    expect(await odds('Sweeper')).toContain('without a Targeting autosoft');
  });

  it('bonuses count for defense and resistance, and the first boxes of a tough character cost no dice', async () => {
    const amounts = { Dodge: 3, DamageResistance: 2, ElectricityArmor: 4, CMThresholdOffset: 1 };
    const { says, chase, gm } = await imported(
      save(bonuses(...Object.entries(amounts).map(([type, by]) => improvement(type, by)))),
    );
    await says('/driver save name:Zoë stats:edge=0');
    await chase();
    await gm.type('/chase set vehicle:Zoë field:physical value:3');
    expect(await says('/drive show:odds')).not.toContain('wounds');
    await gm.type('/chase set vehicle:Zoë field:physical value:4');
    expect(await says('/drive show:odds')).toContain('wounds 1');

    const shot = await gm.inFull(gm.type('/act shoot as:Van target:Zoë hits:20 code:7S(e)'));

    expect(shot).toContain('Reaction 5 + Intuition 4 + defense bonus 3');
    expect(shot).toContain('Body 3 + Armor 14 + bonus 2 + Armor against electricity 4');
  });
});

const firearm = (Name, Damage, Accessories) => ({ Type: 'Firearms', Name, Damage, Mode: 'SA', Accessories });
const gear = [firearm('Nailer (HPist)', '9M', 'Laser Sight'), firearm('Boomer (ShtG)', '10S', 'None')];

it('an SR2 gun is fired with Firearms, or with the concentration for its class', async () => {
  const skills = [{ name: 'Firearms', rating: 3, selectedConcentrations: [{ name: 'Pistols', rating: 5 }] }];
  const { card } = await imported(generated({ edition: 'SR2', gear, skills }));

  expect(card).toContain('Nailer 5 dice vs TN 3, 9M');
  expect(card).toContain('Boomer 3 dice vs TN 4, 10S');
});

it('an SR3 seat fires the gun that is named, with its own sights, and remembers it', async () => {
  const skills = [
    { name: 'Pistols', rating: 5 },
    { name: 'Shotguns', rating: 3 },
    { name: 'Bike', rating: 4 },
  ];
  const { says, chase } = await imported(generated({ gear, skills, cyberware: [], cyberAttributeBonuses: {} }), 'sr3');
  await chase('distance:5');
  const odds = (options) => says(`/act shoot show:odds ${options}`);

  expect(await odds('')).toMatch(/Nailer.*Firearms 5.*laser sight/s);
  expect(await odds('weapon:mounted LMG')).not.toContain('laser sight');
  expect(await odds('weapon:shotgun')).toMatch(/^(?!.*laser).*Boomer.*Firearms 3/s);
  await says('/act shoot weapon:boom');
  expect(await odds('')).toContain('Boomer');
});

describe('a specialization that is typed', () => {
  const save = (name, skills) => table.user(name).type(`/driver save edition:sr5 name:Kit reaction:4 skills:${skills}`);

  it('may be given as +2', async () => {
    await save('Plus', 'Pilot Ground Craft 5 (Wheeled +2)');

    expect((await table.user('Plus').type('/drive edition:sr5 vehicle:Ford Americar show:odds')).text).toContain(
      '11 dice',
    );
  });

  it('is refused if it is only a number, with the form to use', async () => {
    expect((await save('Bare', 'Pilot Walker 4 (6)')).text).toContain('Write it as Pilot Walker 4 (name 6)');
  });

  it('is pointed out if it covers no vehicle', async () => {
    expect((await save('Idle', 'Pilot Ground Craft 5 (Getaways)')).text).toContain('(Getaways) covers no vehicle');
  });
});

it.each(['sr2', 'sr3', 'sr5'])('the stock of %s has a van and a patrol car', async (edition) => {
  for (const vehicle of ['van', 'Patrol-1']) {
    const { text } = await table.user('Shopper').type(`/drive edition:${edition} skill:3 show:odds vehicle:${vehicle}`);
    expect(text).toMatch(vehicle === 'van' ? /Step-Van/ : /Chrysler-Nissan Patrol-1/);
  }
});
