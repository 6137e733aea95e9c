import { isDriving } from '../../engine/chase/roster.ts';
import type { ActionName } from '../../engine/edition/actions.ts';
import { type Briefing, type Trend, trendOf } from '../../engine/edition/briefing.ts';
import { RAM_GAP_METERS } from '../data/tables.ts';
import { gapOf, haveLostSight } from '../driving/gaps.ts';
import { turnAdvance } from '../driving/movement.ts';
import { metersCovered } from '../driving/route.ts';
import type { Chase, Sr2, Vehicle } from '../schema.ts';

/** It goes by what this turn's Position Tests did to the gap. */
function trendBetween(chase: Chase, quarry: Vehicle, pursuer: Vehicle): Trend {
  const gap = gapOf(quarry, pursuer);
  if (gap <= RAM_GAP_METERS) return 'close';
  const trend = trendOf(turnAdvance(chase).opens(quarry, pursuer));
  return gap > chase.scene.escapeGap && trend !== 'closing' ? 'far' : trend;
}

const GAINS: Partial<Record<ActionName<Sr2>, string>> = {
  ram: 'damage',
  shoot: 'damage',
  control: 'no Crash Test',
  wheel: 'or it stops',
};

export const BRIEFING: Briefing<Sr2> = {
  gap(chase, quarry, pursuer) {
    if (haveLostSight(quarry, pursuer)) return undefined;
    const size = gapOf(quarry, pursuer);
    return { words: `${size} m`, size, trend: trendBetween(chase, quarry, pursuer) };
  },
  covered: metersCovered,
  gain: (_, seat, action) => (action === 'pass' && isDriving(seat) && !seat.person.half ? 'just drive' : GAINS[action]),
};
