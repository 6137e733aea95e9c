/** The leaderboard's picture: a lane for each vehicle, so that those at one spot never cover each other. */

import type { Viewer } from '../../rules/engine/chase/events.ts';
import type { Vehicle } from '../../rules/engine/chase/model.ts';
import { isIn, vehicleById } from '../../rules/engine/chase/roster.ts';
import type { Board, BoardRow } from '../../rules/engine/edition/board.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { capital } from '../../rules/words.ts';
import { clip } from '../text.ts';
import { hue, INK, MARGIN, type Pen, type Picture, type Point, paint, scale, WIDTH } from './canvas.ts';
import { gapRange, gapWords } from './gaps.ts';
import { drawSwatch, partLabels, scoreBars } from './scores.ts';

const MARKS = ['fleeing', 'pursuing', 'racing', 'out'] as const;
type Lane = BoardRow & Pick<Vehicle, 'name'> & { mark: Mark; place: string; status: string | undefined };
type Mark = (typeof MARKS)[number];

/** Where the cells of a row go, as left and right edges. Name, speed and damage are on its `upper` line. */
interface Layout {
  crowded: boolean;
  height: number;
  upper: number;
  lower: number;
  nameSize: number;
  textSize: number;
  name: Point;
  speed: Point;
  damage: Point;
  road: Point;
  score: Point;
}

const RIGHT = WIDTH - MARGIN;
const ROOMY: Layout = {
  crowded: false,
  height: 38,
  upper: 11,
  lower: 27,
  nameSize: 13,
  textSize: 12,
  name: [MARGIN, 196],
  speed: [200, 280],
  damage: [286, RIGHT],
  road: [MARGIN, 220],
  score: [230, RIGHT],
};
/** Discord shrinks a tall picture, so a crowd gets one line each. */
const CROWDED: Layout = {
  crowded: true,
  height: 18,
  upper: 9,
  lower: 9,
  nameSize: 11,
  textSize: 10,
  name: [MARGIN, 98],
  road: [100, 184],
  speed: [186, 242],
  damage: [244, 270],
  score: [276, RIGHT],
};
const MOST_ROOMY_ROWS = 8;
const HEAD_HEIGHT = 24;
const KEY_HEIGHT = 17;
const MARK_RADIUS = 6;

function placeWords({ behind, speed }: BoardRow, { rows, bands }: Board): string {
  if (behind === undefined) return speed ? 'searching' : 'hidden';
  if (bands || behind !== 0) return gapWords(behind, bands);
  if (rows.filter((row) => row.behind === 0).length > 1) return 'level';
  if (rows.some((row) => (row.behind ?? 0) < 0)) return '0 m';
  return rows.some((row) => row.behind === undefined) ? 'first in sight' : 'in front';
}

function lanesOf({ chase }: Game, board: Board): Lane[] {
  return board.rows.map((row) => {
    const vehicle = vehicleById(chase, row.vehicle);
    const going = isIn(vehicle) || vehicle.status === 'finished' || vehicle.status === 'escaped';
    const side = chase.mode === 'race' ? 'racing' : vehicle.side;
    return {
      ...row,
      name: vehicle.name,
      mark: going ? side : 'out',
      place: row.behind === undefined && !isIn(vehicle) ? '' : placeWords(row, board),
      status: isIn(vehicle) ? undefined : vehicle.status,
    };
  });
}

function drawMark(pen: Pen, mark: Mark, [x, y]: Point): void {
  if (mark === 'out') pen.cross([x, y], MARK_RADIUS - 2, INK.harm);
  else if (mark === 'pursuing') pen.dot([x, y], MARK_RADIUS - 1, hue(1));
  else pen.arrow([x, y], MARK_RADIUS - 0.5, hue(0));
}

/** Gives a function that draws a lane's road. A wreck left far behind waits at the edge, and does not set the scale. */
function roads(pen: Pen, lanes: Lane[], bands: Board['bands'], layout: Layout): (lane: Lane, y: number) => void {
  const { road, textSize, crowded } = layout;
  const [left, right] = road;
  const gaps = lanes.flatMap(({ behind, mark }) => (mark === 'out' ? [] : (behind ?? [])));
  const inset = bands ? (right - left) / bands.length / 2 : MARK_RADIUS + 2;
  const xOf = scale(gapRange(gaps, bands), [right - inset, left + inset]);
  return ({ behind, mark, place }: Lane, y: number): void => {
    const lettering = { size: textSize, color: INK.text };
    if (behind === undefined) {
      pen.text(place, [(left + right) / 2, y], { size: textSize, align: 'center' });
      return;
    }
    const x = xOf(behind);
    pen.box([left, y - 7.5], right - left, 15, INK.road);
    for (let band = 1; band < (bands?.length ?? 0); band++) {
      pen.box([left + 2 * inset * band - 0.5, y - 7.5], 1, 15, INK.paper);
    }
    drawMark(pen, mark, [x, y]);
    const before = x > (left + right) / 2;
    const edge = before ? x - MARK_RADIUS - 4 : x + MARK_RADIUS + 4;
    const room = before ? edge - left : right - edge;
    const words = crowded ? place.replace(' behind', '') : place;
    const width = Math.min(room, pen.width(words, lettering));
    pen.box([before ? edge - width : edge, y - 7.5], width, 15, INK.road);
    pen.text(words, [edge, y], { ...lettering, room, align: before ? 'right' : 'left' });
  };
}

