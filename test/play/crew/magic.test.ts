import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openTable, type Table } from '../table.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'magic' });
});
afterAll(() => table.close());

describe.each(['sr5', 'sr3', 'sr2'])('a mage at the table in %s', (edition) => {
  /** Carol rides in the van as the Mage, and is up. The GM drives both cars. */
  async function chase() {
    const room = table.channel();
    const { gm } = room;
    await gm.type(`/chase start edition:${edition}`);
    await gm.type('/chase add name:Van side:fleeing vehicle:Ford Americar skill:12 stance:manual');
    await gm.type('/chase add name:Cop vehicle:Ford Americar stance:manual');
    await room.user('Carol').type('/chase ride vehicle:Van driver:mage');
    await room.user('Carol').type('/chase orders luck:never');
    await gm.click('Begin');
    if (edition === 'sr2') {
      await gm.type('/act fight as:Van');
      await gm.type('/act pursue as:Cop');
    }
    if (edition === 'sr3') await gm.type('/chase set vehicle:Van field:driver-points value:40');
    await gm.type('/chase set vehicle:Carol field:initiative value:39');
    return { gm, carol: room.user('Carol') };
  }

  it('is offered spells as buttons, and sees the dice, the page and the Drain of one', async () => {
    const { gm, carol } = await chase();
    const { buttons } = await gm.type('/chase nudge');

    const cast = await carol.type('/crew cast spell:ice sheet force:2');

    expect(buttons.filter((label) => /^[\w ]+ on Cop\b.* · [<>]?\d+%$/.test(label)).length).toBeGreaterThan(0);
    expect(cast.text).toMatch(/Dice (Spellcasting 6|Sorcery 6|Force 2)/);
    expect(cast.text).toMatch(/SR\d pp\. \d/);
    expect(cast.text).toMatch(/No Drain|suffers the Drain of Force 2/);
  });

  it('gives the odds of an Accident, whoever rolls for it', async () => {
    const { carol } = await chase();

    const odds = await carol.type('/crew spirit power:Accident show:odds');

    expect(odds.private).toBe(true);
    expect(odds.text).toMatch(/\d% to crash it/);
  });

  it('completes the names of spells and powers', async () => {
    const { carol } = await chase();

    expect(await carol.complete('/crew cast spell:ice')).toMatchObject([{ name: 'Ice Sheet' }]);
    expect((await carol.complete('/crew spirit power:')).map(({ name }) => name)).toContain('Concealment');
  });

  it('shows a power and the services on the board, and undoes both', async () => {
    const { gm, carol } = await chase();

    await carol.type('/crew spirit power:Concealment');
    await table.restart();
    const board = await gm.type('/chase status');
    await gm.type('/chase undo');
    const undone = await gm.type('/chase status');

    expect(board.all).toMatch(/spirit owes 1 task \(Force 4\)/);
    expect(board.all).toMatch(/Concealment/);
    expect(undone.all).toMatch(/spirit owes 2 tasks \(Force 4\)/);
    expect(undone.text).not.toMatch(/Concealment hinders/);
  });

  it('is refused in private, and keeps the action', async () => {
    const { carol } = await chase();

    const unknown = await carol.type('/crew cast spell:Fireball');
    const tooHigh = await carol.type('/crew cast spell:Chaos force:13');

    expect([unknown.private, tooHigh.private]).toEqual([true, true]);
    expect(unknown.text).toMatch(/Fireball/);
    expect(tooHigh.text).toMatch(/Force goes up to 12/);
    expect((await carol.type('/crew cast spell:Chaos')).private).toBe(false);
  });
});
