import type { Sr5 } from '../schema.ts';
import type { VehicleType } from './tables.ts';

type Stats = Sr5['vehicleStats'];

/** On-road, and off-road where the book gives it. */
type Pair = readonly [number, number?];
type Ratings = readonly [accel: number, body: number, armor: number, pilot: number, sensor: number];

function vehicle(
  type: VehicleType,
  [handling, offRoadHandling]: Pair,
  [topSpeed, offRoadSpeed]: Pair,
  ratings: Ratings,
): Stats {
  const [accel, body, armor, pilot, sensor] = ratings;
  return { type, handling, offRoadHandling, topSpeed, offRoadSpeed, accel, body, armor, pilot, sensor };
}

function drone(...row: Parameters<typeof vehicle>): Stats {
  return { ...vehicle(...row), drone: true };
}

export const ON_FOOT = vehicle('pedestrian', [1], [0], [0, 0, 0, 0, 0]);

/** SR5 pp. 462-466. The types are our reading of each description. */
export const STOCK: Readonly<Record<string, Stats>> = {
  'Dodge Scoot': vehicle('bike', [4, 3], [3], [1, 4, 4, 1, 1]),
  'Harley-Davidson Scorpion': vehicle('bike', [4, 3], [4], [2, 8, 9, 1, 2]),
  'Yamaha Growler': vehicle('bike', [4, 5], [3, 4], [1, 5, 5, 1, 1]),
  'Suzuki Mirage': vehicle('bike', [5, 3], [6], [3, 5, 6, 1, 2]),
  'Chrysler-Nissan Jackrabbit': vehicle('car', [4, 3], [3], [2, 8, 4, 1, 2]),
  'Honda Spirit': vehicle('car', [3, 2], [4], [2, 8, 6, 1, 2]),
  'Hyundai Shin-Hyung': vehicle('car', [5, 4], [6], [3, 10, 6, 1, 2]),
  'Eurocar Westwind 3000': vehicle('car', [6, 4], [7], [3, 10, 8, 3, 5]),
  'Ford Americar': vehicle('car', [4, 3], [3], [2, 11, 6, 1, 2]),
  'Saeder-Krupp-Bentley Concordat': vehicle('car', [5, 4], [5], [2, 12, 12, 2, 4]),
  'Mitsubishi Nightsky': vehicle('car', [4, 3], [4], [2, 15, 15, 3, 5]),
  // Two police cars, from Shadowrun 2050 p. 210 and Rigger 5.0 p. 67, as Chummer5a lists them.
  'Chrysler-Nissan Patrol-1': vehicle('car', [5, 4], [3], [3, 12, 12, 1, 2]),
  'Dodge Charger': vehicle('car', [4, 3], [5], [2, 12, 12, 4, 4]),
  'Toyota Gopher': vehicle('truck', [5, 5], [4], [2, 14, 10, 1, 2]),
  'GMC Bulldog Step-Van': vehicle('truck', [3, 3], [3], [1, 16, 12, 1, 2]),
  'Rover 2072': vehicle('truck', [5, 5], [4], [2, 15, 12, 2, 4]),
  'Ares Roadmaster': vehicle('truck', [3, 3], [3], [1, 18, 18, 3, 3]),
  'Samuvani Criscraft Otter': vehicle('boat', [4], [3], [2, 12, 6, 2, 2]),
  'Yongkang Gala Trinity': vehicle('boat', [5], [6], [3, 10, 6, 1, 1]),
  'Morgan Cutlass': vehicle('boat', [5], [4], [2, 16, 10, 3, 5]),
  'Cessna C750': vehicle('aircraft', [3], [5], [3, 18, 4, 2, 2]),
  'Ares Dragon': vehicle('aircraft', [4], [4], [3, 22, 8, 3, 3]),
  'Nissan Hound': vehicle('aircraft', [5], [4], [3, 16, 16, 2, 4]),
  'Northrup Wasp': vehicle('aircraft', [5], [5], [3, 10, 8, 3, 3]),
  'GMC Banshee': vehicle('aircraft', [6], [8], [4, 20, 18, 4, 6]),
  'MCT Fly-Spy': drone('aircraft', [4], [3], [2, 1, 0, 3, 3]),
  'Aztechnology Crawler': drone('walker', [4], [3], [1, 3, 3, 4, 3]),
  'Lockheed Optic-X2': drone('aircraft', [4], [4], [3, 2, 2, 3, 3]),
  'GM-Nissan Doberman': drone('car', [5], [3], [1, 4, 4, 3, 3]),
  'MCT-Nissan Roto-drone': drone('aircraft', [4], [4], [2, 4, 4, 3, 3]),
  'Cyberspace Designs Dalmatian': drone('aircraft', [5], [5], [3, 5, 5, 3, 3]),
  'Steel Lynx Combat Drone': drone('car', [5], [4], [2, 6, 12, 3, 3]),
  Pedestrian: ON_FOOT,
};
