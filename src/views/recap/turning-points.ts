/** Finds the moments of a chase that mattered most, and tells each in a few sentences. */

import { factsOf, type ShownEvent } from '../../rules/engine/chase/events.ts';
import { beatsOf } from '../story/beats.ts';
import { type Episode, episodesOf, type Happening } from '../story/episodes.ts';
import { sentencesOf, sentenceText } from '../story/grammar.ts';
import { dramaOf } from '../wording/drama.ts';
import type { Names } from '../wording/names.ts';

const TURNING_POINTS = 3;
const MOST_CONSEQUENCES = 2;

/** An action or a hazard with all that came of it. */
interface Moment {
  turn: number;
  /** How many began before it. */
  order: number;
  episode: Episode;
  drama: number;
}

const dramaOfEvent = (event: Happening): number => Math.max(0, ...factsOf(event).map(dramaOf));

/** Its biggest fact counts in full and the rest a little, so that many small things do not outweigh a wreck. */
function dramaOfEpisode({ events }: Episode): number {
  const dramas = events.flatMap(factsOf).map(dramaOf);
  return Math.max(0, ...dramas) + Math.min(10, dramas.reduce((sum, drama) => sum + drama, 0) / 20);
}

/** A test that a blow forces is told apart as it happens, since it may be a player's own. Here it follows the blow. */
function followsOn({ move, events: [first] }: Episode, before: Moment): boolean {
  if (move || !first || before.drama === 0) return false;
  const aimed = first.kind !== 'note' && first.title.target !== undefined;
  return !aimed && factsOf(first).every(({ kind }) => kind !== 'hazard-passed');
}

/** The first event of which anything came. */
function causeOf({ events }: Episode): Happening | undefined {
  return events.find((event) => factsOf(event).length > 0);
}

/** Such as a shot that hit, or a hazard. */
function sortOf({ episode }: Moment): string | undefined {
  const cause = causeOf(episode);
  return cause && factsOf(cause)[0]?.kind;
}

/** It is given a log from its start, and keeps no more than the moments that it may tell. */
export class TurningPoints {
  /** The biggest of each sort, the biggest first. Of two that are alike, the later is nearer to how things ended. */
  readonly #best = new Map<string | undefined, Moment[]>();
  #open: Moment | undefined;
  #begun = 0;

  /** Takes events of one turn. `continues` says that they answer a prompt, and so go on from the last. */
  add(turn: number, events: readonly ShownEvent[], continues: boolean): void {
    if (!continues) this.#close();
    for (const episode of episodesOf(events)) {
      const open = this.#open;
      if (open && followsOn(episode, open)) open.episode.events.push(...episode.events);
      else this.#close();
      const moment = this.#open ?? { turn, order: this.#begun++, episode, drama: 0 };
      this.#open = { ...moment, drama: dramaOfEpisode(moment.episode) };
    }
  }

  /** In the order in which they happened. One counts half for each that is told already of its sort or its turn. */
  told(names: Names): { turn: number; text: string }[] {
    this.#close();
    const left = [...this.#best.values()].flat();
    const picked: Moment[] = [];
    const likeness = (a: Moment, b: Moment): number => Number(a.turn === b.turn) + Number(sortOf(a) === sortOf(b));
    const worth = (moment: Moment): number =>
      picked.reduce((drama, one) => drama / 2 ** likeness(one, moment), moment.drama);
    while (picked.length < TURNING_POINTS && left.length > 0) {
      picked.push(...left.sort((a, b) => worth(b) - worth(a)).splice(0, 1));
    }
    return picked.sort((a, b) => a.order - b.order).map(({ turn, episode }) => ({ turn, text: tell(episode, names) }));
  }

  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    if (!open || open.drama === 0) return;
    const moments = [open, ...(this.#best.get(sortOf(open)) ?? [])].sort((a, b) => b.drama - a.drama);
    this.#best.set(sortOf(open), moments.slice(0, TURNING_POINTS));
  }
}

/** What began it, and then only the biggest of what followed. */
function tell(episode: Episode, names: Names): string {
  const cause = causeOf(episode);
  const least = Math.max(...episode.events.map(dramaOfEvent)) / 2;
  const biggest = episode.events
    .filter((event) => event !== cause && dramaOfEvent(event) >= least)
    .sort((a, b) => dramaOfEvent(b) - dramaOfEvent(a))
    .slice(0, MOST_CONSEQUENCES);
  const events = episode.events.filter((event) => event === cause || biggest.includes(event));
  // A roll that is told as somebody's own has no words about its weapon.
  const own = cause?.kind === 'roll' ? cause : undefined;
  return sentencesOf(beatsOf({ own, events }, names)).map(sentenceText).join(' ');
}
