/** Damage that is yet to be resisted, by a vehicle or by a person. */

import type { Part } from '../../dice/check.ts';
import type { Goal } from '../../engine/edition/asks.ts';
import { CRASH, PAGES } from '../data/tables.ts';
import type { Ask } from '../dice/checks.ts';
import type { Blow } from '../schema/steps.ts';
import type { Step, Vehicle } from '../schema.ts';

export function collisionBlow(dv: number, cause: 'crash' | 'ram'): Blow {
  return { dv, ap: CRASH.ap, type: 'physical', cause };
}

/** Everyone aboard faces the full DV of a collision, and then keeps their nerve or not (SR5 p. 201). */
export function occupantsSuffer({ id }: Vehicle, blow: Blow): Step[] {
  return [
    { kind: 'injury', target: id, blow },
    { kind: 'composure', vehicle: id },
  ];
}

/** AP cannot take Armor below 0. */
export function apPart(armor: number, ap: number): Part {
  return { label: 'AP', value: Math.max(ap, -armor) };
}

export function pageOf({ cause }: Blow): string {
  return cause === 'shot' ? PAGES.attacks : PAGES.crash;
}

/** What a roll to resist this DV is for. */
export function resisting(dv: number): Pick<Ask, 'goal' | 'worth' | 'stakes' | 'unmodified'> {
  const goal: Goal = { what: 'take no damage', chance: ({ result }) => result >= dv };
  return { goal, worth: (hits) => Math.min(hits, dv), stakes: 'harm', unmodified: true };
}
