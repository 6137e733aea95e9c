import { expect, it } from 'vitest';
import { parseLine } from '../../src/practice/line.ts';

const drive = {
  name: 'drive',
  options: [
    { name: 'skill', type: 4, required: true, min_value: 1, max_value: 20 },
    { name: 'top-speed', type: 10 },
    { name: 'conditions', type: 3, autocomplete: true, max_length: 40 },
    { name: 'terrain', type: 3, choices: [{ name: 'Tight streets', value: 'tight' }] },
    { name: 'passive', type: 5 },
    { name: 'who', type: 6 },
  ],
};
const add = { name: 'add', type: 1, options: [{ name: 'name', type: 3 }] };
const end = {
  name: 'end',
  type: 1,
  options: [
    { name: 'confirm', type: 5 },
    { name: 'note', type: 3 },
  ],
};
const chase = { name: 'chase', options: [add, end] };

const parse = (line, unfinished = false) =>
  parseLine(line, [drive, chase], { resolve: (_, text) => `id of ${text}`, unfinished }).options;

it.each([
  ['/drive conditions:terrible weather, unfamiliar skill:3', { conditions: 'terrible weather, unfamiliar', skill: 3 }],
  ['  /Drive  Skill: +3   top-speed:-1.5 ', { skill: 3, 'top-speed': -1.5 }],
  ['/drive skill:3 conditions:at dock:4 or noskill:2', { skill: 3, conditions: 'at dock:4 or noskill:2' }],
  ['/drive skill:20 terrain:tight streets passive:True', { skill: 20, terrain: 'tight', passive: true }],
  ['/drive skill:1 terrain:tight who:@Big Al', { skill: 1, terrain: 'tight', who: 'id of @Big Al' }],
])('reads %s', (line, values) => {
  expect(Object.fromEntries(parse(line).map(({ name, value }) => [name, value]))).toEqual(values);
});

it('nests the options of a subcommand', () => {
  expect(parse('/chase add name:Red One')).toEqual([
    { name: 'add', type: 1, options: [{ name: 'name', type: 3, value: 'Red One' }] },
  ]);
});

it('gives a value with no name to the only option, or to the first required one', () => {
  expect(parse('/chase add Red One')).toEqual(parse('/chase add name:Red One'));
  expect(parse('/drive 3 passive:true')).toEqual(parse('/drive skill:3 passive:true'));
});

it('focuses the last option of an unfinished line, which may lack required ones', () => {
  expect(parse('/drive conditions:', true)).toEqual([{ name: 'conditions', type: 3, value: '', focused: true }]);
  expect(() => parse('/drive skill:', true)).toThrow('no suggestions');
});

it.each([
  ['/fly', 'no command /fly'],
  ['/chase', 'needs one of these next: add, end'],
  ['/drive', 'needs skill'],
  ['/drive 3 skill:4', 'given twice'],
  ['/chase end now', 'as name:value'],
  ['/chase add colour:red', 'no option colour'],
  ['/drive skill:3 luck:2', 'no option luck'],
  ['/drive skill:3 skill:4', 'given twice'],
  ['/drive skill:', 'needs a value'],
  ['/drive skill:2.5', 'a whole number'],
  ['/drive skill:0', 'at least 1'],
  ['/drive skill:21', 'at most 20'],
  ['/drive skill:3 terrain:moon', 'one of Tight streets'],
  ['/drive skill:3 passive:maybe', 'true or false'],
  [`/drive skill:3 conditions:${'x'.repeat(41)}`, 'at most 40 characters'],
])('would not send %s', (line, reason) => {
  expect(() => parse(line)).toThrow(reason);
});
