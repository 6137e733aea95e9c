/** Help and hindrance while they run: which rolls they bear on, and when they run out. */

import { normalizeName } from '../../matching.ts';
import type { RollAsk } from '../edition/asks.ts';
import type { Running } from './effects.ts';
import type { Chase } from './model.ts';
import { seatOf } from './roster.ts';

/** Whether two are the same effect on the same rolls. Such do not stack. */
export function isTwin(one: Running, { holder, label, on }: Pick<Running, 'holder' | 'label' | 'on'>): boolean {
  return one.holder === holder && one.on === on && normalizeName(one.label) === normalizeName(label);
}

/** Of twins that different people keep up, as two jammers do Noise, only the strongest counts. */
export function strongest(effects: readonly Running[]): Running[] {
  return effects.filter(
    (one, at) =>
      !one.keeping ||
      effects.every((other, place) => {
        const lead = Math.abs(one.help) - Math.abs(other.help) || place - at;
        return lead >= 0 || !isTwin(one, other);
      }),
  );
}

/** The running effects that count in this roll. */
export function effectsOn(chase: Chase, { who, purpose, at, noTeamwork }: RollAsk): Running[] {
  if (chase.effects.length === 0) return [];
  const { vehicle } = seatOf(chase, who);
  const counted = noTeamwork ? chase.effects.filter(({ teamwork }) => !teamwork) : chase.effects;
  const bearing = counted.filter(({ holder, on, keeping }) =>
    on === 'sight'
      ? holder === at && (keeping?.fooled?.includes(vehicle.id) ?? true)
      : (on === purpose || (purpose === 'attacks' && keeping?.andAttacks === true)) &&
        (holder === vehicle.id || holder === who.id),
  );
  return bearing.length > 1 ? strongest(bearing) : bearing;
}

/** The running effects that are left once this roll has been made. */
export function effectsAfter(chase: Chase, ask: RollAsk): Running[] {
  const used = effectsOn(chase, ask).filter(({ until }) => until === 'roll');
  return used.length === 0 ? chase.effects : chase.effects.filter((effect) => !used.includes(effect));
}

/** Ends the running effects that `over` picks, and gives them. */
export function endEffects(chase: Chase, over: (effect: Running) => boolean): Running[] {
  const ended = chase.effects.filter(over);
  if (ended.length > 0) chase.effects = chase.effects.filter((effect) => !ended.includes(effect));
  return ended;
}
