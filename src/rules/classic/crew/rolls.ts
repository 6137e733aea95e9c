/** What the crew's rows share in SR2 and SR3. */

import { terms } from '../../dice/check.ts';
import type { Chase, Seat } from '../../engine/chase/model.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { CrewTest } from '../../engine/edition/crew.ts';
import { isDown, woundPart } from '../combat/monitor.ts';
import type { Classic } from '../types.ts';

/** A pursuer this near is caught by what is dropped or thrown. That is our ruling. */
export const CLOSE_METERS = 50;

const AVERAGE_TARGET = { label: 'Average', value: 4 };

export function classicTest<T extends Classic>(_: Chase<T>, { person }: Seat<T>, test: CrewTest): RollAsk<T> {
  const { title, page, dice, difficulty: [base = AVERAGE_TARGET, ...modifiers] = [] } = test;
  const target = terms(base, ...modifiers, woundPart(person.track));
  return { kind: 'roll', who: person, subject: 'person', title, check: { kind: 'target', page, dice, target } };
}

export function isSeatDown({ person }: Seat<Classic>): boolean {
  return isDown(person.track);
}
