import { describe, expect, it } from 'vitest';
import { lobby, rolled } from './scenes.ts';

function network(rigger = {}) {
  const table = lobby({ order: 'initiative' })
    .add('Van', 'fleeing', { rig: 2, reaction: 5, skill: 4, user: 'ann', ...rigger })
    .add('Eye', 'fleeing', { stock: 'Lone Star Strato-9', owner: 'Van', stance: 'manual', weapon: 'mounted MMG' })
    .add('Cop', 'pursuing')
    .next();
  return table.set('Van', { initiative: 25 }).set('Cop', { initiative: 8 });
}
const rigger = (table) => table.chase.people[0];
const asRigger = (table, action, options, dice) =>
  table.send({ kind: 'act', seat: rigger(table).id, move: { action, options } }, dice);

describe('drones (SR3 p. 157)', () => {
  it('acts right after its rigger in each pass, on Pilot alone', () => {
    expect(network().order()).toEqual(['Van', 'Eye', 'Cop', 'Van', 'Eye', 'Van', 'Eye']);
    expect(network().check('Eye', 'position')).toEqual({ dice: 2, tn: 3 });
  });

  it('keeps up with its owner when they flee', () => {
    const table = lobby()
      .add('Van', 'fleeing', { speed: 70, user: 'ann', rig: 1 })
      .add('Eye', 'fleeing', { stock: 'Lone Star Strato-9', owner: 'Van', speed: 50, stance: 'flee' });
    table.next().next();
    expect([table.vehicle('Eye').track.speed, table.gap('Van', 'Eye')]).toEqual([70, 0]);
  });

  it('takes an order on one success', () => {
    const order = (dice) => network().act('Van', 'order', { stance: 'tail', difficulty: 'challenging' }, dice);
    expect(order([4, 2]).person('Eye').stance).toBe('manual');
    const table = network().set('Eye', { pilot: 1 });
    table.person('Eye').done = true;
    expect(table.act('Van', 'order', { stance: 'tail' }, [4]).person('Eye').stance).toBe('tail');
  });

  it('leaves the van to its autopilot from the pass of the jump', () => {
    const table = network().act('Van', 'pass').act('Eye', 'pass').act('Cop', 'pass').act('Van', 'jump');
    expect(table.order()).toEqual(['Van', 'Van autopilot', 'Van', 'Van autopilot']);
    expect(table.check('Eye', 'position', { pool: 4 })).toEqual({ dice: 8, tn: 2 });
    expect(table.check('Van autopilot', 'position')).toEqual({ dice: 2, tn: 4 });
    expect(table.check('Eye', 'crash').dice).toBe(6);
    expect(table.preview('Eye', 'shoot').roll.ask.detail).toContain('mounted MMG');
  });

  it('makes orders harder from inside another drone', () => {
    const table = network().act('Van', 'jump').set('Van autopilot', { stance: 'manual' });
    asRigger(table, 'pass').act('Van autopilot', 'pass').act('Cop', 'pass');
    expect(rolled(asRigger(table, 'order', { stance: 'flee' }, [2, 2]))).toEqual(['Comprehension Test: 2 vs 6']);
  });

  it('throws the rigger back into their seat when the drone is destroyed', () => {
    const table = network().act('Van', 'jump').set('Eye', { speed: 0 });
    table.send({ kind: 'damage', target: table.id('Eye'), options: { boxes: 10 } }, [2, 2, 2]);
    expect(rigger(table).track.physical).toBe(6);
    expect(table.vehicle('Van').driver).toBe(rigger(table).id);
    expect(table.chase.outcome).toBeUndefined();
  });
});
