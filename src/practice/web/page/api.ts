import type { Input, Outcome, Suggestions, Update } from '../protocol.ts';
import type { Seat } from '../seats.ts';

const MOST_UPLOAD_MIB = 10;
const UPDATE_PATIENCE_MS = 10_000;

/** Addresses are relative, so each carries the token of the page's own. A refusal is thrown with its reason. */
async function ask<Answer>(name: string, query: Record<string, string>, request?: RequestInit): Promise<Answer> {
  const unanswered = (): never => {
    throw new Error('The practice table did not answer. Check the newest messages before you try again.');
  };
  const response = await fetch(`${name}?${new URLSearchParams(query)}`, request).catch(unanswered);
  if (!response.ok) throw new Error(await response.text());
  return response.json().catch(unanswered);
}

export const fetchUpdate = (seat: Seat, version: string): Promise<Update> =>
  ask('view', { seat, version }, { signal: AbortSignal.timeout(UPDATE_PATIENCE_MS) });

export const fetchSuggestions = (seat: Seat, line: string, signal: AbortSignal): Promise<Suggestions> =>
  ask('suggestions', { seat, line }, { signal });

export async function sendInput(seat: Seat, input: Input, files: File[]): Promise<Outcome> {
  const body = new FormData();
  body.set('payload_json', JSON.stringify(input));
  for (const [index, file] of files.entries()) {
    if (file.size > MOST_UPLOAD_MIB * 2 ** 20) throw new Error(`Discord takes no file over ${MOST_UPLOAD_MIB} MiB.`);
    body.set(`files[${index}]`, file);
  }
  return ask('input', { seat }, { method: 'POST', body });
}
