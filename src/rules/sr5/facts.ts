/** What SR5's steps tell the table. `views/wording/sr5.ts` words them. */

import * as z from 'zod';
import { id, tagged } from '../engine/chase/kinds.ts';
import { aimSchema, codeSchema } from './schema/steps.ts';

const int = z.int();
const flag = z.boolean().optional();
const change = { from: int, to: int };

function working<Shape extends z.ZodRawShape>(shape: Shape): z.ZodOptional<z.ZodObject<Shape>> {
  return z.object(shape).optional();
}

/** What a roll can come to that needs no figure. */
const resultSchema = z.enum([
  ...(['maneuver-fails', 'still-uncontrolled', 'keeps-control', 'uncontrolled', 'crashes', 'no-crash'] as const),
  ...(['range-stays', 'no-spare-hit', 'out-of-acceleration', 'hangs-on', 'stunt-works', 'stunt-fails'] as const),
  ...(['glitch-for-gm', 'no-damage', 'wreck-crashes', 'unhurt', 'keeps-nerve', 'not-surprised', 'surprised'] as const),
  ...(['no-lock', 'earlier-lock-holds', 'breaks-lock', 'lock-holds'] as const),
]);
export type RollResult = z.infer<typeof resultSchema>;

/** What can become of a vehicle that needs no figure. */
const newsSchema = z.enum([
  ...(['lost', 'escaped', 'stops', 'engine-dies', 'out-of-sight', 'locks-break', 'keeps-ranges'] as const),
  ...(['must-drive', 'undriven', 'autopilot', 'runaway', 'pulls-over'] as const),
]);
export type VehicleNews = z.infer<typeof newsSchema>;

/** Whose roll moved a link: the pursuer's, the quarry's, that of a pursuer after a Stunt, or nobody's. */
const moverSchema = z.enum(['pursuer', 'quarry', 'follower', 'effect']);
export type Mover = z.infer<typeof moverSchema>;
const link = { pursuer: id, quarry: id, by: moverSchema };

const interruptSchema = z.enum(['evasive-driving', 'full-defense', 'dodge']);
export type Interrupt = z.infer<typeof interruptSchema>;

export const factSchema = z.discriminatedUnion('kind', [
  tagged('sr5-result', { result: resultSchema }),
  tagged('sr5-vehicle', { vehicle: id, news: newsSchema }),
  tagged('sr5-gm-only', { option: z.enum(['speed', 'distance', 'difficulty']) }),

  tagged('sr5-test-passed', { purpose: z.enum(['maneuver', 'crash', 'control']), net: int }),
  /** `spare` says that the roll needs a hit over the threshold. */
  tagged('sr5-limit-too-low', { spare: z.boolean(), working: working({ limit: int, threshold: int }) }),
  tagged('sr5-gm-may-rule', { working: working({ body: int, assumed: z.boolean() }) }),
  tagged('sr5-drives', { person: id }),
  tagged('sr5-passes', { person: id }),
  tagged('sr5-takes-wheel', { person: id, vehicle: id }),
  tagged('sr5-speed', { vehicle: id, ...change }),
  tagged('sr5-boards', { person: id, vehicle: id, way: z.enum(['out', 'in', 'wheel']) }),

  /** Ranges count from Short, which is 0. */
  tagged('sr5-range', { ...link, ...change }),
  tagged('sr5-overtakes', link),
  tagged('sr5-loses', { pursuer: id, quarry: id }),
  tagged('sr5-cut-off', { target: id, net: int }),
  tagged('sr5-ram-hit', { vehicle: id, target: id, net: int, working: working({ dv: int, rammerDv: int }) }),
  tagged('sr5-crash', { vehicle: id, working: working({ body: int }) }),

  tagged('sr5-entered-hits', { hits: int }),
  tagged('sr5-miss', { target: id, graze: flag }),
  tagged('sr5-shot-hit', { target: id, net: int, working: codeSchema.optional() }),
  tagged('sr5-part-destroyed', { vehicle: id, part: aimSchema, flatTires: int }),
  tagged('sr5-unharmed', { vehicle: id, why: z.enum(['stun', 'armor']), working: working({ dv: int, armor: int }) }),
  /** Boxes that are `given` were not resisted. */
  tagged('sr5-damage', { vehicle: id, boxes: int, ...change, length: int, given: flag }),
  tagged('sr5-handling', { working: working(change) }),
  tagged('sr5-wounds', {
    person: id,
    monitor: z.enum(['physical', 'stun']),
    boxes: int,
    ...change,
    overflow: int,
    penalty: int,
    state: z.enum(['unconscious', 'dead']).optional(),
    given: flag,
    working: working({ length: int }),
  }),
  tagged('sr5-knockout', { hits: int }),
  tagged('sr5-shaken', { dice: int }),
  tagged('sr5-dumped', { working: working({ minutes: int }) }),

  /** A defense that a standing order paid for with initiative, and one that was declared. */
  tagged('sr5-interrupt', { interrupt: interruptSchema, ...change }),
  tagged('sr5-evades', { person: id, interrupt: interruptSchema, ...change, working: working({ dice: int }) }),
  tagged('sr5-detects', { found: z.boolean(), target: id.optional() }),
  tagged('sr5-locked', { target: id, hits: int }),

  tagged('sr5-edge-spent', { person: id, on: z.enum(['blitz', 'seize', 'surprise']), working: working({ left: int }) }),
  tagged('sr5-no-edge', { person: id }),
]);
export type Fact = z.infer<typeof factSchema>;
export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

export function resultFact(result: RollResult): Fact {
  return { kind: 'sr5-result', result };
}

export function vehicleFact({ id: vehicle }: { id: number }, news: VehicleNews): Fact {
  return { kind: 'sr5-vehicle', vehicle, news };
}
