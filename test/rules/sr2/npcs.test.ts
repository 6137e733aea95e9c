import { describe, expect, it } from 'vitest';
import { fieldOf } from '../../../src/rules/engine/chase/fields.ts';
import { rulesFor } from '../../../src/rules/engine/edition/rulesets.ts';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { RULESETS, underWay, vanAndBike } from './scenes.ts';

/** What the pursuer would do at contact, with four successes behind it. */
function decision(stance, bike, ruleset = 'standard') {
  const table = underWay(ruleset, { bike: { distance: 0, ...bike }, Bike: ['pursue', 4] });
  table.person('Bike').stance = stance;
  return SR2.npc.policy(table.chase, table.seat('Bike'));
}

const choice = (...situation) => decision(...situation).action;

describe('NPCs', () => {
  it.each([
    ['stop', { body: 4 }, 'ram'],
    ['stop', { body: 2 }, 'pass'],
    ['kill', { body: 2 }, 'ram'],
    ['stop', { weapon: 'heavy pistol' }, 'shoot'],
    ['kill', { stock: 'Hughes WK-2 Stallion' }, 'pass'],
    ['tail', { body: 4, weapon: 'heavy pistol' }, 'pass'],
    ['stop', { damage: 6 }, 'give-up'],
    ['kill', { damage: 6, weapon: 'heavy pistol' }, 'shoot'],
    ['stop', { distance: 1500 }, 'give-up'],
  ])('on %s with %j: %s', (stance, bike, action) => expect(choice(stance, bike)).toBe(action));

  it('by the book keep their last action for control, and go for a tire with a gun that cannot harm', () => {
    expect(choice('stop', { weapon: 'heavy pistol' }, 'book')).toBe('pass');
    expect(choice('stop', { weapon: 'heavy pistol', reaction: 9 }, 'book')).toBe('shoot');
    expect(decision('stop', { weapon: 'light pistol', reaction: 9 }, 'book').options.conditions).toEqual(['at a tire']);
  });

  it('declare before any player has, so they cannot read a sealed choice', () => {
    const table = vanAndBike('standard', { bike: { stance: 'stop' } }).next();
    expect(table.chase.queue[0].answers).toMatchObject([{ who: table.person('Bike').id, choice: 'pursue' }]);
  });

  it('are made of values that their fields accept', () => {
    const made = [...Object.values(SR2.data.templates), ...Object.values(SR2.data.scenes).flatMap(({ cast }) => cast)];
    const sets = [
      ...Object.values(SR2.data.stock),
      ...Object.values(SR2.data.archetypes),
      ...made.map(({ values }) => values ?? {}),
    ];
    for (const [key, value] of sets.flatMap(Object.entries)) {
      expect(fieldOf(SR2, key).schema.safeParse(value).success, key).toBe(true);
    }
  });
});

it.each(RULESETS)('/rules names the value of every key in %s', (ruleset) => {
  const rules = rulesFor(SR2, ruleset);
  const text = SR2.display
    .topics(rules)
    .flatMap(({ lines }) => lines)
    .join('\n');
  for (const [key, value] of Object.entries(rules)) expect(text).toContain(`(${key}: ${value})`);
  expect(text).toContain('open -1, normal +0, restricted +4, tight +2');
  expect(text).not.toContain('undefined');
});
