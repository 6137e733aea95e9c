import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { isAttachmentUrl, uploadOf } from '../../src/discord/gateway/uploads.ts';

async function serve(handler = (_, response) => response.end('sheet')) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = { url: `${origin}/attachments/a`, apiUrl: `${origin}/api`, connections: 0 };
  server.on('connection', () => host.connections++);
  onTestFinished(() => server.close().closeAllConnections());
  return host;
}

const fetchFrom = ({ url, apiUrl }, size = 5, timeoutMs = 10_000) => uploadOf({ url, size }, { apiUrl, timeoutMs })();

it("knows Discord's attachment hosts by their whole origin", () => {
  const allowed = (url) => isAttachmentUrl(url, undefined);

  expect(allowed('https://cdn.discordapp.com/ephemeral-attachments/1/2/a.json?ex=1')).toBe(true);
  expect(allowed('https://media.discordapp.net/attachments/1/2/a.json')).toBe(true);
  const others = [
    'http://cdn.discordapp.com/a',
    'https://cdn.discordapp.com:8443/a',
    'https://cdn.discordapp.com.invalid/a',
  ];
  expect([...others, 'blob:https://cdn.discordapp.com/a', 'no address'].filter(allowed)).toEqual([]);
});

it("fetches from the API's own origin", async () => {
  expect(`${await fetchFrom(await serve())}`).toBe('sheet');
});

it('refuses another origin, or a stated size over 10 MiB, without connecting', async () => {
  const [api, other] = [await serve(), await serve()];

  expect(uploadOf({ url: other.url, size: 5 }, api).reason).toMatch(/attachment hosts/);
  expect(uploadOf({ url: other.url, size: 5 }, { apiUrl: undefined }).reason).toMatch(/attachment hosts/);
  expect(uploadOf({ url: api.url, size: 10 * 2 ** 20 + 1 }, api).reason).toMatch(/10 MiB/);
  await fetchFrom(api);
  expect([api.connections, other.connections]).toEqual([1, 0]);
});

it('follows no redirect', async () => {
  const other = await serve();
  const api = await serve((_, response) => response.writeHead(302, { location: other.url }).end());

  expect((await fetchFrom(api)).reason).toMatch(/redirect/);
  expect(other.connections).toBe(0);
});

it('stops at 10 MiB whatever size was stated', async () => {
  const api = await serve((_, response) => response.write(Buffer.alloc(11 * 2 ** 20)));

  expect((await fetchFrom(api)).reason).toMatch(/10 MiB/);
});

it('gives up on a file that stalls, is gone or comes short', async () => {
  const stalled = await serve((_, response) => response.write('she'));
  const gone = await serve((_, response) => response.writeHead(404).end());

  expect((await fetchFrom(stalled, 5, 100)).reason).toMatch(/too long/);
  expect((await fetchFrom(gone)).reason).toMatch(/404/);
  expect((await fetchFrom(await serve(), 6)).reason).toMatch(/cut short/);
});
