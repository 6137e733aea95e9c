import { afterEach, expect, it, vi } from 'vitest';
import { standings } from '../../../src/rules/engine/play/standings.ts';
import { Pen } from '../../../src/views/pictures/canvas.ts';
import { recapPicture } from '../../../src/views/pictures/recap.ts';
import { chaseOf, crowd, inBands, turnOf } from './chases.ts';

afterEach(() => vi.restoreAllMocks());
const table = chaseOf({ Benny: 0, Cop: 70 });
table.chase.startingGaps = undefined;
const cop = (turn, gap, final?) => turnOf(table, turn, { Benny: 0, Cop: gap }, final);
const told = async (turns, game = table) => (await recapPicture(game, turns)).description;

it('takes the last event of each turn, and a final one after it', async () => {
  const clean = await recapPicture(table, [cop(1, 70), cop(2, 40), cop(2, 10, true)]);
  expect(clean.description).toContain('over 2 turns');
  expect(clean.description).toContain('Cop: from 70 m behind to 10 m behind.');
  expect(await recapPicture(table, [cop(1, 70), cop(2, 10, true), cop(2, 999), cop(2, 40)])).toEqual(clean);
});

it('drops a finish that play went on from', async () => {
  expect(await recapPicture(table, [cop(1, 70), cop(1, 40, true), cop(2, 40)])).toEqual(
    await recapPicture(table, [cop(1, 70), cop(2, 40)]),
  );
});

it('breaks a line while its vehicle is hidden', async () => {
  const line = vi.spyOn(Pen.prototype, 'line');
  await told([10, 20, 30, null, 50, 60, 70, 80].map((gap, index) => turnOf(table, index + 1, { Cop: gap })));
  expect(line.mock.calls.map(([points]) => points.length).filter((length) => length > 2)).toEqual([3, 4]);
});

it('ends the line of a vehicle that has crashed', async () => {
  const crashed = chaseOf({ Benny: 0, Cop: 70 });
  const first = standings(crashed);
  crashed.vehicle('Cop').status = 'crashed';
  const later = [2, 3].map((turn) => {
    crashed.vehicle('Benny').track.position += 100;
    return { ...standings(crashed), turn };
  });
  expect(await told([first, ...later], crashed)).toContain('Cop: from 70 m behind to 170 m behind in turn 2, crashed.');
});

it('names ranges where the board has bands', async () => {
  expect(await told([cop(1, 3), cop(2, 1)], inBands(table, [0, 1]))).toContain('Cop: from Long to Short.');
});

it('draws 20 vehicles that come, go and hide over 250 turns, all inside the picture', async () => {
  const big = crowd((index) => `${index} ${'Ж'.repeat(61)}`);
  const turns = Array.from({ length: 250 }, (_, turn) => {
    const present = big.chase.vehicles.filter((_, index) => turn >= index && turn < 400 - 10 * index);
    const gaps = present.map(({ name }, index) => [name, (turn + index) % 17 ? index * turn - 40 : null]);
    return turnOf(big, turn + 1, Object.fromEntries(gaps));
  });
  const [names, line] = [vi.spyOn(Pen.prototype, 'name'), vi.spyOn(Pen.prototype, 'line')];
  const { data, description } = await recapPicture(big, turns);
  const [width, height] = [data.readUInt32BE(16) / 2, data.readUInt32BE(20) / 2];
  const heights = names.mock.calls.map(([, , [, y]]) => y);
  expect(heights).toHaveLength(20);
  expect(Math.min(...heights.slice(1).map((y, index) => y - heights[index]))).toBeGreaterThanOrEqual(12);
  const points = line.mock.calls.flatMap(([points]) => points);
  expect(points.filter(([x, y]) => !(x > 0 && x < width && y > 0 && y < height))).toEqual([]);
  expect(description.length).toBeLessThanOrEqual(1024);
});

it('plots the starting gaps where vehicles had moved by the first board', async () => {
  const moved = chaseOf({ Benny: 0, Cop: 150 });
  expect(await told([turnOf(moved, 1, { Benny: 0, Cop: 40 })], moved)).toMatch(
    /over 1 turn\..*Cop: from 150 m behind to 40 m behind\./,
  );
});

it('stops at a wrecked quarry, however far the GM lets its pursuers drive on', async () => {
  const wrecked = chaseOf({ Benny: 0, Cop: 70 });
  wrecked.vehicle('Benny').status = 'wrecked';
  const later = [
    turnOf(wrecked, 3, { Benny: 'out', Cop: -240 }),
    turnOf(wrecked, 3, { Benny: 'out', Cop: -240 }, true),
  ];
  expect(await told([cop(1, 70), cop(2, 20), ...later], wrecked)).toMatch(
    /Cop: from 70 m behind to 20 m behind\. Benny: level, wrecked\.$/,
  );
});

it('draws no more than about 40 points of a line, and keeps its ends', async () => {
  const line = vi.spyOn(Pen.prototype, 'line');
  const description = await told(Array.from({ length: 200 }, (_, turn) => cop(turn + 1, 70 + turn)));
  expect(description).toContain('Cop: from 70 m behind to 269 m behind.');
  expect(Math.max(...line.mock.calls.map(([points]) => points.length))).toBe(41); // Every fifth turn, and the last
});
