import { chanceOfAtLeast } from '../../rules/dice/odds.ts';
import type { EventOf, Viewer } from '../../rules/engine/chase/events.ts';
import { isScreened, mayKnow } from '../../rules/engine/chase/events.ts';
import { fatesOf } from '../../rules/engine/play/ending.ts';
import { finalBoard, standings } from '../../rules/engine/play/standings.ts';
import { count } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { COLORS, type Message, MOST } from '../message.ts';
import { recapPicture } from '../pictures/recap.ts';
import { rollTitle } from '../rolls/roll.ts';
import { clip, escapeMarkdown, percent } from '../text.ts';
import { fateSentences, verdictText } from '../wording/verdict.ts';
import type { LoggedInput } from './log.ts';
import { standingsText } from './standings.ts';

/** Enough for the fates of twenty vehicles with long names. */
const VERDICT_ROOM = 1800;

/** What a recap keeps of a log. */
interface Digest {
  rolls: number;
  /** The success against the longest odds, among the rolls that everyone saw. */
  longShot?: { event: EventOf<'roll'>; chance: number };
  turns: EventOf<'turn'>[];
}

function digestRoll(digest: Digest, event: EventOf<'roll'>, viewer: Viewer): void {
  digest.rolls++;
  const { roll, needed, opposed } = event;
  if (opposed || needed === undefined || roll.result < needed || isScreened(event, viewer)) return;
  // Karma and Edge make a roll a better bet than its dice say.
  const chance = roll.luck ? 1 : chanceOfAtLeast(roll.check, needed);
  if (chance < (digest.longShot?.chance ?? 0.5)) digest.longShot = { event, chance };
}

async function digestOf(log: AsyncIterable<LoggedInput>, viewer: Viewer): Promise<Digest> {
  const digest: Digest = { rolls: 0, turns: [] };
  for await (const { summary, undone, events } of log) {
    if (undone || (summary.kind === 'input' && summary.input === 'test')) continue;
    for (const event of events) {
      if (event.kind === 'turn') digest.turns.push(event);
      if (event.kind === 'roll' && mayKnow(viewer, event.audience)) digestRoll(digest, event, viewer);
    }
  }
  return digest;
}

/** How a chase that is over ended, and where everyone stood. By now a hider's place is no secret. */
export async function recap(view: ChaseView, log: AsyncIterable<LoggedInput>): Promise<Message> {
  const { edition, chase, viewer, names } = view;
  const { rolls, longShot, turns } = await digestOf(log, viewer);
  const called = ['The GM called it before it was decided', ...fateSentences(fatesOf(chase), names)].join('. ');
  const best =
    longShot &&
    ` Longest shot: ${rollTitle(longShot.event, names.in(longShot.event), ' by ')}, at ${percent(longShot.chance)}.`;
  const lines = [
    `**${clip(escapeMarkdown(`${chase.outcome ? verdictText(chase.outcome, names) : called}.`), VERDICT_ROOM)}**`,
    clip(escapeMarkdown(`${count(chase.turn, 'turn')}, ${count(rolls, 'roll')}.${best ?? ''}`), 380),
    '',
  ];
  const head = lines.join('\n');
  const description = `${head}\n${standingsText(view, finalBoard(view), MOST.description - head.length - 1, 'full')}`;
  const footer = { text: `${edition.label} · /chase log has every roll` };
  return {
    embeds: [
      {
        title: `Recap: ${escapeMarkdown(chase.name)}`,
        description: clip(description, MOST.description),
        color: COLORS.neutral,
        footer,
      },
    ],
    picture: turns.length === 0 ? undefined : () => recapPicture(view, [...turns, { ...standings(view), final: true }]),
  };
}
