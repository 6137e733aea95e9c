/** What is said both before a roll, as a note, and after it, as a fact. */

import { count } from '../../words.ts';
import type { FactOf } from '../facts.ts';

export function crashDv({ body, assumed }: { body: number; assumed: boolean }): string {
  return `DV ${body}${assumed ? ' (Body assumed)' : ''}`;
}

export function limitNote({ spare, working }: FactOf<'sr5-limit-too-low'>): string {
  const [limit, threshold] = working
    ? [`Limit ${working.limit}`, `threshold ${working.threshold}`]
    : ['The limit', 'the threshold'];
  return `${limit} ${spare ? 'leaves no hit to spare over' : 'cannot reach'} ${threshold}: only Edge (Push the Limit) can`;
}

export function knockoutNote(hits: number): string {
  return `Staying conscious takes ${count(hits, 'hit')}`;
}
