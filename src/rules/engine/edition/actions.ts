/** What an edition says about each thing that a seat can do. */

import type * as z from 'zod';
import type { Result } from '../../refusal.ts';
import type { Label } from '../chase/events.ts';
import type { Id } from '../chase/kinds.ts';
import type { AnyStep, Chase, Seat, Types, Values } from '../chase/model.ts';
import type { Later } from './asks.ts';

export type Shape = Readonly<Record<string, z.ZodType>>;

/** `complex` and `simple` are paid from the seat's turn. The others may be done at any time. */
export type Cost = 'complex' | 'simple' | 'free' | 'none';

export interface Plan<T extends Types = Types> {
  /** For a button or an NPC's line. The target's name and the detail follow it: "Relocate", Benny, " by eye". */
  label: string;
  target?: Id | undefined;
  detail?: string | undefined;
  cost: Cost;
  steps: AnyStep<T>[];
  /** It answers the seat's open choice with this option, in place of any steps. */
  answers?: string | undefined;
  /** Why the rules bar it. It is then refused unless a GM takes it. */
  barred?: T['fact'] | undefined;
  /** What it promises, for a plan in which the seat itself makes no roll. `what` finishes "61% to ...". */
  goal?: { what: string; chance(later: Later): number } | undefined;
}

export type ActionCommand = 'act' | 'crew';

/** Ways to vary a move, which the private panel offers as a select. */
export interface OptionChoice {
  label: string;
  /** Each goes over the options of the move. Those that would be refused are left out. */
  variants: readonly { label: string; options: Values }[];
}

/** The words of a `conditions` option, each with the field values that it stands for. */
export type Conditions<T extends Types> = Readonly<Record<string, T['values']>>;

/** Something that a seat can do: a subcommand such as `/act ram`, or a test such as `/drive`. */
export interface ActionRule<T extends Types = Types, Options extends Values = Values> {
  /** For the command list: about 25 characters, with no word that belongs to one edition only. */
  summary: string;
  /** The command that it is a subcommand of. Discord allows each 25. The default is `act`. */
  command?: ActionCommand;
  /** Its own options. Keys are camel case, and every one is optional. */
  options: Shape;
  /** It makes a roll, and so takes `rolled`, `modifier`, `show` and the edition's `rollOptions`. With `always`, the seat rolls in every plan. */
  rolls: boolean | 'always';
  /** Fields that may be given as options. They hold for this action only. */
  fields?: readonly T['field'][];
  /** The words of its `conditions` option, each standing for field values that hold for this action only. */
  conditions?: Conditions<T>;
  /** Fields without which it is refused outside a chase. */
  needs?: readonly T['field'][];
  /** It never touches the chase, even from a seat. */
  alwaysLoose?: boolean;
  /** Whether the seat could ever take it. If not, the private panel leaves it out. */
  offered?(seat: Seat<T>): boolean;
  /** Useful values for its options, such as speeds or fire modes. */
  choice?(chase: Chase<T>, seat: Seat<T>): OptionChoice;
  /** Judges the action. It must change nothing. */
  plan(chase: Chase<T>, seat: Seat<T>, options: Options): Result<Plan<T>>;
}

export type TestName = 'drive' | 'crash' | 'sensor' | 'roll';
export type CommonActionName = 'jump' | 'other' | 'pass' | 'done';
export type CrewActionName = 'cast' | 'spirit' | 'hack' | 'spot' | 'drop' | 'aid' | 'improvise';
export type ActionName<T extends Types = Types> = T['action'] | TestName | CommonActionName | CrewActionName;

/** An edition's table of actions satisfies this, so that it and `action` in its types list the same names. */
export type ActionRules<T extends Types> = Record<T['action'], ActionRule<T>>;

/** An action with its options, as a button or an NPC would give them. */
export interface Move<T extends Types = Types> {
  action: ActionName<T>;
  options?: Values | undefined;
}

/** A move that every edition has. */
export function commonMove(action: CommonActionName): Move {
  return { action };
}

/** The decision that takes an NPC out of the chase. */
export const GIVE_UP = 'give-up';

/** The decision to call for a spike strip, which only an NPC takes. */
export const CALL_AHEAD = 'call-ahead';

/** An NPC's move. */
export interface Decision<T extends Types = Types> {
  action: ActionName<T> | typeof GIVE_UP | typeof CALL_AHEAD;
  options?: Values | undefined;
  /** Why, in a few words that name nobody. */
  reason: string;
}

export function because<T extends Types>({ action, options }: Move<T>, reason: string): Decision<T> {
  return { action, options, reason };
}

export function labelOf({ label, target, detail }: Plan): Label {
  return { label, target, detail };
}

/** A select holds 25, and most go to the ways of firing. */
const MOST_GUNS_OFFERED = 8;

/** The choice among a seat's guns, where it has one. */
export function gunVariants(names: readonly string[]): OptionChoice['variants'] {
  const offered = names.length > 1 ? names.slice(0, MOST_GUNS_OFFERED) : [];
  return offered.map((name, gun) => ({ label: `Gun: ${name}`, options: { gun } }));
}
