import type { Input, Outcome, Seat, Suggestions, View } from '../protocol.ts';

export const STOPPED = 'The practice table has stopped. Start it again, and open the new link.';
const MOST_UPLOAD_MIB = 10;

/** Addresses are relative, so each carries the token of the page's own. A refusal is thrown with its reason. */
async function ask<Answer>(name: string, query: Record<string, string>, request?: RequestInit): Promise<Answer> {
  const response = await fetch(`${name}?${new URLSearchParams(query)}`, request).catch(() => {
    throw new Error(STOPPED);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const fetchView = (seat: Seat): Promise<View> => ask('view', { seat });

export const fetchSuggestions = (seat: Seat, line: string): Promise<Suggestions> => ask('suggestions', { seat, line });

export async function sendInput(seat: Seat, input: Input, files: File[]): Promise<Outcome> {
  const body = new FormData();
  body.set('payload_json', JSON.stringify(input));
  for (const [index, file] of files.entries()) {
    if (file.size > MOST_UPLOAD_MIB * 2 ** 20) throw new Error(`Discord takes no file over ${MOST_UPLOAD_MIB} MiB.`);
    body.set(`files[${index}]`, file);
  }
  return ask('input', { seat }, { method: 'POST', body });
}
