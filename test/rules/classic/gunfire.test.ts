import { describe, expect, it } from 'vitest';
import { recoilPart, shotCode } from '../../../src/rules/classic/combat/gunfire.ts';
import { showCode, stage } from '../../../src/rules/classic/combat/monitor.ts';
import { WEAPONS } from '../../../src/rules/classic/combat/weapons.ts';

describe('recoil', () => {
  it.each([
    { weapon: 'heavy pistol', rounds: 1, earlierRounds: 0, recoil: 0 },
    { weapon: 'heavy pistol', rounds: 1, earlierRounds: 1, recoil: 1 },
    { weapon: 'submachine gun', rounds: 3, earlierRounds: 3, recoil: 4 }, // 6, less compensation 2
    { weapon: 'mounted MMG', rounds: 7, earlierRounds: 0, recoil: 3 }, // halved
    { weapon: 'light machine gun', rounds: 6, earlierRounds: 0, recoil: 8 }, // (6 - 2) doubled
  ])('is $recoil for $rounds after $earlierRounds from the $weapon', ({ weapon, recoil, ...shot }) => {
    expect(recoilPart(WEAPONS[weapon], shot).value).toBe(recoil);
  });

  it('takes 6 off on a ring mount before doubling', () => {
    expect(recoilPart({ ...WEAPONS['mounted MMG'], weaponMount: 'ring' }, { rounds: 8, earlierRounds: 0 }).value).toBe(
      4,
    );
  });
});

it('adds 1 Power a round and a level for every three', () => {
  const codes = [1, 3, 5, 6, 10].map((rounds) => showCode(shotCode(WEAPONS['assault rifle'], rounds)));
  expect(codes).toEqual(['8M', '11S', '13S', '14D', '18D']);
});

it('stages by every two net successes, in both directions', () => {
  expect([-4, -3, -1, 1, 2, 9].map((net) => stage('M', net))).toEqual(['none', 'L', 'M', 'M', 'S', 'D']);
});
