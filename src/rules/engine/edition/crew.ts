/** What an edition says about `/crew`: its spells, powers and other actions as rows, and the rolls that they share. */

import type { Part } from '../../dice/check.ts';
import type { Result } from '../../refusal.ts';
import type { CrewOptions } from '../chase/common-steps.ts';
import type { CommonFact } from '../chase/facts.ts';
import type { Id } from '../chase/kinds.ts';
import type { AnyStep, Chase, Seat, Types, Vehicle } from '../chase/model.ts';
import type { ActionRule, Cost, CrewActionName, OptionChoice, Shape } from './actions.ts';
import type { RollAsk, Rolled, Thrown } from './asks.ts';
import type { Tip } from './topic.ts';

/** Stands in for the page of a roll that no book has, or whose page we have not seen. */
export const OUR_RULING = "Wheelman's ruling";

/** One use of a row: who, on whom, and with which options. */
export interface CrewAct<T extends Types = Types> {
  rules: CrewRules<T>;
  chase: Chase<T>;
  seat: Seat<T>;
  /** A vehicle or a person, as the row's `aim` says. With no `aim` it is the actor's own vehicle. */
  target: Id;
  /** The target's seat. For a vehicle that is its driver's. */
  targetSeat: Seat<T>;
  options: CrewOptions;
}

/** How a row's rolls came out. A roll that was not made counts as 0. */
export interface CrewResult<T extends Types = Types> {
  own: Rolled<T> | undefined;
  rival: Rolled<T> | undefined;
  hits: number;
  rivalHits: number;
  /** The row `succeeds`, or it has `effects`. */
  worked: boolean;
  /** Says what came of it: with the first roll, or by itself if there was none. */
  tell(fact: T['fact'] | CommonFact): void;
}

/** What the `crew` step plays. By itself it is a follow-up that another row queues, such as Drain. */
export interface CrewRow<T extends Types = Types> {
  /** Queued steps are stored with it, so no two rows of an edition share one, and it is never changed. */
  name: string;
  /** In a follow-up it may be anyone's roll. */
  roll?(act: CrewAct<T>): RollAsk<T> | undefined;
  /** It wins a tie, unless `roll` has an `against` that says otherwise. */
  opposes?(act: CrewAct<T>): RollAsk<T> | undefined;
  /** The steps that these dice bring about, or none if it fails. Odds read it too, so it must change nothing. */
  effects?(act: CrewAct<T>, thrown: Thrown): AnyStep<T>[];
  /**
   * It finishes "61% to ...". The engine works out the chance that any of `effects` takes hold: that there is one, and
   * that whoever then rolls against it fails. A `goal` on the roll takes its place.
   */
  promise?: string;
  /** For a promise that `effects` do not show, since `after` makes it good: whether these dice keep it. */
  succeeds?(act: CrewAct<T>, thrown: Thrown): boolean;
  /** Counts the price and tells the outcome, whether it worked or not. Its steps are played after `effects`. */
  after?(act: CrewAct<T>, result: CrewResult<T>): AnyStep<T>[] | undefined;
}

/** An `enemy` is in sight, and a `friend` is on the actor's side: their own vehicle unless they name another. */
export type Aim = 'enemy' | 'enemy person' | 'friend' | 'friend person' | 'anyone';

/** A row that a seat can choose, such as a spell. Its `name` is the word that picks it. */
export interface CrewChoice<T extends Types = Types> extends CrewRow<T> {
  /** The words ahead of the target's name. The default is "Ice Sheet on", or the name alone with no `aim`. */
  label?: string;
  aim?: Aim;
  cost: Cost;
  /** A label, a detail after the target's name or a cost that depends on the act. */
  vary?(act: CrewAct<T>): { label?: string; detail?: string; cost?: Cost };
  /** It counts against the edition's limit on attacks from a vehicle. */
  attack?: boolean;
  /** Whether this seat has it at all, as a spell that they know. If not, `may` must refuse, and say why. */
  known?(seat: Seat<T>): boolean;
  /** Sensible values for the options that were left out, such as Force. */
  defaults?(act: CrewAct<T>): CrewOptions;
  may?(act: CrewAct<T>): Result<void>;
  /**
   * Roughly what it gains, its chance and its price considered. NPCs and forecasts ask at every action, so it uses no
   * exact odds. 1 takes an enemy out for certain, a fair shot is about 0.12, and 0 keeps it off the buttons.
   */
  worth(act: CrewAct<T>): number;
  /** Why an NPC does it, in a few words that name nobody. */
  reason: string;
}

