/** Odds worked by hand. `printed-odds.ts` holds those of real chases against play. */
import { describe, expect, it } from 'vitest';
import { distribution } from '../../../src/rules/dice/odds.ts';
import { throwsOf } from '../../../src/rules/dice/throws.ts';
import { unasked } from '../../../src/rules/engine/odds/chance.ts';
import { previewAsk } from '../../../src/rules/engine/odds/preview.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { Table } from '../kit.ts';

const part = (value) => [{ label: '', value }];
const target = (dice, tn) => ({ kind: 'target', page: '', dice: part(dice), target: part(tn) });
const hits = (dice, more = {}) => ({ kind: 'hits', page: '', dice: part(dice), ...more });
const share = (throws, counts) => throws.reduce((sum, { chance, roll }) => sum + (counts(roll) ? chance : 0), 0);

describe('the ways in which a check can come out', () => {
  it.each([target(5, 4), target(3, 2), target(0, 4), hits(7), hits(6, { limit: part(2) }), hits(5, { explode: true })])(
    'add up to its distribution: %j',
    (check) => {
      const throws = throwsOf(check);
      distribution(check)
        .slice(0, 12)
        .forEach((chance, result) => {
          expect(share(throws, (roll) => roll.result === result)).toBeCloseTo(chance, 12);
        });
    },
  );

  it('tell a disaster and a glitch apart from a plain failure', () => {
    expect(share(throwsOf(target(2, 4)), ({ mishap }) => mishap === 'disaster')).toBeCloseTo(1 / 36, 12);
    // Of 216 throws, three ones come once, two ones and a 2, 3 or 4 nine times, and two ones and a hit six times.
    expect(share(throwsOf(hits(3)), ({ mishap }) => mishap === 'critical glitch')).toBeCloseTo(10 / 216, 12);
    expect(share(throwsOf(hits(3)), ({ mishap }) => mishap === 'glitch')).toBeCloseTo(6 / 216, 12);
  });
});

describe('the chance of an opposed roll', () => {
  function contest(edition, check, rival = {}, more = {}) {
    const table = new Table(edition).add('Own', 'fleeing').add('Rival', 'pursuing', rival);
    const [own, other] = [table.person('Own'), table.person('Rival')];
    const ask = { kind: 'roll', who: own, title: '', check, against: { who: other, winsTies: false }, ...more.own };
    const defence = {
      kind: 'roll',
      who: other,
      title: '',
      check,
      against: { who: own, winsTies: true },
      ...more.rival,
    };
    const before = JSON.stringify(table.chase);
    const { chance } = previewAsk(table, ask, {}, unasked(table, defence));
    expect(JSON.stringify(table.chase)).toBe(before);
    return chance;
  }

  it('is that of more successes than the rival', () => {
    expect(contest(SR3, target(1, 4))).toBeCloseTo(1 / 4, 12);
    expect(contest(SR5, hits(1))).toBeCloseTo(2 / 9, 12);
  });

  it('counts the pool dice that an NPC is sure to add, and none that a person would be asked for', () => {
    const pool = { rival: { pool: { name: 'Combat Pool', max: 2, why: '' } } };
    expect(contest(SR3, target(1, 4), { stance: 'stop' }, pool)).toBeCloseTo(1 / 16, 12);
    expect(contest(SR3, target(1, 4), { stance: 'manual' }, pool)).toBeCloseTo(1 / 4, 12);
  });

  it('counts the Karma that an NPC is sure to spend when it loses', () => {
    // Its 1 is a disaster, which it averts. Its 2 or 3 is thrown again, and fails half the time.
    expect(contest(SR3, target(1, 4), { stance: 'stop', karma: 1 })).toBeCloseTo(
      (1 / 2) * (1 / 6 + (2 / 6) * (1 / 2)),
      12,
    );
  });

  it('follows a goal through a later roll, which lacks the Karma spent before', () => {
    const table = new Table(SR3).add('Own', 'fleeing', { stance: 'flee', karma: 1 });
    const ask = { kind: 'roll', who: table.person('Own'), title: '', check: target(1, 4) };
    const twice = { what: '', chance: ({ result }, later) => result > 0 && later(ask, (next) => next.result > 0) };
    // With the point in hand a roll passes 1/2 + 1/3 × 1/2 of the time, and without it 1/2.
    expect(previewAsk(table, { ...ask, goal: twice }, {}).chance).toBeCloseTo(
      (1 / 2) * (2 / 3) + (1 / 6) * (1 / 2),
      12,
    );
  });
});
