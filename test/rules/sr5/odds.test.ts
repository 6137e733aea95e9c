import { describe, expect, it } from 'vitest';
import { readDice } from '../../../src/rules/dice/roll.ts';
import { previewPrompt } from '../../../src/rules/engine/odds/preview.ts';
import { byNetHits } from '../../../src/rules/sr5/dice/goals.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { hits, Table } from '../kit.ts';
import { AMERICAR, at, stage } from './scenes.ts';

/** Drives with one die, which hits one time in three, and glitches critically one time in six. */
const ONE_DIE = { ...AMERICAR, skill: 0, reaction: 2 };
const TWO_DICE = { ...AMERICAR, skill: 1, reaction: 1 };
const ROADMASTER = { ...AMERICAR, stock: 'Ares Roadmaster' };

describe('percentages, worked by hand (SR5 pp. 204-205)', () => {
  it('a Cut-Off is the chance that the target crashes', () => {
    // The target rolls a one (1/6); or misses otherwise (3/6) against a hit (1/3), and then fails to swerve (2/3).
    const table = stage({ Q: ONE_DIE, A: at('short', ONE_DIE) });
    expect(table.preview('A', 'cut-off').chance).toBeCloseTo(1 / 6 + (3 / 6) * (1 / 3) * (2 / 3), 12);
  });

  it("a Cut-Off counts the target's one point of Edge once", () => {
    // The target has no dice but its one of Edge, and spends it on the first roll that goes badly.
    const helpless = { ...ONE_DIE, flatTires: 1, edge: 1, luck: 'spend', handling: 1 };
    const chance = (edgeSpent) =>
      stage({ Q: { ...helpless, edgeSpent }, A: at('short', ONE_DIE) }).preview('A', 'cut-off').chance;
    // Against a hit (1/3), the Edge die misses (4/6), and nothing is left for the second test.
    expect([chance(0), chance(1)].map((one) => one.toFixed(6))).toEqual([2 / 9, 1 / 3].map((one) => one.toFixed(6)));
  });

  it('a Stunt is the chance that it works and a pursuer drops back', () => {
    const table = stage({ Q: ONE_DIE, A: ONE_DIE, B: ONE_DIE });
    expect(table.preview('Q', 'stunt', { difficulty: 'easy' }).chance).toBeCloseTo((1 / 3) * (1 - 1 / 9), 12);
  });

  it('Break Away takes a hit over the threshold, and at Extreme a pursuer who then fails', () => {
    const chance = (range) => stage({ Q: TWO_DICE, A: at(range, ONE_DIE) }).preview('Q', 'break-away').chance;
    expect(chance('long')).toBeCloseTo(1 / 9, 12);
    expect(chance('extreme')).toBeCloseTo((1 / 9) * (2 / 3), 12);
  });

  it('a shot is the chance that it fills a box', () => {
    // One die against no defense. A hit is DV 2, which Body 2 resists with two hits.
    const table = stage({ Q: { body: 2, armor: 0, surprised: true }, A: { range: 'short', firearms: 1, agility: 2 } });
    expect(table.preview('A', 'shoot', { weapon: 'SMG', code: '1P' }).chance).toBeCloseTo((1 / 3) * (8 / 9), 12);
  });

  it('a resistance roll is the chance of no damage', () => {
    const table = stage({ Q: { body: 2, armor: 0, dice: 'own' } }).effect('Q', {
      kind: 'damage',
      harm: { code: '2P' },
    });
    expect(previewPrompt(table, table.prompts()[0].ask, {}).chance).toBeCloseTo(1 / 9, 12);
  });

  it('a gun that cannot pass the Armor is offered at the driver instead', () => {
    const gunner = { name: 'G', values: { firearms: 6, agility: 6, weapon: 'light pistol' } };
    const table = stage({ Q: ROADMASTER, A: { ...at('short'), passengers: [gunner] } });
    expect(table.preview('G', 'shoot').chance).toBe(0);
    expect(table.buttons('G').map(({ label }) => label)).toEqual(["Shoot Q's driver", 'Spot for the driver']);
  });

  it('a shot at a wreck can do it no more damage', () => {
    const table = stage({ Q: AMERICAR, Q2: { ...AMERICAR, damage: 18 }, A: { ...at('short'), weapon: 'SMG' } });
    expect(table.preview('A', 'shoot', { target: 'Q2', distance: 5 }).chance).toBe(0);
  });
});

