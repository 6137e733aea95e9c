import { describe, expect, it } from 'vitest';
import { alone, begin, duel, lobby } from './scenes.ts';

describe('darkness on a Driving Test', () => {
  it.each([
    { terrain: 'open', dark: 'darkness', tn: 5 },
    { terrain: 'tight', dark: 'darkness', tn: 7 },
    { terrain: 'restricted', dark: 'total darkness', tn: 7 },
  ])('makes $dark in $terrain terrain TN $tn at Handling 4', ({ terrain, dark, tn }) => {
    expect(alone({ skill: 4, handling: 4, terrain }).check('Solo', 'drive', { conditions: [dark] }).tn).toBe(tn);
  });
});

describe('sensor extras', () => {
  it('adds complementary dice to either test', () => {
    const table = alone({ sensor: 3, intelligence: 5 });
    expect(table.check('Solo', 'sensor', { signature: 4, complementary: 2 })).toEqual({ dice: 5, tn: 4 });
    expect(table.check('Solo', 'sensor', { passive: true, complementary: 2 })).toEqual({ dice: 7, tn: 4 });
  });

  it('takes the range from a changed Flux', () => {
    const table = alone({ sensor: 1 }).act('Solo', 'sensor', { signature: 4, flux: 7 }, [5]);
    expect(table.told()).toContain('Range 16 km (Flux 7)');
  });
});

it('reaches a spot without stopping on successes × Accel', () => {
  const table = duel().now('Fox', 'position', { to: 16, keepSpeed: true }, [5, 5, 1]);
  expect(table.told()).toContain('Reaches the spot');
  expect([table.field('Fox', 'speed'), table.gap('Fox', 'Hound')]).toEqual([100, 100]);
  expect(table.now('Fox', 'position', { to: 17, keepSpeed: true }, [5, 5, 1]).told()).toContain('1 short');
});

it('gives -8 for a freighter, in place of the size of its class', () => {
  const table = duel({ weapon: 'heavy pistol' }, { type: 'yacht', distance: 60 });
  expect(table.check('Fox', 'shoot').tn).toBe(8); // extreme 9, hand-held +2, yacht -3
  expect(table.check('Fox', 'shoot', { conditions: ['at a freighter'] }).tn).toBe(3);
});

it('opens a ram at gap 0 to the quarry by braking and to the pursuer by accelerating', () => {
  const opens = (name, action) => duel({}, { distance: 0 }).now(name, action, {}, [5, 1, 1]).told().includes('opening');
  expect([opens('Fox', 'accelerate'), opens('Fox', 'brake')]).toEqual([false, true]);
  expect([opens('Hound', 'accelerate'), opens('Hound', 'brake')]).toEqual([true, false]);
});

describe('an escort in plain sight', () => {
  function hidden(stance) {
    return begin(
      lobby({ order: 'initiative' })
        .add('Fox', 'fleeing', { user: 'alice' })
        .add('Eye', 'fleeing', { stock: 'Lone Star Strato-9', owner: 'Fox' })
        .add('Hound', 'pursuing', { stance })
        .set('Fox', { escapeBonus: 50 }),
    );
  }

  it('does not keep a pursuer from giving up on the hidden quarry', () => {
    const table = hidden('manual');
    for (let turn = 1; turn <= 5; turn++) table.next();
    expect(table.told()).toContain('Fox escaped: no pursuer is left.');
  });

  it('does not draw an NPC off the search', () => {
    const { edition, chase, seat } = hidden('stop');
    expect(edition.npc.policy(chase, seat('Hound')).action).toBe('relocate');
  });
});

it.each([
  { physical: 9, prompts: 1 },
  { physical: 10, prompts: 0 },
])('asks an occupant with $physical boxes about Karma $prompts times', ({ physical, prompts }) => {
  const table = duel({ speed: 0, passengers: [{ name: 'Jess', values: { karma: 1, physical } }] }, { distance: 0 });
  // The ram hits for 10S, and every die that resists it fails.
  table.now('Hound', 'ram', {}, [5, 2, 2, ...Array(prompts ? 12 : 15).fill(1), ...(prompts ? [] : [17, 17, 17])]);
  expect(table.prompts()).toHaveLength(prompts);
});
