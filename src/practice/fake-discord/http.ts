import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError } from './errors.ts';
import type { Upload } from './files.ts';
import { MAX_FILE_BYTES, MAX_REQUEST_BYTES } from './message-limits.ts';

export type ApiRequest = {
  method: string;
  /** Without `/api/v10`, such as `/channels/1/messages`. */
  path: string;
  query: URLSearchParams;
  authorization?: string;
  body: unknown;
  uploads: Map<string, Upload>;
};
export type ApiResponse = { status: number; body?: unknown; headers?: Record<string, string> };

export async function readRequest(incoming: IncomingMessage): Promise<ApiRequest> {
  const { method = 'GET', url = '/', headers } = incoming;
  const [path = '', search] = url
    .replace(/^\/api\/v10/, '')
    .replace('%40', '@')
    .split('?');
  const { body, uploads } = await readPayload(await readBytes(incoming), headers['content-type']);
  return { method, path, query: new URLSearchParams(search), authorization: headers.authorization, body, uploads };
}

function readBytes(incoming: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
    });
    incoming.on('end', () => {
      if (size > MAX_REQUEST_BYTES) reject(new ApiError('Request entity too large'));
      else resolve(Buffer.concat(chunks));
    });
  });
}

async function readPayload(bytes: Buffer, type = ''): Promise<Pick<ApiRequest, 'body' | 'uploads'>> {
  const uploads = new Map<string, Upload>();
  if (!type.startsWith('multipart/form-data')) return { body: parseJson(bytes.toString()), uploads };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    if (file.size > MAX_FILE_BYTES) throw new ApiError('Request entity too large', file.name);
    uploads.set(field.replace(/\D/g, ''), { filename: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  return { body: parseJson(String(form.get('payload_json') ?? '')), uploads };
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : {};
  } catch {
    throw new ApiError('Invalid JSON');
  }
}

export function writeResponse(outgoing: ServerResponse, { status, body, headers }: ApiResponse): void {
  if (body === undefined || body instanceof Uint8Array) outgoing.writeHead(status, headers).end(body);
  else outgoing.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
