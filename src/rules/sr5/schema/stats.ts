import * as z from 'zod';
import { dispenserShape, sr5CrewShape, sr5DeviceShape } from '../../crew/gear.ts';
import { crewVehicleTrack, matrixVehicleShape, sr5CrewTrack } from '../../crew/tracks.ts';
import { id } from '../../engine/chase/kinds.ts';
import { range } from '../../engine/edition/define.ts';
import { LIMITS } from '../../limits.ts';
import { magicianShape, magicTrackShape, tintedShape } from '../../magic/stats.ts';
import { keysOf } from '../../words.ts';
import {
  CHASE_RANGES,
  DIFFICULTY,
  INTERFACES,
  LIGHT,
  SKILL_OF_TYPE,
  SURPRISE,
  VISIBILITY,
  WIND,
} from '../data/tables.ts';
import { ACTIONS, WEAPON_ALIASES, WEAPONS } from '../data/weapons.ts';

const flag = z.boolean().optional();
const attribute = range(1, 30).default(3);
const skill = range(0, 30);
const autosoft = range(0, 6).optional();
export const MOST_SPEED_RATING = 12;
const speedRating = range(0, MOST_SPEED_RATING);
const accel = range(0, 12);
const handling = range(1, 20);

export const weaponSchema = z.enum(keysOf(WEAPONS)).meta({ aliases: WEAPON_ALIASES });
export const difficultySchema = z
  .enum(keysOf(DIFFICULTY))
  .meta({ aliases: Object.fromEntries(Object.entries(DIFFICULTY).map(([name, threshold]) => [threshold, name])) });
export const signatureSchema = range(-6, 6);

const dv = range(1, 99).optional();
const ap = range(-30, 30).optional();
const accuracy = range(1, 20).optional();
const recoil = range(0, 20).optional();

/** A gun from a character sheet. What it leaves out is as usual for its class. */
const gunSchema = z.object({
  name: z.string(),
  kind: weaponSchema,
  ...{ dv, ap, accuracy, recoil },
  type: z.enum(['physical', 'stun', 'electric']).optional(),
  modes: z.array(z.enum(keysOf(ACTIONS))).optional(),
  /** A smartlink helps only with a smartgun. */
  smart: flag,
  /** Bonus dice for this gun alone. */
  dice: range(-20, 20).optional(),
  /** The skill for a gun in the hand. */
  skill: z.enum(['Pistols', 'Automatics', 'Longarms', 'Heavy Weapons']).optional(),
  rating: skill.optional(),
  specialized: flag,
  /** The autosoft for a mounted one. */
  targeting: autosoft,
});
export type Gun = z.infer<typeof gunSchema>;
export type GunSkill = NonNullable<Gun['skill']>;

const guns = z.array(gunSchema).max(LIMITS.guns).optional();
const bonus = range(-10, 20).optional();

const TYPE_ALIASES = {
  motorcycle: 'bike',
  van: 'truck',
  helicopter: 'aircraft',
  plane: 'aircraft',
  foot: 'pedestrian',
};

/** The defaults are a Ford Americar. */
export const vehicleStats = z.object({
  type: z.enum(keysOf(SKILL_OF_TYPE)).meta({ aliases: TYPE_ALIASES }).default('car'),
  drone: flag,
  /** It gives no cover. A bike is open unless this says otherwise. */
  openTop: flag,
  handling: handling.default(4),
  offRoadHandling: handling.optional(),
  /** The Speed rating. */
  topSpeed: speedRating.default(3),
  offRoadSpeed: speedRating.optional(),
  accel: accel.default(2),
  offRoadAccel: accel.optional(),
  body: range(0, 50).default(11),
  armor: range(0, 50).default(6),
  pilot: range(0, 12).default(1),
  sensor: range(0, 12).default(2),
  signature: signatureSchema.optional(),
  /** Boxes on its monitor beyond those that its Body gives. */
  extraBoxes: range(-5, 30).optional(),
  maneuvering: autosoft,
  evasion: autosoft,
  targeting: autosoft,
  clearsight: autosoft,
  stealth: autosoft,
  /** The mounted weapon's class, and its own ratings where they differ from the class's. */
  mount: weaponSchema.optional(),
  mountDv: dv,
  mountAp: ap,
  mountAccuracy: accuracy,
  mountRecoil: recoil,
  /** All the guns from a sheet. The stats above describe the first. */
  mounts: guns,
  ...dispenserShape,
  ...sr5DeviceShape,
  ...tintedShape,
});

