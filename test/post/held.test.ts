import { afterAll, describe, expect, it } from 'vitest';
import { error, forgive, inject, inStore, isCallback, logOf, posted, times, unheard, until } from '../faults/kit.ts';
import { openTable } from '../play/table.ts';

const table = await openTable({ seed: 'held', logLevel: 'silent' });
afterAll(() => table.close());

const CREW = ['Bo', 'Cy', 'Di', 'Ed'];

/** Five players in one car, with one action each. Ann throws her own dice, so a test of hers stops play. */
async function stopped(edition = 'sr5') {
  const room = table.channel();
  const { gm } = room;
  const [ann, bo, cy, di, ed] = ['Ann', ...CREW].map(room.user);
  await gm.type(`/chase start edition:${edition} order:free`);
  await ann.type('/chase join name:Van vehicle:Americar skill:12');
  for (const rider of [bo, cy, di, ed]) await rider.type('/chase ride vehicle:Van');
  await gm.type(
    `/chase add name:Cop vehicle:Americar stance:manual ${edition === 'sr5' ? 'range:short' : 'distance:5'}`,
  );
  await gm.type('/chase next');
  if (edition === 'sr2') await gm.type('/chase skip');
  for (const name of ['Ann', ...CREW]) await gm.type(`/chase set vehicle:${name} field:initiative value:9`);
  await ann.type('/chase orders dice:own luck:never');
  await gm.type('/chase effect vehicle:Van effect:test');
  const answer = () => ann.type('/act answer');
  return { room, gm, ann, bo, cy, di, ed, answer };
}

const chaseIn = async ({ id }) => (await inStore(table, (store) => store.chases.live(id))).chase;
/** The notes that the channel has been told, in order. */
const notesIn = (room) =>
  posted(table, room)
    .join('\n')
    .match(/note-\w+/g) ?? [];

describe("what is sent in free order while another's prompt is open", () => {
  it.each(['sr2', 'sr3', 'sr5'])(
    'is played once and in order for four players, across a restart, in %s',
    async (edition) => {
      const { room, bo, cy, di, ed, answer } = await stopped(edition);
      for (const [player, note] of [
        [di, 'first'],
        [bo, 'second'],
      ])
        await player.type(`/act other note:note-${note}`);
      await table.restart();
      await ed.type('/act other note:note-third');
      const receipt = await cy.type('/act other note:note-fourth');
      expect(receipt).toMatchObject({ private: true, pings: [], buttons: ['Take back'] });
      expect(receipt.text).toContain('Held for Cy');
      await table.restart();
      expect(notesIn(room)).toEqual([]);

      await answer();
      await table.restart();
      expect(notesIn(room)).toEqual(['note-first', 'note-second', 'note-third', 'note-fourth']);
      const { held, people } = await chaseIn(room);
      expect(held).toBeUndefined();
      expect(people.filter(({ name }) => CREW.includes(name)).map(({ acted }) => acted)).toEqual([1, 1, 1, 1]);
    },
  );

  it('goes on in order after a held move opens a prompt of its own', async () => {
    const { room, gm, bo, cy, di, answer } = await stopped();
    await bo.type('/act shoot target:Cop');
    await cy.type('/act other note:note-first');
    await gm.type('/chase orders as:Cop dice:own');
    await answer();
    await di.type('/act other note:note-second');
    expect(notesIn(room)).toEqual([]);
    while ((await chaseIn(room)).queue.length > 0) await gm.type('/chase skip');
    expect(notesIn(room)).toEqual(['note-first', 'note-second']);
  });

  it('can be sent by a button, and a double tap counts once, before it is played and after', async () => {
    const { room, bo, answer } = await stopped();
    const panel = await bo.click('More');
    expect((await bo.click('Pass', panel)).text).toContain('Held for Bo');
    expect((await bo.click('Pass', panel)).text).toContain('already');
    await answer();
    expect((await bo.click('Pass', panel)).text).toContain('out of date');
    expect(times(posted(table, room), 'Bo passes')).toBe(1);
  });

  it('gives way to a change of mind, and can be taken back by its sender alone', async () => {
    const { room, bo, cy, di, answer } = await stopped();
    await bo.type('/act shoot target:Cop');
    await cy.type('/act other note:note-kept');
    expect((await bo.type('/act other note:note-changed')).text).toContain('in place of Shoot');
    const receipt = await di.type('/act other note:note-withdrawn');
    const [{ custom_id }] = receipt.message.components[0].components;
    expect((await bo.press(custom_id)).text).toContain('not yours');
    expect((await di.click('Take back')).text).toContain('Taken back');
    expect((await answer()).all).not.toContain('could not be played');
    expect(notesIn(room)).toEqual(['note-kept', 'note-changed']);
  });

  it('waits for a later pass without holding up others, with Done behind it', async () => {
    const { room, gm, ann, bo, cy, di, ed, answer } = await stopped();
    await gm.type('/chase set vehicle:Bo field:initiative value:25');
    await bo.type('/act other note:note-first');
    await answer();
    await gm.type('/chase effect vehicle:Van effect:test');
    await bo.type('/act other note:note-last');
    await bo.type('/act done');
    await cy.type('/act other note:note-second');
    await answer();
    expect(notesIn(room)).toEqual(['note-first', 'note-second']);
    await gm.type('/act done as:Cop');
    for (const player of [di, ed, ann]) await player.type('/act pass');
    expect(notesIn(room)).toEqual(['note-first', 'note-second', 'note-last']);
    expect(posted(table, room).join('\n')).toContain('Bo is done');
  });

  it('is refused at once if it could not be played, if its sender owes the answer, or in initiative order', async () => {
    const { gm, ann, bo } = await stopped();
    expect((await bo.type('/act shoot target:Cop rolled:6 6 6')).text).toContain('only a GM may use rolled');
    expect((await bo.type('/drive')).buttons).toEqual([]);
    expect((await ann.type('/act pass')).text).toContain('Waiting on Ann');
    await gm.type('/chase set field:order value:initiative');
    expect((await bo.type('/act pass')).text).toContain('Waiting on Ann');
  });
});

