/** Cuts an input's events into episodes: a player's roll or an NPC's move, each with all that came of it. */

import type { EventOf, Screened, ShownEvent } from '../../rules/engine/chase/events.ts';

type Roll = EventOf<'roll'>;
export type Happening = Roll | Screened | EventOf<'note'>;

export interface Episode {
  move?: EventOf<'move'>;
  /** The roll that is shown with its dice. It is among the events. */
  own?: Roll;
  events: Happening[];
}

/**
 * The roll of an action is shown with its dice. So is a player's first roll for a vehicle in what the chase asks of
 * them, such as a hazard, and any that was thrown at the table or thrown again: unless it only answers an earlier one.
 */
function isOwn(roll: Roll, earlier: readonly Roll[]): boolean {
  if (roll.weight) return false;
  if (roll.own) return true;
  if (earlier.some(({ who }) => who.vehicle === roll.who.vehicle)) return false;
  const [first] = earlier;
  const answers = first && (roll.opposed || first.title.target !== undefined) && first.title.label !== roll.title.label;
  const asked = !roll.npc && (roll.who.subject === undefined || roll.roll.luck !== undefined);
  return !answers && (asked || roll.roll.entered === true);
}

/** A defence belongs with the attack that comes before it. */
function isDefence(roll: Roll, { own, move, events }: Episode): boolean {
  const last = events.at(-1);
  const follows = last !== undefined && last.kind !== 'note' && !last.weight && last.title.label !== roll.title.label;
  return roll.opposed === true && follows && !own && !move;
}

export function isVerdict(event: Happening): boolean {
  return event.kind === 'note' && event.fact.kind === 'verdict';
}

/** Where all make the same test, as at a hazard, one driver's roll is no consequence of another's. */
function isPeer(event: Happening, own: Roll | undefined): boolean {
  return event.kind !== 'note' && event.title.label === own?.title.label && event.who.vehicle !== own.who.vehicle;
}

function goesOn({ move, own, events }: Episode, event: Happening): boolean {
  if (isVerdict(event) || events.some(isVerdict) || isPeer(event, own)) return false;
  const automatic = move !== undefined || events[0]?.weight === 'brief';
  return automatic === (event.weight === 'brief');
}

export function episodesOf(events: readonly ShownEvent[]): Episode[] {
  const episodes: Episode[] = [];
  const owned: Roll[] = [];
  for (const event of events) {
    const open = episodes.at(-1);
    if (event.kind === 'turn' || event.weight === 'routine') {
      episodes.push({ events: [] });
    } else if (event.kind === 'move') {
      episodes.push({ move: event, events: [] });
    } else if (event.kind === 'roll' && isOwn(event, owned)) {
      owned.push(event);
      if (open && isDefence(event, open)) episodes.splice(-1, 1, { own: event, events: [...open.events, event] });
      else episodes.push({ own: event, events: [event] });
    } else if (open && goesOn(open, event)) open.events.push(event);
    else episodes.push({ events: [event] });
  }
  return episodes.filter(({ move, events }) => move || events.length > 0);
}
