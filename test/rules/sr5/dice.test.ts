import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { chanceOfAtLeast, chanceOfGlitch, distribution } from '../../../src/rules/dice/odds.ts';
import { readDice, roll } from '../../../src/rules/dice/roll.ts';
import { woundPenalty } from '../../../src/rules/sr5/combat/wounds.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { hits, scripted, Table } from '../kit.ts';
import { AMERICAR, stage } from './scenes.ts';

const part = (value) => (value === undefined ? undefined : [{ label: 'test', value }]);
const check = (dice, { limit, threshold, ...rest } = {}) => ({
  kind: 'hits',
  page: '',
  dice: part(dice),
  limit: part(limit),
  threshold: part(threshold),
  ...rest,
});
const read = (faces, options) => readDice(check(faces.length, options), faces);

describe('hit dice (SR5 pp. 44-47)', () => {
  it('counts hits up to the limit', () => {
    expect(read([6, 5, 5, 5, 6, 2, 1, 3], { limit: 4, threshold: 3 })).toMatchObject({ beforeLimit: 5, result: 4 });
  });

  it.each([
    { faces: [1, 1, 1, 5, 3, 4], result: 1, mishap: undefined },
    { faces: [1, 1, 1, 5, 3], result: 1, mishap: 'glitch' },
    { faces: [1, 1, 1, 2, 4], result: 0, mishap: 'critical glitch' },
    { faces: [1, 1, 5, 3], result: 1, mishap: undefined },
    { faces: [1, 1, 1, 5], result: 1, mishap: 'glitch' },
    { faces: [1, 1, 1, 3], result: 0, mishap: 'critical glitch' },
    { faces: [], result: 0, mishap: undefined },
  ])('$faces is $result hits and $mishap', ({ faces, result, mishap }) => {
    expect([read(faces).result, read(faces).mishap]).toEqual([result, mishap]);
  });

  it('buys a hit for four dice, within the limit', () => {
    expect(roll(check(15, { bought: true }), scripted()).result).toBe(3);
    expect(roll(check(15, { bought: true, limit: 2 }), scripted()).result).toBe(2);
  });
});

describe('exact odds', () => {
  const SAMPLE = 40_000;
  /** Four standard errors of a sample of this size. */
  const TOLERANCE = 0.01;
  const share = (seed, happens) => {
    const dice = seededDice(seed);
    return Array.from({ length: SAMPLE }, () => happens(dice)).filter(Boolean).length / SAMPLE;
  };

  it('match small cases worked by hand', () => {
    expect(chanceOfAtLeast(check(2, { threshold: 1 }), 1)).toBeCloseTo(5 / 9, 12);
    expect(chanceOfAtLeast(check(9, { limit: 2, threshold: 3 }), 3)).toBe(0);
    // A six, and then a five or a six.
    expect(chanceOfAtLeast(check(1, { threshold: 2, explode: true }), 2)).toBeCloseTo(1 / 18, 12);
    expect(chanceOfGlitch(check(3))).toBeCloseTo(16 / 216, 12);
  });

  it.each([
    { name: 'a limit', tested: check(9, { limit: 4 }) },
    { name: 'the Rule of Six', tested: check(7, { explode: true }) },
  ])('match a seeded sample with $name', ({ name, tested }) => {
    const dice = seededDice(name);
    const results = Array.from({ length: SAMPLE }, () => roll(tested, dice).result);
    for (const [result, chance] of distribution(tested).slice(0, 9).entries()) {
      expect(Math.abs(results.filter((one) => one === result).length / SAMPLE - chance)).toBeLessThan(TOLERANCE);
    }
  });

  it.each([check(1), check(2), check(3), check(3, { explode: true })])('match a sample of glitches (%#)', (tested) => {
    const sampled = share('glitch', (dice) => roll(tested, dice).mishap);
    expect(Math.abs(sampled - chanceOfGlitch(tested))).toBeLessThan(TOLERANCE);
  });
});

