import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { Pen } from '../../../src/views/pictures/canvas.ts';
import { openTable } from '../../play/table.ts';

const table = await openTable({ seed: 'pictures', logLevel: 'silent' });
afterAll(() => table.close());
afterEach(() => vi.restoreAllMocks());

async function lobby() {
  const { gm, user, id } = table.channel();
  await gm.type('/chase start');
  await user('Alice').type('/chase join name:Benny vehicle:Ford Americar');
  await gm.type('/chase add name:Cop vehicle:Ford Americar distance:70 stance:manual');
  const titled = (title) => table.discord.messages.in(id).findLast(({ embeds }) => embeds[0]?.title?.startsWith(title));
  return { gm, titled };
}

it('comes with a new board and the recap, and stays as it is through edits', async () => {
  const { gm, titled } = await lobby();
  expect(titled('Lobby').attachments).toEqual([]);
  await gm.click('Begin');
  const { attachments } = titled('Turn 1');
  expect(attachments).toMatchObject([{ filename: 'board.png', description: expect.stringContaining('70 m behind') }]);

  const drawing = vi.spyOn(Pen.prototype, 'box');
  await gm.type('/chase set vehicle:Cop field:distance value:30');
  expect(titled('Turn 1').embeds[0].description).toContain('30 m behind');
  expect(titled('Turn 1').attachments).toEqual(attachments);
  expect(drawing).not.toHaveBeenCalled();

  await gm.type('/chase end confirm:true');
  const description = expect.stringContaining('Cop: from 70 m behind to 30 m behind');
  expect(titled('Recap').attachments).toMatchObject([{ filename: 'recap.png', description }]);
});

it('charts nothing of a chase that never began', async () => {
  const { gm } = await lobby();
  expect((await gm.type('/chase end confirm:true')).messages.flatMap(({ attachments }) => attachments)).toEqual([]);
});

it('leaves the text to go out alone when drawing fails', async () => {
  const { gm, titled } = await lobby();
  const drawing = vi.spyOn(Pen.prototype, 'box').mockImplementation(() => {
    throw new Error('Out of ink');
  });
  expect((await gm.click('Begin')).all).toContain('70 m behind');
  await gm.type('/chase end confirm:true');
  expect([titled('Turn 1').attachments, titled('Recap').attachments]).toEqual([[], []]);
  expect(drawing).toHaveBeenCalledTimes(2);
});

it('is the same picture with and without an NPC in reserve', async () => {
  const { gm } = await lobby();
  await gm.click('Begin');
  const picture = async () => table.discord.files.read((await gm.type('/chase status')).message.attachments[0].id);
  const before = await picture();
  await gm.type('/chase add name:Ambush vehicle:Ford Americar distance:900 reserve:true');
  expect(Buffer.compare(await picture(), before)).toBe(0);
});

it('names the leg and the hazard that is next', async () => {
  const { gm, titled } = await lobby();
  await gm.type('/chase leg name:Pike Place setting:downtown turns:2 hazard:market');
  await gm.click('Begin');
  expect(titled('Turn 1').attachments[0].description).toMatch(/^Turn 1 · Pike Place\. Next: Market\./);
  expect(titled('Turn 1').embeds[0].description).toContain('Pike Place');
});
