/** The recap's picture: each vehicle's gap to the leader, turn by turn. */

import type { EventOf } from '../../rules/engine/chase/events.ts';
import type { Id, Status } from '../../rules/engine/chase/kinds.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { findVehicle } from '../../rules/engine/chase/roster.ts';
import type { Board } from '../../rules/engine/edition/board.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { finalBoard } from '../../rules/engine/play/standings.ts';
import { count } from '../../rules/words.ts';
import { clip } from '../text.ts';
import { Names } from '../wording/names.ts';
import { hue, INK, MARGIN, type Pen, type Picture, type Point, paint, scale, ticks, WIDTH } from './canvas.ts';
import { gapRange, gapWords } from './gaps.ts';

/** Turn 0 is the start, before anyone has moved. */
type Turn = EventOf<'turn'>;

interface Trace {
  name: string;
  /** Its place at the end. A vehicle that was removed has none. */
  rank: number | undefined;
  /** Unbroken runs of sightings, each a column and a gap. */
  runs: Point[][];
  /** How it left the chase after its last sighting, if it did. */
  fate: Status | 'out' | undefined;
}

const MOST_TRACES = 24;
/** The plot is too narrow to show more, and a dashed line is slow to draw. */
const MOST_PLOTTED_TURNS = 40;
const TOP = 34;
const PLOT_RIGHT = 236;
const LEAST_PLOT_HEIGHT = 150;
const LABEL_HEIGHT = 13;
/** Five colours and six dashes give thirty lines that differ. */
const DASHES = [[], [6, 3], [2, 2], [8, 2, 2, 2], [3, 5], [11, 3]];

/** One event for each turn, in order, and then the finish if play did not go on from it. */
function columnsOf(turns: readonly Turn[]): Turn[] {
  const order = ({ turn, final }: Turn): number => turn + (final ? 0.5 : 0);
  const columns = [...new Map(turns.map((event) => [order(event), event])).values()];
  return columns.sort((a, b) => order(a) - order(b)).filter(({ final }, at) => !final || at === columns.length - 1);
}

/** The start has a column of its own where vehicles had moved by the first board. */
function withStart({ startingGaps = {} }: Chase, columns: readonly Turn[]): readonly Turn[] {
  const standings = Object.entries(startingGaps).map(([id, behind]) => ({ id: Number(id), behind }));
  const moved = columns[0]?.standings.some(({ id, behind }) => behind !== (startingGaps[id] ?? behind));
  return moved ? [{ kind: 'turn', turn: 0, standings }, ...columns] : columns;
}

/** Gaps are counted from the quarry, so once it is out they say only how far the others drove on without it. */
function whileChased(chase: Chase, columns: readonly Turn[]): Turn[] {
  const quarry = chase.mode === 'race' ? [] : chase.vehicles.filter(({ side, owner }) => side === 'fleeing' && !owner);
  const isOver = ({ standings }: Turn): boolean =>
    quarry.length > 0 &&
    quarry.every(({ id, status }) => status !== 'escaped' && standings.some((one) => one.id === id && one.out));
  const pressedOn = columns.some((column) => !column.final && isOver(column));
  return columns.filter((column, at) => at === 0 || !pressedOn || !isOver(column));
}

/** Every so many sightings, with the first and the last. */
function thinned(run: readonly Point[], lastColumn: number): Point[] {
  const step = Math.ceil((lastColumn + 1) / MOST_PLOTTED_TURNS);
  return run.filter(([column], at) => column % step === 0 || at === 0 || at === run.length - 1);
}

function tracesOf(chase: Chase, columns: readonly Turn[], { rows }: Board): Trace[] {
  const traces = new Map<Id, Trace>();
  const names = Names.of(chase);
  columns.forEach((turn, column) => {
    for (const { id, behind, out } of turn.standings) {
      const name = names.in(turn).of(id);
      const rank = rows.findIndex(({ vehicle }) => vehicle === id) + 1 || undefined;
      const trace: Trace = traces.get(id) ?? { name, rank, runs: [], fate: undefined };
      const run = trace.runs.at(-1);
      const following = run?.at(-1)?.[0] === column - 1;
      // A line ends where its vehicle was first seen to be out. Later gaps say only how far the others have driven.
      if (behind !== undefined && !(out && trace.fate)) {
        if (following) run?.push([column, behind]);
        else trace.runs.push([[column, behind]]);
      }
      const status = findVehicle(chase, id)?.status ?? 'in';
      const fate = status === 'in' ? 'out' : status;
      const ends = column === columns.length - 1 && status !== 'in' && status !== 'finished';
      traces.set(id, { ...trace, name, fate: out || ends ? fate : undefined });
    }
  });
  const last = Number.MAX_SAFE_INTEGER;
  return [...traces.values()].sort((a, b) => (a.rank ?? last) - (b.rank ?? last)).slice(0, MOST_TRACES);
}

/** Moves heights, given in rising order, just far enough apart for a label each. */
function spread(wanted: readonly number[], bottom: number): number[] {
  let above = Number.NEGATIVE_INFINITY;
  return wanted.map((y, index) => {
    above = Math.min(Math.max(y, above + LABEL_HEIGHT), bottom - (wanted.length - 1 - index) * LABEL_HEIGHT);
    return above;
  });
}

