import type { ChaseEvent } from '../../rules/engine/chase/events.ts';
import type { Summary, SummaryKind } from '../../rules/engine/chase/facts.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { type Applied, apply, INPUT_RULES } from '../../rules/engine/play/apply.ts';
import type { Input } from '../../rules/engine/play/inputs.ts';
import { addNote } from '../../rules/engine/play/run.ts';
import { audienceOfInput, summarize } from '../../rules/engine/play/summary.ts';
import { extended } from '../../rules/extended.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import type { LogEntry } from '../../state/log.ts';
import type { Message } from '../../views/message.ts';
import { refusalText, sentence } from '../../views/wording/index.ts';
import { Names } from '../../views/wording/names.ts';
import { movesAtBegin } from '../simulation/fitting.ts';
import { warmUp } from '../simulation/warm-up.ts';
import { type ChaseContext, type Context, channelViewer } from './context.ts';
import { type Replying, replyTo } from './replies.ts';
import type { Reply } from './request.ts';

export function logEntry(
  { request }: Context,
  turn: number,
  summary: Summary | SummaryKind,
  events: ChaseEvent[],
  { quiet = false, audience }: Partial<Pick<LogEntry, 'quiet' | 'audience'>> = {},
): LogEntry {
  const { id, userId, userName } = request;
  const fact: Summary = typeof summary === 'string' ? { kind: 'input', input: summary } : summary;
  return {
    id,
    userId,
    userName,
    turn,
    summary: fact,
    events,
    quiet,
    audience: quiet ? (audience ?? [userId]) : audience,
  };
}

/** Whether the channel is to hear nothing of an input. */
function isQuiet(input: Input, { chase, events }: Applied): boolean {
  if (events.some(({ audience }) => audience === undefined)) return false;
  return chase.loose ? chase.queue.every(({ secret }) => secret) : INPUT_RULES[input.kind].discreet === true;
}

/** Anyone can read the options of a command that is answered in public, so these are answered in private first. */
function hasSecretOptions({ actor, settings, typed }: ChaseContext, input: Input, { events }: Applied): boolean {
  if (!typed || !actor.gm) return false;
  if (input.kind === 'ride' && input.crew.user === undefined) return true;
  const withheld = settings.hideNpcs === true || events.some(({ audience }) => audience);
  return withheld && INPUT_RULES[input.kind].numbers === true;
}

interface Playing extends Replying {
  note?: string | undefined;
  /** A private response, worded from the chase as the input leaves it. It goes with `privateAck`. */
  respond?: (after: Game) => Message;
}

/** A GM's ruling on an NPC is told to the channel without its figures, so the private answer gives them. */
function receiptOf(input: Input, { chase, events }: Applied): string {
  const isRuling = INPUT_RULES[input.kind].gmOnly && INPUT_RULES[input.kind].numbers;
  const facts = events.flatMap((event) => (event.kind === 'note' && event.npc && !event.weight ? event.fact : []));
  const names = Names.of(chase);
  return (isRuling && facts.map((fact) => sentence(fact, names)).join('\n')) || 'Done.';
}

const TOO_LONG = refuse(
  `A chase lasts at most ${LIMITS.turns} turns and ${LIMITS.inputs} inputs. The GM can end this one with /chase end, and start another.`,
);

/**
 * Plays an input in the chase and stores it. The reply is worded before the commit and sent after it, so an error
 * on the way always means that nothing was changed.
 */
export async function play(context: ChaseContext, input: Input, how: Playing = {}): Promise<Result<Reply>> {
  const { stored, store, actor, settings } = context;
  const applied = apply(stored, actor, input, context.dice());
  if (refused(applied)) return refuse(refusalText(applied, Names.of(stored.chase)));
  const { chase, events } = applied;
  if (stored.depth >= LIMITS.inputs || chase.turn > Math.max(LIMITS.turns, stored.chase.turn)) return TOO_LONG;
  addNote(events, how.note);
  const secrecy = { quiet: isQuiet(input, applied), audience: audienceOfInput(stored, actor, input, events) };
  const entry = logEntry(context, chase.turn, summarize(stored.chase, chase, input), events, secrecy);
  const privateAck =
    how.privateAck ??
    (secrecy.audience || hasSecretOptions(context, input, applied) ? receiptOf(input, applied) : undefined);
  const reply = replyTo(
    { ...stored, chase },
    entry,
    channelViewer(settings),
    extended(how, { privateAck, gm: actor.gm }),
  );
  if (how.respond) reply.response = { message: how.respond({ ...stored, chase }), private: true };
  const seats = input.kind === 'enter' || input.kind === 'ride';
  if (seats && movesAtBegin(context, chase)) reply.afterthought = () => warmUp(context.simulator, { ...stored, chase });
  await store.chases.commit(stored, chase, entry);
  return reply;
}
