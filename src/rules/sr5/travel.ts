/** Long-distance travel (SR5 pp. 199-200). No test is rolled. */
import { type Result, refuse } from '../refusal.ts';
import { count, quote } from '../words.ts';

export interface TravelMode {
  /** An average, or the least and the most. */
  kmh: readonly [number, number?];
  /** How the distance is measured. */
  route: 'straight line' | 'road' | 'waterway';
  tiring?: boolean;
}

const foot = (kmh: TravelMode['kmh'], tiring = false): TravelMode => ({ kmh, route: 'straight line', tiring });
const road = (kmh: number, tiring = false): TravelMode => ({ kmh: [kmh], route: 'road', tiring });
const water = (kmh: number): TravelMode => ({ kmh: [kmh], route: 'waterway' });
const air = (kmh: number): TravelMode => ({ kmh: [kmh], route: 'straight line' });

export const TRAVEL_MODES = {
  walking: foot([5]),
  'walking, rough ground': foot([1.25, 2.5]),
  hustling: foot([10], true),
  'hustling, rough ground': foot([2.5, 5], true),
  bicycle: road(25, true),
  'bicycle, off-road': road(6.25, true),
  'ground craft, urban': road(80),
  'ground craft, rural': road(120),
  'paddling, still water': water(3),
  'paddling, upstream': water(0.75),
  'paddling, downstream': water(12),
  'small powerboat': water(25),
  'large powerboat': water(65),
  speedboat: water(130),
  'cigarette boat': water(200),
  yacht: water(60),
  'large ship': water(35),
  'rotorcraft, open terrain': air(220),
  'rotorcraft, urban': air(140),
  'tilt-wing, rural': air(300),
  'prop plane': air(250),
  'small jet': air(1000),
  'large jet': air(800),
} as const satisfies Record<string, TravelMode>;
export type TravelModeName = keyof typeof TRAVEL_MODES;

export const TRAVEL_ALIASES = {
  foot: 'walking',
  walk: 'walking',
  mountains: 'walking, rough ground',
  car: 'ground craft, urban',
  urban: 'ground craft, urban',
  'car, urban': 'ground craft, urban',
  rural: 'ground craft, rural',
  highway: 'ground craft, rural',
  'car, rural': 'ground craft, rural',
  kayak: 'paddling, still water',
  canoe: 'paddling, still water',
  'cruise ship': 'large ship',
  helicopter: 'rotorcraft, open terrain',
  'tilt-wing': 'tilt-wing, rural',
  airliner: 'large jet',
} as const satisfies Record<string, TravelModeName>;

export const TRAVEL_PAGE = 'SR5 pp. 199-200';
export const FATIGUE = 'Fatigue: resist 1S with Body + Willpower, and 1 more each time that the GM asks (SR5 p. 172)';

/** A Combat Turn is three seconds. */
export const KMH_PER_METER_PER_TURN = 1.2;
const KM_PER_MILE = 1.609344;
const KM_PER_NAUTICAL_MILE = 1.852;

interface Measure {
  name: string;
  /** Each way to write a unit, and what one is worth. A bare number is in the first. */
  units: readonly (readonly [RegExp, number])[];
  examples: string;
  most: number;
  unit: string;
}

const DISTANCE: Measure = {
  name: 'distance',
  units: [
    [/^(|kms?|k|kilomet(er|re)s?|[kc]licks?)$/, 1],
    [/^(m|met(er|re)s?)$/, 0.001],
    [/^(mi|miles?)$/, KM_PER_MILE],
    [/^(nmi?|nauticalmiles?)$/, KM_PER_NAUTICAL_MILE],
  ],
  examples: '120, 12.5 km or 80 miles',
  most: 100_000,
  unit: 'km',
};

const SPEED: Measure = {
  name: 'speed',
  units: [
    [/^(|km\/?h|kph)$/, 1],
    [/^(m\/(t|ct|turn)|met(er|re)s?(\/|per)turn)$/, KMH_PER_METER_PER_TURN],
    [/^mph$/, KM_PER_MILE],
    [/^(kn|kts?|knots?)$/, KM_PER_NAUTICAL_MILE],
  ],
  examples: '90 km/h, 55 mph or 75 m/turn',
  most: 100_000,
  unit: 'km/h',
};

/** A point or a comma may mark decimals or thousands. One mark before exactly three digits could be either. */
function readNumber(digits: string, typed: string): Result<number> {
  const [, whole, thousandths] = /^([1-9]\d{0,2})[.,](\d{3})$/.exec(digits) ?? [];
  if (whole && thousandths) {
    const small = Number(`${whole}.${thousandths}`);
    const exact = thousandths.endsWith('0') ? small : `${small}0`;
    return refuse(
      `${quote(typed)} is ambiguous: the mark could set off thousands or decimals. Write ${whole}${thousandths} or ${exact}.`,
    );
  }
  const [, grouped, mark = '', decimals = ''] =
    /^(\d{1,3}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits) ?? [];
  if (grouped && !grouped.startsWith('0')) return Number(`${grouped.replaceAll(mark, '')}.${decimals}0`);
  return /^\d*[.,]?\d+$/.test(digits) ? Number(digits.replace(',', '.')) : Number.NaN;
}

function read(typed: string, { name, units, examples, most, unit }: Measure): Result<number> {
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  const [, digits = '', written = ''] = /^([\d.,'’ ]*\d)(\D*)$/.exec(text) ?? [];
  const worth = units.find(([pattern]) => pattern.test(written.replace(/[ .]/g, '')))?.[1];
  const amount = readNumber(digits, typed);
  if (typeof amount !== 'number') return amount;
  if (worth === undefined || Number.isNaN(amount))
    return refuse(`${quote(typed)} is no ${name}. Give one such as ${examples}.`);
  if (amount * worth < LEAST || amount * worth > most)
    return refuse(`Give a ${name} from ${LEAST} to ${most} ${unit}.`);
  return amount * worth;
}

const LEAST = 0.001;

export function parseKm(typed: string): Result<number> {
  return read(typed, DISTANCE);
}

export function parseKmh(typed: string): Result<number> {
  return read(typed, SPEED);
}

/** "1 h 15 min", to the nearest minute, or in seconds under one. */
function showDuration(hours: number): string {
  const seconds = Math.round(hours * 3600);
  if (seconds < 60) return `${Math.max(1, seconds)} s`;
  const minutes = Math.round(hours * 60);
  const days = minutes >= 48 * 60 ? Math.floor(minutes / (24 * 60)) : 0;
  const whole = Math.floor(minutes / 60) - 24 * days;
  return [days > 0 && count(days, 'day'), whole > 0 && `${whole} h`, minutes % 60 > 0 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(' ');
}

/** One time, or both ends where the speed is a span. */
export function travelTime(km: number, [slow, fast]: TravelMode['kmh']): string {
  return `${fast === undefined ? '' : `${showDuration(km / fast)} to `}${showDuration(km / slow)}`;
}

function rounded(value: number): number {
  return value < 1 ? Number(value.toPrecision(2)) : Number(value.toFixed(2));
}

export function showKm(km: number): string {
  return `${rounded(km)} km`;
}

export function showKmh(kmh: TravelMode['kmh'], per = 1, unit = 'km/h'): string {
  return `${kmh.flatMap((speed) => (speed === undefined ? [] : rounded(speed / per))).join(' to ')} ${unit}`;
}

/** "120 km/h (100 m/turn)". */
export function showSpeed(kmh: TravelMode['kmh']): string {
  return `${showKmh(kmh)} (${showKmh(kmh, KMH_PER_METER_PER_TURN, 'm/turn')})`;
}
