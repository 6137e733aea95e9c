import type { ChaseEvent } from '../../rules/engine/chase/events.ts';
import { type Applied, apply } from '../../rules/engine/play/apply.ts';
import type { Input } from '../../rules/engine/play/inputs.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import type { LogEntry } from '../../state/log.ts';
import { summarize } from '../../views/chase/summary.ts';
import { type ChaseContext, type Context, channelViewer } from './context.ts';
import { type Replying, replyTo } from './replies.ts';
import type { Reply } from './request.ts';

export function logEntry(
  { request }: Context,
  turn: number,
  summary: string,
  events: ChaseEvent[],
  quiet = false,
): LogEntry {
  return { id: request.id, userId: request.userId, userName: request.userName, turn, summary, events, quiet };
}

/** A player's own words go with their first roll. */
export function addNote(events: readonly ChaseEvent[], note: string | undefined): void {
  if (note) events.find((event) => event.kind === 'roll')?.outcome.push(`Note: ${note}`);
}

/** These can pass without the channel learning that anything was done. */
const DISCREET: readonly Input['kind'][] = ['enter', 'discard', 'orders'];

/** Whether the channel is to hear nothing of an input. */
function isQuiet(input: Input, { chase, events }: Applied): boolean {
  if (events.some(({ secret }) => secret === undefined)) return false;
  return chase.loose ? chase.queue.every(({ secret }) => secret) : DISCREET.includes(input.kind);
}

/**
 * Plays an input in the chase and stores it. The reply is worded before the commit and sent after it, so an error
 * on the way always means that nothing was changed.
 */
export async function play(
  context: ChaseContext,
  input: Input,
  how: Replying & { note?: string | undefined } = {},
): Promise<Result<Reply>> {
  const { stored, store, actor, settings } = context;
  const applied = apply(stored, actor, input, context.dice());
  if (refused(applied)) return applied;
  const { chase, events } = applied;
  addNote(events, how.note);
  const quiet = isQuiet(input, applied);
  const entry = logEntry(context, chase.turn, summarize(stored, input), events, quiet);
  const reply = replyTo({ ...stored, chase }, entry, channelViewer(settings), how);
  await store.chases.commit(stored, chase, entry);
  return reply;
}
