import * as z from 'zod';
import { shotShape } from '../classic/combat/gunfire.ts';
import { harmSchema } from '../classic/combat/harm.ts';
import { type Wounds, woundShape } from '../classic/combat/monitor.ts';
import { firingShape, gunnerShape, type WeaponValues } from '../classic/combat/weapons.ts';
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
import { CONTROL, ESCAPE_GAP_METERS, type Terrain, TYPE_ALIASES, VEHICLE_TYPES } from './data/tables.ts';
import { codeSchema, type factSchema } from './facts.ts';

const flag = z.boolean().optional();
export const attribute = range(1, 30);
export const speedSchema = range(0, LIMITS.metersPerTurn);

/** The defaults are a Ford Americar. */
export const vehicleStats = z.object({
  type: z.enum(keysOf(VEHICLE_TYPES)).meta({ aliases: TYPE_ALIASES }).default('car'),
  handling: range(0, 20).default(4),
  offRoadHandling: range(0, 20).optional(),
  /** Cruising speed. SR2 tracks no present speed. */
  speed: speedSchema.default(35),
  topSpeed: speedSchema.default(105),
  body: range(0, 30).default(2),
  armor: range(0, 60).default(0),
  signature: range(0, 30).default(2),
  autopilot: range(0, 10).default(2),
  drone: flag,
  ...dispenserShape,
  ...tintedShape,
});

export const personStats = z.object({
  /** At 0 the driver defaults to Reaction. */
  skill: range(0, 30).default(3),
  /** Natural Reaction, where it is not to be worked out from Quickness and Intelligence. */
  reaction: attribute.optional(),
  rig: range(0, 3).default(0),
  quickness: attribute.default(3),
  intelligence: attribute.default(3),
  willpower: attribute.default(3),
  body: attribute.default(3),
  /** Impact armor. */
  armor: range(0, 30).default(0),
  karma: karmaSchema.default(0),
  /** These two count only while not rigged. */
  initiativeDice: range(1, 6).default(1),
  boostedReaction: attribute.optional(),
  ...classicCrewShape,
  ...gunnerShape,
  ...magicianShape,
  charisma: attribute.default(3),
});

/** The circumstances of a vehicle, which `conditions` gives for one roll and `/chase set` for good. */
export const situationShape = {
  weather: z.enum(keysOf(CONTROL.weather)).optional(),
  size: z.enum(keysOf(CONTROL.size)).optional(),
  complexControls: flag,
  unfamiliar: flag,
  stressful: flag,
  combat: flag,
  offRoad: flag,
  /** It may make its next Escape Test at any gap. */
  outOfSight: flag,
  /** It has crashed, and stands still for the rest of the turn. */
  stopped: flag,
};

/** Likewise for a person. */
export const circumstanceShape = {
  ...ambushShape,
  /** How far on the Skill Web their skill is from the right one. */
  skillSteps: range(0, 10).optional(),
  apds: flag,
  /** They shoot at someone aboard, and not at the vehicle. */
  atRider: flag,
};

export const INTENTS = ['flee', 'pursue', 'fight'] as const;
export type Intent = (typeof INTENTS)[number];

/** What a vehicle declared this turn, and what its Position Test made of it. */
const bidSchema = z.object({
  intent: z.enum(INTENTS),
  opens: z.boolean(),
  pool: z.int(),
  successes: z.int().optional(),
});
export type Bid = z.infer<typeof bidSchema>;

export const vehicleTrack = z.object({
  ...crewVehicleTrack,
  ...signalShape,
  ...situationShape,
  /** Metres along the route. The leader starts at 0. */
  position: z.int().default(0),
  /** A pursuer's gaps that the positions do not show: how far each such fleer is ahead of it, by id. */
  leads: z.record(z.string(), z.int()).optional(),
  /** What a fleer has covered toward a finish line beyond its position, which its gaps decide. */
  undrawn: z.int().optional(),
  bid: bidSchema.optional(),
  /** Its last declaration, as it was answered. */
  declared: z.object({ choice: z.string(), pool: z.int() }).optional(),
  /** The quarry that its driver has picked. */
  quarry: id.optional(),
  /** The fleers that have shaken it off. */
  lost: z.array(id).default([]),
  crashes: z.int().optional(),
  /** A spirit's Movement multiplies its cruising speed, through this turn. */
  pace: z.object({ times: z.number(), until: z.int() }).optional(),
  /** This turn's Complex Action has gone on control. */
  controlled: flag,
  /** It has lost ground at a hazard in this turn. */
  heldUp: flag,
  /** It has had this turn's Escape Test. */
  triedEscape: flag,
  /** Nobody was able to drive it when this turn's declarations were made. */
  adrift: flag,
  /** Its driver was down as this turn opened. */
  driverless: flag,
});

