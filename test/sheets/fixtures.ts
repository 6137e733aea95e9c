/** Characters of our own, in the layouts that Chummer5a and the Shadowrun Character Generator write. */
type Fields = Record<string, unknown>;

/** A list is a repeated element, and an empty string an empty one. */
export function xml(fields: Fields, indent = ''): string {
  const element = (tag: string, value: unknown): string => {
    if (typeof value === 'object') return `${indent}<${tag}>\n${xml({ ...value }, `${indent}  `)}${indent}</${tag}>\n`;
    const text = `${value}`.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return text === '' ? `${indent}<${tag} />\n` : `${indent}<${tag}>${text}</${tag}>\n`;
  };
  return Object.entries(fields)
    .flatMap(([tag, value]) => [value ?? []].flat().map((one) => element(tag, one)))
    .join('');
}

const ATTRIBUTES = { BOD: 3, AGI: 4, REA: 5, STR: 3, CHA: 2, INT: 4, LOG: 5, WIL: 3, EDG: 2 };
const GROUND_CRAFT = 'ae91a8a6-80e7-4f52-b9eb-21725a5528a4';
const AIRCRAFT = '10d5c887-a1e5-4cca-8613-3a28f1aab810';
const SNEAKING = '9cff9aa7-d092-4f89-8b7b-3ab835818874';

export const improvement = (type: string, val: number, rest: Fields = {}) => ({
  improvementttype: type,
  val,
  enabled: 'True',
  ...rest,
});
export const mod = (name: string, rating: number, bonus: Fields, rest: Fields = {}) => ({
  name,
  rating,
  included: 'False',
  equipped: 'True',
  bonus,
  ...rest,
});

export const accessory = (name: string, figures: Fields = {}) => ({ name, equipped: 'True', ...figures });
export const SMARTGUN = accessory('Smartgun System, Internal', { accuracy: 2 });

export const gun = (name: string, category: string, damage: string, rest: Fields = {}) => ({
  ...{ name, category, type: 'Ranged', damage, ap: -1, accuracy: 5, mode: 'SA', rc: 0 },
  ...rest,
});
export const REVOLVER = gun('Thumper', 'Heavy Pistols', '9P', {
  spec: 'Revolvers',
  accessories: { accessory: SMARTGUN },
});

/** The skills of a save, each as its name, its rating and its specializations. */
export function skillsOf(...skills: [name: string, base: number, ...specializations: string[]][]): Fields {
  const skill = skills.map(([name, base, ...specs]) => ({
    name,
    base,
    karma: 0,
    specs: { spec: specs.map((one) => ({ name: one })) },
  }));
  return { newskills: { skills: { skill }, groups: '' } };
}

export const DRONE = {
  guid: 'drone-1',
  name: 'MCT-Nissan Roto-Drone (Medium)',
  category: 'Drones: Medium',
  ...{ handling: 4, speed: 4, accel: 2, body: 4, armor: 4, pilot: 3, sensor: 3 },
};
export const VAN = {
  guid: 'van-1',
  name: 'GMC Bulldog Step-Van',
  vehiclename: 'Mule & Cart',
  category: 'Trucks',
  ...{ handling: 3, offroadhandling: 2, speed: 3, accel: 1, body: 16, armor: 12, pilot: 1, sensor: 2 },
  physicalcmfilled: 2,
  mods: {
    mod: [mod('Handling Enhancement', 1, { handling: '+Rating' }), mod('Armor (Standard)', 3, { armor: 'Rating' })],
  },
};

/** Zoë: Ground Craft 4 + 1 (Wheeled), Aircraft 3, Sneaking 2 + 1 by its group, rig 2, armor 12 + 2 + 1. */
export function chummerSave(changes: Fields = {}): string {
  const character = {
    gameedition: 'SR5',
    name: 'Zoë Marsh',
    alias: 'Zoë',
    attributes: { attribute: Object.entries(ATTRIBUTES).map(([name, totalvalue]) => ({ name, base: 1, totalvalue })) },
    newskills: {
      skills: {
        skill: [
          { suid: GROUND_CRAFT, base: 4, karma: 1, specs: { spec: { name: 'Wheeled' } } },
          { suid: AIRCRAFT, base: 3, karma: 0 },
          { suid: SNEAKING, base: 4, karma: 1 },
        ],
      },
      groups: { group: { name: 'Stealth', base: 2, karma: 0 } },
    },
    armors: {
      armor: [
        { name: 'Jacket', armor: 12, equipped: 'True' },
        { name: 'Helmet', armor: '+2', equipped: 'True' },
        { name: 'Full suit', armor: 15, equipped: 'False' },
      ],
    },
    cyberwares: {
      cyberware: [
        { name: 'Control Rig Booster', rating: 3 },
        { name: 'Skull', children: { cyberware: { name: 'Control Rig', rating: 2 } } },
      ],
    },
    improvements: { improvement: [improvement('Armor', 1), improvement('InitiativeDice', 1)] },
    vehicles: { vehicle: [DRONE, VAN] },
    ...changes,
  };
  return `<?xml version="1.0" encoding="utf-8"?>\n${xml({ character })}`;
}

