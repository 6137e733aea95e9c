import type { CheckOf } from '../dice/check.ts';
import type { Person, Types } from '../engine/model.ts';
import type { RollAsk } from '../engine/steps.ts';
import { type DamageCode, showCode, successesToShrugOff } from './monitor.ts';

/** A Damage Resistance Test. It succeeds by staging the damage down to nothing, and takes no lasting modifier. */
export function resistanceAsk<T extends Types>(
  who: Person<T>,
  subject: string,
  code: DamageCode,
  check: Omit<CheckOf<'target'>, 'kind'>,
): RollAsk<T> {
  return {
    kind: 'roll',
    who,
    subject,
    title: `Resist ${showCode(code)}`,
    check: { kind: 'target', ...check },
    needs: successesToShrugOff(code.level),
    unmodified: true,
  };
}
