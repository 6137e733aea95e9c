import { DefaultUserAgent } from '@discordjs/rest';
import {
  type APIAttachment,
  type APIInteraction,
  ApplicationCommandType,
  InteractionType,
} from 'discord-api-types/v10';
import { type Dispatcher, request } from 'undici';
import { type Request, type SizeLimit, TooLarge, type Upload } from '../../commands/core/request.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import { agent } from '../rest.ts';

const ATTACHMENT_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 15_000;

const AGAIN = 'Attach it again.';
const TOO_LARGE = new TooLarge(
  `That file is larger than ${LIMITS.uploadMiB} MiB, the most for an upload. Save it without its portraits and try again.`,
);
const MOST_BYTES = LIMITS.uploadMiB * 2 ** 20;

interface Source {
  /** Uploads may come from the origin of this too. */
  apiUrl: string | undefined;
  timeoutMs?: number;
}

export function isAttachmentUrl(url: string, apiUrl: string | undefined): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, protocol, username, password } = new URL(url);
  const origins = apiUrl === undefined ? ATTACHMENT_ORIGINS : [...ATTACHMENT_ORIGINS, new URL(apiUrl).origin];
  return origins.includes(origin) && origin.startsWith(protocol) && !username && !password;
}

async function bodyOf(response: Dispatcher.ResponseData, size: number, limit: SizeLimit): Promise<Result<Uint8Array>> {
  const { statusCode: status } = response;
  if (status !== 200) {
    await response.body.dump();
    const cause = status >= 300 && status < 400 ? 'a redirect, which is not followed' : `status ${status}`;
    return refuse(`The file could not be fetched: Discord answered with ${cause}. ${AGAIN}`);
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body) {
    length += chunk.length;
    if (length > limit.bytes) return limit.refusal;
    chunks.push(chunk);
  }
  return length < size ? refuse(`The file arrived cut short. ${AGAIN}`) : Buffer.concat(chunks);
}

/** The address and the stated size are judged before any connection is made. */
export function uploadOf(
  { url, size }: Pick<APIAttachment, 'url' | 'size'>,
  { apiUrl, timeoutMs = TIMEOUT_MS }: Source,
): Result<Upload> {
  if (!isAttachmentUrl(url, apiUrl)) return refuse(`That file is not on Discord's attachment hosts. ${AGAIN}`);
  if (size > MOST_BYTES) return TOO_LARGE;
  return async (limit = { bytes: MOST_BYTES, refusal: TOO_LARGE }) => {
    if (size > limit.bytes) return limit.refusal;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      // Not with `fetch`, whose first use holds up every channel while Node loads it.
      const response = await request(url, { dispatcher: agent, headers: { 'user-agent': DefaultUserAgent }, signal });
      return await bodyOf(response, size, limit);
    } catch {
      const cause = signal.aborted ? 'it took too long to arrive' : 'the connection failed';
      return refuse(`The file could not be fetched: ${cause}. ${AGAIN}`);
    }
  };
}

export function uploadsOf({ type, data }: APIInteraction, apiUrl: string | undefined): Request['uploads'] {
  if (type !== InteractionType.ApplicationCommand || data.type !== ApplicationCommandType.ChatInput) return undefined;
  const attachments = data.resolved?.attachments;
  return attachments && new Map(Object.entries(attachments).map(([id, file]) => [id, uploadOf(file, { apiUrl })]));
}
