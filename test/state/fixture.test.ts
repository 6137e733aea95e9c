import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fileText } from '../play/stage.ts';
import { openFixture } from './fixture/open.ts';

const files = readdirSync(new URL('fixture/', import.meta.url));
const names = files.flatMap((file) => /^([\d.]+|format-\d+)\.db\.gz$/.exec(file)?.[1] ?? []);

it.each(names)('plays on from the stored database %s', async (name) => {
  const { table, ids, roomWith } = await openFixture(name);
  for (const [edition, id] of Object.entries(ids.rooms)) {
    const { gm, user } = roomWith(id);
    const speed = async () => (await user('Alice').type('/chase status vehicle:Getaway')).text;
    expect(await speed()).toMatch(/\b88\b/);
    await gm.type('/chase undo');
    expect(await speed()).toMatch(/\b77\b/);
    expect((await gm.type('/chase reveal')).all).toContain('Ambush');
    expect(fileText(table, await gm.type('/chase log'))).toContain(`Second (${edition.toUpperCase()}`);
    expect((await user('Alice').type('/driver list')).text).toContain('Wheels');
    expect((await gm.type('/chase end confirm:True')).text).toContain('Recap: Second');
    expect((await gm.type('/settings')).text).toContain(edition.toUpperCase());
  }
  expect((await roomWith(ids.general).gm.type('/act answer choice:keep')).private).toBe(false);
});
