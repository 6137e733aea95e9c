/** Each kind of vehicle, seen from the side and heading right. */

import type { Vehicle } from '../../rules/engine/chase/model.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { INK, type Pen, type Point } from './canvas.ts';

/** The box that every outline is drawn in. The ground is its lower edge. */
export const SILHOUETTE = { width: 48, height: 24 } as const;

export type Medium = 'air' | 'land' | 'water';

interface Silhouette {
  /** SVG path data. A shape inside another is a hole, such as a window. */
  body: string;
  /** The x and the radius of each. */
  wheels?: readonly Point[];
  medium?: Medium;
}

const SILHOUETTES = {
  car: {
    body: 'M2 20V14Q2 12 5 11.500L11 11 16 6Q17 5 19 5H28Q30 5 31 6L36 11 44 12.500Q47 13 47 16V20Z M14.5 11L18 7H22.500V11Z M24.5 7H29L33 11H24.500Z',
    wheels: [
      [11, 4],
      [38, 4],
    ],
  },
  'sports car': {
    body: 'M1 20.500V14L3 13.500V11H0V9.500H7V11H5V13L11 12 18 8.500Q20 7.5 25 8L34 13 45 15.500Q48 16.5 48 20.500Z M16 12.500L20 10H25L30 13Z',
    wheels: [
      [10, 4],
      [38, 4],
    ],
  },
  van: {
    body: 'M2 20V4Q2 2 4 2H33Q35 2 36 4L40 11 45 12.500Q47 13 47 16V20Z M29 5H34L37.5 11H29Z M19 5H26.500V11H19Z',
    wheels: [
      [11, 4],
      [38, 4],
    ],
  },
  truck: {
    body: 'M0 17V1H32V17H34V5H41Q43 5 44 7L48 13V20.500H0V18.500H32V17Z M36.5 7.500H41.500L44.5 12.500H36.500Z',
    wheels: [
      [6, 3.5],
      [14.5, 3.5],
      [41, 3.5],
    ],
  },
  bike: {
    body: 'M9 13L17 12.5 21 6.500Q23 4.5 26 5.500L31 9.5 35 9 39 14.5 36.5 14.5 38.5 19.5 37 20 34 15 29 20.500H19L16 15.500Z M24 9.500L22.5 12.5 29.5 11.500Z M26.5 2.800A2.7 2.7 0 1 1 26.5 2.900Z',
    wheels: [
      [12, 4.5],
      [37.5, 4.5],
    ],
  },
  tracked: {
    body: 'M5 16L8 11H15L17 6H28L30 7.500H44V9.500H31L32 11H39L44 16Z M7 17H42A3.5 3.5 0 0 1 42 24H7A3.5 3.5 0 0 1 7 17Z M8 19.500H41V21.500H8Z',
  },
  train: {
    body: 'M0 20V5H34Q43 6 48 17V20Z M3 8H10V12H3Z M13 8H20V12H13Z M23 8H30V12H23Z M34 8Q39 8.5 42 12H34Z',
    wheels: [
      [6, 2.5],
      [13, 2.5],
      [33, 2.5],
      [40, 2.5],
    ],
  },
  hovercraft: {
    body: 'M4 17V5H8V13H17L20 7H31L37 13 44 17Z M22 9H30L33.5 13H20Z M5 18H43A3 3 0 0 1 43 24H5A3 3 0 0 1 5 18Z',
  },
  'ground drone': {
    body: 'M12 19V14L15 12H20V8H17.500V3H18.500V7H28V8.500H39V10H28V12H33L37 15V19Z',
    wheels: [
      [15, 3],
      [24.5, 3],
      [34, 3],
    ],
  },
  walker: {
    body: 'M14 7H31L36 9V13L31 14 38 17 39 24H37L35.5 18.5 27 14.5 29 24H27L24 14.5 21 24H19L21 14.5 13 18.5 11 24H9L10.5 17 17 14 14 12Z M30 9H33.500V11H30Z',
  },
  'on foot': {
    body: 'M24.5 3A2.7 2.7 0 1 1 24.5 3.100Z M23 6.500L27.5 7 29.5 10.5 33.5 10 34 12 28.5 13 26.5 10.5 25 14 29.5 17 29 24H26.500L26.7 18.3 22.8 16 20 20 13.5 20.500V18.300L18.7 17.8 22.5 9 19.5 9.5 17.5 12.5 15.7 11.5 18.3 7.300Z',
  },
  boat: {
    body: 'M2 15H13L16 8H27L33 14 48 13Q44 21 36 23H4Z M17.5 10H26L30 14H16Z',
    medium: 'water',
  },
  helicopter: {
    body: 'M11 2H47V3.500H30.500V6Q40 6.5 43 14Q43.5 18 38 18H36V21H42V22.500H21V21H25V18Q21 17 19 12.500L4 11 1 4H3.500L6.5 8.5 21 8Q23 6 27.5 6V3.500H11Z M33 8.500Q38 9 40 13.500H33Z M27 18H34V21H27Z',
    medium: 'air',
  },
  plane: {
    body: 'M1 3H5L11 10H36Q44 10.5 48 14.500Q45 16.5 38 16.500H31L19 23H14.500L21 16.500H12L4 13.500Z M36 11.500Q40 11.7 42.5 13.500H36Z M21 9.500L17 5H20L28 9.500Z',
    medium: 'air',
  },
  airship: {
    body: 'M1 3H6L10 6.500Q19 2 31 2.500Q47 4 47 10.500Q47 17 34 18.300L32 22H23L21.5 18.300Q15 17.5 10 14.500L6 18H1L4 10.500Z',
    medium: 'air',
  },
  'flying drone': {
    body: 'M5 6H21V7.500H14V11H19L21 9H27L29 11H34V7.500H27V6H43V7.500H36V13H29.500L28 15 31 20H29L26 16H22L19 20H17L20 15 18.5 13H12V7.500H5Z M23 11.500H26V14H23Z',
    medium: 'air',
  },
} as const satisfies Record<string, Silhouette>;
export type Kind = keyof typeof SILHOUETTES;