describe('Edge (SR5 p. 56)', () => {
  const driver = (values) => stage({ Q: { handling: 3, skill: 3, reaction: 2, edge: 2, luck: 'always', ...values } });
  const offers = (table) => table.prompts()[0].offers.map(({ id }) => id);

  it('Close Call softens a critical glitch, which Second Chance cannot touch', () => {
    const table = driver().now('Q', 'drive', {}, [1, 1, 1, 2, 4]);
    expect(offers(table)).toEqual(['close-call', 'push']);
    table.answer({ choice: 'close-call' }, []);
    expect(table.rolls()[0].roll).toMatchObject({ result: 0, mishap: 'glitch' });
    expect(table.vehicle('Q').status).toBe('in');
  });

  it('Push the Limit before the roll lifts the limit and rolls every six again', () => {
    const table = driver({ skill: 2 }).now('Q', 'drive', { edge: 'push' }, [17, 8, 5, 2, 1, 3]);
    expect(table.rolls()[0].roll.result).toBe(5);
    expect(table.person('Q').luckSpent).toBe(1);
  });

  it('after the roll, only the Edge dice roll again', () => {
    const table = driver().now('Q', 'drive', {}, [6, 5, 5, 5, 2]).answer({ choice: 'push' }, [10, 1]);
    expect(table.rolls()[0].roll.result).toBe(5);
    expect(table.prompts()).toEqual([]);
  });

  it('Second Chance keeps the limit and the glitch', () => {
    const table = driver().now('Q', 'drive', {}, [5, 1, 1, 1, 2]).answer({ choice: 'second-chance' }, [6, 5, 5, 3]);
    expect(table.rolls()[0].roll).toMatchObject({ beforeLimit: 4, result: 3, mishap: 'glitch' });
  });

  it('offers no Second Chance where the limit leaves it nothing to gain', () => {
    // Speed 3 against Easy 1 + restricted 2: a shift takes 4 hits.
    const table = stage(
      { Q: { skill: 4, reaction: 4, edge: 2, luck: 'always' }, A: {} },
      { chase: { terrain: 'restricted' } },
    );
    table.act('Q', 'break-away', {}, hits(1, 8));
    expect(table.prompts()[0].offers.map(({ id }) => id)).toEqual(['push']);
  });

  it('adds the attribute, not the points left, and stops when they are spent', () => {
    const table = driver({ edgeSpent: 1 });
    expect(table.check('Q', 'drive', { edge: 'push' }).dice).toBe(7);
    table.now('Q', 'drive', { edge: '2' }, hits(3, 7));
    expect(table.refuses('Q', 'drive', { edge: 'push' })).toMatch(/0 left/);
  });

  it('learns an attribute that it was not told, and refuses one that contradicts it', () => {
    const table = stage({ Q: AMERICAR });
    expect(table.refuses('Q', 'drive', { edge: 'push' })).toMatch(/edge:3/);
    table.now('Q', 'drive', { edge: '3' }, hits(3, 11));
    expect(SR5.luck.points(table.person('Q'))).toBe(2);
    expect(table.refuses('Q', 'drive', { edge: '1' })).toMatch(/has Edge 3/);
  });

  it('revives a pool below zero by what is left over', () => {
    const table = driver({ edge: 6, light: 'total darkness' });
    expect(table.check('Q', 'drive', { edge: 'push' }).dice).toBe(5);
  });

  it('Blitz rolls five dice, and Seize the Initiative goes first whatever the score', () => {
    const table = new Table(SR5)
      .add('Q', 'fleeing', { edge: 2, rush: 'blitz' })
      .add('A', 'pursuing', { edge: 1, rush: 'seize' });
    table.next([6, 6, 6, 6, 6, 1]);
    expect([table.person('Q').initiative, table.person('A').initiative]).toEqual([36, 7]);
    expect(table.up()).toEqual(['A']);
    expect(table.chase.people.map(SR5.luck.points)).toEqual([1, 0]);
    expect(table.next([1, 1]).up()).toEqual(['Q']);
  });
});

