import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { PracticeServer } from '../../src/practice/practice-server.ts';
import { Room } from '../../src/practice/web/room.ts';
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
const view = async (seat) => JSON.parse((await ask(`view?seat=${seat}`)).body).view;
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

  it.each(['', 'main.js', 'view?seat=GM', 'read/1/log.txt', 'suggestions?seat=GM&line=/'])(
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

  it('lets a seat dismiss its own private messages, and no others', async () => {
    await play('Carol', WHOAMI);
    await play('Carol', { kind: 'type', line: '/secret' });
    const [open, secret] = (await view('Carol')).messages.slice(-2);
    await play('Dave', { kind: 'dismiss', message: secret.id });
    await play('Carol', { kind: 'dismiss', message: open.id });
    expect((await view('Carol')).messages.slice(-2)).toEqual([open, secret]);
    await play('Carol', { kind: 'dismiss', message: secret.id });
    expect((await view('Carol')).messages.at(-1)).toEqual(open);
  });

  it('sends the messages again only when they have changed', async () => {
    const update = async (version) => JSON.parse((await ask(`view?seat=Dave&version=${version}`)).body);
    const { version } = await update('');
    expect(await update(version)).toEqual({ version });
    await play('Dave', WHOAMI);
    expect((await update(version)).view.messages.at(-1).content).toBe('Dave in general');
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
    ['/greet who:a', ['/greet who:@Alice ', '/greet who:@Carol ', '/greet who:@Dave ']],
    ['/greet who:@Bob ', ['/greet who:@Bob role:', '/greet who:@Bob where:']],
    ['/greet WHO:@Bob wh', ['/greet WHO:@Bob where:']],
    ['/say text:wes', ['/say text:westwind ']],
    ['/say wes', ['/say westwind ']],
    ['/dance', []],
  ])('completes "%s"', async (line, lines) => {
    const { items } = JSON.parse((await ask(`suggestions?${new URLSearchParams({ seat: 'GM', line })}`)).body);
    expect(items.map((item) => item.line)).toEqual(lines);
  });
});

describe('a chase', () => {
  let table: PracticeServer;
  let room: Room;
  const type = (seat, line) => room.play(seat, { kind: 'type', line }, []);
  const offered = async (line) => (await room.suggest('Alice', line)).items.map((item) => item.line);
  beforeAll(async () => {
    table = await PracticeServer.open(startBot, { seed: 'page' });
    room = new Room(table);
    await type('GM', '/chase start edition:sr3');
    await type('GM', '/chase add name:Patrol car vehicle:Ford Americar count:2');
    await type('GM', '/chase add name:Big pool vehicle:Ford Americar');
    await type('Alice', '/chase join name:Van vehicle:Ford Americar skill:4');
  });
  afterAll(() => table.close());

  it.each([
    ['/act ram target:Patrol c', /^\/act ram target:Patrol car/],
    ['/act ram target:Patrol ', /^\/act ram target:Patrol car/],
    ['/act ram target:Big pool', /^\/act ram target:Big pool $/],
    ['/act ram target:Big pool con', /^\/act ram target:Big pool conditions:$/],
    ['/act ram target:Big pool ', /^\/act ram target:Big pool [a-z-]+:$/],
    ['/chase start edition:sr5 light:dim l', /light:dim light $/],
    ['/chase join stats:armor=6 sp', /armor=6 speed:$/],
    ['/chase join stats:armor=6, willp', /armor=6, willpower=$/],
    ['/chase ride Va', /^\/chase ride Van $/],
    ['/chase ride Van na', /^\/chase ride Van name:$/],
    ['/help ram', /^\/help (act )?ram $/],
    ['/help top', /^\/help topic:$/],
  ])('offers first for "%s" what matches %s', async (line, first) => {
    expect((await offered(line))[0]).toMatch(first);
  });

  it('offers only further values after a comma', async () => {
    const [first] = await offered('/drive conditions:');
    const list = `${first.trim()}, `;
    const next = await offered(list);
    expect(next.length).toBeGreaterThan(1);
    for (const line of next) expect(line.slice(list.length)).toMatch(/^[^:]+ $/);
  });

  it('marks whom it waits for through rolls outside it, until it ends', async () => {
    const called = () => room.view('GM').called.toSorted();
    expect(called()).toEqual([]);
    await type('GM', '/chase next');
    expect(called()).toEqual(['Alice']);
    await type('Bob', '/roll dice:3 target:4');
    expect(called()).toEqual(['Alice']);
    await type('Carol', '/drive skill:2 handling:9 karma:2 rolled:2 3');
    expect(called()).toEqual(['Alice', 'Carol']);
    await table.exchange(table.person('Carol'), () => table.person('Carol').click('Keep'));
    expect(called()).toEqual(['Alice']);
    await type('GM', '/chase end confirm:true');
    expect(called()).toEqual([]);
  });
});