function drawDamage(pen: Pen, { filled, boxes }: BoardRow['monitor'], { damage, textSize }: Layout, y: number): void {
  const [left, right] = damage;
  const gauge = right - left - 34;
  if (gauge > 0 && filled > 0) {
    pen.box([left, y - 3], gauge, 6, INK.road);
    pen.box([left, y - 3], gauge * Math.min(1, filled / boxes), 6, INK.harm);
  }
  pen.text(`${filled}/${boxes}`, [right, y], { size: textSize, align: 'right', color: filled ? INK.harm : INK.muted });
}

/** One line of the key, each entry a small drawing and its word. */
function drawKey(pen: Pen, y: number, entries: [word: string, draw: (at: Point) => void][]): void {
  let x = MARGIN;
  for (const [word, draw] of entries) {
    draw([x, y]);
    x += 25 + pen.text(word, [x + 16, y], { room: RIGHT - x - 16 });
  }
}

function describe({ name, mark, status, place, speed, monitor, score }: Lane, index: number, crowded: boolean): string {
  const damage = monitor.filled > 0 && `damage ${monitor.filled} of ${monitor.boxes}`;
  const facts = crowded ? [status, place] : [status ?? mark, place, speed, damage, score && `score ${score.total}`];
  return `${index + 1}. ${clip(name, crowded ? 20 : 40)}: ${facts.filter(Boolean).join(', ')}.`;
}

/** With no scores to show, the road takes their room. */
function layoutFor(rows: number, scored: boolean): Layout {
  if (rows <= MOST_ROOMY_ROWS) return scored ? ROOMY : { ...ROOMY, road: [MARGIN, RIGHT] };
  return scored ? CROWDED : { ...CROWDED, road: [100, 256], speed: [258, 318], damage: [320, RIGHT] };
}

export async function boardPicture(game: Game, viewer: Viewer): Promise<Picture> {
  const board = game.edition.display.board(game.chase, viewer);
  const lanes = lanesOf(game, board);
  const scores = lanes.flatMap(({ score }) => score ?? []);
  const parts = partLabels(scores);
  const layout = layoutFor(lanes.length, scores.length > 0);
  const bottom = HEAD_HEIGHT + lanes.length * layout.height;
  const title = `Turn ${game.chase.turn}`;
  const sentences = [
    `${title}, ranked by ${board.heading}.`,
    ...lanes.map((lane, index) => describe(lane, index, layout.crowded)),
  ];
  const height = bottom + KEY_HEIGHT * (parts.length > 0 ? 2 : 1) + 6;

  return paint({ name: 'board.png', height, sentences }, (pen) => {
    const titled = MARGIN + pen.text(title, [MARGIN, 13], { size: 13, bold: true, color: INK.text });
    // The text below it is edited as the turn goes on, and the picture is not.
    const noted = titled + pen.text(' as posted', [titled, 13.5]);
    pen.text(capital(board.heading), [RIGHT, 13], { size: 12, align: 'right', room: RIGHT - noted - 10 });
    const drawRoad = roads(pen, lanes, board.bands, layout);
    const drawScore = scoreBars(pen, scores, layout.score);
    lanes.forEach((lane, index) => {
      const top = HEAD_HEIGHT + index * layout.height;
      const [upper, lower] = [top + layout.upper, top + layout.lower];
      const { name, speed, nameSize, textSize } = layout;
      const color = lane.mark === 'out' ? INK.muted : INK.text;
      if (index % 2 === 0) pen.box([0, top], WIDTH, layout.height, INK.stripe);
      const bold = !layout.crowded;
      pen.name(index + 1, lane.name, [name[0], upper], { size: nameSize, bold, color, room: name[1] - name[0] });
      const room = speed[1] - speed[0];
      pen.text(lane.status ?? lane.speed ?? '', [speed[1], upper], { size: textSize, align: 'right', room });
      drawDamage(pen, lane.monitor, layout, upper);
      drawRoad(lane, lower);
      if (lane.score) drawScore(lane.score, lower);
    });
    const marks = MARKS.filter((mark) => lanes.some((lane) => lane.mark === mark && lane.behind !== undefined));
    drawKey(pen, bottom + 12, [
      ...marks.map((mark): [string, (at: Point) => void] => [mark, ([x, y]) => drawMark(pen, mark, [x + 6, y])]),
      ['damage', ([x, y]) => pen.box([x, y - 3], 12, 6, INK.harm)],
    ]);
    drawKey(
      pen,
      bottom + 12 + KEY_HEIGHT,
      parts.map((label, part) => [label, (at) => drawSwatch(pen, at, 12, part)]),
    );
  });
}
