/** The players' chance along the ladder, from the runs on some of its rungs. */

import type { Tally } from '../odds/forecast.ts';

export interface Point {
  rung: number;
  runs: number;
  share: number;
}

/** From the lowest rung up. Neighbors that show the higher rung as the easier are pooled, so the shares never rise. */
export function curveOf(tallies: ReadonlyMap<number, Pick<Tally, 'runs' | 'won'>>): Point[] {
  const pools: { runs: number; won: number; points: Omit<Point, 'share'>[] }[] = [];
  for (const [rung, { runs, won }] of [...tallies].sort(([a], [b]) => a - b)) {
    let pool = { runs, won, points: [{ rung, runs }] };
    for (let last = pools.at(-1); last && last.won / last.runs < pool.won / pool.runs; last = pools.at(-1)) {
      pools.pop();
      pool = { runs: last.runs + pool.runs, won: last.won + pool.won, points: [...last.points, ...pool.points] };
    }
    pools.push(pool);
  }
  return pools.flatMap(({ runs, won, points }) => points.map((point) => ({ ...point, share: won / runs })));
}
