import type { Sr2 } from '../schema.ts';
import type { VehicleType } from './tables.ts';

type Stats = Sr2['vehicleStats'];
type Speeds = readonly [cruising: number, maximum: number];
type Ratings = readonly [body: number, armor: number, signature: number, autopilot: number];

function vehicle(type: VehicleType, handling: number, [speed, topSpeed]: Speeds, ratings: Ratings): Stats {
  const [body, armor, signature, autopilot] = ratings;
  return { type, handling, speed, topSpeed, body, armor, signature, autopilot };
}

/** SR2 pp. 264-265. */
export const STOCK: Readonly<Record<string, Stats>> = {
  'Chrysler-Nissan Jackrabbit': vehicle('car', 3, [25, 75], [1, 0, 5, 1]),
  'Ford Americar': vehicle('car', 4, [35, 105], [2, 0, 2, 2]),
  'Toyota Elite': vehicle('car', 4, [40, 120], [4, 0, 2, 4]),
  'Eurocar Westwind 2000': vehicle('car', 3, [70, 210], [2, 0, 2, 3]),
  'Mitsubishi Nightsky': vehicle('car', 4, [45, 120], [5, 3, 4, 4]),
  'Chrysler-Nissan Patrol-1': vehicle('car', 4, [60, 180], [3, 6, 4, 3]),
  'Ares Citymaster': vehicle('car', 4, [30, 120], [4, 12, 5, 3]),
  // No published van is at hand. These figures are ours, scaled from SR3's as those of the other cars are.
  'GMC Bulldog Step-Van': vehicle('car', 4, [30, 85], [4, 3, 2, 2]),
  'Dodge Scoot': vehicle('bike', 3, [20, 60], [1, 0, 4, 0]),
  'Yamaha Rapier': vehicle('bike', 3, [65, 195], [1, 0, 1, 1]),
  'Harley Scorpion': vehicle('bike', 4, [50, 150], [3, 3, 2, 2]),
  'GMC Riverine': vehicle('motorboat', 3, [30, 90], [4, 6, 5, 2]),
  'Hughes WK-2 Stallion': vehicle('rotorcraft', 5, [170, 250], [4, 0, 3, 3]),
  'Northrup Wasp': vehicle('rotorcraft', 3, [65, 130], [1, 0, 3, 0]),
  'Spotter drone': { ...vehicle('winged', 3, [35, 100], [2, 0, 3, 2]), drone: true },
  'Patrol vehicle drone': { ...vehicle('car', 3, [35, 70], [3, 6, 3, 2]), drone: true },
};
