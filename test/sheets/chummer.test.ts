import { describe, expect, it } from 'vitest';
import { readSheet } from '../../src/sheets/read.ts';
import { chummerExport, chummerSave, DRONE, improvement, mod, VAN, xml } from './fixtures.ts';

const read = (changes = {}) => readSheet(Buffer.from(chummerSave(changes)));
const withVehicle = (vehicle, rest = {}) => read({ vehicles: { vehicle }, ...rest });
const improved = (...list) => read({ improvements: { improvement: list } });

describe('a Chummer5a save', () => {
  it('gives attributes, skills, rig, armor and Edge', () => {
    const { edition, name, values, skills, notes } = read();

    expect([edition, name]).toEqual(['sr5', 'Zoë']);
    expect(notes).toEqual([expect.stringMatching(/not counted: Control Rig Booster and Skull/)]);
    expect(values).toMatchObject({ reaction: 5, driverBody: 3, edge: 2, rig: 2, initiativeDice: 2, gunnery: 0 });
    expect(values.driverArmor).toBe(15); // jacket 12, helmet +2, implant +1
    expect(values.sneaking).toBe(3); // the group's 2 replaces the skill's own 4, and Karma adds 1
    expect(skills).toEqual([
      { name: 'Pilot Ground Craft', rating: 5, specializations: [{ name: 'Wheeled' }] },
      { name: 'Pilot Aircraft', rating: 3, specializations: [] },
    ]);
  });

  it('gives vehicles with their mods, and a stock drone its type', () => {
    const [drone, van] = read().vehicles;

    expect(drone.values).toMatchObject({ type: 'aircraft', drone: true, offRoadHandling: 4 });
    expect(van).toMatchObject({ name: 'Mule & Cart', damage: 2 });
    expect(van.values).toMatchObject({ type: 'truck', handling: 4, offRoadHandling: 2, armor: 15 });
  });

  it('replaces before it adds, and skips mods that are included or not fitted', () => {
    const mods = [
      mod('Downgrade', 0, { sensor: '-1' }),
      mod('Sensor (Drone)', 6, { sensor: 'Rating' }),
      mod('Built in', 0, { speed: '+1' }, { included: 'True' }),
      mod('On the shelf', 0, { speed: '+1' }, { equipped: 'False' }),
      mod('Odd', 2, { accel: 'FixedValues(1,3)' }),
    ];
    const { vehicles, notes } = withVehicle({ ...DRONE, mods: { mod: mods } });

    expect(vehicles[0].values).toMatchObject({ sensor: 5, topSpeed: 4, accel: 2 });
    expect(notes).toContainEqual(expect.stringContaining('Odd is not applied'));
  });

  it('slows a drone under more Armor than three times its Body', () => {
    const { vehicles } = withVehicle({ ...DRONE, mods: { mod: mod('Armor (Drone)', 18, { armor: 'Rating' }) } });

    expect(vehicles[0].values).toMatchObject({ armor: 18, handling: 2, topSpeed: 2, accel: 1 }); // 6 over
  });

  it('reads a mounted gun, and the autosofts that the console has for this model', () => {
    const soft = (name, rating, extra) => ({ name, rating, extra, category: 'Autosofts' });
    const softs = [
      soft('[Model] Evasion Autosoft', 4, 'MCT-Nissan Roto-Drone'),
      soft('[Model] Stealth Autosoft', 5, 'Lynx'),
    ];
    const gear = { name: 'Deck', category: 'Rigger Command Consoles', dataprocessing: 5, children: { gear: softs } };
    const weapon = { name: 'Rifle', category: 'Assault Rifles', damage: '11P', ap: '-', accuracy: 'Physical' };
    const armed = { ...DRONE, weaponmounts: { weaponmount: { weapons: { weapon } } } };
    const { vehicles, values } = withVehicle(armed, { gears: { gear } });

    expect(values.dataProcessing).toBe(5);
    expect(vehicles[0].values).toMatchObject({ evasion: 4, stealth: undefined, mount: 'assault rifle' });
    expect(vehicles[0].values).toMatchObject({ mountDv: 11, mountAp: 0, mountAccuracy: undefined });
  });

  it('names a vehicle that it cannot read, and keeps the others', () => {
    const { vehicles, notes } = withVehicle([{ ...DRONE, handling: 'n/a' }, VAN]);

    expect(vehicles.map(({ name }) => name)).toEqual(['Mule & Cart']);
    expect(notes).toContainEqual(expect.stringMatching(/Roto-Drone.*left out: its handling/));
  });

  it('counts only improvements in force, and the highest of a kind', () => {
    const { values } = improved(
      improvement('Armor', 2, { unique: 'skin' }),
      improvement('Armor', 3, { unique: 'skin' }),
      improvement('Armor', 4, { enabled: '0' }),
      improvement('Armor', 5, { condition: 'in water' }),
      improvement('SkillBase', 2, { improvedname: 'Gunnery' }),
      improvement('InitiativeDice', 7),
    );

    expect(values).toMatchObject({ driverArmor: 17, gunnery: 2, initiativeDice: 5 });
  });

  it('adds the boxes of an anthropomorphic drone and of its arms', () => {
    const arm = mod('Drone Arm', 0, {}, { conditionmonitor: 1, included: 'True' });
    const { vehicles } = withVehicle({ ...DRONE, category: 'Drones: Anthro', mods: { mod: [arm, arm] } });

    expect(vehicles[0].values.extraBoxes).toBe(4); // 8 in place of 6, and one for each arm
  });

  it('stops a drone that has been made immobile', () => {
    const { vehicles } = withVehicle({ ...DRONE, mods: { mod: mod('Immobile (Drone)', 0, { speed: 0, accel: 0 }) } });

    expect(vehicles[0].values).toMatchObject({ topSpeed: 0, accel: 0 });
  });

  it('caps armor accessories at Strength', () => {
    const armor = ['9', '+2', '+3'].map((value) => ({ name: value, armor: value, equipped: 'True' }));

    expect(read({ armors: { armor }, improvements: '' }).values.driverArmor).toBe(12);
  });
});

describe('a Chummer5a export', () => {
  it.each([
    ['JSON', JSON.stringify(chummerExport())],
    ['XML', xml(chummerExport())],
  ])('is read as totals from %s', (_, file) => {
    const { values, skills, vehicles } = readSheet(Buffer.from(file));

    expect(values).toMatchObject({ reaction: 5, driverArmor: 15, initiativeDice: 2, extraPhysical: 1, rig: 0 });
    expect(skills).toEqual([{ name: 'Pilot Ground Craft', rating: 5, specializations: [{ name: 'Wheeled' }] }]);
    expect(vehicles[0].values).toMatchObject({ type: 'truck', handling: 4, offRoadHandling: 2, armor: 15 });
  });
});
