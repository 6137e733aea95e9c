import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import * as z from 'zod';
import { inPackage } from '../../in-package.ts';
import { reasonOf } from '../fake-discord/errors.ts';
import { type ApiRequest, type ApiResponse, readRequest, writeResponse } from '../fake-discord/http.ts';
import type { PracticeServer } from '../practice-server.ts';
import { objection, SAFE_HEADERS } from './guard.ts';
import { inputSchema, type Update, type View } from './protocol.ts';
import { isPicture, Room } from './room.ts';
import { SEATS } from './seats.ts';
import { textPage } from './text-page.ts';

export type Page = { url: string; close(): Promise<void> };

const BUILT_PAGE = inPackage('dist/practice/web/page/');
const ASSETS = new Map([
  ['', { file: 'index.html', type: 'text/html' }],
  ['main.js', { file: 'main.js', type: 'text/javascript' }],
  ['style.css', { file: 'style.css', type: 'text/css' }],
]);

const typed = (type: string, body: Uint8Array, status = 200): ApiResponse => {
  return { status, body, headers: { 'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type } };
};
const failure = (status: number, reason: string): ApiResponse => typed('text/plain', Buffer.from(reason), status);

function updateFrom(known: string | null, view: View): Update {
  const version = createHash('sha256').update(JSON.stringify(view)).digest('hex');
  return version === known ? { version } : { version, view };
}

/** Serves the practice server's channel as a page, on a free loopback port. */
export async function servePage(practice: PracticeServer): Promise<Page> {
  const token = randomBytes(16).toString('hex');
  const room = new Room(practice);

  async function route({ method, path, query, body, uploads }: ApiRequest): Promise<ApiResponse> {
    const [, , name, id = '', filename = ''] = path.split('/');
    if (name === undefined) return { status: 302, headers: { location: `/${token}/` } };
    const asset = ASSETS.get(name);
    if (asset) return typed(asset.type, await readFile(new URL(asset.file, BUILT_PAGE)));
    const file = practice.discord.files.read(id);
    if (file && name === 'files') return typed(isPicture(filename) ? 'image/png' : 'text/plain', file);
    if (file && name === 'read')
      return typed('text/html', Buffer.from(textPage(id, decodeURIComponent(filename), file)));
    const seat = () => z.enum(SEATS).parse(query.get('seat'));
    switch (`${method} ${name}`) {
      case 'GET view':
        return { status: 200, body: updateFrom(query.get('version'), room.view(seat())) };
      case 'GET suggestions':
        return { status: 200, body: await room.suggest(seat(), query.get('line') ?? '') };
      case 'POST input':
        return { status: 200, body: await room.play(seat(), inputSchema.parse(body), [...uploads.values()]) };
      default:
        return failure(404, 'There is nothing at this address.');
    }
  }

  async function serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    outgoing.setHeaders(new Map(Object.entries(SAFE_HEADERS)));
    const reason = objection(incoming, port, token);
    if (reason) return writeResponse(outgoing, failure(403, reason));
    const answer = readRequest(incoming).then(route);
    writeResponse(outgoing, await answer.catch((error) => failure(400, reasonOf(error))));
  }

  const server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = z.object({ port: z.int() }).parse(server.address());
  return {
    url: `http://127.0.0.1:${port}/${token}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
