import { expect, it } from 'vitest';
import { readCode } from '../../../src/rules/classic/combat/codes.ts';

it.each(['8S', '8s', ' 8 s ', '8 Serious', '8S.', '8S physical', '８Ｓ'])('reads "%s" as 8S', (typed) => {
  expect(readCode(typed)).toEqual({ power: 8, level: 'S', stun: false });
});

it.each(['6M Stun', '6 m stun', '6M (Stun)', '6Mstun'])('reads "%s" as 6M Stun', (typed) => {
  expect(readCode(typed)).toEqual({ power: 6, level: 'M', stun: true });
});

it.each(['', '8', 'S', '8P', '0S', '100S', '-8S', '8 stun', '8S 9M'])('refuses "%s" with an example', (typed) => {
  expect(readCode(typed).reason).toContain('such as 8S');
});