export const personTrack = z.object({
  ...crewPersonTrack,
  ...hostShape,
  ...woundShape,
  /** Physical boxes past the end of the monitor. */
  overflow: z.int().optional(),
  ...firingShape,
  ...circumstanceShape,
  /** This turn: the phases in which they attacked, their own phases reached, and their Position Test pool dice. */
  attacks: z.int().default(0),
  phasesReached: z.int().default(0),
  positionDice: z.int().default(0),
  ...magicTrackShape,
});

export const sceneSchema = z.object({ escapeGap: range(0, LIMITS.meters).default(ESCAPE_GAP_METERS) });

const code = codeSchema.shape;
/** That of a forced test. */
const grade = z.enum(GRADES).optional();
/** It stands in the roll's title. A test that was simply called for has none. */
const crashCause = z.enum(['', 'damage', 'lost control', 'rammed', 'lost a ram', 'no control action']);

/** `speed` and `shakenAt` are the vehicle's speed before whatever befell it, at which it would crash. */
export const stepSchema = z.discriminatedUnion('kind', [
  harmSchema,
  wheelSchema,
  surpriseSchema,
  groundSchema,
  tagged('declare', {}),
  tagged('position', {}),
  tagged('initiative', { person: id }),
  tagged('control-test', { vehicle: id, grade }),
  tagged('crash-test', { vehicle: id, why: crashCause, speed: z.int(), grade }),
  tagged('impact', { vehicle: id, ...code, shakenAt: z.int().optional(), crash: flag }),
  tagged('occupants', { vehicle: id, ...code }),
  tagged('ram', { vehicle: id, target: id, difference: z.int().optional() }),
  tagged('shoot', shotShape),
  tagged('hit-vehicle', { vehicle: id, ...code, successes: z.int() }),
  tagged('hit-person', hitShape),
  tagged('keep-control', { vehicle: id }),
  tagged('lose-control', { vehicle: id }),
  tagged('order', { vehicle: id, stance: z.enum(STANCES), tn: z.int() }),
  tagged('escapes', {}),
  tagged('escape', { vehicle: id }),
  tagged('keep-contact', { vehicle: id, target: id }),
  tagged('slip-away', { vehicle: id }),
  tagged('stall', { vehicle: id }),
]);

/** The values of the fields in `fields.ts`. */
export interface OwnValues
  extends Wounds,
    PoolValues,
    SupplyValues,
    ElectronicsValues,
    SpiritValues,
    WeaponValues,
    z.infer<z.ZodObject<typeof situationShape>>,
    z.infer<z.ZodObject<typeof circumstanceShape>> {
  reaction: number;
  distance: number;
  positionSuccesses: number;
  karma: number;
}

type Values = FieldValues<Terrain, z.infer<typeof vehicleStats>, z.infer<typeof personStats>, OwnValues>;

export interface Sr2 {
  terrain: Terrain;
  vehicleStats: z.infer<typeof vehicleStats>;
  vehicleTrack: z.infer<typeof vehicleTrack>;
  personStats: z.infer<typeof personStats>;
  personTrack: z.infer<typeof personTrack>;
  scene: z.infer<typeof sceneSchema>;
  step: z.infer<typeof stepSchema>;
  fact: z.infer<typeof factSchema>;
  action: Intent | 'escape' | 'ram' | 'shoot' | 'control' | 'order' | 'wheel';
  field: keyof Values;
  values: Values;
}

export type Chase = engine.Chase<Sr2>;
export type Vehicle = engine.Vehicle<Sr2>;
export type Person = engine.Person<Sr2>;
export type Seat = engine.Seat<Sr2>;
export type Step = Sr2['step'];
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

export const { action, field, chaseField, trackFields } = builders<Sr2>();
