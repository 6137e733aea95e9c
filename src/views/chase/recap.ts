import { chanceOfAtLeast } from '../../rules/dice/odds.ts';
import type { ShownEvent } from '../../rules/engine/chase/events.ts';
import { type ChaseEvent, project } from '../../rules/engine/chase/events.ts';
import { fatesOf } from '../../rules/engine/play/ending.ts';
import { standings } from '../../rules/engine/play/standings.ts';
import { count } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { COLORS, type Message, MOST } from '../message.ts';
import { recapPicture } from '../pictures/recap.ts';
import { rollTitle } from '../rolls/roll.ts';
import { clip, escapeMarkdown, percent } from '../text.ts';
import type { Names } from '../wording/names.ts';
import { fateSentences, verdictText } from '../wording/verdict.ts';
import { ranking } from './board.ts';

const DESCRIPTION_ROOM = MOST.description - 700;

/** The success against the longest odds, among the rolls that everyone saw. */
function longShot(events: readonly ShownEvent[], names: Names): string[] {
  const wins = events.flatMap((event) => {
    if (event.kind !== 'roll' || event.opposed || event.needed === undefined || event.roll.result < event.needed)
      return [];
    return { event, chance: chanceOfAtLeast(event.roll.check, event.needed) };
  });
  const [best] = wins.sort((a, b) => a.chance - b.chance);
  return best && best.chance < 0.5
    ? [`Longest shot: ${rollTitle(best.event, names.in(best.event), ' by ')}, at ${percent(best.chance)}.`]
    : [];
}

/** How the chase ended and where everyone stood. `events` are all that was not undone, oldest first. */
export function recap(view: ChaseView, events: readonly ChaseEvent[]): Message {
  const { edition, chase, viewer, names } = view;
  const told = project(events, viewer);
  const rolls = told.filter(({ kind }) => kind === 'roll' || kind === 'screened').length;
  const called = ['The GM called it before it was decided', ...fateSentences(fatesOf(chase), names)].join('. ');
  const lines = [
    `**${clip(escapeMarkdown(`${chase.outcome ? verdictText(chase.outcome, names) : called}.`), 300)}**`,
    clip(
      escapeMarkdown([`${count(chase.turn, 'turn')}, ${count(rolls, 'roll')}.`, ...longShot(told, names)].join(' ')),
      380,
    ),
    '',
    ranking(view, edition.display.board(chase, viewer).rows, DESCRIPTION_ROOM, 'final'),
  ];
  const footer = { text: `${edition.label} · /chase log has every roll` };
  const description = clip(lines.join('\n'), MOST.description);
  const turns = told.filter((event) => event.kind === 'turn');
  return {
    embeds: [{ title: `Recap: ${escapeMarkdown(chase.name)}`, description, color: COLORS.neutral, footer }],
    picture: turns.length === 0 ? undefined : () => recapPicture(view, [...turns, { ...standings(view), final: true }]),
  };
}
