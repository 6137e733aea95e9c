/** Scores as stacked bars: what adds to a score runs right of the zero line, and what takes away runs left. */
import type { Part } from '../../rules/dice/check.ts';
import type { BoardRow } from '../../rules/engine/edition/board.ts';
import type { Place } from '../chase/places.ts';
import { hue, INK, MARGIN, type Pen, type Point, scale, WIDTH } from './canvas.ts';

export type Score = NonNullable<BoardRow['score']>;

const BAR_HEIGHT = 10;
const ROW_HEIGHT = 13;
const HEAD_HEIGHT = 16;
const TOTAL_WIDTH = 22;
const NAME_WIDTH = 110;
const EARNS_WIDTH = 42;
/** The board's text has the rest. */
const MOST_ROWS = 6;
/** The sides have the first two colours. */
const FIRST_HUE = 2;

const sumOf = (parts: readonly Part[], sign: number): number =>
  parts.reduce((sum, { value }) => (Math.sign(value) === sign ? sum + value : sum), 0);

/** Each part has a texture as well as a colour: solid, striped, hollow, split, dotted. */
function drawSwatch(pen: Pen, [x, middle]: Point, width: number, part: number): void {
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
    pen.box([xOf(0) - 0.5, y - ROW_HEIGHT / 2], 1, ROW_HEIGHT, INK.text);
    pen.text(`${total}`, [right, y], { size: 12, bold: true, color: INK.text, align: 'right' });
  };
}

function drawKey(pen: Pen, labels: readonly string[], y: number): void {
  let x = WIDTH - MARGIN;
  for (const [part, label] of [...labels.entries()].reverse()) {
    x -= pen.text(label, [x, y], { size: 10, align: 'right' }) + 12;
    drawSwatch(pen, [x, y], 10, part);
    x -= 6;
  }
}

/** The leaderboard of scores, best first, under a heading and a key. With no scores it takes no room. */
export function scoreTable(
  heading: string,
  places: readonly Place[],
): { height: number; draw(pen: Pen, top: number): void } {
  const scored = places.flatMap(({ row: { score }, vehicle: { name } }) => (score ? { name, score } : []));
  const shown = scored.sort((a, b) => b.score.total - a.score.total).slice(0, MOST_ROWS);
  if (shown.length === 0) return { height: 0, draw: () => undefined };
  const scores = shown.map(({ score }) => score);
  const labels = partLabels(scores);
  // More parts than usual need a line of their own.
  const keyHeight = labels.length > 4 ? ROW_HEIGHT : 0;
  return {
    height: HEAD_HEIGHT + keyHeight + shown.length * ROW_HEIGHT,
    draw(pen, top) {
      const title = scored.length > shown.length ? `${heading}, top ${shown.length}` : heading;
      pen.text(title, [MARGIN, top + 9], { size: 11, bold: true, color: INK.text });
      drawKey(pen, labels, top + 9 + keyHeight);
      const drawBar = scoreBars(pen, scores, [MARGIN + NAME_WIDTH + 4, WIDTH - MARGIN - EARNS_WIDTH]);
      for (const [at, { name, score }] of shown.entries()) {
        const y = top + HEAD_HEIGHT + keyHeight + (at + 0.5) * ROW_HEIGHT;
        pen.name(undefined, name, [MARGIN, y], { room: NAME_WIDTH });
        drawBar(score, y);
        pen.text(score.earns ?? '', [WIDTH - MARGIN, y], { align: 'right' });
      }
    },
  };
}
