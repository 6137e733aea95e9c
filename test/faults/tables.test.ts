import { expect, it } from 'vitest';
import { tablesRun } from './tables.ts';

it('keeps order and a live call at tables of four in every edition and order, on a slow and limited line', async () => {
  const discord = { latency: { leastMs: 5, mostMs: 120, seed: 'short' }, rateLimit: { posts: 5, perMs: 500 } };
  const run = { tables: 6, taps: 40, thinkMs: 60, seed: 'short' };
  const { faults, stored, turns } = await tablesRun(run, { ...discord, windowMs: 60_000, seed: 'short' });
  expect(faults).toEqual([]);
  // Beyond the five inputs that seat each table, and its first turn.
  expect(stored).toBeGreaterThan(6 * 10);
  expect(turns).toBeGreaterThanOrEqual(6);
}, 180_000);
