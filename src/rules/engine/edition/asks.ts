/** What a step can ask for: a roll or a choice. */

import type { Check } from '../../dice/check.ts';
import type { Roll } from '../../dice/result.ts';
import type { Subject } from '../chase/events.ts';
import type { CommonFact } from '../chase/facts.ts';
import type { Id } from '../chase/kinds.ts';
import type { Person, Types } from '../chase/model.ts';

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

export function poolOffer(name: string, max: number, why: string): PoolOffer {
  return { name, max, why, spend: undefined, suggested: undefined };
}

/** One way in which a roll can come out, with that of the roll that it is made against. */
export interface Thrown extends Pick<Roll, 'result' | 'mishap'> {
  rival?: Thrown | undefined;
}

/** The chance of something, over all the ways in which a later roll and its rival can come out. */
export type Later = (ask: RollAsk, chance: (thrown: Thrown) => number | boolean, rival?: RollAsk) => number;

export interface Goal {
  /** It finishes "61% to ...". */
  what: string;
  /**
   * Its chance once the roll has come out so. While this runs, the chase lacks the pool dice and the luck that the
   * rolls so far have used, so later asks must be made here and not before.
   */
  chance(thrown: Thrown, later: Later): number | boolean;
}

/**
 * What hangs on a roll: `harm` is a crash, a wound or damage to the roller, and `attack` is what can be tried again. Play
 * never stops for Karma or Edge on a `minor` roll, unless the player has asked for that or it has gone badly wrong.
 */
export type Stakes = 'harm' | 'contest' | 'attack' | 'minor';

export interface RollAsk<T extends Types = Types> {
  kind: 'roll';
  who: Person<T>;
  /** It names nobody. The target's name and the detail follow it: "Shoot", Benny, " (shotgun)". */
  title: string;
  target?: Id | undefined;
  detail?: string | undefined;
  /** What it is an attack with, such as "heavy pistol". */
  weapon?: string | undefined;
  /** How to name the roller, where "Roger in Benny" would mislead. */
  subject?: Subject | undefined;
  /** The running effects on the roller that bear on it. */
  purpose?: 'driving' | 'attacks' | undefined;
  /** The vehicle that it is meant to see or to hit, whose running effects on sight bear on it. */
  at?: Id | undefined;
  /** Without pool dice and the GM's modifiers, which the engine adds. */
  check: Check;
  pool?: PoolOffer | undefined;
  /** The result that counts as a success, where that is not the check's own pass mark. */
  needs?: number | undefined;
  /** What the action promises, where that takes more than this roll's success. Its button gives the chance of this. */
  goal?: Goal | undefined;
  /** What a result comes to, such as the boxes taken. Karma and Edge are offered only where they could change it. */
  worth?: ((result: number, rival: number) => number) | undefined;
  /** The default is `contest` for driving or defending, `attack` for a roll at or against someone, and else `minor`. */
  stakes?: Stakes | undefined;
  /** What reaching `needs` does, where that is less than the `goal`: "stay conscious". Luck is offered for that. */
  saves?: string | undefined;
  /** What the roller suffers if this result stands, for the Keep button: "take 3 Stun damage". */
  ifKept?: ((result: number) => string | undefined) | undefined;
  /** Why it is rolled, in place of a title that is a term of the rules, at the head of a prompt. */
  plight?: string | undefined;
  /** The result below which Karma or Edge is offered, where a bare success gains nothing. */
  enough?: number | undefined;
  /** It is rolled against this person's roll in the same step. */
  against?: { who: Person<T>; winsTies: boolean } | undefined;
  /** A spotter's help waits for another roll, since a crew helps with this one in a way of its own. */
  noTeamwork?: boolean | undefined;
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
  uses?: readonly T['field'][] | undefined;
}

type BareAsk<T extends Types> = Omit<RollAsk<T>, 'uses'> & { uses: undefined };

/**
 * An ask with room for every key. The rolls of every turn start from this and are filled in by assignment, since to
 * spread an object and add a key to it is among the slowest things that V8 does.
 */
export function rollAsk<T extends Types, Kind extends Check>(
  who: Person<T>,
  title: string,
  check: Kind,
): BareAsk<T> & { check: Kind } {
  const none = undefined;
  // biome-ignore format: a list of names
  return {
    kind: 'roll', who, title, check, target: none, detail: none, weapon: none, subject: none, purpose: none, at: none,
    pool: none, needs: none, goal: none, worth: none, stakes: none, saves: none, ifKept: none, plight: none,
    enough: none, against: none, noTeamwork: none, unmodified: none, routine: none, brief: none, noLuck: none,
    notes: none, risks: none, uses: none,
  };
}

/** The roll of bookkeeping such as initiative. */
export function routineAsk<T extends Types>(who: Person<T>, title: string, check: Check): BareAsk<T> {
  const ask = rollAsk(who, title, check);
  ask.routine = true;
  return ask;
}

export interface Choice {
  choice: string;
  pool: number;
}

export interface ChoiceOption {
  id: string;
  label: string;
  /** What it does for the chooser, where the label is a term of the rules. */
  gain?: string | undefined;
  /** Of what the label says. It is worked out only for a button. */
  chance?: (() => number | undefined) | undefined;
  /** It finishes "80% to ...", where the label also names a risk that the chance could be taken for. */
  chanceTo?: string | undefined;
}

export interface ChooseAsk<T extends Types = Types> {
  kind: 'choose';
  /** The GM, if absent. */
  who?: Person<T> | undefined;
  title: string;
  options: readonly ChoiceOption[];
  /** The option that a good player would pick, whose button comes first. The default is that of `fallback`. */
  advised?: (() => string) | undefined;
  /** The options are a select with this placeholder, and not buttons. */
  menu?: string | undefined;
  /** Finer answers that get no button. An action gives them, and so may `fallback` and `repeat`. */
  variants?: readonly string[] | undefined;
  /** Pool dice chosen along with it. They are not spent until a roll spends them. */
  pool?: PoolOffer | undefined;
  /** Nobody may learn the answer before the step resolves. */
  sealed?: boolean | undefined;
  /** What an NPC answers, and anyone who is skipped. */
  fallback: Choice;
  /** A standing order answers it with the fallback. */
  standing?: boolean | undefined;
  /** Their answer of the turn before, offered as one tap. */
  repeat?: Choice | undefined;
}

/** A step asks each person at most once. */
export type Ask<T extends Types = Types> = RollAsk<T> | ChooseAsk<T>;

/** A roll that stands. The step says what came of it by adding to `outcome`. */
export interface Rolled<T extends Types = Types> {
  who: Person<T>;
  roll: Roll;
  pool: number;
  outcome: (T['fact'] | CommonFact)[];
  /** Gives the GM a button that calls for this test of the roller. */
  offer?: { label: string; test: 'drive' | 'crash' } | undefined;
}

export const CRASH_IT = { label: 'Crash it', test: 'crash' } as const;