/** Every word that an edition has for a type of vehicle. */
export const KIND_OF_TYPE: Readonly<Record<string, Kind>> = {
  car: 'car',
  'sports-car': 'sports car',
  motorcycle: 'bike',
  bike: 'bike',
  van: 'van',
  truck: 'van',
  'heavy-truck': 'truck',
  'tractor-trailer': 'truck',
  tracked: 'tracked',
  exotic: 'tracked',
  train: 'train',
  walker: 'walker',
  pedestrian: 'on foot',
  hovercraft: 'hovercraft',
  boat: 'boat',
  motorboat: 'boat',
  'racing-boat': 'boat',
  yacht: 'boat',
  helicopter: 'helicopter',
  rotorcraft: 'helicopter',
  aircraft: 'helicopter',
  lta: 'airship',
  ultralight: 'plane',
  winged: 'plane',
  'small-airplane': 'plane',
  'large-airplane': 'plane',
  'fighter-jet': 'plane',
  lav: 'plane',
  'vectored-thrust': 'plane',
  aerospace: 'plane',
  suborbital: 'plane',
  semiballistic: 'plane',
};

/** Some editions have one type for several shapes. The vehicle's name then says which. */
const BY_NAME: readonly { from: readonly Kind[]; name: RegExp; kind: Kind }[] = [
  { from: ['car', 'van'], name: /\b(truck|semi|citymaster|roadmaster)\b/i, kind: 'truck' },
  { from: ['car'], name: /\b(van|bulldog)\b/i, kind: 'van' },
  { from: ['car'], name: /\b(westwind|sports car)\b/i, kind: 'sports car' },
  { from: ['helicopter'], name: /\b(plane|jet|cessna|banshee|t-bird)\b/i, kind: 'plane' },
];

function silhouette(kind: Kind): Silhouette {
  return SILHOUETTES[kind];
}

export function mediumOf(kind: Kind): Medium {
  return silhouette(kind).medium ?? 'land';
}

export function kindOf(edition: Edition, vehicle: Vehicle): Kind {
  const kind = KIND_OF_TYPE[`${vehicle.stats.type}`] ?? 'car';
  if (edition.seats.isDrone(vehicle) && kind !== 'walker') {
    return ({ air: 'flying drone', land: 'ground drone', water: 'boat' } as const)[mediumOf(kind)];
  }
  const words = [vehicle.name, ...(vehicle.knownAs ?? [])].join(' ');
  return BY_NAME.find(({ from, name }) => from.includes(kind) && name.test(words))?.kind ?? kind;
}

export interface Look {
  color: string;
  /** 1 fills the box of `SILHOUETTE`. */
  size: number;
  /** It lies on its roof. */
  overturned?: boolean;
}

export function drawSilhouette(pen: Pen, kind: Kind, [x, y]: Point, { color, size, overturned }: Look): void {
  const { body, wheels = [] } = silhouette(kind);
  const { width, height } = SILHOUETTE;
  const down = overturned ? -size : size;
  pen.moved([x - (width / 2) * size, y - (height / 2) * down], [size, down], () => {
    pen.shape(body, color);
    for (const [axle, radius] of wheels) {
      const hub: Point = [axle, height - radius];
      pen.dot(hub, radius + 0.7, INK.tire);
      pen.dot(hub, radius * 0.55, INK.muted);
    }
  });
}
