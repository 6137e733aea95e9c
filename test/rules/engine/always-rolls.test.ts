import { expect, it } from 'vitest';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { oneOffTest } from '../../../src/rules/engine/chase/one-off.ts';
import { rulesFor } from '../../../src/rules/engine/edition/rulesets.ts';
import { firstRolls } from '../../../src/rules/engine/odds/preview.ts';
import { planIn } from '../../../src/rules/engine/play/action-rules.ts';
import { refused } from '../../../src/rules/refusal.ts';

// Nothing looks for the roll of such a rule, so without one a modifier would be dropped unseen.
it.each(EDITIONS)(
  'a Driving Test in $label is rolled by its seat, in any vehicle and under any condition',
  (edition) => {
    const rule = edition.tests.drive;
    expect(rule.rolls).toBe('always');
    const rollers = Object.values(edition.data.stock).flatMap((stock) =>
      Object.keys(rule.conditions).flatMap((word) => {
        const entry = { name: '', side: 'fleeing', values: { ...stock, skill: 4 }, driver: { user: 'u' } };
        const scene = oneOffTest(edition, rulesFor(edition), entry);
        const plan = planIn(scene, scene.seat, rule, { conditions: [word] });
        return refused(plan) ? [] : firstRolls(scene, scene.seat, plan).own?.who === scene.seat.person;
      }),
    );
    expect(new Set(rollers)).toEqual(new Set([true]));
  },
);
