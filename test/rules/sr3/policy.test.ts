import { describe, expect, it } from 'vitest';
import { rulesFor } from '../../../src/rules/engine/edition/rulesets.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { duel } from './scenes.ts';

function decide(table, name, stance) {
  const seat = table.seat(name);
  seat.person.stance = stance;
  return SR3.npc.policy(table.chase, seat);
}

describe('NPCs', () => {
  const close = { distance: 5, speed: 60, skill: 6 };

  it('ram with a car, but never with an aircraft', () => {
    expect(decide(duel({}, close), 'Hound', 'stop').action).toBe('ram');
    expect(decide(duel({}, { ...close, type: 'helicopter' }), 'Hound', 'kill').action).toBe('accelerate');
  });

  it('match speed on a tail, and hold their fire', () => {
    const tail = (speed) => decide(duel({}, { speed, distance: 100, weapon: 'sniper rifle' }), 'Hound', 'tail');
    expect(tail(70)).toMatchObject({ action: 'accelerate', options: { to: 100 } });
    expect(tail(130)).toMatchObject({ action: 'brake', options: { to: 100 } });
    expect(tail(100).action).toBe('position');
  });

  it('learn of armor only by hitting it, then aim for a tire, or to kill for the driver', () => {
    const table = duel({ armor: 5 }, { weapon: 'heavy pistol', distance: 5, firearms: 6 });
    expect(decide(table, 'Hound', 'manual').options.target).toBe(table.id('Fox'));
    table.now('Hound', 'shoot', { rolled: [5, 5, 5, 5, 5, 5] });
    expect(decide(table, 'Hound', 'stop').options).toMatchObject({
      target: table.id('Fox'),
      conditions: ['at a tire'],
    });
    expect(decide(table, 'Hound', 'kill').options.target).toBe(table.person('Fox').id);
  });

  it('hide in cover and run in the open', () => {
    expect(decide(duel({ terrain: 'tight', speed: 50 }), 'Fox', 'flee').action).toBe('hide');
    expect(decide(duel({ terrain: 'open', speed: 50 }), 'Fox', 'flee').action).toBe('accelerate');
  });

  it('give up when beaten, but never for a player', () => {
    expect(decide(duel({}, { damage: 6 }), 'Hound', 'stop').action).toBe('give-up');
    expect(decide(duel({ speed: 200 }, { distance: 700 }), 'Hound', 'stop').reason).toBe('outrun');
    expect(decide(duel({ damage: 6 }, close), 'Fox', 'flee').action).toBe('give-up');
    expect(decide(duel({ damage: 6 }), 'Fox', 'flee').action).not.toBe('give-up');
    expect(decide(duel({ damage: 6, user: 'ann' }, close), 'Fox', 'flee').action).not.toBe('give-up');
  });

  it('roll to a stop with the driver down', () => {
    expect(duel({ physical: 10, stance: 'flee' }).next().chase.outcome.kind).toBe('caught');
  });
});

describe('one-tap moves', () => {
  const labels = (table, name) =>
    table
      .buttons(name)
      .slice(0, 3)
      .map(({ label }) => label);
  const withKit = (values) => duel({ passengers: [{ name: 'Kit', values }] });

  it('offer a shot to the armed, and spotting to anyone', () => {
    expect(labels(withKit({ weapon: 'assault rifle' }), 'Kit')).toEqual(['Shoot Hound', 'Spot for the driver']);
    expect(labels(withKit({}), 'Kit')).toEqual(['Spot for the driver']);
    expect(labels(withKit({}), 'Fox')).toEqual(['Accelerate', 'Hide', 'Position']);
  });
});

it('says in the rules topics which key is in force', () => {
  const relocating = (ruleset) =>
    SR3.display.topics(rulesFor(SR3, ruleset)).find(({ title }) => title === 'Relocating');
  expect(relocating('standard').lines.join()).toContain('behind +3; doubled beyond 10 (relocate-behind: three)');
  expect(relocating('book').lines.join()).toContain('behind +2; doubled beyond 10 (relocate-behind: two)');
});
