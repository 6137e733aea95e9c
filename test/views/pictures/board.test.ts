import { afterEach, expect, it, vi } from 'vitest';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { boardPicture } from '../../../src/views/pictures/board.ts';
import { hue, Pen, WIDTH } from '../../../src/views/pictures/canvas.ts';
import { scoreBars } from '../../../src/views/pictures/scores.ts';
import { KIND_OF_TYPE, kindOf } from '../../../src/views/pictures/silhouettes.ts';
import { Table } from '../../rules/kit.ts';
import { chaseOf, crowd, hide, inBands, PUBLIC } from './chases.ts';

afterEach(() => vi.restoreAllMocks());
const GM = { gm: true, hideNpcs: false };
const drawn = async (game, viewer = PUBLIC) => (await boardPicture(game, viewer)).data.toString('base64');

/** Where the pursuers' silhouettes are, from left to right. */
async function dots(game) {
  const spy = vi.spyOn(Pen.prototype, 'moved').mockClear();
  const shapes = vi.spyOn(Pen.prototype, 'shape').mockClear();
  await boardPicture(game, PUBLIC);
  const pursuers = spy.mock.calls.filter((_, at) => shapes.mock.calls[at][1] === hue(1));
  return pursuers.map(([point]) => point).sort((a, b) => a[0] - b[0]);
}

it('is a PNG whose alt text gives each place, speed and damage', async () => {
  const table = chaseOf({ Benny: 0, Cop: 70 }).set('Benny', { speed: 120 }).set('Cop', { speed: 90 });
  table.vehicle('Benny').damage = 3;
  const { name, data, description } = await boardPicture(table, PUBLIC);
  expect([name, data.toString('latin1', 1, 4), data.readUInt32BE(16)]).toEqual(['board.png', 'PNG', 2 * WIDTH]);
  expect(description).toContain('1. Benny (sports car): fleeing, in front, 120 m/turn, damage 3 of 10');
  expect(description).toContain('2. Cop (car): pursuing, 70 m behind, 90 m/turn');
});

it('sets vehicles along the road in proportion to their gaps, whatever wreck lies far behind', async () => {
  const table = chaseOf({ Benny: 0, Near: 100, Middle: 200, Far: 400, Wreck: 90_000 });
  table.vehicle('Wreck').status = 'crashed';
  const [[far], [middle], [near]] = await dots(table);
  expect(middle - far).toBeCloseTo(2 * (near - middle));
  expect(near - far).toBeGreaterThan(WIDTH / 3);
});

it('keeps vehicles at one spot apart', async () => {
  const points = await dots(chaseOf({ Benny: 0, A: 0, B: 0, C: 0 }));
  expect(new Set(points.map(([x]) => x)).size).toBe(1);
  expect(new Set(points.map(([, y]) => y)).size).toBe(3);
});

it("gives no hint of a hider's place, except to a GM", async () => {
  const [near, far] = [20, 5000].map((lead) => {
    const table = hide(chaseOf({ Benny: 0, Cop: 70, Van: 150 }), 'Benny');
    table.vehicle('Benny').track.position += lead;
    return table;
  });
  expect(await boardPicture(near, PUBLIC)).toEqual(await boardPicture(far, PUBLIC));
  expect((await boardPicture(near, PUBLIC)).description).toContain('Benny (sports car): fleeing, hidden');
  expect(await drawn(near, GM)).not.toBe(await drawn(far, GM));
});

it('names the range where the board has bands', async () => {
  const game = inBands(chaseOf({ Benny: 0, Cop: 0, Van: 0 }), [0, 1, 4]);
  expect((await boardPicture(game, PUBLIC)).description).toMatch(
    /Cop .*: pursuing, Short range.*Van .*: pursuing, Extreme range/,
  );
});

it('stacks what adds to a score right of zero, and what takes away left of it', () => {
  const pen = { box: vi.fn(), text: vi.fn() };
  const parts = [
    { label: 'Vehicle', value: 6 },
    { label: 'Terrain', value: -4 },
  ];
  const score = { total: 2, parts };
  scoreBars(pen, [score], [0, 122])(score, 0); // 22 for the total leaves 10 a point, and zero at 40
  const span = (color) => pen.box.mock.calls.filter((call) => call[3] === color).map(([[x], width]) => [x, x + width]);
  expect(span(hue(2))).toEqual([[40.5, 99.5]]);
  expect(span(hue(3))).toEqual([[0.5, 39.5]]);
});

it('draws the scripts that the font has, and leaves out the others in place of boxes', async () => {
  const named = (name) => drawn(chaseOf({ [name]: 0, Cop: 70 }));
  expect(await named('Волк')).not.toBe(await named('Вепрь'));
  expect(await named('Žofie')).not.toBe(await named('Zofie'));
  // The host's fonts fill in for ours, so these letters are of scripts too newly encoded for a host to have one.
  expect(await named('\u{105C0} Benny \u{11380}\u{10D50}')).toBe(await named('Benny'));
});

it('fits 20 names of 64 characters, and still tells numbered ones apart', async () => {
  const long = (from) => crowd((index) => `${'Ж'.repeat(61)} ${from + index}`);
  const { description } = await boardPicture(long(10), PUBLIC);
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(description).toContain('20. Ж');
  expect(await drawn(long(10))).not.toBe(await drawn(long(40)));
});

it.each(EDITIONS)('has a silhouette for every type of vehicle in $label', ({ schemas }) => {
  const types = schemas.vehicleStats.shape.type.unwrap().options;
  expect(types.length).toBeGreaterThan(5);
  expect(types.filter((type) => !(type in KIND_OF_TYPE))).toEqual([]);
});

it.each([
  ['SR3', 'Lone Star Strato-9', 'flying drone'],
  ['SR3', 'Ares Citymaster', 'truck'],
  ['SR5', 'Steel Lynx Combat Drone', 'ground drone'],
  ['SR5', 'Cessna C750', 'plane'],
  ['SR5', 'Northrup Wasp', 'helicopter'],
  ['SR2', 'GMC Bulldog Step-Van', 'van'],
  ['SR2', 'GMC Riverine', 'boat'],
])('draws the %s %s as a %s', (label, stock, kind) => {
  const table = new Table(EDITIONS.find((edition) => edition.label === label)).add(stock, 'fleeing', { stock });
  expect(kindOf(table.edition, table.vehicle(stock))).toBe(kind);
});

it('says what is left to the finish, but not for a hidden quarry', async () => {
  const told = async (table) => (await boardPicture(table, PUBLIC)).description;
  const toLine = chaseOf({ Benny: 0, Cop: 70 }, { finish: { unit: 'meters', amount: 1000 } });
  toLine.vehicle('Benny').track.position = 350;
  expect(await told(toLine)).toContain('650 m to go.');
  expect(await told(hide(toLine, 'Benny'))).toContain('Finish at 1000 m.');
  expect(await told(chaseOf({ Benny: 0, Cop: 70 }, { finish: { unit: 'turns', amount: 6 } }))).toContain(
    'Ends turn 6.',
  );
});

it('writes both the name and the damage in full in the middle of the road', async () => {
  const table = chaseOf({ Benny: 0, 'Interceptor 2': 0 });
  table.vehicle('Interceptor 2').damage = 11;
  const written = vi.spyOn(Pen.prototype, 'text');
  await boardPicture(inBands(table, [0, 2]), PUBLIC);
  expect(written.mock.calls.map(([text]) => text)).toEqual(
    expect.arrayContaining(['2. Interceptor 2', 'damage 11/18']),
  );
});
