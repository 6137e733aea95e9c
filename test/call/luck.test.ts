import { describe, expect, it } from 'vitest';
import { resistanceAsk } from '../../src/rules/classic/combat/resistance.ts';
import { luckOdds } from '../../src/rules/engine/odds/luck-odds.ts';
import { asksOf, madeRival } from '../../src/rules/engine/play/prompts.ts';
import { hits, times } from '../rules/kit.ts';
import { duel } from '../rules/sr3/scenes.ts';
import { AMERICAR, at, stage } from '../rules/sr5/scenes.ts';

const asked = (table) => table.prompts().map(({ kind }) => kind);
const fails = (table, action, dice = 4) => table.now('Fox', action, {}, times(dice, 2));
/** Four dice: a reroll of a Hide at TN 6 works 52 times in 100. */
const fox = (values) => duel({ skill: 4, handling: 4, karma: 3, ...values });

describe('play stops for Karma', () => {
  it('on a lost contest that a reroll could well turn', () => {
    expect(asked(fails(fox(), 'hide'))).toEqual(['luck']);
  });

  it('not where a reroll is a long shot', () => {
    // At TN 12, 1 - (35/36)^4 is 11%.
    expect(asked(fails(fox({ handling: 10 }), 'hide'))).toEqual([]);
  });

  it.each(['accelerate', 'position'])('not on a failure to %s, unless the order is luck:always', (action) => {
    expect(asked(fails(fox(), action))).toEqual([]);
    expect(asked(fails(fox().set('Fox', { luck: 'always' }), action))).toEqual(['luck']);
  });

  it('on a disaster, whatever the roll', () => {
    expect(asked(fox().act('Fox', 'position', {}, times(4, 1)))).toEqual(['luck']);
  });

  it('on a failed Crash Test, however slight the hope', () => {
    expect(asked(fails(fox({ handling: 14 }), 'crash'))).toEqual(['luck']);
  });
});

it('says what a resistance roll costs if it is kept', () => {
  const threat = { power: 3, level: 'S', stun: true };
  const { ifKept } = resistanceAsk(fox().person('Fox'), 'person', threat, 0, { dice: [], target: [] });
  // Two successes take Serious down to Moderate, four to Light and six to nothing.
  expect([1, 2, 4, 6].map(ifKept)).toEqual([
    'take 6 boxes of Stun damage',
    'take 3 boxes of Stun damage',
    'take 1 box of Stun damage',
    undefined,
  ]);
});

describe('someone who has tapped Keep', () => {
  const saver = () => fails(fox(), 'hide').answer({ choice: 'keep' });

  it('is not asked about the next even chance', () => {
    expect(asked(fails(saver(), 'hide'))).toEqual([]);
  });

  it('is still asked about a crash', () => {
    expect(asked(fails(saver(), 'crash'))).toEqual(['luck']);
  });

  it('is asked as before once they have spent a point', () => {
    const table = fails(saver(), 'crash').answer({ choice: 'reroll' }, times(4, 23));
    expect(asked(fails(table, 'hide'))).toEqual(['luck']);
  });
});

describe('the chance after spending', () => {
  function oddsAt(table) {
    const [{ ask, roll, answer, offers }] = table.prompts();
    const [item] = table.chase.queue;
    const { what, after } = luckOdds(
      table,
      { ask, roll, pool: answer.pool },
      madeRival(item, asksOf(table, item), ask),
    );
    return { what, chances: Object.fromEntries(offers.map((offer) => [offer.id, after(offer)])) };
  }

  it('counts the hits that the other side has rolled', () => {
    const table = stage({ Q: { ...AMERICAR, edge: 1, luck: 'always' }, A: at('short') });
    // Both roll 8 dice. Q has 1 hit against 2, so one more of its 7 misses makes a tie, which the defender wins.
    table.now('A', 'cut-off', { target: 'Q' }, [...hits(2, 8), ...hits(1, 8)]);
    const { what, chances } = oddsAt(table);
    expect(what).toBe('win the roll');
    expect(chances['second-chance']).toBeCloseTo(1 - (2 / 3) ** 7, 9);
    expect(chances.push).toBeCloseTo(1 / 3, 6);
  });
});