describe('Edge after the roll (SR5 p. 56)', () => {
  const part = (value) => [{ label: 'test', value }];
  /** A die has no more than this many sixes in a row, but for one case in ten million. */
  const DEPTH = 9;

  /** Tries every sequence of faces on `apply`, and adds up the chance of each result and mishap. */
  function everyOutcome(apply, faces = [], chances = {}) {
    const left = [...faces];
    let short = false;
    const { result, mishap } = apply(() => {
      short ||= left.length === 0;
      return left.shift() ?? 1;
    });
    if (!short) chances[`${result} ${mishap}`] = (chances[`${result} ${mishap}`] ?? 0) + 6 ** -faces.length;
    else if (faces.length < DEPTH + 2)
      for (const face of [1, 2, 3, 4, 5, 6]) everyOutcome(apply, [...faces, face], chances);
    return chances;
  }

  it.each([
    { faces: [1, 1, 3], offers: ['close-call', 'push'] },
    { faces: [1, 1, 5], offers: ['close-call', 'second-chance', 'push'] },
    { faces: [1, 3], offers: ['second-chance', 'push'] },
    { faces: [6, 5, 5, 2], offers: ['push'] },
    { faces: [], offers: ['push'] },
  ])('gives the odds of what each use makes of $faces, glitches included', ({ faces, offers }) => {
    const roll = readDice({ kind: 'hits', page: '', dice: part(faces.length), limit: part(2) }, faces);
    const offered = SR5.luck.offers(stage({ Q: { edge: 2 } }).person('Q'), roll);
    expect(offered.map(({ id }) => id)).toEqual(offers);
    for (const offer of offered) {
      const stated = {};
      for (const { result, mishap, chance } of offer.odds(roll)) {
        stated[`${result} ${mishap}`] = (stated[`${result} ${mishap}`] ?? 0) + chance;
      }
      const played = everyOutcome((dice) => offer.apply(roll, dice));
      for (const key of Object.keys({ ...stated, ...played })) {
        expect(stated[key] ?? 0, `${offer.id}: ${key}`).toBeCloseTo(played[key] ?? 0, 5);
      }
    }
  });

  it('throws all the Edge dice on a pool below zero', () => {
    const table = Table.oneOff(SR5, { ...AMERICAR, skill: 1, reaction: 2, edge: 3, light: 'total darkness' });
    table.act('Solo', 'drive', {}, []).answer({ choice: 'push' }, hits(2, 3));
    expect([table.thrown()[0].dice, table.rolls()[0].roll.result]).toEqual([3, 2]);
  });

  it('is offered when a Catch-Up meets its threshold, which is a success that shifts nothing', () => {
    const table = stage({ Q: AMERICAR, A: { ...AMERICAR, edge: 1 } }).now('A', 'catch-up', {}, hits(1, 8));
    table.answer({ choice: 'keep' }, []);
    expect([table.rolls()[0].needed, table.field('A', 'range')]).toEqual([1, 'medium']);
  });

  it('is not offered for dodging a hit that cannot pass the Armor', () => {
    const offersEdge = (code) => {
      const table = stage({ Q: { ...ROADMASTER, edge: 1 }, A: { ...at('short'), weapon: 'SMG' } });
      table.now('A', 'shoot', { code }, [/* attack */ ...hits(2, 4), /* defense */ ...hits(0, 7)]);
      return table.prompts().length > 0;
    };
    // With two net hits, against Armor 18.
    expect([offersEdge('15P'), offersEdge('16P')]).toEqual([false, true]);
  });

  it('offers no Second Chance with too few dice to reach the threshold', () => {
    const table = stage({ Q: { ...TWO_DICE, edge: 1, luck: 'always' } }).now(
      'Q',
      'drive',
      { difficulty: 'hard' },
      hits(0, 2),
    );
    expect(table.prompts()[0].offers.map(({ id }) => id)).toEqual(['push']);
  });
});

describe("a goal that goes by an opposed roll's net hits", () => {
  it('is worked out anew once the defender has spent Edge, since their later rolls then lack it', () => {
    const defender = { luckSpent: 0 };
    const chance = byNetHits(defender, () => (defender.luckSpent === 0 ? 0.25 : 0.5));
    const thrown = { result: 3, rival: { result: 1 } };
    const unspent = chance(thrown);
    defender.luckSpent = 1;
    expect([unspent, chance(thrown)]).toEqual([0.25, 0.5]);
  });
});
