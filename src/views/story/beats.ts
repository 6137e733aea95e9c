/** Finds the beats of an episode: what each of its facts says, and what its rolls and its move say by themselves. */

import { type EventOf, factsOf, type Screened } from '../../rules/engine/chase/events.ts';
import type { Fact } from '../../rules/engine/chase/facts.ts';
import { STORY_TABLES, word } from '../wording/index.ts';
import type { Names } from '../wording/names.ts';
import { type Beat, clause, type Moment } from '../wording/story/beats.ts';
import type { Episode, Happening } from './episodes.ts';

const BY_KIND = new Map(STORY_TABLES.flatMap((table) => Object.entries(table)));

/** How a move reads when nothing has come of it, or nothing yet, by its label. */
const MOVES: Readonly<Record<string, string>> = {
  Pass: 'waits',
  Done: 'waits',
  'Pass and drive on': 'drives on',
  'Give up': 'gives up',
  'Jump into': 'jumps into',
  Shoot: 'takes aim at',
  Ram: 'goes to ram',
  'Cut off': 'moves to cut off',
  'Lock on to': 'tries to lock on to',
};

const MISHAPS = { disaster: 'rolls all ones', glitch: 'glitches', 'critical glitch': 'glitches critically' };

/** People's own words are no beat: they are printed as they are. */
const isRemark = ({ kind }: Fact): boolean => kind === 'remark';

export function remarksOf({ events }: Episode, names: Names): string[] {
  return events.flatMap((event) =>
    factsOf(event)
      .filter(isRemark)
      .map((fact) => word(fact, names.in(event))),
  );
}

function momentOf(event: Happening, { own, events }: Episode, chaseNames: Names): Moment {
  const names = chaseNames.in(event);
  const roll = event.kind === 'note' ? undefined : event;
  const roller = event.who;
  const [person, vehicle] = roller ? [names.of(roller.person), names.of(roller.vehicle)] : ['Someone', 'The vehicle'];
  return {
    names,
    own: event === own,
    npc: event.kind === 'screened' || event.npc === true,
    person,
    occupant: roller ? names.occupant(roller.person, roller.vehicle) : person,
    vehicle,
    driver: event === own && !own.npc && roller?.subject !== 'autopilot' ? person : vehicle,
    roller,
    target: roll?.title.target,
    weapon: roll?.weapon,
    facts: events.flatMap(factsOf),
  };
}

/** A player's spent luck, and a mishap at anything but resisting, are news even where the dice are not shown. */
function diceBeats(event: Happening, { own, occupant }: Moment): Beat[] {
  if (event.kind !== 'roll' || own) return [];
  const { mishap, luck = [] } = event.roll;
  // The label of an offer starts with "Karma:" or "Edge:".
  const spent = event.npc ? [] : luck.map(({ label }) => `spends ${label.split(':')[0]}`);
  const slips = mishap && !event.who.subject ? [MISHAPS[mishap]] : [];
  return [...spent, ...slips].map((deed) => clause(occupant, deed));
}

/** A fact with no row of its own. Where its sentence is about the roller, others who do the same can share it. */
function wordedBeat(fact: Fact, { names, person, vehicle }: Moment): Beat {
  const text = word(fact, names);
  const deedOf = (name: string): string => (text.startsWith(`${name} `) ? text.slice(name.length + 1) : '');
  const subject = [person, vehicle].find((name) => /^[a-z]+s\b/.test(deedOf(name)));
  return subject ? clause(subject, deedOf(subject), { apart: true }) : text;
}

type AnyRoll = EventOf<'roll'> | Screened;

/** Whether it succeeded, or its result where it could not fail. */
function resultOf(event: AnyRoll): boolean | number {
  if (event.kind === 'screened') return event.result;
  return event.needed === undefined ? event.roll.result : event.roll.result >= event.needed;
}

/** For a roll of which nothing else is told. */
function bareResult(event: AnyRoll, names: Names): Beat {
  const [who, title, result] = [names.roller(event.who), names.label(event.title), resultOf(event)];
  if (typeof result === 'number') return `${who} gets ${result}: ${title}`;
  if (event.title.label.endsWith(' Test')) return `${who} ${result ? 'passes' : 'fails'} the ${title}`;
  return `${who} ${result ? 'succeeds' : 'fails'}: ${title}`;
}

/** For a move of which nothing else is told. */
function moveBeat({ who, action }: EventOf<'move'>, roll: AnyRoll | undefined, names: Names): Beat {
  const failed = roll && resultOf(roll) === false;
  const verb = failed ? `fails to ${action.label.toLowerCase()}` : MOVES[action.label];
  if (!verb) return `${names.of(who)}: ${names.label(action)}`;
  return clause(names.of(who), names.label({ ...action, label: verb }));
}

/** The first beat is the headline. */
export function beatsOf(episode: Episode, names: Names): Beat[] {
  const { move, own, events } = episode;
  const moments = events.map((event) => ({ event, moment: momentOf(event, episode, names) }));
  const told = moments.map(({ event, moment }) =>
    factsOf(event)
      .filter((fact) => !isRemark(fact))
      .flatMap((fact) => BY_KIND.get(fact.kind)?.(fact, moment) ?? wordedBeat(fact, moment)),
  );
  const beats = told.flat();
  const asides = moments.flatMap(({ event, moment }) => diceBeats(event, moment));
  const roll = events.find((event) => event.kind !== 'note');
  // A roll whose own facts say nothing, nor those of any before it, still needs a headline.
  const silent = own ? told.slice(0, events.indexOf(own) + 1).flat().length === 0 : beats.length === 0;
  if (silent && move) return [moveBeat(move, roll, names.in(move)), ...asides];
  return silent && roll ? [bareResult(roll, names.in(roll)), ...beats, ...asides] : [...beats, ...asides];
}
