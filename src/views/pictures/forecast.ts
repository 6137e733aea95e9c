/** The forecast's picture: a bar for each ending, and below them the turns in which the chase ends. */
import { type Tally, turnReached } from '../../rules/engine/odds/forecast.ts';
import { percent } from '../text.ts';
import { hue, INK, MARGIN, type Pen, type Picture, paint, scale, ticks, WIDTH } from './canvas.ts';

export interface Share {
  label: string;
  chance: number;
  /** It is no ending, but the lack of one. */
  open?: boolean;
}

const RIGHT = WIDTH - MARGIN;
const ROW_HEIGHT = 22;
const BAR = { left: 156, right: RIGHT - 42, height: 12 };
const PLOT = { left: MARGIN + 32, height: 64, above: 36, below: 24 };
const FEWEST_COLUMNS = 6;

function drawShare(pen: Pen, { label, chance, open }: Share, index: number): void {
  const y = MARGIN + (index + 0.5) * ROW_HEIGHT;
  const corner = [BAR.left, y - BAR.height / 2] as const;
  pen.name(undefined, label, [MARGIN, y], { size: 12, color: INK.text, room: BAR.left - MARGIN - 6 });
  pen.box(corner, BAR.right - BAR.left, BAR.height, INK.stripe);
  pen.box(corner, (BAR.right - BAR.left) * chance, BAR.height, open ? INK.faint : hue(index));
  pen.text(percent(chance), [RIGHT, y], { size: 13, bold: true, color: INK.text, align: 'right' });
}

function drawTurns(pen: Pen, { runs, turns }: Tally, top: number): void {
  const first = Math.min(...turns.keys());
  const last = Math.max(first + FEWEST_COLUMNS - 1, ...turns.keys());
  const tallest = Math.max(...turns.values());
  const [ceiling, floor] = [top + PLOT.above, top + PLOT.above + PLOT.height];
  const xOf = scale([first - 0.5, last + 0.5], [PLOT.left, RIGHT]);
  pen.text('Chance that it ends in each turn', [MARGIN, top + 16], { size: 12, bold: true, color: INK.text });
  pen.text(percent(tallest / runs), [PLOT.left - 4, ceiling], { align: 'right' });
  pen.text('Turn', [PLOT.left - 4, floor + 12], { align: 'right' });
  for (const y of [ceiling, floor]) pen.box([PLOT.left, y], RIGHT - PLOT.left, 1, INK.road);
  for (const [turn, ended] of turns) {
    const [left, height] = [xOf(turn - 0.4), Math.max(1, (PLOT.height * ended) / tallest)];
    pen.box([left, floor - height], xOf(turn + 0.4) - left, height, INK.muted);
  }
  for (const turn of ticks([first, last], 12)) pen.text(`${turn}`, [xOf(turn), floor + 12], { align: 'center' });
}

export function forecastPicture(shares: readonly Share[], tally: Tally): Promise<Picture> {
  const middle = turnReached(tally, 0.5);
  const top = MARGIN + shares.length * ROW_HEIGHT;
  const height = top + (middle === undefined ? MARGIN : PLOT.above + PLOT.height + PLOT.below);
  const sentences = [
    ...shares.map(({ label, chance }) => `${label}: ${percent(chance)}.`),
    ...(middle === undefined ? [] : [`Half of the endings come by turn ${middle}.`]),
  ];
  return paint({ name: 'forecast.png', height, sentences }, (pen) => {
    for (const [index, share] of shares.entries()) drawShare(pen, share, index);
    if (middle !== undefined) drawTurns(pen, tally, top);
  });
}