export const personStats = z.object({
  /** The Pilot skill for their own vehicle. Without it, the skill for the vehicle's type is used. */
  skill: skill.default(3),
  groundCraft: skill.optional(),
  watercraft: skill.optional(),
  aircraft: skill.optional(),
  walker: skill.optional(),
  aerospace: skill.optional(),
  exotic: skill.optional(),
  specialized: flag,
  incompetent: flag,
  gunnery: skill.default(3),
  /** In Ballistic weapons, which are all but the launchers. */
  gunnerySpecialized: flag,
  firearms: skill.default(3),
  perception: skill.default(3),
  sneaking: skill.default(3),
  gymnastics: skill.default(3),
  body: attribute,
  agility: attribute,
  reaction: attribute,
  strength: attribute,
  willpower: attribute,
  logic: attribute,
  intuition: attribute,
  charisma: attribute,
  edge: range(0, 8).default(0),
  armor: range(0, 50).default(9),
  initiativeDice: range(1, 5).default(1),
  initiativeBonus: bonus,
  extraPhysical: range(-5, 20).optional(),
  extraStun: range(-5, 20).optional(),
  defenseBonus: bonus,
  /** Dice to resist damage, which unlike Armor's are not lost to AP. */
  resistBonus: bonus,
  electricArmor: bonus,
  composureBonus: bonus,
  /** The boxes of each monitor that bring no wound penalty. */
  painTolerance: range(0, 20).optional(),
  rig: range(0, 3).default(0),
  /** Of the commlink or console. The vehicle's Pilot stands in for either. */
  dataProcessing: range(1, 15).optional(),
  firewall: range(1, 15).optional(),
  weapon: weaponSchema.optional(),
  weaponDv: dv,
  weaponAp: ap,
  weaponAccuracy: accuracy,
  weaponRecoil: recoil,
  /** All the guns from a sheet. The stats above describe the first. */
  guns,
  /** The dice of a wireless smartgun: 1 through gear, 2 through an implant. */
  smartlink: range(0, 2).optional(),
  lowLight: flag,
  thermographic: flag,
  ultrasound: flag,
  flareCompensation: flag,
  sunglasses: flag,
  ...sr5CrewShape,
  /** How much an NPC takes before giving up. */
  morale: z.enum(['low', 'steady', 'high']).default('steady'),
  ...magicianShape,
  counterspelling: skill.optional(),
});

/** The surroundings, which are set for the whole chase, for one vehicle or for one roll. */
export const surroundingsShape = {
  visibility: z.enum(keysOf(VISIBILITY)).optional(),
  light: z.enum(keysOf(LIGHT)).optional(),
  wind: z.enum(keysOf(WIND)).optional(),
  offRoad: flag,
};

const environmentSchema = z.enum(keysOf(CHASE_RANGES));

export const scene = z.object({
  ...surroundingsShape,
  /** What the GM last set. It takes effect when a turn opens. */
  environment: environmentSchema.default('speed'),
  /** The environment of the turn in progress. */
  present: environmentSchema.optional(),
  /** Of Catch-Up and Break Away. */
  difficulty: difficultySchema.optional(),
});

export const controlSchema = z.enum(['controlled', 'uncontrolled', 'autopilot', 'runaway']);

export const vehicleTrack = z.object({
  ...crewVehicleTrack,
  ...matrixVehicleShape,
  ...surroundingsShape,
  control: controlSchema.default('controlled'),
  /** The turn in which control was lost. */
  lostControlIn: z.int().default(0),
  /** This turn's driving action has been taken. */
  driven: flag,
  /** Its Pilot makes the driving rolls that the driver calls for. */
  delegated: flag,
  evading: flag,
  flatTires: z.int().default(0),
  acceleratorLocked: flag,
  /** The range to each quarry, by its id. */
  links: z.record(z.string(), z.int()).default({}),
  /** The range of a link that nothing has set yet. */
  startingRange: z.int().optional(),
  /** A vehicle that it pursues whatever their sides, and before any other. */
  quarry: id.optional(),
  /** Acceleration used this turn. */
  shifted: z.int().default(0),
  group: z.int().optional(),
  leader: flag,
  /** In a race: its place in ranges. Among equals, the higher `overtook` passed last and so is ahead. */
  place: z.int().default(0),
  overtook: z.int().default(0),
  /** In tactical combat: metres along the way, and metres a turn. */
  position: z.int().default(0),
  speed: z.int().optional(),
  /** Metres of this turn's movement that have gone on ramming. */
  charged: z.int().optional(),
  /** Net hits of its sensor lock on each target, by the target's id. */
  locks: z.record(z.string(), z.int()).default({}),
});

export const personTrack = z.object({
  ...sr5CrewTrack,
  physical: range(0, 200).default(0),
  stun: range(0, 200).default(0),
  interface: z.enum(keysOf(INTERFACES)).optional(),
  hotSim: flag,
  shaken: z.int().default(0),
  /** The last turn in which they are shaken. */
  shakenUntil: z.int().default(0),
  dumpshock: flag,
  surprised: flag,
  /** They make a Surprise Test with their next initiative. */
  ambush: z.enum(keysOf(SURPRISE.dice)).optional(),
  /** A use of Edge on their next initiative. */
  rush: z.enum(['no', 'blitz', 'seize']).default('no'),
  seized: flag,
  /** They took over from a Pilot this turn, which had done the driving until then. */
  jumped: flag,
  /** The faces that they have thrown this turn to settle a tie. */
  toss: z.string().default(''),
  defense: z.enum(['plain', 'full', 'dodge']).default('plain'),
  buyHits: z.enum(['never', 'vehicle', 'always']).default('never'),
  /** Defense rolls since their last Action Phase. */
  defended: z.int().default(0),
  /** Rounds fired without a break. */
  rounds: z.int().default(0),
  lastWeapon: z.object({ name: weaponSchema, mounted: z.boolean(), gun: z.int().optional() }).optional(),
  ...magicTrackShape,
});
