import { describe, expect, it } from 'vitest';
import { SR2 } from '../../src/rules/sr2/index.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { SR5 } from '../../src/rules/sr5/index.ts';
import { boardMessage } from '../../src/views/chase/board.ts';
import { Table } from '../rules/kit.ts';
import { chaseOf, crowd, hide, PUBLIC } from './pictures/chases.ts';

function linesOf(table, viewer = PUBLIC) {
  const view = { edition: table.edition, chase: table.chase, id: '1', epoch: 0, viewer, names: table.names() };
  return boardMessage(view)
    .embeds[0].description.replace(/\*\*|-# |\\/g, '')
    .split('\n');
}

function scored(table, scores) {
  for (const [name, [vehicle, terrain, speed, driver]] of Object.entries(scores)) {
    table.vehicle(name).track.score = { vehicle, terrain, speed, driver };
  }
  return table;
}

describe("the channel's board", () => {
  it('lists the vehicles from the front, and the Maneuver Scores apart, best first', () => {
    const table = scored(chaseOf({ Benny: 0, Far: 200, Near: 70 }), {
      Benny: [3, -2, 10, 1],
      Far: [0, -2, 9, 11],
      Near: [5, -2, 9, 2],
    });
    expect(linesOf(table).slice(1, -1)).toEqual([
      'Benny: in front, 105 m/turn',
      'Near: 70 m behind, 97 m/turn',
      'Far: 200 m behind, 90 m/turn',
      'Maneuver Score (an edge, not the order)',
      'Vehicle + Terrain + Speed + Driver',
      'Far: 18 = 0 -2 +9 +11 · TN -2',
      'Near: 14 = 5 -2 +9 +2 · TN -2',
      'Benny: 12 = 3 -2 +10 +1 · TN +2',
    ]);
  });

  it("gives nothing of a hider's place away, not even by its order", () => {
    const [near, far] = [-500, 5000].map((lead) => {
      const table = hide(chaseOf({ Benny: 0, Cop: 70, Van: 150 }), 'Benny');
      table.vehicle('Benny').track.position += lead;
      return linesOf(table);
    });
    expect(near).toEqual(far);
    expect(near[1]).toBe('Benny: hidden');
  });

  it('does not call a wreck the leader once its pursuers have driven past it', () => {
    const table = chaseOf({ Benny: 0, Cop: -240 });
    table.vehicle('Benny').status = 'wrecked';
    expect(linesOf(table, { ...PUBLIC, user: 'gm' }).join('\n')).not.toContain('in front');
    expect(linesOf(table)).toContain('Out: Benny (wrecked)');
  });

  it('holds all of twenty vehicles with the longest names, and both lists', () => {
    const lines = linesOf(crowd((index) => `${'*'.repeat(61)} ${index + 10}`));
    expect(lines.filter((line) => /\*…? 29\b/.test(line) && !line.startsWith('Order'))).toHaveLength(2);
    expect(lines.filter((line) => / = .* TN /.test(line))).toHaveLength(20);
  });
});

describe.each([SR3, SR5, SR2])("the channel's board in $label", (edition) => {
  const lobby = () =>
    new Table(edition).add('Van', 'fleeing', { stance: 'manual' }).add('Cop', 'pursuing', { stance: 'manual' });

  it('gives the drones of one owner one line, which a private board takes apart', () => {
    const table = lobby();
    for (const name of ['Eye', 'Ear', 'Claw']) {
      table.add(name, 'fleeing', { stance: 'manual' });
      table.vehicle(name).owner = table.person('Van').id;
    }
    table.vehicle('Claw').status = 'wrecked';
    table.next();
    const lines = linesOf(table).filter((line) => !line.startsWith('Order'));
    expect(lines.filter((line) => /^Van's 3 drones: 2 × .*, 1 × wrecked$/.test(line))).toHaveLength(1);
    expect(lines.join()).not.toMatch(/Eye|Ear|Claw/);
    expect(linesOf(table, { ...PUBLIC, user: 'gm' }).join()).toMatch(/Eye.*Ear.*Claw/);
  });

  it('shows damage and what is left of a running effect on a second line', () => {
    const table = lobby().next();
    table.vehicle('Cop').damage = 2;
    table.chase.effects.push({ holder: table.id('Cop'), label: 'Smoke', on: 'driving', help: -2, until: 3 });
    const lines = linesOf(table);
    expect(lines[lines.findIndex((line) => line.startsWith('Cop:')) + 1]).toMatch(
      /Damage 2\/\d+ · Smoke: drives worse by 2, 3 turns/,
    );
  });
});

it('shows the place of players who hide from NPCs alone, as their rolls do, but not if a player searches', () => {
  const table = hide(chaseOf({ Benny: 0, Cop: 70 }), 'Benny');
  table.person('Benny').user = 'alice';
  expect(linesOf(table)).toEqual(expect.arrayContaining(['Cop: 70 m behind, 90 m/turn', 'Lost contact with Benny']));
  table.person('Cop').user = 'bob';
  expect(linesOf(table)).toContain('Benny: hidden');
});
