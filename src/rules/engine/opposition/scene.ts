/** A scene as plain data: all that a lobby holds before the players join. */

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { SIDES, STANCES } from '../chase/kinds.ts';
import { skillSchema } from '../chase/model.ts';
import { rulingsShape } from '../encounter/rulings.ts';
import { SETTINGS } from '../road/hazards.ts';
import { routeSchema } from '../road/route.ts';
import { cueSchema } from './cue.ts';

const name = z.string().min(1).max(LIMITS.nameLength);
/** Fields by key, as `/chase set` knows them. */
const values = z.record(z.string(), z.unknown());
/** A saved driver's vehicle skills, of which the one for the vehicle is picked. */
const skills = z.array(skillSchema).optional();

/** NPCs of one kind. What is given here goes over the `template`, and without one it is all that they have. */
const unitSchema = z.strictObject({
  template: z.string().optional(),
  name: name.optional(),
  driverName: name.optional(),
  side: z.enum(SIDES),
  count: z.int().min(1).max(LIMITS.vehicles).optional(),
  stance: z.enum(STANCES).optional(),
  /** The name of the vehicle or the passenger whose drone it is. */
  owner: name.optional(),
  values: values.optional(),
  skills,
  /** The words by which a specialization may name the vehicle. */
  knownAs: z.array(z.string()).optional(),
  passengers: z.array(z.strictObject({ name, values, skills })).max(LIMITS.people).optional(),
});
export type Unit = z.infer<typeof unitSchema>;

/** Without a cue, it waits for `/chase reveal`. */
const reserveSchema = unitSchema.extend({ cue: cueSchema.optional() });
export type Reserve = z.infer<typeof reserveSchema>;

export const sceneSchema = z.strictObject({
  name,
  /** What is going on, and then what the players must do. They are told both. */
  about: z.string().max(LIMITS.noteLength),
  goal: z.string().max(LIMITS.noteLength),
  /** What they do not see coming. Only the GM is told. */
  twist: z.string().max(LIMITS.noteLength).optional(),
  /** The side that the players take. */
  players: z.enum(SIDES),
  /** Fields of the chase, such as `terrain`, `mode` and `finish`. */
  values,
  /** House rules, which go over the server's. */
  rules: z.record(z.string(), z.string()).optional(),
  route: routeSchema.optional(),
  /** Fields of the chase that go over those of the first leg. */
  firstLeg: values.optional(),
  /** More legs are drawn from it as the route runs out. */
  setting: z.enum(SETTINGS).optional(),
  cast: z.array(unitSchema).max(LIMITS.vehicles),
  reserves: z.array(reserveSchema).max(LIMITS.vehicles),
  ...rulingsShape,
});
export type Scene = z.infer<typeof sceneSchema>;
