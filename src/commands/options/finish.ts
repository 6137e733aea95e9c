import type { Finish } from '../../rules/engine/chase/model.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { quote } from '../../rules/words.ts';
import { readQuantity, readWhole, UNITS } from './quantities.ts';

const BOUNDS = {
  turns: { unit: UNITS.turns, least: 1, most: 1000 },
  meters: { unit: UNITS.meters, least: 1, most: LIMITS.meters },
};

/** "6 turns", "2000 m" or "1 mile". A bare number could be turns or metres. */
export function readFinish(text: string): Result<Finish> {
  const quantity = readQuantity(text, UNITS.none);
  if (refused(quantity)) return quantity;
  const of = quantity?.unit.of;
  if (of !== 'time' && of !== 'length')
    return refuse(`finish needs a number and its unit, such as "6 turns" or "2000 m", not ${quote(text)}.`);
  const unit = of === 'time' ? 'turns' : 'meters';
  const amount = readWhole(text, BOUNDS[unit], 'finish');
  return refused(amount) ? amount : { unit, amount };
}

export function suggestFinish(typed: string): string[] {
  const number = /^\d+(?:[.,]\d+)?/.exec(typed)?.[0];
  if (!number) return ['6 turns', '10 turns', '1000 m', '2000 m'];
  return ['turns', 'm', 'km', 'miles'].map((unit) => `${number} ${unit}`).filter((text) => !refused(readFinish(text)));
}
