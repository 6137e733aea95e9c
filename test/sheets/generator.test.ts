import { describe, expect, it } from 'vitest';
import { readSheet } from '../../src/sheets/read.ts';
import { generated, row } from './fixtures.ts';

const read = (changes = {}) => readSheet(Buffer.from(generated(changes)));
const ratings = (changes) => read({ vehicles: [row('Custom', changes)] }).vehicles[0].values;

describe('SRCharacter.json', () => {
  it('drives by natural Reaction, and keeps the boosted one for a passenger', () => {
    const { edition, name, values } = read();

    expect([edition, name]).toEqual(['sr3', 'Torque']);
    expect(values).toMatchObject({ driverBody: 5, quickness: 5, willpower: 5, ballistic: 4, driverArmor: 2 });
    expect(values).toMatchObject({ reaction: 4, boostedReaction: 6, initiativeDice: 1, rig: 1, datajack: true });
  });

  it('splits a specialized skill, and takes no other for a vehicle skill', () => {
    expect(read().skills).toEqual([
      { name: 'Car', rating: 4, specializations: [] },
      { name: 'Bike', rating: 4, specializations: [{ name: 'Yamaha Rapier', rating: 6 }] },
      { name: 'Rotor Aircraft', rating: 2, specializations: [] },
    ]);
  });

  it.each([
    ['Speed/Accel', '135(340)/22', { stallSpeed: 135, topSpeed: 340, accel: 22, type: 'small-airplane' }],
    ['Speed/Accel', '75(105)/10(15)', { stallSpeed: undefined, topSpeed: 75, accel: 10 }],
    ['Speed/Accel', '(50(35)/22(15))/4(2)', { topSpeed: 50, accel: 4 }],
    ['Speed/Accel', '2/-', { topSpeed: 2, accel: 0 }],
    ['Speed/Accel', '1,000/50', { topSpeed: 1000 }],
    ['Handling', '-/3', { handling: 3, offRoadHandling: 3 }],
    ['Handling', '4(5)', { handling: 4, offRoadHandling: 4 }],
    ['Body/Armor', '2/4P', { body: 2, armor: 4 }],
    ['Sig/Autonav', '(7(7)/6(4))/4', { signature: 7, autonav: 4 }],
    ['Pilot/Sensor', '-/7(0)', { pilot: 0, sensor: 7 }],
    ['Notes', 'ECM 5, ECCM 4', { ecm: 5, eccm: 4 }],
    ['Seating', '2m', { type: 'motorcycle' }],
  ])('reads %s %s', (key, written, expected) => {
    expect(ratings({ [key]: written })).toMatchObject(expected);
  });

  it('counts safety equipment from a modification or from the notes', () => {
    expect(ratings({ vehicleMods: [{ id: 'crash-cages' }], Notes: 'Turret, APPS' })).toMatchObject({
      apps: true,
      crashCage: true,
    });
  });

  it('keeps every gun, each with its own skill, sights and recoil compensation', () => {
    const firearm = (Name, Damage, Mode, Accessories) => ({ Type: 'Firearms', Name, Damage, Mode, Accessories });
    const { values, notes } = read({
      cyberware: [{ Name: 'Smartlink' }],
      skills: [
        { name: 'Pistols', rating: 5, specialization: 'Nailer' },
        { name: 'Submachine Guns', rating: 3 },
      ],
      gear: [
        firearm('Buzzer (SMG)', '7M', 'SA/BF', 'Gas Vent (2), Shock Pads(1RC), Laser Sight, Lucky Charm'),
        firearm('Nailer (HPist)', '9M', 'SA', 'Smartlink'),
        firearm('Heirloom (HPist)', '8M', 'SS', "Can't take int. smartlink"),
        firearm('Soaker', '(Special)', 'SS', 'None'),
      ],
    });

    expect(values.guns).toMatchObject([
      { name: 'Nailer', weaponClass: 'heavy pistol', firearms: 6, sights: 'smartlink', weaponPower: 9 },
      { name: 'Heirloom', firearms: 4, sights: 'none', weaponMode: 'single shot' },
      {
        name: 'Buzzer',
        weaponClass: 'submachine gun',
        firearms: 3,
        sights: 'laser',
        recoilComp: 3,
        weaponMode: 'burst',
      },
    ]);
    expect(values).toMatchObject({ weapon: 'custom', weaponPower: 9, firearms: 6 });
    expect(notes).toEqual(['Buzzer, not counted: Lucky Charm.', 'Weapons that Wheelman cannot fire: Soaker.']);
  });

  it('names the edges, powers and implants that it does not count', () => {
    const { notes } = read({
      raceBonuses: { Notes: 'Dermal Armor (+1 Body)' },
      edges: [{ name: 'Vehicle Empathy' }, { name: 'Friendly Face' }],
      bioware: [
        { Name: 'Toner', Mods: '+1QCK,' },
        { Name: 'Spare Liver', Mods: '' },
      ],
    });

    expect(notes).toEqual([expect.stringMatching(/: Dermal Armor \(\+1 Body\), Vehicle Empathy and Spare Liver\.$/)]);
  });

  it('applies modifications', () => {
    const vehicleMods = [
      { id: 'turbocharging', levelCount: 2 },
      { id: 'vehicle-armor', levelCount: 6 },
      { id: 'off-road-suspension', levelCount: 2 },
      { id: 'autonav-system', rating: 4 },
    ];

    expect(ratings({ vehicleMods })).toMatchObject({ topSpeed: 210, accel: 12, signature: 0, autonav: 4 });
    expect(ratings({ vehicleMods })).toMatchObject({ armor: 6, handling: 4, offRoadHandling: 5 });
  });

  it('says what it leaves out', () => {
    const remote = row('Coupe', { vehicleMods: [{ id: 'remote-control-interface' }, { id: 'engine-customization' }] });
    const { vehicles, notes } = read({
      vehicles: [row('Trailer', { 'Speed/Accel': '-/-' }), remote],
      customVehicles: [{}],
    });

    expect(vehicles[0]).toMatchObject({ name: 'Coupe', values: { pilot: 0 } });
    expect(notes.join('\n')).toMatch(
      /1 custom design.*Trailer is left out.*not counted: engine-customization.*Pilot 1/s,
    );
  });

  it('takes an SR2 rig back out of ordinary Initiative, and converts Speed', () => {
    const { edition, values, skills, vehicles } = read({
      edition: 'SR2',
      cyberware: [{ Name: 'Vehicle Ctrl Rig 2', Mods: '+4RCT,+2INI' }],
      cyberAttributeBonuses: { Reaction: 4, Initative: 2 },
      skills: [{ name: 'Rotor craft', rating: 3, selectedConcentrations: [{ name: 'Remote Operation', rating: 5 }] }],
    });

    expect(edition).toBe('sr2');
    expect(values).toMatchObject({ rig: 2, reaction: 4, boostedReaction: undefined, initiativeDice: 1 });
    expect(skills).toEqual([
      { name: 'Rotorcraft', rating: 3, specializations: [{ name: 'Remote Operation', rating: 5 }] },
    ]);
    expect(vehicles[0].values).toMatchObject({ type: 'bike', speed: 65, topSpeed: 195, autopilot: 1 });
    expect(vehicles[1].values).toMatchObject({ type: 'rotorcraft', drone: true });
  });
});
