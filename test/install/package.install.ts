import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { openTable } from '../play/table.ts';
import { startPractice } from '../practice/command.ts';
import { chummerSave } from '../sheets/fixtures.ts';
import { packed } from '../sheets/packing.ts';
import { gitUrl, install, runIn, STALE_FILE, tarball } from './sources.ts';

const EXAMPLES = readdirSync(new URL('../../examples', import.meta.url));

describe.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (_, sourceIn) => {
  const scratch = mkdtempSync(join(tmpdir(), 'install-'));
  let home: string;
  let bin: string;
  const wheelman = (...args: string[]) => runIn(home, bin, ...args);
  const installed = (path: string) => join(home, 'node_modules/wheelman', path);

  beforeAll(async () => {
    home = await install(scratch, await sourceIn(scratch));
    bin = join(home, 'node_modules/.bin/wheelman');
  });
  afterAll(() => rmSync(scratch, { recursive: true }));

  it('holds a fresh build and the examples, and no sources or tools', () => {
    expect(readdirSync(installed('examples'))).toEqual(EXAMPLES);
    expect([STALE_FILE, 'src', 'test', '../typescript'].map(installed).filter(existsSync)).toEqual([]);
  });

  it('gives its usage and its version', async () => {
    expect(await wheelman('--help')).toContain('wheelman practice');
    expect(await wheelman('--version')).toBe(`${manifest.version}\n`);
  });

  it('plays the example to its recap', async () => {
    expect(await wheelman('practice')).toContain('Recap: Downtown Denver');
  });

  it('serves the practice page', async () => {
    const { url, interrupt } = await startPractice([], { main: bin });
    for (const asset of ['', 'main.js', 'style.css']) expect((await fetch(url + asset)).status).toBe(200);
    expect(await interrupt()).toBe(0);
  });

  it('runs the bot, with its pictures, forecasts and imports', async () => {
    const table = await openTable({ child: bin, sqlite: true, seed: 'install' });
    onTestFinished(() => table.close());
    const alice = table.user('Alice');
    const until = (player: typeof alice, text: string) =>
      vi.waitFor(() => expect(player.sees()).toContain(text), { timeout: 60_000 });

    await alice.type('/driver import file:kit.chum5lz', { 'kit.chum5lz': packed(chummerSave()) });
    await until(alice, 'Mule & Cart');
    await table.gm.type('/chase start scene:patrol');
    await alice.type('/chase join vehicle:Ford Americar');
    await table.gm.type('/chase next');
    await until(alice, '.png');
    await table.gm.type('/chase forecast');
    await until(table.gm, 'Margin of error');
  });
});
