import type { Result } from '../../refusal.ts';
import type { EffectOf } from '../chase/effects.ts';
import type { Id } from '../chase/kinds.ts';
import type { AnyStep, Chase, Types, Vehicle } from '../chase/model.ts';

/**
 * What each effect means in an edition's terms. Each of these changes nothing: it gives the steps that play the
 * effect, or refuses where it cannot apply. Help, hindrance and a drone's stance are the engine's own.
 */
export interface EffectRules<T extends Types = Types> {
  /** A forced test of the vehicle's driver. It costs no action. */
  test(chase: Chase<T>, vehicle: Vehicle<T>, test: EffectOf<'test'>): Result<AnyStep<T>[]>;
  /** A damage code, as people type it, for the vehicle or the person with this id to resist. */
  damage(chase: Chase<T>, target: Id, code: string): Result<AnyStep<T>[]>;
  /** These vehicles all gain so many steps of ground at once, or lose them if it is negative. */
  ground(chase: Chase<T>, vehicles: Vehicle<T>[], steps: number): Result<AnyStep<T>[]>;
  /** The locks on this vehicle break, or its opponents lose sight of it. */
  contact(chase: Chase<T>, vehicle: Vehicle<T>, breaks: EffectOf<'contact'>['breaks']): Result<AnyStep<T>[]>;
  /** Its engine dies. */
  stop(chase: Chase<T>, vehicle: Vehicle<T>): Result<AnyStep<T>[]>;
}
