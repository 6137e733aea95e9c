import { z } from 'zod';
import { partSchema } from '../dice/check.ts';
import { id } from '../engine/chase/model.ts';
import { plainRollSchema } from '../engine/common/plain-roll.ts';
import { stepOf } from '../engine/edition/define.ts';
import { keysOf } from '../words.ts';
import { FIRE_MODES } from './data/weapons.ts';
import { difficultySchema, weaponSchema } from './stats.ts';

const flag = z.boolean().optional();
const AIMS = ['vitals', 'tire', 'window', 'sensor', 'weapon', 'driver'] as const;
const aimSchema = z.enum(AIMS);
const codeSchema = z.object({ dv: z.int(), ap: z.int(), type: z.enum(['physical', 'stun', 'electric']) });

/** Damage that is yet to be resisted. */
const blowSchema = codeSchema.extend({ cause: z.enum(['crash', 'ram', 'shot']) });
export type Blow = z.infer<typeof blowSchema>;

const shotSchema = z.object({
  weapon: weaponSchema,
  mounted: z.boolean(),
  fire: z.enum(keysOf(FIRE_MODES)),
  code: codeSchema,
  meters: z.int(),
  aim: aimSchema.optional(),
  /** The words of `conditions`. */
  words: z.array(z.string()),
  /** It was rolled elsewhere, with these hits. */
  hits: z.int().optional(),
  /** A Simple Action of the same phase goes on something else, which ends the recoil. */
  steadied: z.boolean(),
});
export type Shot = z.infer<typeof shotSchema>;

export const shotOptions = { aim: aimSchema, fire: shotSchema.shape.fire, code: z.string().max(32) };

const difficulty = difficultySchema.optional();
const optional = z.int().optional();

export const stepSchema = z.discriminatedUnion('kind', [
  plainRollSchema,
  stepOf('learn-edge', { person: id, edge: z.int(), offer: z.boolean() }),
  stepOf('initiative', { person: id }),
  stepOf('toss', {}),
  stepOf('surprise', { person: id }),
  stepOf('shake-off-surprise', { person: id }),
  stepOf('close-turn', {}),
  stepOf('vehicle-test', { vehicle: id, difficulty, bySpeed: flag, collision: flag, reacting: flag }),
  stepOf('control', { person: id, to: optional }),
  stepOf('pass', { person: id, drives: z.boolean() }),
  stepOf('shift', { vehicle: id, target: id.optional(), opening: z.boolean(), difficulty, steps: optional }),
  stepOf('keep-sight', { vehicle: id, target: id, difficulty }),
  stepOf('stunt', { vehicle: id, difficulty }),
  stepOf('follow-stunt', { vehicle: id, target: id, difficulty }),
  stepOf('cut-off', { vehicle: id, target: id }),
  stepOf('swerve', { vehicle: id, threshold: z.int() }),
  stepOf('ram', { vehicle: id, target: id, speed: optional }),
  stepOf('keep-control', { vehicle: id, threshold: z.int() }),
  stepOf('crash', { vehicle: id }),
  stepOf('vehicle-damage', { vehicle: id, blow: blowSchema }),
  stepOf('injury', { target: id, blow: blowSchema }),
  stepOf('composure', { vehicle: id }),
  stepOf('feedback', { person: id, dv: z.int(), physical: z.boolean(), firewall: partSchema, dumpshock: flag }),
  stepOf('harm', { target: id, boxes: z.int(), monitor: z.enum(['vehicle', 'physical', 'stun']) }),
  stepOf('shoot', { person: id, target: id, shot: shotSchema }),
  stepOf('evade', { person: id }),
  stepOf('sensor', { person: id, target: id.optional(), signature: optional, lock: z.boolean() }),
  stepOf('break-lock', { vehicle: id, target: id }),
  stepOf('board', { person: id, target: id.optional() }),
]);
