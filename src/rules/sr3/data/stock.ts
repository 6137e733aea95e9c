import type { Sr3 } from '../schema.ts';
import type { Chassis } from './tables.ts';

type Stats = Sr3['vehicleStats'];

/** On-road and off-road Handling. */
type Handling = readonly [number, number?];
/** Speed, and the stall speed of an aircraft that has one. */
type Speed = readonly [number, number?];
type Ratings = readonly [
  accel: number,
  body: number,
  armor: number,
  signature: number,
  autonav: number,
  sensor: number,
];

function vehicle(
  type: Chassis,
  [handling, offRoadHandling]: Handling,
  [topSpeed, stallSpeed]: Speed,
  ratings: Ratings,
): Stats {
  const [accel, body, armor, signature, autonav, sensor] = ratings;
  return {
    type,
    handling,
    offRoadHandling,
    topSpeed,
    stallSpeed,
    accel,
    body,
    armor,
    signature,
    autonav,
    sensor,
    pilot: 0,
    ecm: 0,
    eccm: 0,
  };
}

/** A drone has a Pilot rating where other vehicles have Autonav. */
function drone(...row: Parameters<typeof vehicle>): Stats {
  const stats = vehicle(...row);
  return { ...stats, autonav: 0, pilot: stats.autonav };
}

/** SR3 pp. 307-312 and Rigger 3 pp. 164-176. The classes are our reading. */
export const STOCK: Readonly<Record<string, Stats>> = {
  'Chrysler-Nissan Jackrabbit': vehicle('car', [3, 8], [90], [6, 3, 0, 4, 1, 0]),
  'Ford Americar': vehicle('car', [4, 8], [105], [8, 3, 0, 2, 2, 1]),
  'Toyota Elite': vehicle('car', [4, 8], [120], [12, 3, 0, 2, 4, 1]),
  'Toyota Gopher': vehicle('car', [4, 4], [105], [7, 4, 0, 2, 2, 0]),
  'Chrysler-Nissan Patrol-1': vehicle('car', [4, 8], [180], [12, 3, 2, 1, 3, 0]),
  'Eurocar Westwind 2000': vehicle('sports-car', [3, 8], [210], [10, 3, 0, 2, 3, 1]),
  'Eurocar Westwind 2000 Turbo': vehicle('sports-car', [3, 8], [240], [14, 3, 0, 1, 3, 1]),
  'Saab Dynamit 778 TI': vehicle('sports-car', [4, 8], [250], [15, 3, 0, 1, 3, 1]),
  'Mitsubishi Nightsky': vehicle('van', [4, 8], [120], [8, 4, 2, 2, 4, 1]),
  'GMC Bulldog Step-Van': vehicle('van', [4, 8], [85], [4, 4, 2, 2, 2, 0]),
  'Ford-Canada Bison': vehicle('van', [4, 3], [135], [6, 4, 4, 2, 3, 1]),
  'Ares Roadmaster': vehicle('heavy-truck', [4, 10], [90], [3, 5, 0, 2, 2, 0]),
  'Ares Citymaster': vehicle('heavy-truck', [5, 11], [120], [3, 5, 10, 1, 3, 0]),
  'Conestoga Trailblazer': vehicle('tractor-trailer', [4, 8], [90], [3, 5, 0, 2, 2, 0]),
  'Dodge Scoot': vehicle('motorcycle', [3, 4], [60], [3, 2, 0, 5, 0, 0]),
  'Harley-Davidson Scorpion': vehicle('motorcycle', [4, 5], [120], [6, 2, 1, 2, 2, 0]),
  'Yamaha Rapier': vehicle('motorcycle', [3, 6], [195], [10, 2, 0, 2, 1, 0]),
  'GMC Beachcraft Patroller': vehicle('hovercraft', [4], [165], [9, 4, 6, 1, 2, 0]),
  'Samuvani-Criscraft Otter': vehicle('motorboat', [4], [45], [6, 5, 0, 3, 2, 1]),
  'Cessna C750': vehicle('small-airplane', [5], [340, 135], [22, 6, 0, 4, 2, 1]),
  'Hughes WK-2 Stallion': vehicle('helicopter', [5], [190], [14, 4, 0, 3, 3, 1]),
  'Northrup Wasp': vehicle('helicopter', [3], [130], [15, 3, 0, 3, 0, 2]),
  'GMC Banshee': { ...vehicle('lav', [6], [1000, 250], [50, 6, 18, 5, 2, 7]), ecm: 5, eccm: 5 },
  'GM-Nissan Doberman': drone('tracked', [3, 5], [70], [8, 2, 6, 2, 2, 1]),
  'GAZ-Niki Snooper': drone('tracked', [4, 3], [75], [3, 1, 0, 8, 1, 1]),
  'Steel Lynx': drone('car', [4, 6], [80], [6, 2, 9, 6, 2, 1]),
  'Generic surveillance drone': drone('helicopter', [3], [70], [9, 1, 0, 5, 2, 1]),
  'MCT-Nissan Roto-Drone': drone('helicopter', [4], [70], [6, 2, 0, 4, 1, 1]),
  'Lone Star Strato-9': { ...drone('helicopter', [3], [100], [9, 2, 0, 4, 2, 5]), ecm: 2 },
  'CyberSpace Designs Dalmatian': drone('lav', [3], [105], [8, 2, 0, 6, 2, 1]),
  Pedestrian: vehicle('pedestrian', [0], [0], [0, 0, 0, 6, 0, 0]),
};