/** The same character in German, as totals. A single vehicle is no list, and `attributes` comes twice. */
export function chummerExport(changes: Fields = {}): { characters: { character: Fields } } {
  const attribute = Object.entries(ATTRIBUTES).map(([code, total]) => ({
    name: 'x',
    name_english: code,
    total: `${total}`,
  }));
  const character = {
    alias: 'Zoë',
    attributes: ['0', { attribute }],
    ...{ armor: '15', initdice: '2', initvalue: '9', physicalcm: '11', stuncm: '10', cyberwares: null },
    skills: {
      skill: [
        { name: 'Bodenfahrzeuge', name_english: 'Pilot Ground Craft', rating: '5', total: '10', spec: 'Wheeled' },
        { name_english: 'Pilot Aircraft', rating: '6', knowledge: 'True' },
      ],
    },
    vehicles: {
      vehicle: {
        ...VAN,
        category: 'LKW',
        category_english: 'Trucks',
        handling: '4/2',
        offroadhandling: null,
        armor: '15',
      },
    },
    ...changes,
  };
  return { characters: { character } };
}

export function row(name: string, changes: Fields = {}): Fields {
  const ratings = { 'Speed/Accel': '195/10', 'Body/Armor': '2/0', 'Sig/Autonav': '2/1', 'Pilot/Sensor': '-/0' };
  return { name, Handling: '3/6', ...ratings, ...changes };
}

/** Torque, a dwarf: natural Reaction 4, VCR 1, Car 4, Bike 4 (Yamaha Rapier 6), Rotor Aircraft 2. */
export function generated(changes: Fields = {}): string {
  const character = {
    edition: 'SR3',
    name: 'Dana Voss',
    street_name: 'Torque',
    karmaPool: 0,
    attributes: { Body: 4, Quickness: 4, Intelligence: 5, Willpower: 4, Initative: 1, Reaction: 7.5 },
    raceBonuses: { Body: 1, Willpower: 1, Notes: 'Thermographic Vision' },
    cyberAttributeBonuses: { Quickness: 1, Reaction: 1, Vehicle_Control_Reaction: 2, Vehicle_Control_Rig_Level: 1 },
    cyberware: [{ Name: 'Vehicle Ctrl Rig [1]', Mods: '+2VCT,+1VNI,+1VCR,' }],
    skills: [
      { name: 'Car', rating: 4, specialization: '', type: 'Active' },
      { name: 'Car B/R', rating: 6, specialization: '', type: 'Active' },
      { name: 'Bike', rating: '5', specialization: 'Yamaha Rapier', type: 'Active' },
      { name: 'Rotor Aircraft', rating: 2, specialization: 'None', type: 'Active' },
      { name: 'Hovercraft', rating: 6, type: 'Knowledge' },
    ],
    gear: [
      { Name: 'Vest', Ballistic: '2', Impact: '1' },
      { Name: 'Coat', Ballistic: '4', Impact: '2' },
      { Ballistic: '-' },
    ],
    vehicles: [row('Yamaha Rapier')],
    drones: [row('MCT-Nissan Roto-Drone', { Handling: '4', 'Speed/Accel': '70/6', 'Pilot/Sensor': '1/1' })],
    ...changes,
  };
  return JSON.stringify(character, null, 2);
}

/** A save of the usual size, about 350 KB with 10,000 elements, or `times` as much of everything that repeats. */
export function sizedSave(times: 1 | 10): string {
  const details = (item: number) => Array.from({ length: 38 }, (_, field) => [`detail${field}`, `${item * field}`]);
  const gear = Array.from({ length: 250 * times }, (_, item) => ({
    name: `Item ${item}`,
    category: 'Tools',
    ...Object.fromEntries(details(item)),
  }));
  const vehicle = Array.from({ length: 4 * times }, (_, at) => ({ ...(at % 2 ? DRONE : VAN), guid: `vehicle-${at}` }));
  return chummerSave({ gears: { gear }, vehicles: { vehicle } });
}
