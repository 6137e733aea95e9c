/** What SR2's steps tell the table. `views/wording/sr2.ts` words them. */

import * as z from 'zod';
import { levelSchema } from '../classic/combat/monitor.ts';
import { classicFactSchema } from '../classic/facts.ts';
import { id, tagged } from '../engine/chase/kinds.ts';
import { keysOf } from '../words.ts';
import { DECLARED_NAMES } from './data/tables.ts';

export const codeSchema = z.object({ power: z.int(), level: levelSchema });

/** Why a hit can do nothing to a vehicle: it is Stun damage, the Armor stops it, or the weapon is Light. */
const harmlessSchema = z.enum(['stun', 'armor', 'light']);
export type Harmless = z.infer<typeof harmlessSchema>;

export const factSchema = z.discriminatedUnion('kind', [
  ...classicFactSchema.options,

  tagged('sr2-declared', { bids: z.array(z.object({ vehicle: id, declared: z.enum(keysOf(DECLARED_NAMES)) })) }),
  tagged('sr2-gap', { vehicle: id, rival: id, before: z.int(), after: z.int() }),
  /** For a vehicle with no gap to tell of, as in a race. */
  tagged('sr2-covered', { vehicle: id, meters: z.int() }),
  tagged('sr2-attacks', { vehicle: id, allowed: z.int() }),

  tagged('sr2-control-test', { vehicle: id, kept: z.boolean() }),
  tagged('sr2-under-control', { vehicle: id }),
  tagged('sr2-last-action', { person: id }),
  tagged('sr2-no-crash', { vehicle: id, wreck: z.boolean() }),
  tagged('sr2-crashed', { vehicle: id, speed: z.int(), code: codeSchema }),
  tagged('sr2-out', { vehicle: id, lacks: z.enum(['driver', 'engine']) }),

  tagged('sr2-ram-missed', { target: id }),
  tagged('sr2-ram-hit', { vehicle: id, target: id, difference: z.int(), dealt: codeSchema, taken: codeSchema }),
  /** In a tie there is no loser. */
  tagged('sr2-ram-contest', { loser: id.optional() }),
  tagged('sr2-ram-speed', { difference: z.int() }),

  tagged('sr2-shot-missed', { target: id }),
  tagged('sr2-shot-hit', { target: id, code: codeSchema }),
  tagged('sr2-shot-harmless', { target: id, why: harmlessSchema }),

  tagged('sr2-escape', { vehicle: id, away: z.boolean() }),
  tagged('sr2-contact', { vehicle: id, target: id, kept: z.boolean() }),
  tagged('sr2-yet-to-act', { person: id }),
  tagged('sr2-out-of-sight', { vehicle: id }),
]);
