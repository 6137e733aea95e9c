import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { chanceOfAtLeast, distribution } from '../../../src/rules/dice/odds.ts';
import { enterRoll, roll } from '../../../src/rules/dice/roll.ts';
import { scripted } from '../kit.ts';

const pool = (value) => ({ dice: [{ label: 'Dice', value }], page: '' });
const target = (dice, value) => ({ ...pool(dice), kind: 'target', target: [{ label: 'TN', value }] });
const open = (dice) => ({ ...pool(dice), kind: 'open' });
const initiative = (dice, value) => ({ ...pool(dice), kind: 'sum', bonus: [{ label: 'Reaction', value }] });

describe('target-number dice (SR3 pp. 38-39)', () => {
  it('adds a six that follows a six to the same die', () => {
    const faces = [6, 6, 3];
    expect(roll(target(1, 14), () => faces.shift())).toMatchObject({ faces: [15], result: 1 });
  });

  it('raises a target number to 2, so a 1 always fails', () => {
    expect(roll(target(2, -3), scripted(1, 2)).result).toBe(1);
  });

  it('calls all ones a disaster, but not a one after a six', () => {
    expect(roll(target(2, 4), scripted(1, 1)).mishap).toBe('disaster');
    expect(roll(target(2, 9), scripted(1, 7)).mishap).toBeUndefined();
  });

  it('fails with no dice', () => {
    expect(roll(target(0, 2), scripted())).toMatchObject({ result: 0 });
    expect(chanceOfAtLeast(target(0, 2), 1)).toBe(0);
  });

  it('never uses the Rule of Six on initiative', () => {
    expect(roll(initiative(2, 5), scripted(6, 6)).result).toBe(17);
  });
});

describe('dice that are typed in', () => {
  it.each([
    { check: target(3, 4), faces: [5, 4], reason: /takes 3 dice, but rolled has 2/ },
    { check: target(1, 4), faces: [6], reason: /No die can total 6/ },
    { check: open(1), faces: [12], reason: /No die can total 12/ },
    { check: initiative(1, 0), faces: [7], reason: /cannot show 7/ },
  ])('refuses $faces', ({ check, faces, reason }) => {
    expect(enterRoll(check, faces).reason).toMatch(reason);
  });
});

describe('exact odds', () => {
  it.each([
    { tn: 2, chance: 5 / 6 },
    { tn: 6, chance: 1 / 6 },
    { tn: 7, chance: 1 / 6 },
    { tn: 8, chance: 5 / 36 },
    { tn: 12, chance: 1 / 36 },
    { tn: 13, chance: 1 / 36 },
    { tn: 14, chance: 5 / 216 },
  ])('gives one die against TN $tn', ({ tn, chance }) => {
    expect(chanceOfAtLeast(target(1, tn), 1)).toBeCloseTo(chance, 12);
  });

  it('never promises what could fail', () => {
    expect(chanceOfAtLeast(target(100, 2), 1)).toBeLessThan(1);
  });

  const SAMPLE = 100_000;
  it.each([target(10, 7), target(4, 2), target(30, 14), open(1), open(8), initiative(3, 9), initiative(1, -3)])(
    'agrees with a large seeded sample: $kind, $dice.0.value dice',
    (check) => {
      const dice = seededDice('sample');
      const exact = distribution(check);
      const seen = exact.map(() => 0);
      for (let made = 0; made < SAMPLE; made++) seen[Math.max(0, roll(check, dice).result)]++;
      expect(exact.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
      exact.forEach((chance, result) => {
        const spread = Math.sqrt(SAMPLE * chance * (1 - chance));
        expect(Math.abs(seen[result] - SAMPLE * chance)).toBeLessThanOrEqual(4.5 * spread + 2);
      });
    },
  );
});
