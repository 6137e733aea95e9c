import type { CheckOf } from '../../dice/check.ts';
import type { Subject } from '../../engine/chase/events.ts';
import type { Person, Types } from '../../engine/chase/model.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { Classic } from '../types.ts';
import { type DamageCode, MONITOR_BOXES, showCode, successesToShrugOff } from './monitor.ts';

/** A person's test against an impact. Once their Physical monitor is full, no Karma can change the outcome. */
export function bodilyAsk<T extends Classic>(ask: RollAsk<T>): RollAsk<T> {
  return { ...ask, noLuck: ask.who.track.physical === MONITOR_BOXES, uses: ['driverBody', 'driverArmor'] };
}

/** A Damage Resistance Test. It succeeds by staging the damage down to nothing, and takes no lasting modifier. */
export function resistanceAsk<T extends Types>(
  who: Person<T>,
  subject: Subject,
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
