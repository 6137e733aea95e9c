import { describe, expect, it } from 'vitest';
import { matchName, matchWord } from '../../src/rules/matching.ts';

const find = (typed, names) => matchName(typed, names, 'name');

describe('a name', () => {
  it.each([
    ['jose', 'José'],
    ['JOSE\u0301.', 'José'],
    ['strassenkatze', 'Straßenkatze'],
    ['soren', 'Søren'],
    ['Vàn', 'Van'],
    ['"van"', 'Van'],
    ['katze', 'Straßenkatze'],
  ])('typed as %j is %s', (typed, name) => {
    expect(find(typed, ['José', 'Straßenkatze', 'Søren', 'Van', 'Vanguard'])).toBe(name);
  });

  it('keeps the marks that make another letter in other scripts', () => {
    expect(find('カス', ['ガス']).reason).toContain('Unknown');
  });

  it('is taken as it is spelled where two differ by an accent or a full stop', () => {
    expect(['jose', 'josé', 'Jr.', 'jr'].map((typed) => find(typed, ['José', 'Jose', 'Jr', 'Jr.']))).toEqual([
      'Jose',
      'José',
      'Jr.',
      'Jr',
    ]);
  });
});

describe('a member of a batch', () => {
  const batch = (name, size) => Array.from({ length: size }, (_, index) => (index ? `${name} ${index + 1}` : name));
  const names = [...batch('Ganger', 12), ...batch('Patrol-1', 2)];

  it.each([
    ['Ganger 1', 'Ganger'],
    ['ganger #1.', 'Ganger'],
    ['gang 1', 'Ganger'],
    ['ganger2', 'Ganger 2'],
    ['Ganger 02', 'Ganger 2'],
    ['gang 11', 'Ganger 11'],
    ['3', 'Ganger 3'],
    ['Patrol-1 1', 'Patrol-1'],
    ['patrol 2', 'Patrol-1 2'],
  ])('typed as %j is %s', (typed, name) => {
    expect(find(typed, names)).toBe(name);
  });

  it('is never another whose number begins the same', () => {
    expect(find('Ganger 1', ['Ganger 12']).reason).toContain('Unknown');
    expect(find('Ganger 21', names).reason).toContain('Unknown');
  });

  it('is refused where several batches have that number', () => {
    expect(find('2', ['Cop', 'Cop 2', 'Van', 'Van 2']).reason).toContain('could be Cop 2 or Van 2');
  });
});

describe('a suggestion', () => {
  const words = ['relaxed', 'terrain', 'tight', 'terrible weather', 'light wound', 'serious wound'];
  const suggested = (typed) => /Did you mean (.*)\?/.exec(matchWord(typed, words, 'word').reason)?.[1];

  it.each([
    ['tihgt', '"tight"'],
    ['terible wether', '"terrible weather"'],
    ['wound', '"light wound" or "serious wound"'],
  ])('for %j is %s', (typed, suggestion) => {
    expect(suggested(typed)).toBe(suggestion);
  });

  it.each(['rain', 'banana', 'x', 'relay race'])('is not made for %j, which is close to nothing', (typed) => {
    expect(suggested(typed)).toBeUndefined();
  });
});
