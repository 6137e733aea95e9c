import { expect, it } from 'vitest';
import { bikeRace, winsBy } from '../../../bench/road/choices.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';

it('opens a downtown bike race to more than the rider who gets fast first, and draws blood', () => {
  const { wins, mishaps } = bikeRace('downtown', 150);
  expect(Math.max(...wins.values())).toBeLessThanOrEqual(0.65);
  expect(mishaps).toBeGreaterThanOrEqual(0.2);
});

it.each(EDITIONS)('has a driver in $label win 5 points more by the odds than always safe or always bold', (edition) => {
  const scenes = Object.values(edition.data.scenes);
  const [byOdds, safe, bold] = ['ask', 'safe', 'bold'].map(
    (order) => scenes.reduce((sum, scene) => sum + winsBy(order, { edition, scene }, 200), 0) / scenes.length,
  );
  expect(byOdds - Math.max(safe, bold)).toBeGreaterThanOrEqual(0.05);
});
