/** What is said both before a roll, as a note, and after it, as a fact. */

import { count } from '../../words.ts';
import type { FactOf } from '../facts.ts';

/** With more dice a critical glitch comes less than once in 70 rolls, which is not worth a warning. */
const MOST_DICE_WARNED_OF = 3;

export function isGlitchLikely(dice: number): boolean {
  return dice <= MOST_DICE_WARNED_OF;
}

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
