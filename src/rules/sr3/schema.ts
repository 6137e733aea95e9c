import * as z from 'zod';
import { shotShape } from '../classic/combat/gunfire.ts';
import { harmSchema } from '../classic/combat/harm.ts';
import { levelSchema, woundShape } from '../classic/combat/monitor.ts';
import { firingShape, gunnerShape, type WeaponValues, weaponOption } from '../classic/combat/weapons.ts';
import { hitShape } from '../classic/combat/wounding.ts';
import { groundSchema } from '../classic/driving/ground.ts';
import { wheelSchema } from '../classic/driving/wheel.ts';
import { karmaSchema } from '../classic/karma.ts';
import type { PoolValues } from '../classic/pools.ts';
import { ambushShape, surpriseSchema } from '../classic/surprise.ts';
import { classicCrewShape, dispenserShape } from '../crew/gear.ts';
import type { ElectronicsValues, SupplyValues } from '../crew/tracks.ts';
import { crewPersonTrack, crewVehicleTrack, hostShape, signalShape } from '../crew/tracks.ts';
import { GRADES } from '../engine/chase/effects.ts';
import { id, STANCES, tagged } from '../engine/chase/kinds.ts';
import type * as engine from '../engine/chase/model.ts';
import { builders, range } from '../engine/edition/define.ts';
import type { FieldValues } from '../engine/edition/fields.ts';
import { LIMITS } from '../limits.ts';
import type { SpiritValues } from '../magic/stats.ts';
import { magicianShape, magicTrackShape, tintedShape } from '../magic/stats.ts';
import { keysOf } from '../words.ts';
import { CHASSIS_ALIASES, CHASSIS_CLASSES, DRIVING, type Terrain } from './data/tables.ts';
import type { factSchema } from './facts.ts';

const flag = z.boolean().optional();
const attribute = range(1, 30).default(3);
export const speedSchema = range(0, LIMITS.metersPerTurn);

/** The defaults are a Ford Americar. */
export const vehicleStats = z.object({
  type: z.enum(CHASSIS_CLASSES).meta({ aliases: CHASSIS_ALIASES }).default('car'),
  handling: range(0, 20).default(4),
  offRoadHandling: range(0, 20).optional(),
  topSpeed: speedSchema.default(105),
  stallSpeed: speedSchema.optional(),
  accel: range(0, 500).default(8),
  body: range(0, 30).default(3),
  armor: range(0, 60).default(0),
  signature: range(0, 30).default(2),
  autonav: range(0, 6).default(2),
  sensor: range(0, 20).default(1),
  /** Only a drone has one. */
  pilot: range(0, 10).default(0),
  ecm: range(0, 10).default(0),
  eccm: range(0, 10).default(0),
  apps: flag,
  crashCage: flag,
  ...dispenserShape,
  ...tintedShape,
});

export const personStats = z.object({
  /** At 0 the driver defaults to Reaction. */
  skill: range(0, 30).default(3),
  /** Natural Reaction. */
  reaction: attribute,
  rig: range(0, 3).default(0),
  datajack: flag,
  body: attribute,
  /** Impact armor. */
  armor: range(0, 30).default(0),
  quickness: attribute,
  intelligence: attribute,
  willpower: attribute,
  /** These two count only while not driving. */
  boostedReaction: range(1, 30).optional(),
  initiativeDice: range(1, 6).default(1),
  karma: karmaSchema.default(0),
  ...classicCrewShape,
  ...gunnerShape,
  ...magicianShape,
  charisma: attribute,
});

/** The circumstances of a vehicle, which `conditions` gives for one roll and `/chase set` for good. */
export const situationShape = {
  weather: z.enum(keysOf(DRIVING.weather)).optional(),
  size: z.enum(keysOf(DRIVING.size)).optional(),
  unfamiliar: flag,
  darkness: z.enum(keysOf(DRIVING.darkness)).optional(),
  stress: range(-1, 3).optional(),
  combat: flag,
  urban: flag,
  haze: flag,
  lineOfSight: flag,
  offRoad: flag,
  highGround: flag,
  electricalStorm: flag,
  builtUp: flag,
  humid: flag,
  eccmOn: flag,
  /** Sensor Flux that has been lowered or boosted. */
  flux: range(0, 50).optional(),
  jamming: range(0, 50).optional(),
};

