import type { RangeTable } from '../../classic/combat/ranges.ts';
import type { Chassis } from './tables.ts';

export const RANGES: RangeTable = {
  'light pistol': [5, 15, 30, 50],
  'heavy pistol': [5, 20, 40, 60],
  'submachine gun': [10, 40, 80, 150],
  shotgun: [10, 20, 50, 100],
  'assault rifle': [50, 150, 350, 550],
  'sporting rifle': [100, 250, 500, 750],
  'sniper rifle': [150, 300, 700, 1000],
  'light machine gun': [75, 200, 400, 800],
  'medium machine gun': [80, 250, 750, 1200],
  'heavy machine gun': [80, 250, 800, 1500],
  'assault cannon': [100, 300, 900, 2400],
  'grenade launcher': [50, 100, 150, 300],
  'missile launcher': [150, 450, 1200, 3000],
};

/** Manual fire. All but the first two rows apply only from a vehicle, and only while either party is moving. */
export const MANUAL_FIRE = {
  page: 'SR3 pp. 149-153',
  stationary: -1,
  running: 2,
  /** Slower than this is not moving, and counts as this in a ratio of speeds. */
  crawl: 5,
  largeLead: -1,
  handHeld: 2,
  heading: { neither: 0, toward: -1, away: 1 },
  /** Each band starts above this ratio of the faster speed to the slower. Up to 1.1 is equal in our reading. */
  speedRatios: [
    { above: 3, value: 6 },
    { above: 2, value: 4 },
    { above: 1.1, value: 2 },
  ],
  /** A freighter has no Vehicle Points, and so no class of its own. */
  freighter: -8,
  /** A drone up to this Body is small, in our reading. */
  smallDrone: { body: 2, value: 1 },
} as const;

/** The size of a target. Where Rigger 2 names no such class, the row is our reading. */
export const TARGET_SIZE = {
  pedestrian: 0,
  motorcycle: 0,
  ultralight: 0,
  car: -1,
  'sports-car': -1,
  van: -1,
  hovercraft: -1,
  motorboat: -1,
  'racing-boat': -1,
  helicopter: -2,
  'small-airplane': -2,
  'heavy-truck': -3,
  'tractor-trailer': -3,
  tracked: -3,
  yacht: -3,
  lav: -3,
  'fighter-jet': -3,
  train: -6,
  'large-airplane': -6,
  lta: -6,
  suborbital: -6,
  semiballistic: -6,
} as const satisfies Record<Chassis, number>;

export const SENSOR_FIRE = { page: 'SR3 p. 152', urban: 2, direct: -3 } as const;

export const VEHICLE_DAMAGE_PAGE = 'SR3 p. 149';

/** Added to the resistance test of a rigged driver who is shot. */
export const RIGGED_RESISTANCE = 3;
