/** What the crew's rows share in SR2 and SR3. */

import { addParts, targetCheck } from '../../dice/check.ts';
import type { Chase, Seat } from '../../engine/chase/model.ts';
import { type RollAsk, rollAsk } from '../../engine/edition/asks.ts';
import type { CrewTest } from '../../engine/edition/crew.ts';
import { isDown, woundPart } from '../combat/monitor.ts';
import type { Classic } from '../types.ts';

/** A pursuer this near is caught by what is dropped or thrown. That is our ruling. */
export const CLOSE_METERS = 50;

const AVERAGE_TARGET = { label: 'Average', value: 4 };

export function classicTest<T extends Classic>(_: Chase<T>, { person }: Seat<T>, test: CrewTest): RollAsk<T> {
  const { title, page, dice, difficulty = [] } = test;
  const target = difficulty.filter(({ value }, place) => place === 0 || value !== 0);
  if (target.length === 0) target.push(AVERAGE_TARGET);
  const ask = rollAsk(person, title, targetCheck(page, dice, addParts(target, woundPart(person.track))));
  ask.subject = 'person';
  return ask;
}

export function isSeatDown({ person }: Seat<Classic>): boolean {
  return isDown(person.track);
}
