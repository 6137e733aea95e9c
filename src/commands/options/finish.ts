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

/** A finish that is further off by "2 turns" or "500 m", or with a `sign` of -1 nearer. A bare number has its unit. */
export function moveFinish(was: Finish | undefined, size: string, sign: number): Result<Finish> {
  if (!was) return refuse('This chase has no finish to move. Give one without a sign, such as "6 turns".');
  const bounds = BOUNDS[was.unit];
  const by = readWhole(size, bounds, 'A change of finish');
  if (refused(by)) return by;
  const amount = readWhole(`${was.amount + sign * by}`, bounds, 'finish');
  return refused(amount) ? amount : { unit: was.unit, amount };
}

export function suggestFinish(typed: string): string[] {
  const number = /^\d+(?:[.,]\d+)?/.exec(typed)?.[0];
  if (!number) return ['6 turns', '10 turns', '1000 m', '2000 m'];
  return ['turns', 'm', 'km', 'miles'].map((unit) => `${number} ${unit}`).filter((text) => !refused(readFinish(text)));
}
