import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { openTable } from '../play/table.ts';
import { exported, imported, preparation, typeAll } from './kit.ts';

async function server() {
  const table = await openTable({ seed: 'encounter' });
  onTestFinished(() => table.close());
  return table;
}

/** Plays four turns from the first die of the seed, and gives all that the table and the GM are told. */
async function playOut(table, room, gm) {
  await table.restart();
  const alice = room.user('Alice');
  await typeAll(alice, [
    '/chase join name:Benny vehicle:Ford Americar skill:6 stats:armor=6',
    '/chase orders stance:flee',
  ]);
  const told = [];
  for (const line of [
    '/chase next',
    '/chase next confirm:True',
    '/chase next confirm:True',
    '/chase next confirm:True',
  ])
    told.push(await gm.inFull(gm.type(line)));
  return told.join('\n');
}

it.each(['sr3', 'sr5', 'sr2'])('plays the same in %s for another GM on another server', async (edition) => {
  const [home, away] = [await server(), await server()];
  const backRoom = home.channel();
  await typeAll(backRoom.gm, [...preparation(edition), '/encounter save name:Saturday']);
  const file = await exported(home, backRoom.gm, 'Saturday');
  expect(file).not.toContain(backRoom.gm.id);

  const room = away.channel();
  const dana = room.user('Dana');
  expect((await imported(dana, file)).text).toContain('4 NPC vehicles, 2 in reserve, 2 legs');
  await typeAll(dana, ['/chase start scene:Saturday']);
  await typeAll(dana, ['/encounter save name:Saturday']);
  expect(await exported(away, dana, 'Saturday')).toBe(file);

  const there = await playOut(away, room, dana);
  expect(there).toMatch(/Pier Nine.*Backup.*(The bridge|Café row)/s);
  expect(there.replaceAll('Dana', 'gm')).toBe(await playOut(home, backRoom, backRoom.gm));
});

// These files are never made anew: they stand for the ones that people keep.
it.each([
  ['sr3', 'pursuers extra', 'distance 90'],
  ['sr5', 'crash-shelter on', 'range long'],
  ['sr2', 'ram-method opposed', 'distance 90'],
])('opens the %s file that format 1 exported', async (edition, rule, place) => {
  const { gm } = (await server()).channel();
  await imported(gm, readFileSync(`test/encounter/fixture/format-1-${edition}.json`));

  const { text } = await typeAll(gm, ['/chase start scene:Saturday', '/encounter show name:Saturday']);
  for (const part of [rule, 'terrain tight', 'finish 6 turns', 'Sergeant', 'drone of Lead car', 'Backup (in turn 2)'])
    expect(text).toContain(part);
  expect(text).toMatch(/Pier Nine.*The bridge.*or Café row.*Falling crane/s);
  const sheet = (await gm.type('/chase status vehicle:Lead car')).text;
  for (const part of [place, 'skill 7']) expect(sheet).toContain(part);
  await typeAll(gm, ['/chase join vehicle:Ford Americar skill:5', '/chase next']);
});