/** A subcommand of `/crew`. */
export interface CrewAction<T extends Types = Types> {
  summary: string;
  tip: Tip;
  /** The option that names the row, if there are several. Left out, the best row is played. */
  pick?: string;
  /** Besides `pick` and `target`. */
  options: Shape;
  /** None of its rows makes a roll. */
  noRoll?: boolean;
  rows: readonly CrewChoice<T>[];
  followUps?: readonly CrewRow<T>[];
  /** Who may use it at all. It is asked of every seat at every action, so it only looks at a stat. */
  able(seat: Seat<T>): boolean;
  /** Why they may not, and the way forward. */
  unable(seat: Seat<T>): string;
  choice?(chase: Chase<T>, seat: Seat<T>): OptionChoice;
  /** What the board says of a seat that is `able`, such as the services that it is owed. A ping is not `full`. */
  status?(chase: Chase<T>, seat: Seat<T>, full?: boolean): string | undefined;
}

/** A person's own test. The edition adds their wounds and the like. */
export interface CrewTest {
  title: string;
  page: string;
  dice: Part[];
  /** Its target number in SR2 and SR3, and its threshold in SR5. */
  difficulty?: Part[] | undefined;
  /** Only SR5 has one. */
  limit?: Part[] | undefined;
}

export interface CrewRules<T extends Types = Types> {
  /** One that has the name of an action of the edition's is no subcommand: that action plays it. */
  actions: Readonly<Partial<Record<CrewActionName | 'shoot', CrewAction<T>>>>;
  /** Gives each of those actions what the edition gives its own. */
  adapt?(rule: ActionRule<T>): ActionRule<T>;

  /** Refuses someone who is in no state to act. */
  requireCanAct(chase: Chase<T>, seat: Seat<T>): Result<void>;
  isDown(seat: Seat<T>): boolean;
  /** The opponents that a vehicle can see, the nearest first. */
  inSight(chase: Chase<T>, vehicle: Vehicle<T>): Vehicle<T>[];
  /** Within Short range, or 50 m. */
  isClose(chase: Chase<T>, one: Vehicle<T>, other: Vehicle<T>): boolean;
  isMoving(chase: Chase<T>, vehicle: Vehicle<T>): boolean;
  /** It is moving, on wheels or tracks. */
  isRolling(chase: Chase<T>, vehicle: Vehicle<T>): boolean;
  test(chase: Chase<T>, seat: Seat<T>, test: CrewTest): RollAsk<T>;
  /** A forced test that is a crash if it fails. Only SR5 has a `threshold`. */
  crashTest(chase: Chase<T>, vehicle: Vehicle<T>, threshold: number): AnyStep<T>;

  /** Refuses an attack that the edition's limit leaves no room for. */
  requireAttack?(chase: Chase<T>, seat: Seat<T>): Result<void>;
  /** Why an attack needs a GM's leave now. */
  barAttack?(chase: Chase<T>, seat: Seat<T>): T['fact'] | undefined;
  /** Called for every roll that stands, before its step resolves. It may change the roll, and says why. */
  rolled?(chase: Chase<T>, ask: RollAsk<T>, rolled: Rolled<T>): CommonFact | undefined;
  /** What turns a failed hazard test into the safe way, once. */
  guard?:
    | {
        holds(chase: Chase<T>, vehicle: Vehicle<T>): boolean;
        spend(chase: Chase<T>, vehicle: Vehicle<T>): CommonFact | undefined;
      }
    | undefined;
  /** Counts an attack that has been made. */
  attacked?(chase: Chase<T>, seat: Seat<T>, target: Vehicle<T>): void;
}
