import { type CheckOf, poolSize, total } from './check.ts';
import { type Roll, rollOf } from './result.ts';

const DICE_PER_BOUGHT_HIT = 4;

/** Fives and sixes hit. A total above six holds the sixes that the Rule of Six threw again (SR5 pp. 44, 56). */
export function hitsOf(face: number): number {
  if (face <= 6) return face >= 5 ? 1 : 0;
  return Math.floor(face / 6) + (face % 6 === 5 ? 1 : 0);
}

export function boughtHits(check: CheckOf<'hits'>): number {
  return Math.floor(poolSize(check) / DICE_PER_BOUGHT_HIT);
}

export function withinLimit(check: CheckOf<'hits'>, hits: number): number {
  return check.limit ? Math.min(hits, Math.max(0, total(check.limit))) : hits;
}

/** A glitch takes more than half the dice showing one (SR5 p. 45). */
export function fewestOnesToGlitch(dice: number): number {
  return Math.floor(dice / 2) + 1;
}

export function readHits(check: CheckOf<'hits'>, faces: number[]): Roll {
  let hits = 0;
  let ones = 0;
  for (const face of faces) {
    hits += hitsOf(face);
    if (face === 1) ones++;
  }
  if (check.bought) hits = boughtHits(check);
  const glitch = hits === 0 ? 'critical glitch' : 'glitch';
  return rollOf(
    check,
    faces,
    withinLimit(check, hits),
    ones >= fewestOnesToGlitch(faces.length) ? glitch : undefined,
    hits,
  );
}
