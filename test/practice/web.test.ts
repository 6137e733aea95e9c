import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PracticeServer } from '../../src/practice/practice-server.ts';
import { type Page, servePage } from '../../src/practice/web/server.ts';
import { startStockBot } from './stock-bot.ts';

let server: PracticeServer;
let page: Page;
let link: URL;
beforeAll(async () => {
  server = await PracticeServer.open(startStockBot, {});
  page = await servePage(server);
  link = new URL(page.url);
});
afterAll(() => page.close().then(() => server.close()));

/** Always goes to the page's own port, whatever the headers claim. */
async function ask(path: string, { input = undefined, headers = {} } = {}) {
  const sent = request(new URL(path, link), { method: input ? 'POST' : 'GET', headers });
  const [response] = await once(sent.end(input && JSON.stringify(input)), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
const play = (seat, input) => ask(`input?seat=${seat}`, { input, headers: { origin: link.origin } });
const view = async (seat) => JSON.parse((await ask(`view?seat=${seat}`)).body);
const WHOAMI = { kind: 'type', line: '/whoami' };

describe('the guard', () => {
  it('serves the page at the printed link, with a policy that allows no other source', async () => {
    const { status, headers, body } = await ask('');
    expect([link.hostname, status]).toEqual(['127.0.0.1', 200]);
    expect(body).toContain('practice table');
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect((await ask(link.pathname.slice(0, -1))).headers.location).toBe(link.pathname);
  });

  it('makes a new token each time', async () => {
    const other = await servePage(server);
    await other.close();
    expect(link.pathname).toMatch(/^\/[0-9a-f]{32}\/$/);
    expect(new URL(other.url).pathname).not.toBe(link.pathname);
  });

  it.each(['', 'main.js', 'view?seat=GM', 'changes', 'suggestions?seat=GM&line=/'])(
    'needs the whole token for "%s"',
    async (path) => {
      for (const prefix of ['/', `/${'0'.repeat(32)}/`, `${link.pathname.slice(0, -2)}/`]) {
        expect(await ask(`${prefix}${path}`)).toMatchObject({
          status: 403,
          body: expect.stringContaining('whole link'),
        });
      }
    },
  );

  it('answers only to its own name', async () => {
    expect((await ask('', { headers: { host: `localhost:${link.port}` } })).status).toBe(200);
    for (const host of [`example.test:${link.port}`, '127.0.0.1', `127.0.0.1.example.test:${link.port}`]) {
      expect((await ask('', { headers: { host } })).status).toBe(403);
    }
  });

  it.each([{}, { origin: 'http://example.test' }, { origin: 'null' }, { origin: 'http://127.0.0.1' }])(
    'takes no input with %j',
    async (headers) => {
      const before = await view('GM');
      expect((await ask('input?seat=GM', { input: WHOAMI, headers })).status).toBe(403);
      expect(await view('GM')).toEqual(before);
    },
  );

  it('serves no file but its own', async () => {
    for (const path of ['server.js', 'files/1/x.png', 'constructor']) expect((await ask(path)).status).toBe(404);
  });
});

describe('the channel', () => {
  it('plays a command as the seat, and says who gave it', async () => {
    await play('Alice', WHOAMI);
    const cause = { seat: 'Alice', command: '/whoami' };
    expect((await view('Bob')).messages.at(-1)).toMatchObject({ content: 'Alice in general', cause });
  });

  it('keeps a private reply and its buttons from the other seats', async () => {
    await play('Alice', { kind: 'type', line: '/secret' });
    const secret = (await view('Alice')).messages.at(-1);
    expect(secret).toMatchObject({ content: 'Count 100', private: true });
    expect(JSON.stringify(await view('GM'))).not.toContain('Count 100');
    const click = { kind: 'use', message: secret.id, control: 'add:100' };
    expect((await play('GM', click)).status).toBe(400);
    expect((await play('Alice', click)).status).toBe(200);
  });

  it("serves a message's files", async () => {
    await play('GM', { kind: 'type', line: '/slow' });
    const [file] = (await view('GM')).messages.at(-2).files;
    expect(await ask(file.url)).toMatchObject({ body: 'png', headers: { 'content-type': 'image/png' } });
  });

  it.each([
    ['/read file:package.json', 'No file "package.json" is attached'],
    ['/broken', 'Discord would have refused'],
  ])('reports why %s fails', async (line, reason) => {
    expect(await play('GM', { kind: 'type', line })).toMatchObject({
      status: 400,
      body: expect.stringContaining(reason),
    });
  });

  it.each([
    ['/s', ['/say ', '/slow ', '/secret ']],
    ['/greet ', ['/greet who:', '/greet role:', '/greet where:']],
    ['/greet who:a', ['/greet who:@Alice ']],
    ['/greet who:@Bob ', ['/greet who:@Bob role:', '/greet who:@Bob where:']],
    ['/greet WHO:@Bob wh', ['/greet WHO:@Bob where:']],
    ['/say text:wes', ['/say text:westwind ']],
    ['/dance', []],
  ])('completes "%s"', async (line, lines) => {
    const { items } = JSON.parse((await ask(`suggestions?${new URLSearchParams({ seat: 'GM', line })}`)).body);
    expect(items.map((item) => item.line)).toEqual(lines);
  });
});
