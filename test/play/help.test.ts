import { afterAll, describe, expect, it } from 'vitest';
import { COMMANDS } from '../../src/commands/core/catalog.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { GUIDES } from '../../src/views/guides.ts';
import { isRefusal } from './stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'help' });
afterAll(() => table.close());

describe.each(EDITIONS)('help in $label', (edition) => {
  async function newcomer() {
    const { gm, user } = table.channel();
    await gm.type(`/settings edition:${edition.id} scope:channel`);
    return user(`Newcomer ${edition.id}`);
  }

  it.each(Object.keys(GUIDES))('runs every example of the topic %s as printed', async (topic) => {
    const reader = await newcomer();
    const { message } = await reader.type(`/help topic:${topic}`);
    const examples = [...message.embeds[0].description.matchAll(/`(\/[^`]+)`/g)].map(([, line]) => line);
    expect(examples.length).toBeGreaterThan(0);
    for (const line of examples) {
      const seen = await reader.type(line);
      expect(isRefusal(seen.message), `${line}\n${seen.text}`).toBe(false);
    }
  });

  it('answers for every command of the edition', async () => {
    const reader = await newcomer();
    for (const { path, summary } of COMMANDS.filter((command) => command.path !== 'help' && command.options(edition))) {
      expect((await reader.type(`/help topic:${path}`)).text).toContain(summary);
    }
    expect((await reader.type('/help topic:commands')).text).toContain('act answer');
  });

  it('gives each action an example whose options are understood, and a rule that can be looked up', async () => {
    const reader = await newcomer();
    await reader.type('/chase start scene:patrol');
    await reader.type('/chase join vehicle:Ford Americar skill:4');
    for (const { path } of COMMANDS.filter((command) => command.action && command.options(edition))) {
      const { text } = await reader.type(`/help topic:${path}`);
      // In the lobby an action is refused only once its options have been read.
      expect((await reader.type(/^For example (.*)/m.exec(text)[1])).text).toContain('has not begun');
      const [, lookUp] = /^The rule (.*)/m.exec(text) ?? [];
      if (lookUp) expect((await reader.type(lookUp)).text.split('\n')[0]).toBe(lookUp.split(':')[1]);
    }
    expect((await reader.type('/help topic:ram')).text).toContain('Range matters');
    expect((await reader.type('/help topic:ride')).text).toContain('/chase ride vehicle:');
  });

  it('answers for every rules topic, whole', async () => {
    const reader = await newcomer();
    const titles = (await reader.type('/rules')).message.embeds[0].description.split('\n');
    expect(titles.length).toBeGreaterThan(10);
    for (const title of titles) {
      const { text } = await reader.type(`/rules topic:${title}`);
      expect(text.split('\n')[0]).toBe(title);
      expect(text).not.toMatch(/… and \d+ more|undefined|\[object/);
    }
  });
});
