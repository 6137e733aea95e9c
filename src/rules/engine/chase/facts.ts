/** The facts that the engine itself tells. Each edition adds its own, and `views/wording` words them all. */

import * as z from 'zod';
import { crewFactSchema } from '../../crew/facts.ts';
import { MAGIC_FACTS } from '../crew/magic-facts.ts';
import { rungFact } from '../ladder/stored.ts';
import { cueSchema } from '../opposition/cue.ts';
import { roadFactSchema } from '../road/route.ts';
import { effectSchema } from './effects.ts';
import { id, SIDES, STANCES, STATUSES, tagged } from './kinds.ts';
import { waitingFactSchema } from './waiting.ts';

/**
 * Something that happened, as a kind with figures. People and vehicles are ids. Figures that give a seat's stats away
 * go under `working`, which is taken out for those who may not know them.
 */
export type Fact = { kind: string; working?: unknown };

const user = z.string();
const ids = z.array(id);
const flag = z.boolean().optional();

export const fieldValueSchema = z.object({ key: z.string(), value: z.unknown().optional(), assumed: flag });
export type FieldValue = z.infer<typeof fieldValueSchema>;

export const verdictSchema = z.object({
  /** In a `lull` one side has nobody left but its reserve, and the GM is yet to say whether that comes in. */
  kind: z.enum(['escaped', 'caught', 'won', 'draw', 'lull']),
  /** Those who escaped, were caught, won or tied. */
  vehicles: ids,
  /** The side that has nobody left, where that is what decided it. */
  beaten: z.enum(SIDES).optional(),
  /** What became of the players' other vehicles, and of the rest of the quarry. */
  fates: z.array(z.object({ vehicle: id, status: z.enum(STATUSES) })),
});
export type Verdict = z.infer<typeof verdictSchema>;

const summaryKindSchema = z.enum([
  ...(['start', 'add', 'reserve', 'reveal', 'discard', 'ride', 'leave', 'remove', 'appoint', 'dismiss'] as const),
  ...([
    'set',
    'orders',
    'damage',
    'modifier',
    'effect',
    'link',
    'route',
    'hazard',
    'next-terrain',
    'next',
    'skip',
  ] as const),
  ...(['hold', 'withdraw', 'timeout', 'rung'] as const),
  ...(['act', 'answer', 'test', 'undo', 'end'] as const),
]);
export type SummaryKind = z.infer<typeof summaryKindSchema>;

/** What an input was. It holds no option, so it gives away no sealed choice. */
const summaryFact = tagged('input', {
  input: summaryKindSchema,
  seats: ids.optional(),
  user: user.optional(),
  /** The action taken, or the key of the field set. */
  what: z.string().optional(),
  turn: z.int().optional(),
});

/** A line of a format 1 log, as players may read it. `working` is what GMs read, where that differs. */
const textFact = tagged('text', { text: z.string(), working: z.string().optional() });

export const summarySchema = z.discriminatedUnion('kind', [summaryFact, textFact]);
export type Summary = z.infer<typeof summarySchema>;

export const commonFactSchema = z.discriminatedUnion('kind', [
  summaryFact,
  textFact,
  /** The words of the input's author or, in a move that was held, of the `user` who sent it. */
  tagged('remark', { person: id.optional(), text: z.string(), user: user.optional() }),
  ...waitingFactSchema.options,

  tagged('joined', { person: id, vehicle: id, side: z.enum(SIDES).optional(), cued: flag }),
  tagged('described', { vehicle: id, values: z.array(fieldValueSchema) }),
  tagged('reserved', { vehicle: id, cue: cueSchema.optional() }),
  tagged('discarded', { vehicle: id }),
  /** `crowd` is the number aboard, where that is more than a bike seats. */
  tagged('rides', { person: id, vehicle: id, crowd: z.int().optional() }),
  tagged('removed', { seats: ids }),
  tagged('left', { person: id, vehicle: id }),
  tagged('appointed', { user, gm: z.boolean() }),

  tagged('field-set', {
    user,
    key: z.string(),
    seats: ids,
    working: z.object({ value: z.unknown().optional(), names: flag }).optional(),
  }),
  tagged('chase-set', { user, key: z.string(), was: z.unknown().optional(), value: z.unknown().optional() }),
  tagged('standing-order', { person: id, key: z.string(), value: z.unknown(), cost: z.string().optional() }),
  tagged('modified', {
    holder: id,
    label: z.string(),
    over: z.boolean(),
    working: z.object({ value: z.int() }).optional(),
  }),
  tagged('next-terrain', { terrain: z.string() }),
  rungFact,
  tagged('skipped', { people: ids, gm: z.boolean() }),

  /** The GM's ruling on a player's character whose wounds would kill. */
  tagged('death-ruled', { person: id, dies: z.boolean() }),
  tagged('jumped', { person: id, vehicle: id, from: id.optional() }),
  tagged('forfeited', { person: id, how: z.enum(['pass', 'done', 'other']) }),

  tagged('effect-given', { targets: ids, label: z.string(), working: z.object({ effect: effectSchema }).optional() }),
  tagged('effect-ended', { holder: id, label: z.string() }),
  tagged('no-effect', { target: id }),
  tagged('new-stance', { vehicle: id, stance: z.enum(STANCES) }),

  ...roadFactSchema.options,
  ...crewFactSchema.options,
  tagged('response-raised', {}),
  tagged('called-ahead', { person: id, target: id }),
  tagged('falls-back', { vehicle: id }),
  tagged('tire-shot', { vehicle: id, modifier: z.int() }),
  tagged('surprise-test', { person: id, surprised: z.boolean() }),

  ...MAGIC_FACTS,

  tagged('one-sided', { empty: z.enum(SIDES).optional() }),
  tagged('verdict', { verdict: verdictSchema }),
  tagged('reopened', {}),
  tagged('reserve-waits', { vehicles: ids }),
  tagged('reserve-crowded', { vehicles: ids }),
  tagged('undone', { user, author: user.optional(), summary: summarySchema.optional() }),
  tagged('ended', { user }),
]);
export type CommonFact = z.infer<typeof commonFactSchema>;
export type CommonFactOf<Kind extends CommonFact['kind']> = Extract<CommonFact, { kind: Kind }>;
