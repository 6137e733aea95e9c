import type { Chase, Side } from '../engine/model.ts';

const PURSUIT_GAP_METERS = 100;

/** How far behind the leader a vehicle starts when nobody says. */
export function startingGap({ mode }: Chase, side: Side): number {
  return mode === 'race' || side === 'fleeing' ? 0 : PURSUIT_GAP_METERS;
}

/** "level", "70 m behind" or "20 m ahead". */
export function showGap(metersBehind: number): string {
  if (metersBehind === 0) return 'level';
  return `${Math.abs(metersBehind)} m ${metersBehind > 0 ? 'behind' : 'ahead'}`;
}
