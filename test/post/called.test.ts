import { afterAll, describe, expect, it } from 'vitest';
import { inStore, underWay } from '../faults/kit.ts';
import { openTable } from '../play/table.ts';

const table = await openTable({ seed: 'called' });
afterAll(() => table.close());

/** No throw of these dice can pass it. */
const HOPELESS = { sr2: 'modifier:20', sr3: 'modifier:20', sr5: 'difficulty:extreme modifier:-20' };
const chaseIn = async ({ id }) => (await inStore(table, (store) => store.chases.live(id))).chase;

describe.each(['sr2', 'sr3', 'sr5'])('a test that the GM calls for in %s', (edition) => {
  const reaction = edition === 'sr5' ? { Reaction: '2' } : {};
  const dice = edition === 'sr5' ? '7 dice' : '5 dice';

  it('posts what is asked, and rolls once with the saved numbers of that player alone', async () => {
    const { gm, user } = table.channel();
    const ann = user(`Ann-${edition}`);
    await ann.type(`/driver save edition:${edition} name:Ace skill:5 reaction:2`);
    await ann.type(`/garage add edition:${edition} name:Rust handling:3`);
    const call = await gm.type(`/drive edition:${edition} for:@Ann-${edition} note:Jump the *canal*`);
    expect(call).toMatchObject({ private: false, pings: [`Ann-${edition}`], buttons: ['Roll'] });
    expect(call.text).toContain('Jump the *canal*');
    for (const other of [gm, user('Bo')]) expect((await other.click('Roll')).text).toContain('who was called on');

    await table.restart();
    const rolled = await ann.click('Roll', call);
    expect(rolled.private).toBe(false);
    for (const part of ['Ace', dice, 'Handling 3']) expect(rolled.text).toContain(part);
    expect((await ann.click('Roll', call)).text).toContain('rolled already');
  });

  it('asks in one form for what is missing, loses nothing to a bad answer, and does not ask again', async () => {
    const { gm, user } = table.channel();
    const cy = user('Cy');
    const call = await gm.type(`/drive edition:${edition} for:@Cy handling:3`);
    const form = await cy.click('Roll');
    expect(form.text).toContain('Skill');
    expect(form.text).not.toContain('Handling');
    expect((await cy.submit({ Skill: 'lots', ...reaction })).text).toMatch(/skill.*"lots"/);
    await cy.click('Roll', call);
    expect((await cy.submit({ Skill: '5', ...reaction })).text).toContain(dice);
    await gm.type(`/drive edition:${edition} for:@Cy handling:3`);
    expect((await cy.click('Roll')).text).toContain(dice);
  });

  it('offers Crash it after a failure, once and to that GM alone, who needs no role', async () => {
    const { user } = table.channel();
    const [runner, di] = [user('Runner'), user('Di')];
    await runner.type(`/drive edition:${edition} for:@Di vehicle:Americar skill:1 reaction:2 ${HOPELESS[edition]}`);
    const failed = await di.click('Roll');
    expect(failed.buttons).toEqual(['Crash it']);
    expect(failed.text).not.toMatch(/Crash Test:|crashes:/);
    expect((await di.click('Crash it')).text).toContain('Only a GM');
    const clicked = await runner.click('Crash it');
    // Only SR3 has no speed for a stock vehicle to crash at.
    const crash = edition === 'sr3' ? await runner.submit({ Speed: '60' }) : clicked;
    expect(crash.text).toMatch(edition === 'sr5' ? /crashes/ : /Crash Test/);
    expect((await runner.click('Crash it', failed)).text).toContain('out of date');
  });

  it('comes at any time in a chase, costs no action, and gives the seat the numbers that it lacked', async () => {
    const room = table.channel();
    const [gm, ed] = [room.gm, room.user('Ed')];
    await gm.type(`/chase start edition:${edition}`);
    await ed.type('/chase join vehicle:Americar');
    if (edition !== 'sr5') await ed.type('/chase orders crash-pool:none');
    await gm.type('/chase next');
    if (edition === 'sr2') await gm.type('/chase skip');
    await ed.type('/act done');
    const before = (await chaseIn(room)).people[0];
    await gm.type(`/drive for:@Ed ${HOPELESS[edition]}`);
    await ed.click('Roll');
    const failed = await ed.submit({ Skill: '5', ...reaction });
    expect(failed.buttons).toContain('Crash it');
    const after = (await chaseIn(room)).people[0];
    expect(after).toMatchObject({ acted: before.acted, stats: { skill: 5 } });
    expect(after.assumed).not.toContain('skill');
  });
});

describe('a call for a test', () => {
  it("leaves pool dice to the player, and keeps the GM's modifier while they choose", async () => {
    const { gm, alice } = await underWay(table);
    await gm.type('/chase set vehicle:Getaway field:rig value:1');
    await gm.type('/chase next confirm:true');
    await gm.type('/drive for:@Alice modifier:3');
    const prompt = await alice.click('Roll');
    expect(prompt.buttons.join()).toContain('Roll +');
    const rolled = await alice.type('/act answer pool:1');
    expect(await alice.inFull(rolled)).toMatch(/7 dice[\s\S]*modifier \+3/);
  });

  it('is refused to a player in a chase, and outside one where the server has a GM role', async () => {
    const { alice } = await underWay(table);
    expect((await alice.type('/drive for:@Bo')).text).toContain('Only a GM can call for a test');
    const own = await openTable();
    await own.gm.type('/settings gm-role:@Referees');
    expect((await own.user('Bo').type('/drive for:@Cy')).text).toContain('GM role');
    await own.close();
  });

  it('tells the GM at once what would be refused, and what is the choice of the player', async () => {
    const { gm, room } = await underWay(table);
    await room.user('Bo').type('/chase ride vehicle:Getaway');
    expect(await gm.type('/drive for:@Bo')).toMatchObject({ private: true, buttons: [] });
    expect((await gm.type('/drive for:@Alice pool:2 show:secret')).text).toContain('Leave out show and pool');
  });
});
