/** What a rung of the ladder has changed, for the GM. */

import type { CommonFactOf } from '../../rules/engine/chase/facts.ts';
import { showValue } from '../../rules/engine/chase/values.ts';
import type { Aspect } from '../../rules/engine/ladder/stored.ts';
import { kebab, list } from '../../rules/words.ts';
import type { Names } from './names.ts';

const CHANGES: Record<Aspect, { weaker: string; stronger: string }> = {
  driving: { weaker: 'worse drivers', stronger: 'better drivers' },
  fighting: { weaker: 'worse fighters', stronger: 'better fighters' },
  nerve: { weaker: 'less nerve', stronger: 'more nerve' },
  speed: { weaker: 'slower vehicles', stronger: 'faster vehicles' },
  protection: { weaker: 'less protection', stronger: 'more protection' },
  start: { weaker: 'a worse start', stronger: 'a better start' },
};

export function rungText({ rung, aspects, example, leftOut, added }: CommonFactOf<'rung'>, names: Names): string {
  if (rung === 0) return 'The opposition is as it was cast again';
  const way = rung < 0 ? 'weaker' : 'stronger';
  const changes = list(aspects.map((aspect) => CHANGES[aspect][way]));
  const figures = example?.moved.map(
    ({ key, was, now }) => `${kebab(key)} ${showValue(was ?? false)} → ${showValue(now)}`,
  );
  return [
    `The opposition is ${way} than it was cast${changes && `, with ${changes}`}`,
    example && `${names.of(example.vehicle)}, for one: ${figures?.join(', ')}`,
    leftOut.length > 0 && `Left out: ${names.list(leftOut)}`,
    added.length > 0 && `Added: ${list(added.map(({ vehicle, turn }) => `${names.of(vehicle)} in turn ${turn}`))}`,
  ]
    .filter(Boolean)
    .join('. ');
}
