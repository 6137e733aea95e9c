import type { Audience } from '../../rules/engine/chase/events.ts';
import { type ChaseEvent, mayKnow, project } from '../../rules/engine/chase/events.ts';
import type { Summary } from '../../rules/engine/chase/facts.ts';
import { rulesetName } from '../../rules/engine/edition/rulesets.ts';
import { count } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { type Message, notice } from '../message.ts';
import { eventLines } from '../rolls/events.ts';
import { word } from '../wording/index.ts';

export interface LoggedInput {
  userId: string;
  userName: string;
  turn: number;
  summary: Summary;
  audience?: Audience;
  undone: boolean;
  events: readonly ChaseEvent[];
}

/** Under Discord's 10 MiB, even if every character takes three bytes. */
const MOST_CHARACTERS = 3_000_000;

/** The chase as a text file, as far as the viewer may know it. It reads back from the newest input until it is full. */
export async function logMessage(view: ChaseView, newestFirst: AsyncIterable<LoggedInput>): Promise<Message> {
  const { edition, chase, viewer, names } = view;
  // Each is encoded as it comes. To do a whole log at once would hold up the bot.
  const blocks: Buffer[] = [];
  let room = MOST_CHARACTERS;
  let cutAt: number | undefined;
  for await (const { userId, userName, turn, summary, audience, undone, events } of newestFirst) {
    const lines = eventLines(project(events, viewer), names).map((line) => `    ${line}`);
    const known = mayKnow(viewer, audience);
    if (!known && (undone || lines.length === 0)) continue;
    // What followed in the open from a secret input is told without it.
    const head = known ? `${names.user(userId, userName)}: ${word(summary, names)}` : 'Play goes on';
    const block = [`${head}${undone ? ' (undone)' : ''}`, ...lines].join('\n');
    room -= block.length;
    if (room < 0) {
      cutAt = turn;
      break;
    }
    blocks.push(Buffer.from(`\n${block}\n`));
  }
  const heading = `${chase.name} (${edition.label}, ${rulesetName(edition, chase.rules)})`;
  const inputs = count(blocks.length, 'input');
  const size = cutAt === undefined ? `${inputs}.` : `the newest ${inputs}. For those before, give until:${cutAt}.`;
  return {
    ...notice(`${heading}: ${size}`),
    files: [{ name: 'chase-log.txt', data: Buffer.concat([Buffer.from(`${heading}\n`), ...blocks.reverse()]) }],
  };
}
