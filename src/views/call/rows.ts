/** Fits the buttons of everyone who is awaited into one message. */

import { type Button, buttonRow, MOST, type Row } from '../message.ts';
import { clip } from '../text.ts';

/** The last row is left to Details and the GM's buttons. */
export const CALL_ROWS = MOST.rows - 1;
const NAME_ROOM = 20;

/** One person's buttons. */
export interface Hand {
  name: string;
  /** The best first. */
  taps: readonly Button[];
  /** They end a row of the person's own, and so need no name. */
  extras?: readonly Button[];
}

export function rowsOf(buttons: readonly Button[]): Row[] {
  const rows = Math.ceil(buttons.length / MOST.buttons);
  return Array.from({ length: rows }, (_, row) => buttonRow(buttons.slice(row * MOST.buttons))).flat();
}

function named(name: string, tap: Button): Button {
  return { ...tap, label: clip(`${clip(name, NAME_ROOM)}: ${tap.label}`, MOST.buttonLabel) };
}

/** How many taps each of so many people can have. */
export function tapsEach(people: number, rows = CALL_ROWS): number {
  return people <= rows ? MOST.buttons : Math.max(1, Math.floor((rows * MOST.buttons - 1) / people));
}

function namedTaps({ name, taps, extras = [] }: Hand): Button[] {
  return (taps.length > 0 ? taps : extras.slice(0, 1)).map((tap) => named(name, tap));
}

/**
 * A row each while there are rows enough. After that each has as many of their best buttons as fit, and `shared` opens
 * the rest in private for whoever presses it.
 */
export function handRows(hands: readonly Hand[], shared: Button, rows = CALL_ROWS, alone = hands.length === 1): Row[] {
  if (alone) return rowsOf(hands.flatMap(({ taps, extras = [] }) => [...taps, ...extras])).slice(0, rows);
  if (hands.length <= rows) {
    return hands.flatMap((hand) =>
      buttonRow([...namedTaps(hand), ...(hand.extras?.slice(hand.taps.length > 0 ? 0 : 1) ?? [])]),
    );
  }
  const taps = hands.flatMap((hand) => namedTaps(hand).slice(0, tapsEach(hands.length, rows)));
  return rows > 0 ? rowsOf([...taps.slice(0, rows * MOST.buttons - 1), shared]) : [];
}
