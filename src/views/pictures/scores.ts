/** Scores as stacked bars: what adds to a score runs right of the zero line, and what takes away runs left. */
import type { Part } from '../../rules/dice/check.ts';
import type { BoardRow } from '../../rules/engine/edition/board.ts';
import { hue, INK, type Pen, type Point, scale } from './canvas.ts';

export type Score = NonNullable<BoardRow['score']>;

const BAR_HEIGHT = 10;
const TOTAL_WIDTH = 22;
/** The sides have the first two colours. */
const FIRST_HUE = 2;

const sumOf = (parts: readonly Part[], sign: number): number =>
  parts.reduce((sum, { value }) => (Math.sign(value) === sign ? sum + value : sum), 0);

/** Each part has a texture as well as a colour: solid, striped, hollow, split, dotted. */
export function drawSwatch(pen: Pen, [x, middle]: Point, width: number, part: number): void {
  const top = middle - BAR_HEIGHT / 2;
  const texture = part % 5;
  pen.box([x, top], width, BAR_HEIGHT, texture === 3 ? INK.text : hue(FIRST_HUE + part));
  if (texture === 2 && width > 3) pen.box([x + 1.5, top + 1.5], width - 3, BAR_HEIGHT - 3, INK.paper);
  if (texture === 3) pen.box([x, middle - 1], width, 2, INK.paper);
  for (let at = 2; at < width - 1; at += 3) {
    if (texture === 1) pen.box([x + at, top], 1, BAR_HEIGHT, INK.paper);
    if (texture === 4) pen.box([x + at - 0.5, middle - 1], 1.5, 2, INK.paper);
  }
}

/** The labels of all the parts, in the order that gives each its texture. */
export function partLabels(scores: readonly Score[]): string[] {
  const fullestFirst = scores.toSorted((a, b) => b.parts.length - a.parts.length);
  return [...new Set(fullestFirst.flatMap(({ parts }) => parts.map(({ label }) => label)))];
}

/** Gives a function that draws one of these scores between `left` and `right`, all on one scale. */
export function scoreBars(pen: Pen, scores: readonly Score[], [left, right]: Point): (score: Score, y: number) => void {
  const labels = partLabels(scores);
  const least = Math.min(0, ...scores.map(({ parts }) => sumOf(parts, -1)));
  const most = Math.max(0, ...scores.map(({ parts }) => sumOf(parts, 1)));
  const xOf = scale([least, most], [left, right - TOTAL_WIDTH]);
  return ({ total, parts }, y) => {
    let [low, high] = [0, 0];
    for (const { label, value } of parts) {
      const from = value < 0 ? low + value : high;
      if (value < 0) low += value;
      else high += value;
      const width = xOf(from + Math.abs(value)) - xOf(from);
      if (width > 0) drawSwatch(pen, [xOf(from) + 0.5, y], Math.max(0.5, width - 1), labels.indexOf(label));
    }
    pen.box([xOf(0) - 0.5, y - 8], 1, 16, INK.text);
    pen.text(`${total}`, [right, y], { size: 13, bold: true, color: INK.text, align: 'right' });
  };
}
