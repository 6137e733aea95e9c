import type { ChaseEvent } from '../rules/engine/events.ts';
import { standings } from '../rules/engine/flow.ts';
import { count } from '../rules/words.ts';
import { boardEmbed } from './board.ts';
import type { Showing } from './controls.ts';
import type { Message } from './message.ts';
import { recapPicture } from './pictures/recap.ts';
import { plain } from './text.ts';

/** How the chase ended and where everyone stood. `events` are all that was not undone, oldest first. */
export function recap(showing: Showing, events: readonly ChaseEvent[]): Message {
  const { chase } = showing;
  const rolls = events.filter((event) => event.kind === 'roll' && !event.secret).length;
  const turns = events.filter((event) => event.kind === 'turn');
  const ending = chase.outcome ? '' : ' The GM called it before it was decided.';
  return {
    content: `The chase is over, after ${count(chase.turn, 'turn')} and ${count(rolls, 'roll')}.${ending} /chase log has all of it.`,
    embeds: [{ ...boardEmbed(showing), title: `Recap: ${plain(chase.name)}`, fields: [] }],
    picture:
      turns.length === 0 ? undefined : () => recapPicture(showing, [...turns, { ...standings(showing), final: true }]),
  };
}
