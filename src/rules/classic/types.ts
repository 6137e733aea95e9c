/**
 * The types of the rules that serve both SR2 and SR3. Such a rule names only shared steps, facts and fields, and the
 * compiler checks that an edition has them at the place where that edition takes the rule into its tables.
 */

import type { Id } from '../engine/chase/kinds.ts';
import type { Chase, Seat, Step, Types, Values } from '../engine/chase/model.ts';
import type { ActionRule, Plan } from '../engine/edition/actions.ts';
import type { RollAsk } from '../engine/edition/asks.ts';
import type { Resolution } from '../engine/edition/edition.ts';
import type { Result } from '../refusal.ts';
import type { Wounds } from './combat/monitor.ts';
import type { ClassicFact } from './facts.ts';

/** What SR2 and SR3 have in common. */
export interface Classic extends Types {
  vehicleTrack: { driverless?: boolean | undefined };
  personStats: { skill: number; karma: number; body: number };
  personTrack: Wounds & { overflow?: number | undefined };
}

/** The fields that a shared roll may rest on. */
type ClassicField = 'driverBody' | 'driverArmor' | 'ballistic';

export interface ClassicAsk<T extends Types> extends Omit<RollAsk<T>, 'uses'> {
  uses?: readonly ClassicField[];
}

export interface ClassicPlan<S extends Step> extends Pick<Plan, 'label' | 'detail' | 'cost'> {
  target?: Id | undefined;
  steps: S[];
  barred?: ClassicFact | undefined;
}

export interface ClassicAction<S extends Step, Options extends Values = Values>
  extends Pick<ActionRule, 'summary' | 'options' | 'rolls'> {
  plan(chase: Chase<Classic>, seat: Seat<Classic>, options: Options): Result<ClassicPlan<S>>;
}

/** A step that asks nothing. `Next` are the steps that may follow it. */
export interface ClassicStep<T extends Types, S extends Step, Next extends Step = never> {
  resolve(resolution: Resolution<T, S> & { say(fact: ClassicFact): void }): Next[];
}
