import type { Check } from '../../dice/check.ts';
import type { Roll } from '../../dice/result.ts';
import type { Chase, Person, Step, Types } from '../chase/model.ts';
import type { Edition } from './edition.ts';

/** Pool dice that may be added. The engine takes them from `person.pools[name]`. */
export interface PoolOffer {
  name: string;
  /** The most that this roll may take, dice left and caps considered. */
  max: number;
  /** Why no more, to finish "at most 3 dice: ...". */
  why: string;
  /** Spend this many without asking, unless the command that began the roll says otherwise. */
  spend?: number | undefined;
  /** What an NPC spends and a one-tap button offers. The default is `max`. */
  suggested?: number | undefined;
}

export interface RollAsk<T extends Types = Types> {
  kind: 'roll';
  who: Person<T>;
  title: string;
  /** Names the roller, where "Roger in Benny" would mislead. */
  subject?: string | undefined;
  /** Without pool dice and the GM's modifiers, which the engine adds. */
  check: Check;
  pool?: PoolOffer | undefined;
  /** The result that counts as a success, where that is not the check's own pass mark. */
  needs?: number | undefined;
  /** It is rolled against this person's roll in the same step. */
  against?: { who: Person<T>; winsTies: boolean } | undefined;
  /** Lasting modifiers do not apply, as to a resistance test. */
  unmodified?: boolean | undefined;
  /** Bookkeeping such as initiative, which the board shows. */
  routine?: boolean | undefined;
  /** The board shows what came of it, so an NPC's takes a line. */
  brief?: boolean | undefined;
  /** No Karma or Edge may be spent on it, as on a roll that a machine makes. */
  noLuck?: boolean | undefined;
  /** What is at stake, shown wherever the roll is yet to be made or to stand. */
  notes?: readonly string[] | undefined;
  /** What the roll could cost the roller, in a few words. It is shown beside a button that makes it in one tap. */
  risks?: readonly string[] | undefined;
  /** Keys of the fields behind the check. Those that were assumed are marked in the reply. */
  uses?: readonly string[] | undefined;
}

export interface Choice {
  choice: string;
  pool: number;
}

export interface ChooseAsk<T extends Types = Types> {
  kind: 'choose';
  /** The GM, if absent. */
  who?: Person<T> | undefined;
  title: string;
  options: readonly { id: string; label: string }[];
  /** Finer answers that get no button. An action gives them, and so may `fallback` and `repeat`. */
  variants?: readonly string[] | undefined;
  /** Pool dice chosen along with it. They are not spent until a roll spends them. */
  pool?: PoolOffer | undefined;
  /** Nobody may learn the answer before the step resolves. */
  sealed?: boolean | undefined;
  /** What an NPC answers, and anyone who is skipped. */
  fallback: Choice;
  /** Their answer of the turn before, offered as one tap. */
  repeat?: Choice | undefined;
}

/** A step asks each person at most once. */
export type Ask<T extends Types = Types> = RollAsk<T> | ChooseAsk<T>;

/** A roll that stands. The step says what came of it by adding to `outcome`, with any stats behind it in brackets. */
export interface Rolled<T extends Types = Types> {
  who: Person<T>;
  roll: Roll;
  pool: number;
  outcome: string[];
  /** Gives the GM a button that calls for this test of the roller. */
  offer?: { label: string; test: 'drive' | 'crash' };
}

export interface Resolution<T extends Types, S extends Step> {
  edition: Edition<T>;
  chase: Chase<T>;
  step: S;
  /** In the order asked. */
  rolls: Rolled<T>[];
  choices: (Choice & { who: Person<T> | undefined })[];
  /** Tells the table something that belongs to no roll. */
  say(text: string): void;
}

/** One kind of step. Editions never roll: they say what to ask, and what follows from the answers. */
export interface StepRule<T extends Types = Types, S extends Step = T['step']> {
  /** Reads the chase afresh whenever the step is shown or answered, so it must change nothing. */
  asks?(chase: Chase<T>, step: S): Ask<T>[];
  /** Changes the chase, and returns the steps that come next. */
  resolve(resolution: Resolution<T, S>): T['step'][];
}

export type StepRuleOf<T extends Types, Kind extends T['step']['kind']> = StepRule<
  T,
  Extract<T['step'], { kind: Kind }>
>;
/** An edition's table of steps satisfies this, so that a forgotten kind fails to compile. */
export type StepRules<T extends Types> = { [Kind in T['step']['kind']]: StepRuleOf<T, Kind> };
