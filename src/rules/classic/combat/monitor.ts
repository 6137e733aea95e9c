import * as z from 'zod';
import type { Part } from '../../dice/check.ts';
import { range } from '../../engine/edition/define.ts';

/** Damage levels and the ten-box condition monitor, as in both SR2 and SR3 (SR3 pp. 113-126). */
const LEVELS = ['none', 'L', 'M', 'S', 'D'] as const;
export const levelSchema = z.enum(LEVELS);
export type Level = (typeof LEVELS)[number];

export const MONITOR_BOXES = 10;

export const LEVEL_TABLE = {
  none: { name: 'no', boxes: 0, penalty: 0, speedShare: 1 },
  L: { name: 'Light', boxes: 1, penalty: 1, speedShare: 1 },
  M: { name: 'Moderate', boxes: 3, penalty: 2, speedShare: 0.75 },
  S: { name: 'Serious', boxes: 6, penalty: 3, speedShare: 0.5 },
  D: { name: 'Deadly', boxes: 10, penalty: 3, speedShare: 0 },
} as const satisfies Record<Level, object>;

export interface DamageCode {
  power: number;
  level: Level;
}

export function showCode({ power, level }: DamageCode): string {
  return level === 'none' ? 'no damage' : `${power}${level}`;
}

export function shiftLevel(level: Level, steps: number): Level {
  if (steps === 0) return level;
  return LEVELS[Math.max(0, Math.min(LEVELS.length - 1, LEVELS.indexOf(level) + steps))] ?? level;
}

/** Every two net successes move the level one step: up for the attacker's, down (negative) for the defender's. */
export function stage(level: Level, netSuccesses: number): Level {
  return shiftLevel(level, Math.trunc(netSuccesses / 2));
}

/** The successes that stage this level down to nothing. */
export function successesToShrugOff(level: Level): number {
  return 2 * LEVELS.indexOf(level);
}

export function levelOfBoxes(boxes: number): Level {
  if (boxes < LEVEL_TABLE.M.boxes) return boxes > 0 ? 'L' : 'none';
  if (boxes < LEVEL_TABLE.S.boxes) return 'M';
  return boxes < MONITOR_BOXES ? 'S' : 'D';
}

/** What this many filled boxes add to target numbers and take from initiative. */
export function penaltyOf(boxes: number): number {
  return boxes > 0 ? LEVEL_TABLE[levelOfBoxes(boxes)].penalty : 0;
}

/** What is left of a speed with this many boxes filled. */
export function slowedBy(boxes: number, speed: number): number {
  return Math.floor(boxes > 0 ? speed * LEVEL_TABLE[levelOfBoxes(boxes)].speedShare : speed);
}

export function addBoxes(filled: number, boxes: number): number {
  return Math.max(0, Math.min(MONITOR_BOXES, filled + boxes));
}

/** The highest speed of each impact level, in metres per turn (SR3 p. 145, SR2 p. 107). */
export const IMPACT_SPEEDS = { none: 0, L: 20, M: 60, S: 200 } as const;

export function impactLevel(metersPerTurn: number): Level {
  return LEVELS.find((level) => level === 'D' || metersPerTurn <= IMPACT_SPEEDS[level]) ?? 'D';
}

export const woundShape = {
  physical: range(0, MONITOR_BOXES).default(0),
  stun: range(0, MONITOR_BOXES).default(0),
};
export type Wounds = { physical: number; stun: number };

/** First aid and a field repair each take 1 off a modifier. That is our ruling. */
function eased(penalty: number, mending: string | undefined): number {
  return mending === 'worked' ? Math.max(0, penalty - 1) : penalty;
}

export function woundPenalty({ physical, stun, aid }: Wounds & { aid?: string | undefined }): number {
  return eased(penaltyOf(physical) + penaltyOf(stun), aid);
}

export function woundPart(wounds: Wounds): Part {
  return { label: 'wounds', value: woundPenalty(wounds) };
}

export function damagePart({ damage, track }: { damage: number; track: { repair?: string | undefined } }): Part {
  return { label: 'vehicle damage', value: eased(penaltyOf(damage), track.repair) };
}

export function isDown({ physical, stun }: Wounds): boolean {
  return physical >= MONITOR_BOXES || stun >= MONITOR_BOXES;
}

export function showWounds(wounds: Wounds): string {
  const { physical, stun } = wounds;
  const tracks = [physical > 0 && `Physical ${physical}/10`, stun > 0 && `Stun ${stun}/10`, isDown(wounds) && 'down'];
  return tracks.filter(Boolean).join(', ');
}

/** The words of a `conditions` option that stand for wounds and vehicle damage outside a chase. */
export const HURT_CONDITIONS = {
  'light wound': { physical: LEVEL_TABLE.L.boxes },
  'moderate wound': { physical: LEVEL_TABLE.M.boxes },
  'serious wound': { physical: LEVEL_TABLE.S.boxes },
  'light stun': { stun: LEVEL_TABLE.L.boxes },
  'moderate stun': { stun: LEVEL_TABLE.M.boxes },
  'serious stun': { stun: LEVEL_TABLE.S.boxes },
  'light damage': { damage: LEVEL_TABLE.L.boxes },
  'moderate damage': { damage: LEVEL_TABLE.M.boxes },
  'serious damage': { damage: LEVEL_TABLE.S.boxes },
} satisfies Record<string, Partial<Wounds & { damage: number }>>;
