export const TERRAINS = ['open', 'light', 'restricted', 'tight'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** Added to the threshold of a Vehicle Test, SR5 p. 201. */
export const TERRAIN = {
  open: { threshold: 0, places: 'highway, open sea, clear sky' },
  light: { threshold: 1, places: 'main streets, hills, docks' },
  restricted: { threshold: 2, places: 'side streets, light traffic' },
  tight: { threshold: 4, places: 'alleys, heavy traffic, canyons' },
} as const satisfies Record<Terrain, { threshold: number; places: string }>;

/** Thresholds, SR5 p. 199. Extreme is "4 or more". */
export const DIFFICULTY = {
  easy: 1,
  average: 2,
  hard: 3,
  extreme: 4,
  'extreme 5': 5,
  'extreme 6': 6,
  'extreme 7': 7,
  'extreme 8': 8,
} as const;
export type Difficulty = keyof typeof DIFFICULTY;

/** The skill that drives each type of vehicle, and whether it may be used untrained (SR5 pp. 130, 147). */
export const PILOT_SKILLS = {
  groundCraft: { name: 'Pilot Ground Craft', defaults: true },
  watercraft: { name: 'Pilot Watercraft', defaults: true },
  aircraft: { name: 'Pilot Aircraft', defaults: false },
  walker: { name: 'Pilot Walker', defaults: false },
  aerospace: { name: 'Pilot Aerospace', defaults: false },
  exotic: { name: 'Pilot Exotic Vehicle', defaults: false },
} as const;

export const SKILL_OF_TYPE = {
  car: 'groundCraft',
  bike: 'groundCraft',
  truck: 'groundCraft',
  boat: 'watercraft',
  aircraft: 'aircraft',
  walker: 'walker',
  aerospace: 'aerospace',
  exotic: 'exotic',
  pedestrian: 'groundCraft',
} as const satisfies Record<string, keyof typeof PILOT_SKILLS>;
export type VehicleType = keyof typeof SKILL_OF_TYPE;

/** The tires that can be shot out. */
export const TIRES = { bike: 2, car: 4, truck: 4 } as const;

/** How the driver is connected. `limit` raises Handling and Speed (SR5 p. 201); `remote` is capped (p. 238). */
export const INTERFACES = {
  manual: { limit: 0, vr: false, remote: false },
  AR: { limit: 1, vr: false, remote: false },
  VR: { limit: 2, vr: true, remote: false },
  'remote AR': { limit: 1, vr: false, remote: true },
  'remote VR': { limit: 2, vr: true, remote: true },
} as const;
export type Interface = keyof typeof INTERFACES;

/** Dice pool modifiers. */
export const DICE = {
  specialization: 2,
  defaulting: -1,
  hotSim: 2,
  flatTire: -2,
  uncontrolled: -2,
  dumpshock: -2,
  longRam: -3,
  movingVehicle: -2,
  calledShot: -4,
  blindFire: -6,
  areaAttack: -2,
  goodCover: 4,
  cramped: -2,
  movingTarget: 3,
} as const;

/** Dice lost in each row of the Environmental Modifiers table, SR5 p. 175. */
export const ENVIRONMENT_DICE = [0, -1, -3, -6, -10] as const;

/** The row of each entry in the table's columns. */
export const VISIBILITY = {
  clear: 0,
  'light rain': 1,
  'light fog': 1,
  'light smoke': 1,
  'moderate rain': 2,
  'moderate fog': 2,
  'moderate smoke': 2,
  'thermal smoke': 2,
  'heavy rain': 3,
  'heavy fog': 3,
  'heavy smoke': 3,
} as const;
export const LIGHT = {
  'full light': 0,
  'partial light': 1,
  'dim light': 2,
  'total darkness': 3,
  'weak glare': 1,
  'moderate glare': 2,
  'blinding glare': 3,
} as const;
export const WIND = { calm: 0, 'light wind': 1, 'moderate wind': 2, 'strong wind': 3 } as const;

export const RANGES = ['short', 'medium', 'long', 'extreme'] as const;
export const SHORT = 0;
export const MEDIUM = 1;
export const LONG = 2;
export const EXTREME = 3;
/** One step past Extreme, where a pursuer has lost its quarry. */
export const LOST = 4;

/** Where each chase range ends, in metres, SR5 p. 204. */
export const CHASE_RANGES = { speed: [10, 50, 150, 300], handling: [5, 20, 80, 150] } as const;
export type Environment = keyof typeof CHASE_RANGES;

/** The middle of a chase range, at which weapons are fired. The book gives only the brackets. */
export function metersAt(environment: Environment, range: number): number {
  const ends = CHASE_RANGES[environment];
  return Math.ceil(((ends[range - 1] ?? -1) + 1 + (ends[range] ?? ends[EXTREME])) / 2);
}

export function rangeAt(environment: Environment, meters: number): number {
  const range = CHASE_RANGES[environment].findIndex((end) => meters <= end);
  return range < 0 ? EXTREME : range;
}

/** Metres a turn at a Speed rating, SR5 p. 202. Running is twice as fast. */
export function walkingRate(speedRating: number): number {
  return speedRating === 0 ? 0 : 5 * 2 ** (speedRating - 1);
}

/** A tactical ram's DV as a multiple of the rammer's Body, SR5 p. 203. */
export const RAMMING = [
  { upTo: 10, times: 0.5 },
  { upTo: 50, times: 1 },
  { upTo: 200, times: 2 },
  { upTo: 300, times: 3 },
  { upTo: 500, times: 5 },
  { upTo: Number.POSITIVE_INFINITY, times: 10 },
] as const;

export function rammingDv(body: number, metersPerTurn: number): number {
  return Math.ceil(body * (RAMMING.find(({ upTo }) => metersPerTurn <= upTo)?.times ?? 0));
}

/** Thresholds to keep control after a tactical ram, SR5 p. 203. */
export const AFTER_RAM = { rammer: 2, rammed: 3 } as const;

/** SR5 pp. 201, 229. */
export const CRASH = { ap: -6, composure: 4, dumpshockDv: 6, dumpshockMinutes: 10 } as const;

/** SR5 pp. 169, 199. Half of Body or Willpower is added. */
export const MONITOR = { vehicle: 12, drone: 6, person: 8, boxesPerPenalty: 3 } as const;

/** SR5 pp. 159, 168, 205. */
export const INITIATIVE = { mostDice: 5, coldSim: 3, hotSim: 4, autopilot: 4, evade: 10, dodge: 5 } as const;

/** SR5 p. 192. */
export const SURPRISE = { threshold: 3, initiative: 10, dice: { unaware: 0, alerted: 3, ambusher: 6 } } as const;

/** Dice on a Sensor Test by what is looked for, SR5 p. 184. */
export const SIGNATURES = { oversized: 3, vehicle: 0, electric: -3, drone: -3, person: -3, microdrone: -6 } as const;

export const PAGES = {
  dice: 'SR5 pp. 44-47',
  edge: 'SR5 p. 56',
  initiative: 'SR5 p. 159',
  environment: 'SR5 p. 175',
  gunnery: 'SR5 p. 183',
  sensors: 'SR5 p. 184',
  surprise: 'SR5 p. 192',
  test: 'SR5 pp. 199-201',
  crash: 'SR5 p. 201',
  tactical: 'SR5 pp. 202-203',
  chase: 'SR5 pp. 203-205',
  attacks: 'SR5 p. 205',
  rigging: 'SR5 p. 266',
  drones: 'SR5 pp. 269-270',
} as const;
