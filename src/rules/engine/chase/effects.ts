/** What a spell, a hazard or a GM's ruling can do to a seat. It is the same data in every edition. */

import * as z from 'zod';
import { id, STANCES, tagged } from './kinds.ts';

export const GRADES = ['average', 'hard', 'extreme'] as const;
export type Grade = (typeof GRADES)[number];

/** A vehicle's driving, the attacks of all aboard it, or other people's rolls to see it and to hit it. */
export const BEARINGS = ['driving', 'attacks', 'sight'] as const;

const lasting = {
  by: z.int(),
  on: z.enum(BEARINGS),
  /** For the next roll, until it is ended, or for so many turns. */
  lasts: z.union([z.enum(['roll', 'sustained']), z.int()]),
  /** It is a helper's share in a roll, and no modifier. See `withTeamwork`. */
  teamwork: z.boolean().optional(),
};

export const effectSchema = z.discriminatedUnion('kind', [
  tagged('test', { test: z.enum(['driving', 'crash']), grade: z.enum(GRADES) }),
  tagged('damage', { harm: z.union([z.object({ code: z.string() }), z.object({ boxes: z.int() })]) }),
  tagged('help', lasting),
  tagged('hinder', lasting),
  tagged('ground', { steps: z.int() }),
  tagged('contact', { breaks: z.enum(['lock', 'sight']) }),
  /** With a stance, a drone takes that up. Without one, the engine dies. */
  tagged('stop', { stance: z.enum(STANCES).optional() }),
]);
export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

/** What a spell or a spirit's power adds to help or hindrance. */
export const keepingSchema = z.object({
  /** The person who keeps it up. It ends when they drop. */
  keeper: id,
  /** What keeping it up takes off each of their own rolls. */
  upkeep: z.int().optional(),
  /** It counts only in the rolls of those aboard these vehicles. */
  fooled: z.array(id).optional(),
  /** What an effect on sight comes to in a roll that is no attack, where that differs. */
  inSearches: z.int().optional(),
  /** An effect on driving bears on attacks too. */
  andAttacks: z.boolean().optional(),
  /** It ends once a test to see its holder succeeds. */
  fragile: z.boolean().optional(),
});
export type Keeping = z.infer<typeof keepingSchema>;

export const runningSchema = z.object({
  /** A vehicle or a person. */
  holder: id,
  label: z.string(),
  on: z.enum(BEARINGS),
  /** Negative if it hinders. */
  help: z.int(),
  /** A number is the last turn in which it counts. */
  until: lasting.lasts,
  teamwork: lasting.teamwork,
  keeping: keepingSchema.optional(),
});
/** Help or hindrance that has yet to run out. */
export type Running = z.infer<typeof runningSchema>;
