import { describe, expect, it } from 'vitest';
import { showSpeed, TRAVEL_MODES, travelTime } from '../../../src/rules/travel/modes.ts';

describe('long-distance travel', () => {
  it.each([
    { km: 100, mode: 'ground craft, urban', time: '1 h 15 min' },
    { km: 10, mode: 'walking, rough ground', time: '4 h to 8 h' },
    { km: 450, mode: 'tilt-wing, rural', time: '1 h 30 min' },
    { km: 1750, mode: 'large ship', time: '2 days 2 h' },
    { km: 1, mode: 'ground craft, rural', time: '30 s' },
  ])('$km km by $mode takes $time', ({ km, mode, time }) => {
    expect(travelTime(km, TRAVEL_MODES[mode].kmh)).toBe(time);
  });

  it('shows a speed in km/h and in m/turn', () => {
    expect(showSpeed([120])).toBe('120 km/h (100 m/turn)');
  });
});