describe('characters (SR5 pp. 130, 159-170, 192)', () => {
  const passes = (table) => SR5.turn.lineUp(table.chase).map(({ score }) => score);
  const alone = (values, totals) => new Table(SR5).add('Q', 'fleeing', values).next(totals);

  it('defaults on the ground but not in the air', () => {
    expect(stage({ Q: { skill: 0, reaction: 4 } }).check('Q', 'drive').dice).toBe(3);
    for (const values of [{ type: 'aircraft' }, { incompetent: true }]) {
      const table = stage({ Q: { skill: 0, reaction: 4, ...values } });
      expect(table.refuses('Q', 'drive')).toMatch(/cannot be defaulted/);
    }
  });

  it('counts wounds on each monitor apart', () => {
    expect(woundPenalty(stage({ Q: { physical: 5, stun: 4 } }).person('Q'))).toBe(2);
  });

  it('rolls Reaction + Intuition less wounds', () => {
    expect(passes(alone({ reaction: 5, intuition: 4, initiativeDice: 2, stun: 3 }, [6, 6]))).toEqual([20, 10]);
  });

  it('rolls Data Processing + Intuition + 4d6 in hot-sim', () => {
    expect(passes(alone({ hotSim: true, dataProcessing: 4, intuition: 5 }, [3, 4, 2, 6]))).toEqual([24, 14, 4]);
  });

  it('rolls twice Pilot + 4d6 for a drone', () => {
    expect(passes(alone({ stock: 'GM-Nissan Doberman' }, [1, 2, 3, 4]))).toEqual([16, 6]);
  });

  it('lowers initiative with a wound at once, and turns spare Stun into Physical', () => {
    const table = alone({}, [5]);
    const harm = (boxes) => table.damage('Q', { boxes, monitor: 'stun' });
    expect(passes(harm(3))).toEqual([10]);
    expect(harm(12).person('Q').track.physical).toBe(2);
    expect(harm(1).person('Q').track.physical).toBe(3);
    expect(SR5.display.condition(table.person('Q'))).toBe('unconscious');
  });

  describe('tied initiative', () => {
    const pair = (values = {}) => new Table(SR5).add('Q', 'fleeing').add('A', 'pursuing', { ...values });

    it('goes to the higher Edge, with no toss', () => {
      expect(pair({ edge: 1 }).next([3, 3]).up()).toEqual(['A']);
    });

    it.each([
      { toss: [5, 2], first: 'Q' },
      { toss: [2, 5], first: 'A' },
      { toss: [4, 4, 1, 6], first: 'A' },
    ])('between equals is left to the dice: $toss', ({ toss, first }) => {
      expect(
        pair()
          .next([3, 3, ...toss])
          .up(),
      ).toEqual([first]);
    });

    it('has a latecomer toss alone, so that the others keep their order', () => {
      const table = pair().next([3, 3, 5, 2]);
      table.send({ kind: 'enter', entries: [{ name: 'B', side: 'pursuing', driver: {}, values: {} }] }, [3, 4]);
      expect(SR5.turn.lineUp(table.chase).map(({ person }) => person.name)).toEqual(['Q', 'B', 'A']);
    });
  });

  it.each([
    { how: 'Done', giveUp: (table) => table.act('Q', 'done') },
    { how: 'Next turn', giveUp: (table) => table.next() },
  ])('ends surprise with an Action Phase that is given up by $how', ({ giveUp }) => {
    expect(giveUp(stage({ Q: { surprised: true }, A: {} })).person('Q').track.surprised).toBe(false);
  });

  it('keeps someone surprised who is done before their Action Phase has come', () => {
    expect(
      stage({ Q: {}, A: { surprised: true } })
        .act('A', 'done')
        .person('A').track.surprised,
    ).toBe(true);
  });

  it('a failed Surprise Test costs 10 initiative, and Edge buys back only the rolls', () => {
    const table = alone({ ambush: 'unaware', edge: 1, initiativeDice: 2 }, [6, 6, ...hits(2, 6)]);
    table.answer({ choice: 'keep' }, []);
    expect(table.person('Q').track.surprised).toBe(true);
    table.answer({ choice: 'edge' }, []);
    expect(table.person('Q').track.surprised).toBe(false);
    expect(passes(table)).toEqual([8]);
  });
});
