import type { ActionName } from '../../engine/edition/actions.ts';
import { type Briefing, type Gap, type Trend, trendOf } from '../../engine/edition/briefing.ts';
import { EXTREME, SHORT } from '../data/tables.ts';
import { linksTo, rangeBetween, rangeName } from '../driving/links.ts';
import { reachOf, speedOf } from '../driving/vehicle.ts';
import type { Chase, Sr5, Vehicle } from '../schema.ts';

/** By range, from Short to Extreme. */
const TRENDS: readonly Trend[] = ['close', 'level', 'far', 'far'];

function tacticalGap(chase: Chase, quarry: Vehicle, pursuer: Vehicle): Gap {
  const size = Math.abs(quarry.track.position - pursuer.track.position);
  const growth = speedOf(chase, quarry) - speedOf(chase, pursuer);
  return {
    words: `${size} m`,
    size,
    trend: growth <= 0 && size <= reachOf(chase, pursuer) ? 'close' : trendOf(growth),
  };
}

const GAINS: Partial<Record<ActionName<Sr5>, string>> = {
  'cut-off': 'crash it',
  ram: 'damage',
  stunt: 'one drops back',
};

export const BRIEFING: Briefing<Sr5> = {
  gap(chase, quarry, pursuer) {
    if (chase.mode === 'tactical') return tacticalGap(chase, quarry, pursuer);
    const size = rangeBetween(chase, quarry, pursuer);
    if (size === undefined) return undefined;
    const trend = TRENDS[Math.max(SHORT, Math.min(EXTREME, size))] ?? 'level';
    return { words: `${rangeName(size)} range`, brief: rangeName(size), size, trend };
  },
  covered: ({ track }) => track.position,
  gain(chase, { vehicle }, action, { aim, target, passive }) {
    if (action === 'shoot') return aim === undefined || aim === 'driver' || aim === 'vitals' ? 'damage' : 'destroy it';
    if (action === 'sensor') return passive || target === undefined ? undefined : 'easier shots';
    if (action === 'evade') return target === undefined ? 'harder to hit' : undefined;
    if (action !== 'break-away') return GAINS[action];
    const pursuit = linksTo(chase, vehicle);
    return pursuit.length > 0 && pursuit.every(({ range }) => range === EXTREME) ? 'lose one' : undefined;
  },
};