/** The circumstances of a person, likewise. */
export const mannerShape = {
  ...ambushShape,
  /** `skill` is the rating of a related skill, or of a specialization of one that is rated `baseSkill`. */
  defaulting: z.enum(['none', 'related', 'specialization']).optional(),
  baseSkill: range(1, 30).optional(),
  /** They shoot without the sensors, even with a lock. */
  manualFire: flag,
  /** They shoot at the driver of a vehicle that is named as the target. */
  atDriver: flag,
  /** What they shoot at is a freighter, whatever class it has in the chase. */
  atFreighter: flag,
  heading: z.enum(['neither', 'toward', 'away']).optional(),
};

/** The Maneuver Score, fixed for the turn. */
const scoreSchema = z.object({ vehicle: z.int(), terrain: z.int(), speed: z.int(), driver: z.int() });
export type Score = z.infer<typeof scoreSchema>;

export const vehicleTrack = z.object({
  ...crewVehicleTrack,
  ...signalShape,
  ...situationShape,
  speed: z.int().default(0),
  /** Metres along the route. The leader starts at 0. */
  position: z.int().default(0),
  autonavOn: flag,
  overtake: flag,
  score: scoreSchema.optional(),
  /** Its driver was down as this turn opened. */
  driverless: z.boolean().optional(),
  /** Speed gained this turn. */
  gained: z.int().default(0),
  /** Positioning successes, which add to next turn's Driver Points. */
  positioning: z.int().default(0),
  escapeBonus: z.int().default(0),
  /** The hiders that it has lost, with the turn in which it lost each. */
  lost: z.array(z.object({ target: id, bonus: z.int(), turn: z.int() })).default([]),
  /** Whom its driver's next action may ram at any gap. */
  openings: z.array(id).default([]),
  /** The vehicles that its sensors have a lock on. */
  locks: z.array(id).default([]),
});

export const personTrack = z.object({
  ...crewPersonTrack,
  ...hostShape,
  ...woundShape,
  /** Physical boxes past the end of the monitor. */
  overflow: z.int().optional(),
  ...mannerShape,
  ...firingShape,
  /** The last pass whose Free Action went on an active Sensor Test. */
  scanned: z.object({ turn: z.int(), pass: z.int() }).optional(),
  /** The targets that they have seen a weapon bounce off. */
  bounced: z.array(z.object({ target: id, weapon: weaponOption, gun: z.int().optional() })).default([]),
  belts: flag,
  /** Left out, it is half of the pool, as for an NPC. */
  driverPool: range(0, 30).optional(),
  resistPool: z.enum(['spare', 'max', 'none', 'ask']).default('spare'),
  ...magicTrackShape,
});

/** An impact that one vehicle must resist. */
const blowSchema = z.object({
  vehicle: id,
  /** The Power of the impact, and what is taken off it. */
  power: z.int(),
  reduction: z.object({ label: z.string(), value: z.int(), rule: z.string().optional() }).optional(),
  level: levelSchema,
});
export type Blow = z.infer<typeof blowSchema>;

const causeSchema = z.enum(['ram', 'crash', 'wall', 'rammed wall']);
export type Cause = z.infer<typeof causeSchema>;

const optional = z.int().optional();
const grade = z.enum(GRADES).optional();

/** A hit on a vehicle: the code as it counts against vehicles, the armor used and the attacker's successes. */
const vehicleHitShape = { vehicle: id, power: z.int(), level: levelSchema, armor: z.int(), successes: z.int() };

