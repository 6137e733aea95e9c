import * as z from 'zod';
import { partSchema } from '../../dice/check.ts';
import { id, tagged } from '../../engine/chase/kinds.ts';
import { keysOf } from '../../words.ts';
import { FIRE_MODES } from '../data/weapons.ts';
import { difficultySchema, weaponSchema } from './stats.ts';

const flag = z.boolean().optional();
const AIMS = ['vitals', 'tire', 'window', 'sensor', 'weapon', 'driver'] as const;
export const aimSchema = z.enum(AIMS);
export const codeSchema = z.object({ dv: z.int(), ap: z.int(), type: z.enum(['physical', 'stun', 'electric']) });

/** Damage that is yet to be resisted. */
const blowSchema = codeSchema.extend({ cause: z.enum(['crash', 'ram', 'shot']) });
export type Blow = z.infer<typeof blowSchema>;

const shotSchema = z.object({
  weapon: weaponSchema,
  mounted: z.boolean(),
  /** Its place among the guns from a sheet. */
  gun: z.int().optional(),
  fire: z.enum(keysOf(FIRE_MODES)),
  code: codeSchema,
  meters: z.int(),
  aim: aimSchema.optional(),
  /** The words of `conditions`. */
  words: z.array(z.string()),
  /** It was rolled elsewhere, with these hits. */
  hits: z.int().optional(),
  /** The other Simple Action of the phase is spent on something else, which ends the recoil. */
  steadied: z.boolean(),
});
export type Shot = z.infer<typeof shotSchema>;

export const shotOptions = { aim: aimSchema, fire: shotSchema.shape.fire, code: z.string().max(32) };

const difficulty = difficultySchema.optional();
const optional = z.int().optional();
/** The initiative pass in which an attack is made, counted from 0. */
const pass = optional;

export const stepSchema = z.discriminatedUnion('kind', [
  tagged('learn-edge', { person: id, edge: z.int(), offer: z.boolean() }),
  tagged('initiative', { person: id }),
  tagged('toss', {}),
  tagged('surprise', { person: id }),
  tagged('shake-off-surprise', { person: id }),
  tagged('close-turn', {}),
  /** A `forced` test takes no terrain. */
  tagged('vehicle-test', {
    vehicle: id,
    difficulty,
    bySpeed: flag,
    collision: flag,
    reacting: flag,
    forced: flag,
    /** Added to a forced test's threshold, where that is more than any difficulty sets. */
    beyond: optional,
  }),
  tagged('control', { person: id, to: optional }),
  tagged('pass', { person: id, drives: z.boolean() }),
  tagged('shift', { vehicle: id, target: id.optional(), opening: z.boolean(), difficulty, steps: optional }),
  tagged('keep-sight', { vehicle: id, target: id, difficulty }),
  tagged('stunt', { vehicle: id, difficulty }),
  tagged('follow-stunt', { vehicle: id, target: id, difficulty }),
  tagged('cut-off', { vehicle: id, target: id }),
  tagged('swerve', { vehicle: id, threshold: z.int() }),
  tagged('ram', { vehicle: id, target: id, speed: optional, pass }),
  tagged('keep-control', { vehicle: id, threshold: z.int() }),
  tagged('crash', { vehicle: id }),
  tagged('vehicle-damage', { vehicle: id, blow: blowSchema }),
  tagged('injury', { target: id, blow: blowSchema }),
  tagged('composure', { vehicle: id }),
  tagged('feedback', { person: id, dv: z.int(), physical: z.boolean(), firewall: partSchema, dumpshock: flag }),
  tagged('harm', { target: id, boxes: z.int(), monitor: z.enum(['vehicle', 'physical', 'stun']) }),
  tagged('shoot', { person: id, target: id, shot: shotSchema, pass }),
  tagged('evade', { person: id }),
  tagged('sensor', { person: id, target: id.optional(), signature: optional, lock: z.boolean() }),
  tagged('break-lock', { vehicle: id, target: id }),
  tagged('board', { person: id, target: id.optional() }),
  tagged('ground', { movers: z.array(id), steps: z.int() }),
  tagged('contact', { vehicle: id, breaks: z.enum(['lock', 'sight']) }),
  tagged('stall', { vehicle: id }),
]);
