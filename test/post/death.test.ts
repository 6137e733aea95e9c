import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { playOut, unattended } from '../../src/rules/engine/odds/forecast.ts';
import { openTable } from '../play/table.ts';
import { GM, player, Table } from '../rules/kit.ts';

describe.each(EDITIONS)('the stop before a death in $label', (edition) => {
  /** With Body 3, every edition gives ten Physical boxes, and three more before death. */
  function wounded(boxes, values = {}) {
    const table = new Table(edition).add('Ann', 'fleeing', { user: 'ann', ...values }).add('Cop', 'pursuing');
    return hurt(hurt(table, 'Ann', 10), 'Ann', boxes - 10);
  }
  const hurt = (table, name, boxes) => table.damage(name, { boxes, monitor: 'physical' });
  const condition = (table, name = 'Ann') => edition.display.condition(table.person(name));

  it('does not come while the overflow is no more than Body', () => {
    const table = wounded(13);
    expect(table.prompts()).toEqual([]);
    expect(condition(table)).toMatch(/dying$/);
  });

  it('asks the GM alone, names the assumed Body, and calls nobody dead meanwhile', () => {
    const table = wounded(14);
    const [prompt, ...others] = table.prompts();
    expect([prompt.who, others]).toEqual([undefined, []]);
    expect(prompt.ask.title).toMatch(/^Ann would die.*assumed: driver-body 3/);
    expect(table.told() + condition(table)).not.toMatch(/dead|dies/);
    const answer = { kind: 'answer', prompt: prompt.id, options: { choice: 'dying' } };
    expect(table.refusal(answer, player('ann'))).toContain('Only a GM');
    expect(table.refusal({ kind: 'next' }, GM)).toContain('Waiting on the GM');
  });

  it('names no stat that was given', () => {
    expect(wounded(14, { driverBody: 3 }).prompts()[0].ask.title).toBe('Ann would die');
  });

  it('kills once the GM confirms, and asks no more about the dead', () => {
    const table = wounded(14).answer({ choice: 'dead' });
    expect(table.facts('death-ruled')).toMatchObject([{ dies: true }]);
    expect(condition(table)).toBe('dead');
    expect(hurt(table, 'Ann', 1).prompts()).toEqual([]);
  });

  it('leaves them one box from death, and asks again if the GM wounds them', () => {
    const table = wounded(19).answer({ choice: 'dying' });
    expect(condition(table)).toMatch(/dying$/);
    expect(table.prompts()).toEqual([]);
    expect(hurt(table, 'Ann', 1).prompts()).toHaveLength(1);
  });

  it('does not ask again at each further hit, until they have been healed', () => {
    const table = wounded(11)
      .next()
      .send({ kind: 'ride', vehicle: 1, crew: { name: 'Bo', user: 'bo', values: {} } });
    const hit = () => table.effect('Bo', { kind: 'damage', harm: { boxes: 7 } });
    const isAsked = () => table.prompts().some(({ ask }) => ask.title.includes('Bo would die'));
    hit();
    hit().answer({ choice: 'dying' });
    hit();
    expect([isAsked(), condition(table, 'Bo')]).toEqual([false, expect.stringMatching(/dying$/)]);
    table.set('Bo', { physical: 8 });
    hit();
    expect(isAsked()).toBe(true);
  });

  it('leaves them dying when the GM skips it', () => {
    const table = wounded(14).send({ kind: 'skip' });
    expect(table.facts('death-ruled')).toMatchObject([{ dies: false }]);
  });

  it('is over once the GM gives the true Body, if that is enough', () => {
    const table = wounded(14).set('Ann', { driverBody: 6 });
    expect(table.prompts()).toEqual([]);
    expect(condition(table)).not.toBe('dead');
  });

  it('asks again about someone who was brought back', () => {
    const table = wounded(14).answer({ choice: 'dead' });
    hurt(hurt(table, 'Ann', -5), 'Ann', 10);
    expect(table.prompts()).toHaveLength(1);
  });

  it('comes whatever the cause: an effect, or a stat that is lowered', () => {
    const byEffect = wounded(13)
      .next()
      .send({ kind: 'ride', vehicle: 1, crew: { name: 'Bo', user: 'bo', values: {} } });
    const blow = { kind: 'damage', harm: { boxes: 7 } };
    expect(byEffect.effect('Bo', blow).effect('Bo', blow).prompts()[0].ask.title).toContain('Bo would die');
    expect(wounded(13).set('Ann', { driverBody: 2 }).prompts()[0].ask.title).toBe('Ann would die');
  });

  it('lets an NPC die unasked', () => {
    const table = hurt(hurt(wounded(11), 'Cop', 10), 'Cop', 4);
    expect(table.prompts()).toEqual([]);
    expect(condition(table, 'Cop')).toBe('dead');
  });

  it('does not hold up a forecast', () => {
    const table = wounded(14);
    expect(playOut(unattended(table), table.dice).chase.queue).toEqual([]);
  });
});

describe.each(EDITIONS)('a vehicle with nobody aboard to drive it in $label', (edition) => {
  const noAutopilot = edition.id === 'sr5' ? { pilot: 0 } : {};

  it.each([
    ["a player's", { user: 'ann' }],
    ["an NPC's", { stance: 'flee' }],
  ])('is out of the chase within three turns and does not escape, if it is %s', (_, driver) => {
    const table = new Table(edition, { finish: { unit: 'turns', amount: 4 } })
      .add('Car', 'fleeing', { stock: 'Ford Americar', ...noAutopilot, ...driver })
      .add('Cop', 'pursuing', { stock: 'Ford Americar', stance: 'manual' })
      .damage('Car', { boxes: 10, monitor: 'physical' });
    while (!table.chase.outcome) table.send({ kind: table.prompts().length > 0 ? 'skip' : 'next' });
    expect(table.chase.outcome.kind).toBe('caught');
    expect(table.chase.outcome.turn).toBeLessThanOrEqual(3);
  });
});

describe('a wreck with players aboard', async () => {
  const table = await openTable({ seed: 'death' });
  afterAll(() => table.close());

  it('stops for the GM once for each, across a restart, and undo takes a death back', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start edition:sr5');
    await user('alice').type('/chase join name:Van skill:4 body:30 stats:driver-body=1, driver-armor=0');
    await user('carol').type('/chase ride vehicle:Van name:Mage');
    await gm.type('/chase next');
    // Damage 30 against six dice at most leaves 24 boxes or more, and 13 is all that either can take.
    const crash = await gm.type('/crash as:Van');
    expect(crash.all).toContain('alice would die');
    expect(crash.all).not.toMatch(/\bdead\b/);
    expect(crash.pings).toEqual(['gm']);
    expect((await user('alice').click('Leave dying')).private).toBe(true);

    await table.restart();
    const first = await gm.click('Leave dying');
    expect(first.all).toContain('alice is left dying');
    expect(first.all).toMatch(/Mage would die.*driver-body 3 and driver-armor 9/);
    expect((await gm.click('Confirm death', crash)).text).toContain('out of date');
    expect((await gm.click('Confirm death', first)).all).toContain('Mage dies');
    expect((await gm.type('/chase undo')).buttons).toContain('Leave dying');
  });
});
