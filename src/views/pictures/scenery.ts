/** What stands around the vehicles in the board's picture: the skyline, the road, the water and the signs. */

import type { Setting } from '../../rules/engine/road/hazards.ts';
import { INK, type Pen, type Point, WIDTH } from './canvas.ts';

export const SKYLINE_HEIGHT = 24;
export const FINISH_WIDTH = 10;
const SIGN = { size: 11, bold: true, color: INK.tire };
const SIGN_HEIGHT = 15;
const WAVE = 'M0 1Q4 -2 8 0Q12 -2 16 1Q12 -1 8 1.500Q4 -1 0 1Z';

/** SVG path data for a third of the skyline, which is 120 wide and stands on y = 24. */
const SKYLINES: Readonly<Record<Setting, string>> = {
  downtown:
    'M0 24V12H9V4H19V15H24V8H30V1H32V8H37V17H44V6L55 2V14H61V10H72V18H77V3H88V12H94V7H103V16H110V10H120V24Z M12 7H14V9H12Z M15 12H17V14H15Z M47 9H49V11H47Z M51 14H53V16H51Z M80 6H82V8H80Z M84 11H86V13H84Z M80 16H82V18H80Z M97 11H99V13H97Z M64 14H66V16H64Z',
  highway:
    'M0 24V17H20V3H31V5H22V17H62V13H56V4H80V13H74V17H120V24Z M64 13H72V17H64Z M3 20H27V23H3Z M33 20H57V23H33Z M63 20H87V23H63Z M93 20H117V23H93Z',
  barrens:
    'M0 24V19L8 17V7L13 10 16 6 21 12V20L31 18 37 21V13H42L46 9 52 15V20H60L63 4H65L64 20 76 18V10L81 8 84 13 90 11V19L101 21 106 15 113 17 120 19V24Z M11 13H14V16H11Z M79 14H82V17H79Z',
  docks:
    'M0 24V18H14V12H34V18H44V6H36V3H46V0H49V3H76V5H72V11H71V5H49V18H60V15H78V19H86V9H104V14H116V18H120V24Z M17 14H18V22H17Z M23 14H24V22H23Z M29 14H30V22H29Z M91 11H92V22H91Z M98 11H99V22H98Z',
  wilds: 'M0 24V18L6 6 11 17 16 9 21 18 42 3 55 13 62 9 76 18 81 7 86 17 91 4 97 17 102 10 107 19 113 12 120 18V24Z',
};

export function drawSkyline(pen: Pen, setting: Setting | undefined, top: number): void {
  const outline = SKYLINES[setting ?? 'downtown'];
  for (let x = 0; x < WIDTH; x += 120) pen.moved([x, top], [1, 1], () => pen.shape(outline, INK.skyline));
}

export function drawAsphalt(pen: Pen, top: number, lanes: number, laneHeight: number): void {
  pen.box([0, top], WIDTH, lanes * laneHeight, INK.asphalt);
  for (let lane = 0; lane <= lanes; lane++) {
    const y = top + lane * laneHeight - 0.5;
    if (lane === 0 || lane === lanes) pen.box([0, y], WIDTH, 1, INK.faint);
    else for (let x = 10; x < WIDTH; x += 45) pen.box([x, y], 22, 1, INK.marking);
  }
}

export function drawWater(pen: Pen, top: number, lanes: number, laneHeight: number): void {
  pen.box([0, top], WIDTH, lanes * laneHeight, INK.water);
  for (let lane = 1; lane <= lanes; lane++) {
    const y = top + lane * laneHeight - 2;
    for (let x = (lane % 2) * 20; x < WIDTH; x += 40) pen.moved([x, y], [1, 1], () => pen.shape(WAVE, INK.wave));
  }
}

export function drawFinishLine(pen: Pen, top: number, height: number): void {
  const [left, square] = [WIDTH - FINISH_WIDTH, FINISH_WIDTH / 2];
  pen.box([left, top], FINISH_WIDTH, height, INK.tire);
  for (let row = 0; row * square < height; row++) {
    const corner: Point = [left + (row % 2) * square, top + row * square];
    pen.box(corner, square, Math.min(square, height - row * square), INK.text);
  }
}

/** Each kind of sign has a colour, and a mark before its words as SVG path data. */
const SIGNS = {
  hazard: { color: INK.warning, mark: 'M6 0L12 11H0Z M5.3 3.5H6.7V7.3H5.3Z M5.3 8.3H6.7V9.8H5.3Z' },
  leg: { color: INK.muted, mark: 'M1 4H6V1L11 5.5 6 10V7H1Z' },
  finish: {
    color: INK.text,
    mark: 'M1 0H12V7H2V11H1Z M4.5 1H7V3.5H4.5Z M9.5 1H11.5V3.5H9.5Z M2 3.5H4.5V6H2Z M7 3.5H9.5V6H7Z',
  },
} as const;
export type SignKind = keyof typeof SIGNS;

/** A sign by the road, whose post stands on `ground`. It gives its left edge. */
export function drawSign(pen: Pen, kind: SignKind, typed: string, [right, ground]: Point, room: number): number {
  const { color, mark } = SIGNS[kind];
  const words = pen.fit(pen.nameOf(undefined, typed, SIGN), { ...SIGN, room: room - 22 });
  const width = pen.width(words, SIGN) + 22;
  const [left, top] = [right - width, ground - SIGN_HEIGHT - 4];
  pen.box([left + width / 2 - 1, top], 2, ground - top, INK.faint);
  pen.box([left, top], width, SIGN_HEIGHT, color);
  pen.moved([left + 3, top + 2], [1, 1], () => pen.shape(mark, INK.tire));
  pen.text(words, [left + 18, top + SIGN_HEIGHT / 2], SIGN);
  return left;
}
