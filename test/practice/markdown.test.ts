import { expect, it } from 'vitest';
import { plainText } from '../../src/practice/markdown.ts';

it.each([
  ['**11** **8** 5', '11 8 5'],
  ['***loud*** _soft_ ~~gone~~ ||hidden||', 'loud soft gone hidden'],
  [String.raw`**\*Star\***`, '*Star*'],
  [String.raw`\_\_a\_\_ \<@1> \\`, '__a__ <@1> \\'],
  ['snake_case_name, 2 * 3 * 4', 'snake_case_name, 2 * 3 * 4'],
  ['`/act *ram*`', '/act *ram*'],
  ['## Turn 1\n-# SR3 p. 134', 'Turn 1\nSR3 p. 134'],
  ['[here](https://example.com) <@1> <#2>', 'here @Kit #unknown'],
])('shows %j as %j', (markdown, text) => {
  expect(plainText(markdown, (id) => ({ 1: 'Kit' })[id])).toBe(text);
});
