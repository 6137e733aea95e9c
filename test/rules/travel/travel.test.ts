import { describe, expect, it } from 'vitest';
import { parseKm, parseKmh } from '../../../src/rules/travel/measures.ts';
import { showSpeed, TRAVEL_MODES, travelTime } from '../../../src/rules/travel/modes.ts';

describe('long-distance travel', () => {
  it.each([
    { km: 100, mode: 'ground craft, urban', time: '1 h 15 min' },
    { km: 10, mode: 'walking, rough ground', time: '4 h to 8 h' },
    { km: 450, mode: 'tilt-wing, rural', time: '1 h 30 min' },
    { km: 1750, mode: 'large ship', time: '2 days 2 h' },
    { km: 1, mode: 'ground craft, rural', time: '30 s' },
  ])('V10: $km km by $mode takes $time', ({ km, mode, time }) => {
    expect(travelTime(km, TRAVEL_MODES[mode].kmh)).toBe(time);
  });

  it.each([
    ['120', 120],
    [' 120 KM ', 120],
    ['120km', 120],
    ['12,5 km', 12.5],
    ['12.5\u00a0km', 12.5],
    ['80 miles', 128.74752],
    ['800 m', 0.8],
    ['1 200 km', 1200],
    ['1,200.5', 1200.5],
    ['1.200,5', 1200.5],
    ['0,125', 0.125],
    ['1,200,000 m', 1200],
    ['.5', 0.5],
  ])('reads "%s" as %d km', (typed, km) => {
    expect(parseKm(typed)).toBeCloseTo(km, 6);
  });

  it.each([
    ['1,200', /ambiguous.*1200 or 1.2\b/],
    ['1.200 km', /ambiguous/],
    ['far', /no distance/],
    ['-5', /no distance/],
    ['12 parsecs', /no distance/],
    ['1,2,3', /no distance/],
    ['0', /from 0.001/],
    ['9999999', /to 100000 km/],
  ])('refuses "%s"', (typed, reason) => {
    expect(parseKm(typed).reason).toMatch(reason);
  });

  it('turns m/turn into km/h and back', () => {
    expect(parseKmh('100 m/turn')).toBe(120);
    expect(showSpeed([120])).toBe('120 km/h (100 m/turn)');
  });
});
