import { expect, it } from 'vitest';
import { cleanText } from '../../src/commands/options/parse.ts';

it.each([
  ['light fog', 'light fog'],
  ['', ''],
  [' ', ''],
  [' light fog', 'light fog'],
  ['light fog ', 'light fog'],
  ['light  fog', 'light fog'],
  ['light\tfog\n', 'light fog'],
  ['light\u007ffog', 'light fog'],
  ['light\u00a0fog', 'light fog'],
  ['\u202elight fog', 'light fog'],
  ['Zoë \ud83d', 'Zoë \ufffd'],
])('cleans %j to %j', (typed, clean) => {
  expect(cleanText(typed)).toBe(clean);
});
