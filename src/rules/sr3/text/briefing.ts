import { gapBetween } from '../../classic/driving/road.ts';
import type { ActionName } from '../../engine/edition/actions.ts';
import { type Briefing, type Trend, trendOf } from '../../engine/edition/briefing.ts';
import { effectiveSpeed } from '../driver.ts';
import { hasContact } from '../driving/contact.ts';
import { headroom } from '../driving/speed.ts';
import type { Chase, Sr3, Vehicle } from '../schema.ts';

/** Our own marks, for saying who is winning. They are no rule of the game. */
const METERS = { close: 25, far: 300 } as const;

/** It goes by the gap that the present speeds will leave as the turn ends. */
function trendBetween(quarry: Vehicle, pursuer: Vehicle): Trend {
  const growth = quarry.track.speed - pursuer.track.speed;
  const gap = gapBetween(quarry, pursuer);
  if (gap + growth >= METERS.far) return 'far';
  return Math.max(gap, gap + growth) <= METERS.close ? 'close' : trendOf(growth);
}

/** What one success is sure to add, in metres a turn. */
function speedGain(chase: Chase, vehicle: Vehicle): string {
  const [{ most }, { accel }] = [headroom(chase, vehicle), vehicle.stats];
  return most > accel ? `${accel}+ m a turn faster` : `${most} m a turn faster`;
}

const GAINS: Partial<Record<ActionName<Sr3>, string>> = {
  hide: 'break contact',
  relocate: 'find it',
  ram: 'damage',
  shoot: 'damage',
  wheel: 'or it stops',
};

export const BRIEFING: Briefing<Sr3> = {
  gap(_, quarry, pursuer) {
    const size = gapBetween(quarry, pursuer);
    if (!hasContact(pursuer, quarry)) return { words: 'out of sight', size: Number.MAX_SAFE_INTEGER, trend: 'hidden' };
    return { words: `${size} m`, size, trend: trendBetween(quarry, pursuer) };
  },
  covered: ({ track }) => track.position,
  gain(chase, { vehicle }, action, { to, target, jam, passive, barrier }) {
    if (action === 'position') return to === undefined ? 'drive better next turn' : undefined;
    if (action === 'accelerate') {
      if (vehicle.track.speed >= effectiveSpeed(vehicle)) return 'overspeed, harder to steer';
      return to === undefined ? speedGain(chase, vehicle) : undefined;
    }
    if (action === 'sensor') return target !== undefined && !jam && !passive ? 'easier shots' : undefined;
    return barrier === undefined ? GAINS[action] : undefined;
  },
};
