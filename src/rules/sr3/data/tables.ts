import { keysOf } from '../../words.ts';

export const TERRAINS = ['open', 'normal', 'restricted', 'tight'] as const;
export type Terrain = (typeof TERRAINS)[number];
export type ByTerrain = Readonly<Record<Terrain, number>>;

const CAR = 'Car';
const BOAT = 'Motorboat';
const WINGS = 'Fixed-Wing Aircraft';

export const SCORE_PAGE = 'SR3 pp. 138-141';

/** Vehicle Points. The skill that drives each class, and where it travels, is our reading. */
export const CHASSIS = {
  car: { points: 0, skill: CAR },
  'sports-car': { points: 3, skill: CAR },
  motorcycle: { points: 5, skill: 'Bike' },
  van: { points: -3, skill: CAR },
  'heavy-truck': { points: -5, skill: CAR },
  'tractor-trailer': { points: -7, skill: CAR },
  tracked: { points: -3, skill: CAR },
  train: { points: -10, skill: 'Train' },
  hovercraft: { points: 2, skill: 'Hovercraft', floats: true },
  motorboat: { points: 0, skill: BOAT, floats: true },
  'racing-boat': { points: 5, skill: BOAT, floats: true },
  yacht: { points: -10, skill: BOAT, floats: true },
  ultralight: { points: 10, skill: WINGS, flies: true },
  helicopter: { points: 5, skill: 'Rotor Aircraft', flies: true },
  'small-airplane': { points: 0, skill: WINGS, flies: true },
  'large-airplane': { points: -5, skill: WINGS, flies: true },
  'fighter-jet': { points: 20, skill: WINGS, flies: true },
  lav: { points: 10, skill: 'Vector Thrust Aircraft', flies: true },
  lta: { points: -10, skill: 'LTA Aircraft', flies: true },
  suborbital: { points: -15, skill: 'Suborbital', flies: true },
  semiballistic: { points: -25, skill: 'Semiballistic', flies: true },
  /** Someone on foot has no Vehicle Points: Quickness is their whole score. */
  pedestrian: { points: 0, skill: 'Athletics' },
} as const satisfies Record<string, { points: number; skill: string; flies?: true; floats?: true }>;
export type Chassis = keyof typeof CHASSIS;
export const CHASSIS_CLASSES = keysOf(CHASSIS);

/** Other names that the book's table gives to a class. */
export const CHASSIS_ALIASES: Readonly<Record<string, Chassis>> = {
  pickup: 'car',
  bike: 'motorcycle',
  limousine: 'van',
  'light truck': 'van',
  monorail: 'train',
  thunderbird: 'lav',
  'vectored thrust': 'lav',
  zeppelin: 'lta',
  hsct: 'suborbital',
  'on foot': 'pedestrian',
};

/** Terrain Points of the Maneuver Score. */
export const TERRAIN_POINTS: ByTerrain = { open: 0, normal: -2, restricted: -4, tight: -10 };

/** Driving Test modifiers, SR3 p. 134. */
export const DRIVING = {
  page: 'SR3 p. 134',
  terrain: { open: -1, normal: 0, restricted: 1, tight: 3 } satisfies ByTerrain,
  weather: { clear: 0, bad: 2, terrible: 4 },
  size: { normal: 0, large: 2, 'very large': 3 },
  /** The terrain that darkness counts as. */
  darkness: { none: 'open', partial: 'restricted', total: 'tight' } satisfies Record<string, Terrain>,
  unfamiliar: 1,
  combat: 2,
  datajack: -1,
} as const;

export interface ManeuverTable {
  title: string;
  page: string;
  terrain: ByTerrain;
  overspeed: number;
  /** The penalty for trailing the opposing Maneuver Score by up to 10. By more, it doubles. */
  trailing?: number;
  /** On top of the Autonav rating. */
  autonav?: number;
  /** Several pursuers make it harder. */
  pursuers?: true;
}

const USUAL_TERRAIN: ByTerrain = { open: -1, normal: 0, restricted: 1, tight: 3 };

/** The four actions that roll vehicle skill against Handling. */
export const MANEUVERS = {
  speed: {
    title: 'Accelerate/Brake',
    page: 'SR3 p. 141',
    terrain: USUAL_TERRAIN,
    overspeed: 1,
    trailing: 2,
    pursuers: true,
  },
  position: { title: 'Positioning', page: 'SR3 p. 142', terrain: USUAL_TERRAIN, overspeed: 1 },
  ram: {
    title: 'Ramming',
    page: 'SR3 p. 143',
    terrain: { ...USUAL_TERRAIN, tight: 2 },
    overspeed: 1,
    trailing: 2,
    autonav: 2,
  },
  hide: {
    title: 'Hiding',
    page: 'SR3 p. 144',
    terrain: { open: 4, normal: 2, restricted: 0, tight: -2 },
    overspeed: 2,
    trailing: 3,
    pursuers: true,
  },
} as const satisfies Record<string, ManeuverTable>;

/** The terrain is the hiding vehicle's. The penalty for trailing is the ruleset key `relocate-behind`. */
export const RELOCATING = {
  title: 'Relocating',
  page: 'SR3 p. 144',
  terrain: { open: -3, normal: -1, restricted: 0, tight: 3 },
  overspeed: 4,
} as const satisfies ManeuverTable;

/** A lead in Maneuver Score up to this is the small step. */
export const SMALL_LEAD = 10;

/** What leading the opposing Maneuver Score by up to 10 is worth, on every action that compares it. */
export const LEADING = -2;

export const CRASH = {
  page: 'SR3 p. 147',
  terrain: { open: -1, normal: 0, restricted: 2, tight: 4 } satisfies ByTerrain,
  /** Each band starts at this multiple of the driver's Reaction. */
  speedBands: [
    { times: 40, value: 4 },
    { times: 30, value: 2 },
    { times: 20, value: 1 },
  ],
} as const;

export const IMPACT_PAGE = 'SR3 pp. 145-147';

export const CRASH_CAGE_DICE = 6;

/** Braking by more than this many times Accel in one action calls for a Crash Test (SR3 pp. 141-142). */
export const SAFE_BRAKING = 4;

/** An NPC searches for this many full turns after the one in which it lost contact (SR3 p. 144). */
export const SEARCH_TURNS = 5;

/** Defaulting to a specialization of a related skill, and to Reaction while rigged (SR3 pp. 84-85, 301). */
export const SPECIALIZATION_PENALTY = 3;
export const RIGGED_DEFAULTING = 2;

/** The target number for a drone to understand an order. */
export const ORDER_TARGETS = {
  simple: 2,
  routine: 3,
  average: 4,
  challenging: 5,
  difficult: 6,
  strenuous: 8,
  extreme: 9,
} as const;

export const SENSORS = {
  page: 'SR3 p. 135',
  terrain: { open: 0, normal: 0, restricted: 1, tight: 2 } satisfies ByTerrain,
  lineOfSight: -2,
  urban: 1,
  haze: 1,
  passiveTarget: 4,
  /** By successes. */
  contacts: [
    'No contact',
    'Basic contact: distance, heading, speed and broad type',
    'General contact: the subtype',
    'Positive contact: the exact model',
    'Detailed contact: what tells it from others of its model',
  ],
  /** Optional Flux modifiers, SR3 p. 137. ECCM in use takes off half its rating. */
  flux: { highGround: 4, electricalStorm: -2, builtUp: -1, humid: -0.5 },
  /** Kilometres by Flux, SR3 p. 137. From Flux 10 on it is 2 × Flux + 10. */
  rangeKm: [0.25, 1, 2, 4, 6, 9, 12, 16, 20, 25],
} as const;
