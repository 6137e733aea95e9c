import { describe, expect, it } from 'vitest';
import { Stage } from './stage.ts';

function network(rigger = {}) {
  const stage = new Stage({ order: 'initiative' })
    .add('Van', 'fleeing', { rig: 2, reaction: 5, skill: 4, user: 'ann', ...rigger })
    .add('Eye', 'fleeing', { stock: 'Lone Star Strato-9', owner: 'Van', stance: 'manual', weapon: 'mounted MMG' })
    .add('Cop', 'pursuing')
    .next();
  return stage.set('Van', { initiative: 25 }).set('Cop', { initiative: 8 });
}
const rigger = (stage) => stage.chase.people[0];
const asRigger = (stage, action, options, dice) =>
  stage.send({ kind: 'act', seat: rigger(stage).id, move: { action, options } }, dice);

describe('drones (SR3 p. 157)', () => {
  it('acts right after its rigger in each pass, on Pilot alone', () => {
    expect(network().order()).toEqual(['Van', 'Eye', 'Cop', 'Van', 'Eye', 'Van', 'Eye']);
    expect(network().check('Eye', 'position')).toEqual({ dice: 2, tn: 3 });
  });

  it('keeps up with its owner when they flee', () => {
    const stage = new Stage()
      .add('Van', 'fleeing', { speed: 70, user: 'ann', rig: 1 })
      .add('Eye', 'fleeing', { stock: 'Lone Star Strato-9', owner: 'Van', speed: 50, stance: 'flee' });
    expect(stage.edition.npc.policy(stage.chase, stage.seat('Eye'))).toMatchObject({ options: { to: 70 } });
  });

  it('takes an order on one success', () => {
    const order = (dice) => network().act('Van', 'order', { stance: 'tail', difficulty: 'challenging' }, dice);
    expect(order([4, 2]).person('Eye').stance).toBe('manual');
    const stage = network().set('Eye', { pilot: 1 });
    stage.person('Eye').done = true;
    expect(stage.act('Van', 'order', { stance: 'tail' }, [4]).person('Eye').stance).toBe('tail');
  });

  it('leaves the van to its autopilot from the pass of the jump', () => {
    const stage = network().act('Van', 'pass').act('Eye', 'pass').act('Cop', 'pass').act('Van', 'jump');
    expect(stage.order()).toEqual(['Van', 'Van autopilot', 'Van', 'Van autopilot']);
    expect(stage.check('Eye', 'position', { pool: 4 })).toEqual({ dice: 8, tn: 2 });
    expect(stage.check('Van autopilot', 'position')).toEqual({ dice: 2, tn: 4 });
    expect(stage.check('Eye', 'crash').dice).toBe(6);
    expect(stage.preview('Eye', 'shoot').roll.ask.title).toContain('mounted MMG');
  });

  it('makes orders harder from inside another drone', () => {
    const stage = network().act('Van', 'jump').set('Van autopilot', { stance: 'manual' });
    asRigger(stage, 'pass').act('Van autopilot', 'pass').act('Cop', 'pass');
    expect(asRigger(stage, 'order', { stance: 'flee' }, [2, 2]).rolled()).toEqual(['Comprehension Test: 2 vs 6']);
  });

  it('throws the rigger back into their seat when the drone is destroyed', () => {
    const stage = network().act('Van', 'jump').set('Eye', { speed: 0 });
    stage.send({ kind: 'damage', target: stage.id('Eye'), options: { boxes: 10 } }, [2, 2, 2]);
    expect(rigger(stage).track.physical).toBe(6);
    expect(stage.vehicle('Van').driver).toBe(rigger(stage).id);
    expect(stage.chase.outcome).toBeUndefined();
  });
});
