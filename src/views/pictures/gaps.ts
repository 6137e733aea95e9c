import { showGap } from '../../rules/classic/driving/gaps.ts';
import type { Board } from '../../rules/engine/edition/board.ts';
import type { Point } from './canvas.ts';

/** A few metres should not look like the whole road. */
const LEAST_SPAN_METERS = 50;

/** The least and greatest `behind` that a picture has to make room for. */
export function gapRange(gaps: readonly number[], bands: Board['bands'], leastSpan = LEAST_SPAN_METERS): Point {
  if (bands) return [0, bands.length - 1];
  const least = gaps.reduce((a, b) => Math.min(a, b), 0);
  return [least, gaps.reduce((a, b) => Math.max(a, b), least + leastSpan)];
}

/** "70 m behind", or the name of the range. */
export function gapWords(behind: number, bands: Board['bands']): string {
  return bands?.[behind] ?? showGap(Math.round(behind));
}
