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
  summary: Summary;
  audience?: Audience;
  undone: boolean;
  events: readonly ChaseEvent[];
}

/** Well under Discord's 10 MiB, even if every character takes three bytes. */
const MOST_CHARACTERS = 3_000_000;

/** The whole chase as a text file, as far as the viewer may know it. */
export function logMessage({ edition, chase, viewer, names }: ChaseView, inputs: readonly LoggedInput[]): Message {
  const blocks: string[] = [];
  for (const { userId, userName, summary, audience, undone, events } of inputs) {
    const lines = eventLines(project(events, viewer), names).map((line) => `    ${line}`);
    const mark = undone ? ' (undone)' : '';
    if (mayKnow(viewer, audience)) {
      blocks.push([`${names.user(userId, userName)}: ${word(summary, names)}${mark}`, ...lines].join('\n'));
    } else if (lines.length > 0 && !undone && blocks.length > 0) {
      // What followed in the open from a secret input is told as if it had followed from the one before.
      blocks.push([blocks.pop(), ...lines].join('\n'));
    }
  }
  const body = blocks.join('\n\n');
  const cut = body.length > MOST_CHARACTERS;
  const kept = cut ? body.slice(body.indexOf('\n\n', body.length - MOST_CHARACTERS)).trimStart() : body;
  const heading = `${chase.name} (${edition.label}, ${rulesetName(edition, chase.rules)})`;
  const size = `${count(blocks.length, 'input')} in ${count(chase.turn, 'turn')}`;
  const caveat = cut ? ' Only the newest part fits in one file.' : '';
  return {
    ...notice(`${heading}: ${size}.${caveat}`),
    files: [{ name: 'chase-log.txt', data: `${heading}\n\n${kept}\n` }],
  };
}
