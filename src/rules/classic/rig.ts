/** Reaction, and what a Vehicle Control Rig adds to it (SR3 pp. 140, 301, SR2 pp. 84-85). */

import type { Part } from '../dice/check.ts';
import type { Person, Types, Vehicle } from '../engine/chase/model.ts';
import type { Cost } from '../engine/edition/actions.ts';
import { type Result, refuse } from '../refusal.ts';
import { MONITOR_BOXES } from './combat/monitor.ts';

/** Each level of a rig adds this to Reaction, and takes it off a maneuver's target number. */
export const PER_RIG_LEVEL = 2;

export function reactionFrom({ quickness, intelligence }: { quickness: number; intelligence: number }): number {
  return Math.floor((quickness + intelligence) / 2);
}

export function riggedReaction(natural: number, rig: number): number {
  return natural + PER_RIG_LEVEL * rig;
}

export function riggedInitiativeDice(rig: number): number {
  return 1 + rig;
}

export function vcrPart(rig: number, perLevel = PER_RIG_LEVEL): Part {
  return { label: `VCR ${rig}`, value: 0 - perLevel * rig };
}

export function jumpIn(
  { name, stats }: Person<Types & { personStats: { rig: number } }>,
  drone: Vehicle,
): Result<Cost> {
  if (stats.rig === 0) return refuse(`${name} needs a VCR to jump in. The GM can set rig.`);
  return requireLink(drone) ?? 'simple';
}

/** Refuses a drone whose signal boxes jamming has filled. */
export function requireLink({ name, track }: Vehicle): Result<void> {
  if (track.signalDamage !== MONITOR_BOXES) return;
  return refuse(`Jamming has cut the link to ${name}. The GM can restore it with /chase set field:signal-damage.`);
}
