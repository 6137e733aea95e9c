import { afterAll, describe, expect, it } from 'vitest';
import { openTable } from '../play/table.ts';

const table = await openTable();
afterAll(() => table.close());

describe('/chase set', () => {
  it('moves a finish by an amount in its own unit', async () => {
    const { gm } = table.channel();
    const set = async (value) => (await gm.type(`/chase set field:finish value:${value}`)).text;
    await gm.type('/chase start');
    expect(await set('+2 turns')).toContain('no finish to move');
    await set('6 turns');
    expect(await set('+2 turns')).toMatch(/6 turns.*8 turns/);
    expect(await set('-3')).toMatch(/8 turns.*5 turns/);
    for (const value of ['-5 turns', '+500 m']) expect(await set(value)).toMatch(/finish (must|is|takes)/);
    await set('2 km');
    expect(await set('+500 m')).toMatch(/2000 m.*2500 m/);
  });

  it('tells a GM in private the figure that hide-npcs keeps from the channel', async () => {
    const { gm, user } = table.channel();
    await gm.type('/settings hide-npcs:true scope:channel');
    await gm.type('/chase start');
    await gm.type('/chase add name:Cop skill:4');
    const reply = await gm.type('/chase set vehicle:Cop field:skill value:+7');
    expect(reply.private).toBe(true);
    expect(reply.text).toContain('skill to 11');
    expect(user('Ann').couldRead()).not.toMatch(/to 11|\+7/);
  });
});