describe('a held move that can be played no more', () => {
  it.each([
    ['its target is out of the chase', ['/chase add name:Other stance:manual', '/chase remove vehicle:Cop']],
    ['no action is left', ['/chase damage vehicle:Bo boxes:10 monitor:stun', '/chase skip']],
    ['that heavy pistol reaches 60 m', ['/chase set vehicle:Cop field:range value:extreme', '/chase skip']],
    ['the seat has left', ['/chase remove vehicle:Bo']],
    ['the chase is decided', ['/chase set vehicle:Cop field:status value:crashed', '/chase skip']],
    ['the chase has ended', ['/chase end confirm:true']],
    ['a GM has undone it', ['/chase undo']],
    ['someone else who controls the seat', ['/act pass as:Bo']],
  ])('mentions its sender, who alone reads under Details that %s', async (cause, lines) => {
    const { gm, bo, cy } = await stopped();
    await bo.type('/act shoot target:Cop show:secret');
    const replies = [];
    for (const line of lines) replies.push(await gm.type(line));
    const notices = replies
      .flatMap(({ messages }) => messages)
      .filter(({ content }) => content?.includes('could not be'));
    expect(notices).toHaveLength(1);
    expect(replies.at(-1).pings).toContain('Bo');
    expect((await bo.click('Details', notices[0])).text).toContain(cause);
    await cy.click('Details', notices[0]);
    expect(cy.couldRead()).not.toMatch(/Not played|Held for/);
  });

  it('is told late, with its mention, if the answer that dropped it was lost on the way', async () => {
    const { room, gm, bo, answer } = await stopped();
    await bo.type('/act shoot target:Cop');
    await gm.type('/chase set vehicle:Cop field:range value:extreme');
    inject(table, isCallback, error(404, 10062));
    unheard(answer());
    await until(() => times(posted(table, room), '@Bo: what you sent could not be played') > 0);
    await table.idle();
    table.discord.intercept = undefined;
    forgive(table, 10062);
    expect(times(posted(table, room), 'could not be played')).toBe(1);
  });
});

describe('a held move', () => {
  it('that is secret stays so, and its sender is led to the result', async () => {
    const { ann, bo, answer } = await stopped();
    await bo.type('/act shoot target:Cop show:secret');
    const played = await answer();
    const notice = played.messages.find(({ content }) => content?.includes('with a private result'));
    expect(played.pings).toContain('Bo');
    expect((await bo.click('Details', notice)).text).toMatch(/Attack.*Bo in Van/);
    expect((await ann.click('Details', notice)).text).not.toMatch(/Attack/);
    expect(ann.couldRead()).not.toMatch(/Bo (hits|misses|fires|shoots)/);
  });

  it('is held again when the answer that let it through is undone, and is then played once more', async () => {
    const { room, gm, bo, answer } = await stopped();
    await bo.type('/act other note:note-again');
    await answer();
    await gm.type('/chase undo');
    expect((await chaseIn(room)).held).toHaveLength(1);
    await answer();
    expect((await chaseIn(room)).people.find(({ name }) => name === 'Bo').acted).toBe(1);
  });

  it('that an undo brings back is made known to its sender', async () => {
    const { gm, bo } = await stopped();
    await bo.type('/act pass');
    await bo.click('Take back');
    expect((await gm.type('/chase undo')).all).toContain('@Bo: what you sent earlier is held again');
  });

  it('is erased with its sender, whether it waits or has been played, and stays when the answerer is erased', async () => {
    const { room, gm, ann, bo, cy, di, answer } = await stopped();
    await bo.type('/act other note:note-played');
    await cy.type('/act other note:note-kept');
    await answer();
    await gm.type('/chase effect vehicle:Van effect:test');
    await di.type('/act other note:note-waiting');
    for (const player of [bo, di, ann]) {
      await player.type('/driver delete everything:true');
      await player.click('Erase');
    }
    const stored = JSON.stringify([await logOf(table, room), await chaseIn(room)]);
    expect(stored.match(/note-\w+/g)).toEqual(['note-kept']);
    for (const { id } of [bo, di]) expect(stored).not.toContain(id);
  });
});
