/** Long-distance travel (SR5 pp. 199-200). No test is rolled. */
import { count, keysOf } from '../words.ts';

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

/** The book lists these and gives them no speed. */
export const UNTIMED_MODES = ['semiballistic', 'suborbital'] as const;

const OTHER_NAMES = {
  foot: 'walking',
  walk: 'walking',
  mountains: 'walking, rough ground',
  'walking, mountains': 'walking, rough ground',
  'hustling, mountains': 'hustling, rough ground',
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
  'helicopter, urban': 'rotorcraft, urban',
  'tilt-wing': 'tilt-wing, rural',
  airliner: 'large jet',
} as const satisfies Record<string, TravelModeName>;

/** Other ways to type a mode: another name, and any name without its comma or with its halves swapped. */
export const TRAVEL_ALIASES = Object.fromEntries(
  [...keysOf(TRAVEL_MODES).map((name) => [name, name] as const), ...Object.entries(OTHER_NAMES)].flatMap(
    ([name, mode]) => {
      const halves = name.split(', ');
      return [name, halves.join(' '), halves.toReversed().join(' ')].map((alias) => [alias, mode]);
    },
  ),
);

export const TRAVEL_PAGE = 'SR5 pp. 199-200';
export const FATIGUE = 'Fatigue: resist 1S with Body + Willpower, and 1 more each time that the GM asks (SR5 p. 172)';

/** A Combat Turn is three seconds. */
export const KMH_PER_METER_PER_TURN = 1.2;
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