export const stepSchema = z.discriminatedUnion('kind', [
  harmSchema,
  groundSchema,
  wheelSchema,
  surpriseSchema,
  tagged('score', { vehicle: id }),
  tagged('initiative', { person: id }),
  tagged('move', {}),
  /** Only a forced test has a grade. */
  tagged('drive', { vehicle: id, autonav: optional, grade }),
  tagged('sensor', {
    person: id,
    signature: optional,
    assumed: flag,
    target: id.optional(),
    pass: z.int(),
    complementary: optional,
  }),
  tagged('jam', { vehicle: id, person: id.optional(), target: id }),
  tagged('counter-jam', { vehicle: id, person: id.optional(), target: id, jamming: z.int() }),
  tagged('order', { vehicle: id, person: id, stance: z.enum(STANCES), difficulty: z.int() }),
  tagged('eject', { vehicle: id }),
  tagged('feedback', { person: id, level: levelSchema }),
  tagged('shoot', shotShape),
  tagged('dodge', vehicleHitShape),
  tagged('resist-shot', { ...vehicleHitShape, dodged: z.int() }),
  tagged('wound', hitShape),
  tagged('change-speed', { vehicle: id, direction: z.enum(['accelerate', 'brake']), to: optional }),
  tagged('position', { vehicle: id, spot: optional, keepSpeed: flag }),
  tagged('ram', { vehicle: id, target: id.optional(), barrier: optional, headOn: flag }),
  tagged('hide', { vehicle: id }),
  tagged('relocate', { person: id, target: id, passive: z.boolean() }),
  tagged('crash-test', {
    vehicle: id,
    why: z.string(),
    autonav: optional,
    excessBraking: optional,
    /** Its speed before it braked to a standstill. */
    brakedFrom: optional,
    grade,
  }),
  tagged('hit-wall', { vehicle: id, barrier: z.int(), rammed: flag }),
  tagged('hit-pedestrian', { vehicle: id, target: id.optional(), successes: optional }),
  tagged('impact', { blows: z.array(blowSchema), cause: causeSchema, crashPool: optional }),
  tagged('occupants', { vehicle: id, power: z.int(), level: levelSchema, cause: causeSchema, crashPool: optional }),
  tagged('run-over', { person: id, power: z.int(), level: levelSchema }),
  tagged('resist-blow', { person: id, power: z.int(), level: levelSchema, stun: z.boolean() }),
  tagged('break-contact', { vehicle: id, breaks: z.enum(['lock', 'sight']) }),
  tagged('kill-engine', { vehicle: id }),
]);

type ValuesOf<S extends z.ZodRawShape> = z.infer<z.ZodObject<S>>;

/** The values of the fields in `fields.ts`. */
export type OwnValues = ValuesOf<typeof situationShape & typeof mannerShape & typeof woundShape> &
  WeaponValues &
  PoolValues &
  SupplyValues &
  ElectronicsValues &
  SpiritValues &
  Pick<z.infer<typeof vehicleTrack>, 'speed' | 'positioning' | 'escapeBonus' | 'overtake' | 'autonavOn'> &
  Pick<z.infer<typeof personTrack>, 'driverPool' | 'resistPool' | 'belts'> &
  Pick<z.infer<typeof personStats>, 'karma' | 'quickness' | 'intelligence'> & {
    distance: number;
    driverPoints: number;
  };

export type Values = FieldValues<
  Terrain,
  z.infer<typeof vehicleStats>,
  z.infer<typeof personStats>,
  OwnValues & { karmaSpent: number }
>;

export interface Sr3 {
  terrain: Terrain;
  vehicleStats: z.infer<typeof vehicleStats>;
  vehicleTrack: z.infer<typeof vehicleTrack>;
  personStats: z.infer<typeof personStats>;
  personTrack: z.infer<typeof personTrack>;
  scene: Record<string, unknown>;
  step: z.infer<typeof stepSchema>;
  fact: z.infer<typeof factSchema>;
  action: 'accelerate' | 'brake' | 'position' | 'ram' | 'hide' | 'relocate' | 'shoot' | 'order' | 'wheel';
  field: keyof Values;
  values: Values;
}

export type Chase = engine.Chase<Sr3>;
export type Vehicle = engine.Vehicle<Sr3>;
export type Person = engine.Person<Sr3>;
export type Seat = engine.Seat<Sr3>;
export type Step = Sr3['step'];
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;
export type Fact = Sr3['fact'];
export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

export const { action, field, trackFields } = builders<Sr3>();
