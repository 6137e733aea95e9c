/** What a chase that is played by post stores: the moves that it holds, and how long it waits for people. */

import * as z from 'zod';
import { count } from '../../words.ts';
import { id, tagged } from './kinds.ts';

const label = z.object({ label: z.string(), target: id.optional(), detail: z.string().optional() });

/** A move that was sent while play had stopped for someone else. */
export const heldSchema = z.object({
  id,
  person: id,
  /** Who sent it, and whether as a GM. */
  user: z.string(),
  gm: z.boolean(),
  /** The turn that it is meant for. */
  turn: z.int(),
  move: z.object({ action: z.string(), options: z.record(z.string(), z.unknown()).optional() }),
  label,
  /** It uses up an action, and so has to wait for its seat's pass. */
  takesTurn: z.boolean(),
  secret: z.boolean().optional(),
  called: z.boolean().optional(),
  asked: z.boolean().optional(),
  note: z.string().optional(),
});
export type Held = z.infer<typeof heldSchema>;

const lapseSchema = z.enum(['seat', 'target', 'actions', 'rules', 'turn', 'decided', 'ended', 'undone', 'overruled']);
/** Why a held move can no longer be played. */
export type Lapse = z.infer<typeof lapseSchema>;

/** Words with ids in place of the names of seats, which can change or be erased. */
const spelledSchema = z.array(z.union([z.string(), id]));
export type Spelled = z.infer<typeof spelledSchema>;

export const patienceSchema = z.object({ seconds: z.int() }).meta({ kind: 'patience' });
export type Patience = z.infer<typeof patienceSchema>;

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** "1 day 12 hours". */
export function showDuration(seconds: number): string {
  let left = Math.round(seconds);
  const parts = Object.entries(SECONDS_IN).flatMap(([unit, size]) => {
    const amount = Math.floor(left / size);
    left -= amount * size;
    return amount > 0 ? count(amount, unit) : [];
  });
  return parts.join(' ');
}

const newsSchema = z.enum(['lapsed', 'played', 'restored']);
export type HeldNews = z.infer<typeof newsSchema>;

/** The sender is to be mentioned. This is public, so it says nothing of the move. */
export const heldNewsFact = tagged('held-news', { user: z.string(), news: newsSchema });

export const waitingFactSchema = z.discriminatedUnion('kind', [
  tagged('held', { person: id, action: label, replaces: z.array(label), nextTurn: z.boolean() }),
  tagged('held-withdrawn', { person: id, action: label }),
  tagged('held-lapsed', { person: id, action: label, why: lapseSchema, refusal: spelledSchema.optional() }),
  heldNewsFact,
]);
export type WaitingFact = z.infer<typeof waitingFactSchema>;
