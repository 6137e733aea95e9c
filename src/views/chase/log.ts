import { type ChaseEvent, project } from '../../rules/engine/chase/events.ts';
import { rulesetName } from '../../rules/engine/edition/rulesets.ts';
import { count } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { type Message, notice } from '../message.ts';
import { eventLines } from '../rolls/events.ts';

export interface LoggedInput {
  userId: string;
  userName: string;
  summary: string;
  quiet: boolean;
  undone: boolean;
  events: readonly ChaseEvent[];
}

/** Well under Discord's 10 MiB, even if every character takes three bytes. */
const MOST_CHARACTERS = 3_000_000;

/** The whole chase as a text file, as far as the viewer may know it. */
export function logMessage({ edition, chase, viewer }: ChaseView, inputs: readonly LoggedInput[]): Message {
  const known = inputs.filter(({ quiet, userId }) => !quiet || viewer.gm || userId === viewer.user);
  const blocks = known.map(({ userName, summary, undone, events }) => {
    const lines = eventLines(project(events, viewer)).map((line) => `    ${line}`);
    return [`${userName}: ${summary}${undone ? ' (undone)' : ''}`, ...lines].join('\n');
  });
  const body = blocks.join('\n\n');
  const cut = body.length > MOST_CHARACTERS;
  const kept = cut ? body.slice(body.indexOf('\n\n', body.length - MOST_CHARACTERS)).trimStart() : body;
  const heading = `${chase.name} (${edition.label}, ${rulesetName(edition, chase.rules)})`;
  const size = `${count(known.length, 'input')} in ${count(chase.turn, 'turn')}`;
  const caveat = cut ? ' Only the newest part fits in one file.' : '';
  return {
    ...notice(`${heading}: ${size}.${caveat}`),
    files: [{ name: 'chase-log.txt', data: `${heading}\n\n${kept}\n` }],
  };
}
