import type { RangeTable } from '../../classic/combat/ranges.ts';

export const TERRAINS = ['open', 'normal', 'restricted', 'tight'] as const;
export type Terrain = (typeof TERRAINS)[number];
export type TerrainTable = Readonly<Record<Terrain, number>>;

interface TerrainTest {
  page: string;
  terrain: TerrainTable;
}

export const POSITION: TerrainTest = { page: 'SR2 p. 106', terrain: { open: 0, normal: 1, restricted: 2, tight: 4 } };
/** Restricted is harder than Tight. It looks swapped, but that is how it is printed. */
export const CRASH: TerrainTest = { page: 'SR2 p. 107', terrain: { open: -1, normal: 0, restricted: 4, tight: 2 } };
export const ESCAPE: TerrainTest = { page: 'SR2 p. 107', terrain: { open: -4, normal: -2, restricted: 0, tight: 2 } };
/** For the opposed ram only. A roll to hit uses the Position Test's figures. */
export const RAM: TerrainTest = { page: 'SR2 p. 107', terrain: { open: 0, normal: 2, restricted: 3, tight: 4 } };

export const CONTROL = {
  page: 'SR2 p. 183',
  complexControls: 1,
  unfamiliar: { calm: 1, stressful: 3 },
  size: { normal: 0, large: 2, 'very large': 3 },
  weather: { good: 0, bad: 2, terrible: 4 },
} as const;

/** What a driver can have declared, as the table is told it. */
export const DECLARED_NAMES = {
  flee: 'Flee',
  pursue: 'Pursue',
  fight: 'Fight',
  race: 'Race',
  'fight open': 'Fight, backing off',
  'fight close': 'Fight, closing in',
} as const;

export const KMH_PER_METER = 1.2;
/** A vehicle printed with one Speed cruises at a third of it. That is our reading. */
export const TOP_TO_CRUISING = 3;

export const RAM_GAP_METERS = 1;
/** How far ahead a fleer must be to roll for its own escape. The figure is our choice. */
export const ESCAPE_GAP_METERS = 250;
export const METERS_PER_POWER = 10;

export const TURN_PAGE = 'SR2 pp. 105-107';
export const DRONE_PAGE = 'SR2 pp. 104-105';
export const USUAL_ORDER_TARGET = 4;
export const GUNFIRE_PAGE = 'SR2 p. 108';

/** The modifier for a target whose speed is at most so many times the attacker's (SR2 p. 108). */
export const TARGET_SPEED = {
  bands: [
    { times: 1, value: 0 },
    { times: 2, value: 2 },
    { times: 3, value: 4 },
  ],
  beyond: 6,
  stationaryAttacker: 5,
} as const;

/** SR2 p. 88. */
export const RANGES: RangeTable = {
  'light pistol': [5, 15, 30, 50],
  'heavy pistol': [5, 20, 40, 60],
  'submachine gun': [10, 40, 80, 150],
  shotgun: [10, 20, 50, 100],
  'assault rifle': [15, 40, 100, 250],
  'sporting rifle': [30, 60, 150, 300],
  'sniper rifle': [40, 80, 200, 400],
  'light machine gun': [20, 40, 80, 150],
  'medium machine gun': [40, 150, 300, 500],
  'heavy machine gun': [40, 150, 400, 800],
  'assault cannon': [50, 150, 450, 1300],
  'grenade launcher': [50, 100, 150, 300],
  'missile launcher': [70, 150, 450, 1500],
};

/** Each kind of vehicle, with the skill that drives it. */
export const VEHICLE_TYPES = {
  car: { skill: 'Car', flies: false },
  bike: { skill: 'Bike', flies: false },
  motorboat: { skill: 'Motorboat', flies: false },
  hovercraft: { skill: 'Hovercraft', flies: false },
  rotorcraft: { skill: 'Rotorcraft', flies: true },
  winged: { skill: 'Winged', flies: true },
  'vectored-thrust': { skill: 'Vectored Thrust', flies: true },
} as const;
export type VehicleType = keyof typeof VEHICLE_TYPES;

export const TYPE_ALIASES: Readonly<Record<string, VehicleType>> = {
  van: 'car',
  truck: 'car',
  limousine: 'car',
  motorcycle: 'bike',
  boat: 'motorboat',
  helicopter: 'rotorcraft',
  airplane: 'winged',
  lav: 'vectored-thrust',
};
