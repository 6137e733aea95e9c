/** What every picture shares. Lengths are in points: one is about a CSS pixel on a phone. */
import { createRequire } from 'node:module';
import type { Path2D, SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { fitLines } from '../text.ts';

export interface Picture {
  name: string;
  data: Buffer;
  /** Alt text. */
  description: string;
}

export const WIDTH = 360;
export const MARGIN = 8;
const PIXELS_PER_POINT = 2;
const MOST_ALT_TEXT = 1024;

/** A picture brings its own background, so it reads the same in a light and a dark theme. */
export const INK = {
  paper: '#1b1d23',
  stripe: '#252830',
  road: '#3a3f4b',
  faint: '#6b7280',
  muted: '#b4bac6',
  text: '#f4f5f7',
  harm: '#ff8a70',
  warning: '#f0e442',
  sky: '#161c33',
  skyline: '#2f3a63',
  asphalt: '#2c2f38',
  marking: '#4d5260',
  water: '#12384d',
  wave: '#3b7796',
  tire: '#0e0f13',
  smoke: '#7d828d',
} as const;

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const HUES = ['#56b4e9', '#e69f00', '#2fc79c', '#e08fbd', '#f0e442'] as const;
export const hue = (index: number): string => HUES[index % HUES.length] ?? INK.text;

const FONTS = { plain: 'DejaVuSansCondensed', bold: 'DejaVuSansCondensed-Bold' };
/** No font has a glyph for a noncharacter, so this draws the box that stands for a missing one. */
const NO_GLYPH = '\u{10FFFF}';
const GRAPHEMES = new Intl.Segmenter();

/** A chase draws the same words turn after turn, and measuring them is slow. */
const widths = new LRUCache<string, number>({ max: 5000 });
const paths = new Map<string, Path2D>();

export type Point = readonly [x: number, y: number];

export interface Lettering {
  size?: number;
  bold?: boolean;
  color?: string;
  align?: 'left' | 'center' | 'right';
  /** Longer text is cut short. */
  room?: number;
}

/** How much of a line lies to the left of its point. */
const SHARE_BEFORE = { left: 0, center: 0.5, right: 1 };

function fontOf({ size = 11, bold = false }: Lettering): string {
  return `${size}px ${bold ? FONTS.bold : FONTS.plain}`;
}

export class Pen {
  readonly #context: SKRSContext2D;
  readonly #Path: typeof Path2D;
  /** The context parses a font or a colour each time that it is given one. */
  #font = '';
  #color = '';

  constructor(context: SKRSContext2D, Path: typeof Path2D) {
    this.#context = context;
    this.#Path = Path;
    Object.assign(context, { textBaseline: 'middle', lineJoin: 'round' });
  }

  width(text: string, lettering: Lettering = {}): number {
    const key = `${fontOf(lettering)} ${text}`;
    const width = widths.get(key) ?? this.#using(lettering).measureText(text).width;
    widths.set(key, width);
    return width;
  }

  /** Writes one line, centred on `y`, and gives its width. */
  text(whole: string, [x, y]: Point, lettering: Lettering = {}): number {
    const text = this.fit(whole, lettering);
    const width = this.width(text, lettering);
    this.#dip(lettering.color ?? INK.muted);
    this.#using(lettering).fillText(text, x - width * SHARE_BEFORE[lettering.align ?? 'left'], y);
    return width;
  }

  /** A typed name as it can be drawn. Its number finds it in the text when the font lacks its script. */
  nameOf(number: number | undefined, name: string, lettering: Lettering): string {
    return `${number === undefined ? '' : `${number}. `}${this.#writable(name, lettering) || '(see text)'}`;
  }

  name(number: number | undefined, name: string, at: Point, lettering: Lettering & { room: number }): void {
    this.text(this.nameOf(number, name, lettering), at, lettering);
  }

  /** Fills SVG path data. A shape inside another is a hole. */
  shape(data: string, color: string): void {
    const path = paths.get(data) ?? new this.#Path(data);
    paths.set(data, path);
    this.#dip(color);
    this.#context.fill(path, 'evenodd');
  }

  /** Draws shapes with another origin, stretched across and down. It is not for text. */
  moved([x, y]: Point, [across, down]: Point, draw: () => void): void {
    this.#context.save();
    this.#context.transform(across, 0, 0, down, x, y);
    draw();
    this.#context.restore();
    this.#color = '';
  }

  box([x, y]: Point, width: number, height: number, color: string): void {
    this.#dip(color);
    this.#context.fillRect(x, y, width, height);
  }

  line(
    points: readonly Point[],
    color: string,
    { weight = 1, dash = [] }: { weight?: number; dash?: number[] } = {},
  ): void {
    Object.assign(this.#context, { strokeStyle: color, lineWidth: weight });
    this.#context.setLineDash(dash);
    this.#trace(points);
    this.#context.stroke();
  }

  arrow([x, y]: Point, radius: number, color: string): void {
    this.#dip(color);
    this.#trace([
      [x - radius, y - radius],
      [x + radius, y],
      [x - radius, y + radius],
    ]);
    this.#context.fill();
  }

  dot([x, y]: Point, radius: number, color: string): void {
    this.#dip(color);
    this.#context.beginPath();
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#context.fill();
  }

  cross([x, y]: Point, radius: number, color: string): void {
    for (const rise of [radius, -radius]) {
      const from: Point = [x - radius, y - rise];
      this.line([from, [x + radius, y + rise]], color, { weight: 2 });
    }
  }

  #dip(color: string): void {
    if (color !== this.#color) this.#context.fillStyle = color;
    this.#color = color;
  }

  #using(lettering: Lettering): SKRSContext2D {
    const font = fontOf(lettering);
    if (font !== this.#font) this.#context.font = font;
    this.#font = font;
    return this.#context;
  }

  #trace(points: readonly Point[]): void {
    this.#context.beginPath();
    for (const [x, y] of points) this.#context.lineTo(x, y);
  }

  /** Cuts text short to fit its room. */
  fit(text: string, { room = Number.POSITIVE_INFINITY, ...lettering }: Lettering): string {
    if (this.width(text, lettering) <= room) return text;
    // A closing number is all that tells "Patrol car 1" from "Patrol car 2".
    const [tail = ''] = / \d{1,2}$/.exec(text) ?? [];
    const ends = [...GRAPHEMES.segment(text.slice(0, text.length - tail.length))].map(({ index }) => index);
    const cut = (kept: number): string => `${text.slice(0, ends[kept]).trimEnd()}…${tail}`;
    let [fits, overflows] = [0, ends.length];
    while (overflows - fits > 1) {
      const middle = (fits + overflows) >> 1;
      if (this.width(cut(middle), lettering) <= room) fits = middle;
      else overflows = middle;
    }
    return cut(fits);
  }

  /** Leaves out what would draw as a box, turn the line round or pile up into the next row. */
  #writable(text: string, lettering: Lettering): string {
    const missing = this.width(NO_GLYPH, lettering);
    const outline = (letter: string): string =>
      JSON.stringify(Object.values(this.#using(lettering).measureText(letter)));
    const isMissing = (letter: string): boolean =>
      this.width(letter, lettering) === missing && outline(letter) === outline(NO_GLYPH);
    return text
      .normalize('NFKC')
      .replace(/\s+/g, ' ')
      .replace(/\p{C}|(?<=\p{M}{2})\p{M}/gu, '')
      .replace(/[^ -~]/gu, (letter) => (isMissing(letter) ? '' : letter))
      .trim();
  }
}

