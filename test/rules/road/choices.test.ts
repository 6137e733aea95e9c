import { expect, it } from 'vitest';
import { bikeRace } from '../../../bench/road/choices.ts';

it('opens a downtown bike race to more than the rider who gets fast first, and draws blood', () => {
  const { wins, mishaps } = bikeRace('downtown', 150);
  expect(Math.max(...wins.values())).toBeLessThanOrEqual(0.65);
  expect(mishaps).toBeGreaterThanOrEqual(0.2);
});
