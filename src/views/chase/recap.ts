import { chanceOfAtLeast } from '../../rules/dice/odds.ts';
import { type ChaseEvent, project } from '../../rules/engine/chase/events.ts';
import { standings } from '../../rules/engine/play/turn.ts';
import { count } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { COLORS, type Message, MOST } from '../message.ts';
import { recapPicture } from '../pictures/recap.ts';
import { clip, escapeMarkdown, percent } from '../text.ts';
import { ranking } from './board.ts';

const DESCRIPTION_ROOM = MOST.description - 700;

/** The success against the longest odds, among the rolls that everyone saw. */
function longShot(events: readonly ChaseEvent[]): string[] {
  const wins = events.flatMap((event) => {
    if (event.kind !== 'roll' || event.opposed || event.needed === undefined || event.roll.result < event.needed)
      return [];
    return { event, chance: chanceOfAtLeast(event.roll.check, event.needed) };
  });
  const [best] = wins.sort((a, b) => a.chance - b.chance);
  return best && best.chance < 0.5
    ? [`Longest shot: ${best.event.title} by ${best.event.who}, at ${percent(best.chance)}.`]
    : [];
}

/** How the chase ended and where everyone stood. `events` are all that was not undone, oldest first. */
export function recap(view: ChaseView, events: readonly ChaseEvent[]): Message {
  const { edition, chase, viewer } = view;
  const told = project(events, viewer);
  const rolls = told.filter(({ kind }) => kind === 'roll').length;
  const lines = [
    `**${clip(escapeMarkdown(chase.outcome?.text ?? 'The GM called it before it was decided.'), 300)}**`,
    clip(escapeMarkdown([`${count(chase.turn, 'turn')}, ${count(rolls, 'roll')}.`, ...longShot(told)].join(' ')), 380),
    '',
    ranking(view, edition.board(chase, viewer).rows, DESCRIPTION_ROOM, 'final'),
  ];
  const footer = { text: `${edition.label} · /chase log has every roll` };
  const description = clip(lines.join('\n'), MOST.description);
  const turns = told.filter((event) => event.kind === 'turn');
  return {
    embeds: [{ title: `Recap: ${escapeMarkdown(chase.name)}`, description, color: COLORS.neutral, footer }],
    picture: turns.length === 0 ? undefined : () => recapPicture(view, [...turns, { ...standings(view), final: true }]),
  };
}
