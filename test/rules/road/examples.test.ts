import { describe, expect, it } from 'vitest';
import { bodyToBreak } from '../../../src/rules/sr5/driving/hazards.ts';
import { approach, boldChance, lobby, SR2, SR3, SR5, take, waysOf } from './kit.ts';

describe('a hairpin in SR5, at Medium range, before a quarry with a rig of 1', () => {
  const hairpin = () => approach(lobby(SR5, { Q: { skill: 3, rig: 1 }, Cop: { skill: 3 } }), 'hairpin');
  const QUARRY = [6, 5, 4, 3, 3, 2, 2, 1];

  it('takes the quarry 2 hits, and drops a cautious pursuer to Long', () => {
    const table = take(hairpin(), { Q: 'bold', Cop: 'safe' }, QUARRY);
    expect(table.thrown()).toMatchObject([{ dice: 8, threshold: 2 }]);
    expect(table.field('Cop', 'range')).toBe('long');
  });

  it('takes a bold pursuer 3 hits, who on failing drops to Long and passes a crash test of 2', () => {
    const table = take(hairpin(), { Q: 'bold', Cop: 'bold' }, QUARRY, [6, 5, 4, 4, 3, 2, 1], [5, 5, 4, 3, 2, 2, 1]);
    expect(table.thrown().slice(1)).toMatchObject([
      { dice: 7, threshold: 3 },
      { title: 'Vehicle Test to avoid a crash', dice: 7, threshold: 2 },
    ]);
    expect([table.field('Cop', 'range'), table.vehicle('Cop').status]).toEqual(['long', 'in']);
  });
});

describe('a roadblock in SR3, at speed 180 with Handling 4 and Reaction 5', () => {
  const roadblock = () => approach(lobby(SR3, { Q: { speed: 180, reaction: 5, body: 3 } }), 'roadblock');

  it('shows each way with its price', () => {
    expect(waysOf(roadblock(), 'Q')).toEqual([
      'Shoot the gap (risk: Serious damage)',
      'Turn off (lose 90 m)',
      'Ram it (Serious damage)',
    ]);
  });

  it('is TN 8, and failing breaks through at speed 20 with Serious damage and 90 m lost', () => {
    const table = take(roadblock(), { Q: 'bold' }, [1, 3, 4, 5], [2, 5, 9]);
    expect(table.thrown().slice(0, 2)).toMatchObject([
      { dice: 4, tn: 8 },
      { dice: 3, tn: 8 },
    ]);
    expect(table.facts('sr3-barrier-broken')).toMatchObject([{ impact: { power: 8, level: 'S' }, after: 20 }]);
    expect(table.vehicle('Q')).toMatchObject({ damage: 6, track: { position: -90 } });
  });
});

describe('a red light in SR2, at a gap of 100', () => {
  it('takes the quarry a 5, and opens the gap to 160 on a pursuer that waits at cruising speed 60', () => {
    const table = approach(lobby(SR2, { Q: {}, Cop: { speed: 60 } }), 'red light');
    take(table, { Q: 'bold', Cop: 'safe' }, [2, 3, 4, 5]);
    expect(table.thrown()).toMatchObject([{ dice: 4, tn: 5 }]);
    expect(table.gap('Q', 'Cop')).toBe(160);
  });
});

describe('an ordinary driver with Handling 4', () => {
  it.each([
    { edition: SR5, percents: [80, 53, 26] },
    { edition: SR3, percents: [80, 52, 29] },
    { edition: SR2, percents: [80, 52, 29] },
  ])('passes Average, Hard and Extreme $percents times in 100 in $edition.label', ({ edition, percents }) => {
    const chances = ['oil', 'hairpin', 'freight train'].map((hazard) =>
      boldChance(approach(lobby(edition, { Q: {} }, { terrain: 'tight' }), hazard), 'Q'),
    );
    expect(chances.map((chance) => Math.round(100 * chance))).toEqual(percents);
  });
});

it('takes Body 6, 9 and 13 to break an average, a heavy and a reinforced barrier in SR5', () => {
  const materials = [
    { structure: 4, armor: 6 },
    { structure: 6, armor: 8 },
    { structure: 8, armor: 12 },
  ];
  expect(materials.map(bodyToBreak)).toEqual([6, 9, 13]);
});
