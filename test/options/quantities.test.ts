import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFinish } from '../../src/commands/options/finish.ts';
import { boundsOf } from '../../src/commands/options/numbers.ts';
import { convert, readQuantity, readWhole, UNITS } from '../../src/commands/options/quantities.ts';
import { editionById } from '../../src/rules/editions.ts';
import { fieldOf } from '../../src/rules/engine/chase/fields.ts';

const SPEED = { unit: UNITS.metersPerTurn, least: 0, most: 10_000 };
const DISTANCE = { unit: UNITS.meters, least: -1_000_000, most: 1_000_000 };
const RATING = { unit: UNITS.none, least: -6, most: 20 };

describe('a speed in metres a turn, which is three seconds', () => {
  it.each([
    ['75', 75],
    ['75.', 75],
    ['75 m', 75],
    ['75 m/turn', 75],
    ['75 metres per turn', 75],
    ['90 km/h', 75],
    ['90KMH', 75],
    ['90 km / h.', 75],
    ['90\u00a0kph', 75],
    ['９０ km an hour', 75],
    ['25 m/s', 75],
    ['55 mph', 74], // 88.5 km/h
    ['55 m.p.h.', 74],
    ['55 miles per hour', 74],
    ['20 knots', 31], // 37.04 km/h
    ['1,200', 1200],
  ])('reads %j as %d', (typed, metersPerTurn) => {
    expect(readWhole(typed, SPEED, 'speed')).toBe(metersPerTurn);
  });

  it.each(['90 km', '7.5', '-5', 'fast', '90 parsecs', '99999 mph', '50-60', '1e3', ''])(
    'refuses %j, and names the unit',
    (typed) => {
      expect(readWhole(typed, SPEED, 'speed').reason).toContain('speed must be a whole number from 0 to 10000 m/turn');
    },
  );
});

describe('a distance in metres', () => {
  it.each([
    ['1,5 km', 1500],
    ['1.5km', 1500],
    ['1 mile', 1609],
    ['a mile', 1609],
    ['two klicks', 2000],
    ['100 ft', 30],
    ['100 yards', 91],
    ['2,000 m', 2000],
    ['2.000', 2000],
    ['2 000 m', 2000],
    ['−40 m', -40],
    ['– 40', -40],
  ])('reads %j as %d', (typed, meters) => {
    expect(readWhole(typed, DISTANCE, 'distance')).toBe(meters);
  });

  it('refuses a mark that could set off decimals or thousands, and says how to write each', () => {
    expect(readWhole('1,500 km', DISTANCE, 'distance').reason).toMatch(/ambiguous.*1500 or 1\.5 km/);
  });

  it('reads any whole number as each country writes it', () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE');
    const reads = (meters, where) => readWhole(`${meters.toLocaleString(where)} m`, DISTANCE, 'distance') === meters;
    fc.assert(fc.property(fc.integer({ min: -1e6, max: 1e6 }), locale, reads), { seed: 1, numRuns: 300 });
  });
});

describe('a distance in kilometres', () => {
  it.each([
    ['120', 120],
    [' 120 KM ', 120],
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
  ])('reads %j as %d', (typed, km) => {
    expect(convert(readQuantity(typed, UNITS.km), UNITS.km)).toBeCloseTo(km, 6);
  });

  it.each(['1,200', '1.200 km'])('refuses %j as ambiguous', (typed) => {
    expect(readQuantity(typed, UNITS.km).reason).toMatch(/ambiguous.*1200 or 1\.2 km/);
  });

  it.each(['far', '12 parsecs', '1,2,3'])('finds none in %j', (typed) => {
    expect(readQuantity(typed, UNITS.km)).toBeUndefined();
  });
});

describe('a rating', () => {
  it.each([
    ['4.', 4],
    ['+4', 4],
    ['Four', 4],
    ['−2', -2],
  ])('reads %j as %d', (typed, rating) => {
    expect(readWhole(typed, RATING, 'handling')).toBe(rating);
  });

  it('takes no unit, and says so', () => {
    expect(readWhole('4 km/h', RATING, 'top-speed').reason).toContain('has no unit');
  });
});

describe('a finish', () => {
  it.each([
    ['6 turns', 'turns', 6],
    ['six rounds.', 'turns', 6],
    ['6t', 'turns', 6],
    ['1 mile', 'meters', 1609],
    ['2,5 km', 'meters', 2500],
    ['2,000 m', 'meters', 2000],
  ])('reads %j', (typed, unit, amount) => {
    expect(readFinish(typed)).toEqual({ unit, amount });
  });

  it.each([
    ['6', 'a number and its unit'],
    ['90 km/h', 'a number and its unit'],
    ['1.5 turns', '1 to 1000 turns'],
    ['0 m', '1 to 1000000 m'],
  ])('refuses %j', (typed, reason) => {
    expect(readFinish(typed).reason).toContain(reason);
  });
});

it.each([
  { edition: 'sr3', field: 'speed', unit: 'm/turn' },
  { edition: 'sr3', field: 'topSpeed', unit: 'm/turn' },
  { edition: 'sr3', field: 'stallSpeed', unit: 'm/turn' },
  { edition: 'sr3', field: 'distance', unit: 'm' },
  { edition: 'sr2', field: 'speed', unit: 'm/turn' },
  { edition: 'sr2', field: 'topSpeed', unit: 'm/turn' },
  { edition: 'sr2', field: 'distance', unit: 'm' },
  { edition: 'sr5', field: 'speed', unit: 'm/turn' },
  { edition: 'sr5', field: 'distance', unit: 'm' },
  { edition: 'sr5', field: 'topSpeed', unit: '' },
])('gives $field of $edition the unit $unit', ({ edition, field, unit }) => {
  expect(boundsOf(fieldOf(editionById(edition), field).schema).unit.name).toBe(unit);
});
