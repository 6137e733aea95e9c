/** Finds the moments of a chase that mattered most, and tells each in a few sentences. */

import type { ShownEvent } from '../../rules/engine/chase/events.ts';
import type { Fact } from '../../rules/engine/chase/facts.ts';
import { beatsOf } from '../story/beats.ts';
import { type Episode, episodesOf, type Happening } from '../story/episodes.ts';
import { sentencesOf, sentenceText } from '../story/grammar.ts';
import { dramaOf } from '../wording/drama.ts';
import type { Names } from '../wording/names.ts';

const TURNING_POINTS = 3;
const MOST_SENTENCES = 3;

/** An action or a hazard with all that came of it. */
interface Moment {
  turn: number;
  episode: Episode;
  drama: number;
}

export function factsOf(event: ShownEvent): Fact[] {
  if (event.kind === 'note') return [event.fact];
  return 'outcome' in event ? event.outcome : [];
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

/** It is given a log from its start, and keeps no more than the moments that it will tell. */
export class TurningPoints {
  #best: Moment[] = [];
  #open: Moment | undefined;

  /** Takes events of one turn. `continues` says that they answer a prompt, and so go on from the last. */
  add(turn: number, events: readonly ShownEvent[], continues: boolean): void {
    if (!continues) this.#close();
    for (const episode of episodesOf(events, false)) {
      const open = this.#open;
      if (open && followsOn(episode, open)) open.episode.events.push(...episode.events);
      else this.#close();
      const moment = this.#open ?? { turn, episode, drama: 0 };
      this.#open = { ...moment, drama: dramaOfEpisode(moment.episode) };
    }
  }

  /** In the order in which they happened. */
  told(names: Names): { turn: number; text: string }[] {
    this.#close();
    return this.#best.map(({ turn, episode }) => ({ turn, text: tell(episode, names) }));
  }

  /** Of two that are alike, the later is kept, as it is nearer to how things ended. */
  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    if (!open || open.drama === 0) return;
    const moments = [...this.#best, open];
    const least = moments.reduce((low, moment) => (moment.drama < low.drama ? moment : low));
    this.#best = moments.length > TURNING_POINTS ? moments.filter((moment) => moment !== least) : moments;
  }
}

/** What began it, and then only the biggest of what followed. */
function tell(episode: Episode, names: Names): string {
  const [cause] = episode.events.filter((event) => factsOf(event).length > 0);
  const biggest = episode.events
    .filter((event) => event !== cause && dramaOfEvent(event) > 0)
    .sort((a, b) => dramaOfEvent(b) - dramaOfEvent(a))
    .slice(0, MOST_SENTENCES);
  const events = episode.events.filter((event) => event === cause || biggest.includes(event));
  return sentencesOf(beatsOf({ events }, names)).map(sentenceText).join(' ');
}