function drawTraces(
  pen: Pen,
  traces: Trace[],
  place: (sighting: Point) => Point,
  lastColumn: number,
  bottom: number,
): void {
  const styled = traces.map((trace, index) => {
    const last = trace.runs.at(-1)?.at(-1);
    const stroke = { weight: traces.length > 8 ? 1.25 : 2, dash: DASHES[index % DASHES.length] };
    return { ...trace, color: hue(index), stroke, end: last && place(last), lasts: last?.[0] === lastColumn };
  });
  // The first line is solid, so it goes underneath, where those that run along it still show.
  for (const { runs, color, stroke } of styled) {
    for (const run of runs.map((sightings) => thinned(sightings, lastColumn).map(place))) {
      pen.line(run, color, stroke);
      for (const point of lastColumn <= 12 || run.length === 1 ? run : []) pen.dot(point, stroke.weight + 0.5, color);
    }
  }
  styled.sort((a, b) => (a.end?.[1] ?? bottom) - (b.end?.[1] ?? bottom));
  const heights = spread(
    styled.map(({ end }) => end?.[1] ?? bottom),
    bottom,
  );
  styled.forEach(({ name, rank, color, stroke, end, lasts, fate }, index) => {
    const y = heights[index] ?? bottom;
    const key: Point = [PLOT_RIGHT + 14, y];
    if (end && fate === 'escaped') pen.arrow(end, 5, color);
    else if (end && fate) pen.cross(end, 4, color);
    if (end && lasts) pen.line([end, key], INK.faint, { weight: 0.75 });
    pen.line([key, [key[0] + 16, y]], color, stroke);
    pen.name(rank, name, [key[0] + 19, y], { color: fate ? INK.muted : INK.text, room: WIDTH - key[0] - 22 });
  });
}

function drawKey(pen: Pen, traces: readonly Trace[]): void {
  let x = WIDTH - MARGIN;
  const fates = traces.flatMap(({ fate }) => fate ?? []);
  for (const word of new Set(fates.map((fate) => (fate === 'escaped' ? fate : 'out')))) {
    x -= pen.text(word, [x, 13], { align: 'right' }) + 18;
    if (word === 'out') pen.cross([x + 10, 13], 4, INK.muted);
    else pen.arrow([x + 10, 13], 4, INK.muted);
  }
}

function describe(
  { name, runs, fate }: Trace,
  columns: readonly Turn[],
  bands: Board['bands'],
  crowded: boolean,
): string {
  const [first, last] = [runs[0]?.[0], runs.at(-1)?.at(-1)];
  const label = clip(name, crowded ? 16 : 40);
  if (!first || !last) return `${label}: ${fate ?? 'hidden'} throughout.`;
  const at = columns[last[0]];
  const when = at?.final ? '' : ` in turn ${at?.turn}`;
  const until = `${last[0] === columns.length - 1 ? '' : when}${fate ? `, ${fate}` : ''}`;
  const start = crowded || first[1] === last[1] ? '' : `from ${gapWords(first[1], bands)} to `;
  return `${label}: ${start}${gapWords(last[1], bands)}${until}.`;
}

export async function recapPicture({ edition, chase }: Game, turns: readonly Turn[]): Promise<Picture> {
  const board = finalBoard({ edition, chase });
  const { bands } = board;
  const columns = withStart(chase, whileChased(chase, columnsOf(turns)));
  const traces = tracesOf(chase, columns, board);
  const bottom = TOP + Math.max(LEAST_PLOT_HEIGHT, (traces.length - 1) * LABEL_HEIGHT);
  const hiding = columns.some(({ standings }) => standings.some(({ behind, out }) => behind === undefined && !out));
  const title = bands ? 'Range' : `Metres behind the ${hiding ? 'first in sight' : 'leader'}`;
  const sentences = [
    `${title}, over ${count(columns.filter(({ final, turn }) => !final && turn > 0).length, 'turn')}.`,
    ...traces.map((trace) => describe(trace, columns, bands, traces.length > 8)),
  ];

  return paint({ name: 'recap.png', height: bottom + 28, sentences }, (pen) => {
    const range = gapRange(
      traces.flatMap(({ runs }) => runs.flat().map(([, gap]) => gap)),
      bands,
    );
    const levels = ticks(range, bands?.length ?? 6).map((gap) => ({ gap, label: bands?.[gap] ?? `${gap}` }));
    const left = MARGIN + 6 + Math.min(60, Math.max(22, ...levels.map(({ label }) => pen.width(label))));
    const xOf = scale([0, columns.length - 1], [left + 6, PLOT_RIGHT]);
    const yOf = scale(range, [TOP, bottom]);
    pen.text(title, [MARGIN, 13], { size: 13, bold: true, color: INK.text });
    drawKey(pen, traces);
    for (const { gap, label } of levels) {
      pen.box([left, yOf(gap) - 0.5], PLOT_RIGHT - left, 1, INK.road);
      pen.text(label, [left - 5, yOf(gap)], { align: 'right', room: left - MARGIN - 5 });
    }
    if (columns[0]?.turn !== 0) pen.text('Turn', [left - 5, bottom + 16], { align: 'right' });
    const finish = columns.at(-1)?.final ? pen.text('end', [PLOT_RIGHT, bottom + 16], { align: 'center' }) : undefined;
    const numbered = ticks([columns[0]?.turn ?? 1, columns.at(-1)?.turn ?? 1], 7);
    columns.forEach(({ turn, final }, column) => {
      const clear = finish === undefined || xOf(column) < PLOT_RIGHT - finish;
      if (!final && clear && numbered.includes(turn))
        pen.text(`${turn || 'start'}`, [xOf(column), bottom + 16], { align: 'center' });
    });
    drawTraces(pen, traces, ([column, gap]) => [xOf(column), yOf(gap)], columns.length - 1, bottom);
  });
}
