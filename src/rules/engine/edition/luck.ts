import type { Check } from '../../dice/check.ts';
import type { Dice } from '../../dice/dice.ts';
import type { Roll } from '../../dice/result.ts';
import type { Possible } from '../../dice/throws.ts';
import type { Result } from '../../refusal.ts';
import type { Chase, Person, Types, Values } from '../chase/model.ts';
import type { OptionChoice } from './actions.ts';
import type { RollAsk } from './asks.ts';

export interface LuckOffer {
  id: string;
  label: string;
  cost: number;
  /** The point is lost for good, so nothing spends it unasked. */
  burns?: boolean;
  apply(roll: Roll, dice: Dice): Roll;
  /** What `apply` can make of the roll, with the chance of each. */
  odds(roll: Roll): Possible[];
}

/** Karma or Edge. */
export interface Luck<T extends Types = Types> {
  name: string;
  /** The key of the field that counts the points spent. */
  spentField: string;
  /** Points left. */
  points(person: Person<T>): number;
  /** Takes a point away for good. */
  burn?(person: Person<T>): void;
  /** What may be done about a roll, the best first. The engine drops those that cannot be paid for. */
  offers(person: Person<T>, roll: Roll, needed?: number): LuckOffer[];
  /** The `rollOptions` that this person could spend ahead of a roll, for the private panel. */
  ahead?(person: Person<T>): OptionChoice['variants'];
  /** Applies the `rollOptions` that change a check before it is rolled. */
  before(chase: Chase<T>, ask: RollAsk<T>, check: Check, options: Values): Result<{ check: Check; cost: number }>;
}
