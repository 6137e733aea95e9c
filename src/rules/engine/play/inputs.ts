import type { Part } from '../../dice/check.ts';
import { type Result, refuse } from '../../refusal.ts';
import type { Effect } from '../chase/effects.ts';
import type { Id, UserId } from '../chase/kinds.ts';
import type { Chase, Crew, Entry, Person, Values } from '../chase/model.ts';
import type { Move } from '../edition/actions.ts';
import type { Hazard, Leg } from '../road/route.ts';

/** Who is asking. `gm` already takes the server's GM role and permissions into account. */
export interface Actor {
  user: UserId;
  name: string;
  gm: boolean;
  /** The server lets players type in dice that they threw at the table. */
  mayEnterDice: boolean;
}

/** A move as someone sends it for a seat. */
export interface Sent {
  move: Move;
  secret?: boolean | undefined;
  /** The roll happens to the seat, so its player is still asked for pool dice. */
  called?: boolean | undefined;
  /** A GM has asked the player for this test. It is `called` too, and costs no action. */
  asked?: boolean | undefined;
  /** Fields of the seat that were missing, from a form. They are set for good. */
  numbers?: Values | undefined;
}

/** Everything that can change a chase. Slash commands and buttons both come down to one of these. */
export type Input =
  | { kind: 'enter'; entries: Entry[]; reserve?: boolean }
  | { kind: 'reveal'; name?: string | undefined }
  | { kind: 'discard'; name: string }
  | { kind: 'ride'; vehicle: Id; crew: Crew }
  | { kind: 'leave'; seat: Id }
  | { kind: 'remove'; target: Id }
  | { kind: 'gm'; user: UserId; name: string; remove: boolean }
  // With `by`, a number is changed by that much, and `value` is not read.
  | { kind: 'set'; targets: Id[]; key: string; value: unknown; by?: number }
  // `key` is `cue` or a field.
  | { kind: 'set-reserve'; name: string; key: string; value: unknown; by?: number }
  | { kind: 'set-chase'; key: string; value: unknown; by?: number }
  | { kind: 'orders'; seat: Id; values: Values }
  | { kind: 'damage'; target: Id | Id[]; options: Values }
  | { kind: 'modifier'; target: Id | Id[]; modifier: Part }
  | { kind: 'effect'; targets: Id[]; effect: Effect; label: string }
  | { kind: 'end-effect'; targets: Id[]; label: string | undefined }
  | { kind: 'link'; seat: Id; driver: string | undefined; vehicle: string | undefined }
  // Legs are counted from 1, which is the next. With `fork`, the leg is another way beside the one at `at`.
  | { kind: 'route'; change: { leg: Leg; at?: number | undefined; fork?: boolean | undefined } | { remove: number } }
  | { kind: 'hazard'; hazard: Hazard | 'random' | 'none'; targets?: Id[] | undefined }
  | { kind: 'next-terrain'; terrain: string }
  // `seated` is a copy of the lobby that holds the party, if they are yet to join the lobby itself.
  | { kind: 'rung'; rung: number; seated?: Chase | undefined }
  // A lobby is put on the `rung` first, if one is given.
  | { kind: 'next'; terrain?: string | undefined; rung?: number | undefined }
  | { kind: 'skip'; seat?: Id | undefined }
  | ({ kind: 'act'; seat: Id } & Sent)
  | ({ kind: 'hold'; seat: Id; note?: string | undefined } & Sent)
  | { kind: 'timeout'; tickets: string[] }
  | { kind: 'withdraw'; seat: Id }
  | { kind: 'answer'; prompt: string; options: Values };

export type InputOf<Kind extends Input['kind']> = Extract<Input, { kind: Kind }>;

export function requireGm(actor: Actor, toDo: string): Result<void> {
  if (!actor.gm) return refuse(`Only a GM can ${toDo}. A GM can make you one with /chase gm.`);
}

export function requireControl(actor: Actor, person: Person): Result<void> {
  if (actor.gm || person.user === actor.user) return;
  return refuse(`${person.name} is not yours to control. Play your own seat, or take one with /chase join.`);
}