let library: Promise<typeof import('@napi-rs/canvas')> | undefined;

async function loadLibrary(): NonNullable<typeof library> {
  // The host's fonts are slow to index. Without the index, they are still used for letters that ours lack.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const canvas = await import('@napi-rs/canvas');
  for (const font of Object.values(FONTS)) {
    const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${font}.ttf`);
    if (!canvas.GlobalFonts.registerFromPath(path, font)) throw new Error(`Cannot load the font ${path}`);
  }
  return canvas;
}

/** Flat colours need no row filter and little compression, and are written several times as fast without. */
const PNG = { compressionLevel: 1, filters: 0x08 };

/** A canvas holds a few megabytes until it is encoded, so only one is drawn while another is encoded. */
const inTurn = pLimit(2);

/** Draws a PNG. The alt text keeps as many of its sentences as Discord allows. */
export async function paint(
  { name, height, sentences }: { name: string; height: number; sentences: readonly string[] },
  draw: (pen: Pen) => void,
): Promise<Picture> {
  library ??= loadLibrary();
  const { createCanvas, Path2D } = await library;
  const data = await inTurn(() => {
    const canvas = createCanvas(WIDTH * PIXELS_PER_POINT, height * PIXELS_PER_POINT);
    const context = canvas.getContext('2d');
    context.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    const pen = new Pen(context, Path2D);
    pen.box([0, 0], WIDTH, height, INK.paper);
    draw(pen);
    // Shrinking it frees its pixels now. The garbage collector would let dozens of canvases pile up first.
    return canvas.encode('png', PNG).finally(() => Object.assign(canvas, { width: 1, height: 1 }));
  });
  return { name, data, description: fitLines(sentences, MOST_ALT_TEXT, ' ') };
}

/** Maps one range onto another, and holds what falls outside at its ends. */
export function scale([low, high]: Point, [from, to]: Point): (value: number) => number {
  return (value) => from + (to - from) * Math.min(1, Math.max(0, (value - low) / (high - low || 1)));
}

/** Whole multiples of 1, 2 or 5 times a power of ten, no more than `most` steps across the range. */
export function ticks([low, high]: Point, most: number): number[] {
  const rough = Math.max(1, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
