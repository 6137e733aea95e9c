/** The lines above the buttons of every ping: the turn, the road, the gaps, who is winning and the goal. */

import type { APIEmbed } from 'discord-api-types/v10';
import type { Person, Vehicle } from '../../rules/engine/chase/model.ts';
import { findPerson, isIn, vehicleById } from '../../rules/engine/chase/roster.ts';
import { type Cause, isLocated, type Outlook, outlookOf, type Rival } from '../../rules/engine/odds/outlook.ts';
import { roadAhead } from '../../rules/engine/road/ahead.ts';
import { count } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { COLORS } from '../message.ts';
import { clip, escapeMarkdown, fitLines } from '../text.ts';
import { fateSentences, verdictText } from '../wording/verdict.ts';

const NAME_ROOM = 32;
/** About what a phone shows on one line. */
export const PHONE_LINE = 40;
const MOST_VEHICLES = 4;
const ROOM = { standing: 900, seats: 1500 };

/** Whom each cause favours, and how the quarry and the pursuit would each put it. */
const CAUSES: Record<Cause, { favours?: Vehicle['side']; fleeing: string; pursuing: string }> = {
  hidden: { favours: 'fleeing', fleeing: 'out of sight', pursuing: 'the trail is lost' },
  far: { favours: 'fleeing', fleeing: 'well ahead', pursuing: 'far behind' },
  opening: { favours: 'fleeing', fleeing: 'pulling away', pursuing: 'falling behind' },
  level: { fleeing: 'neither is gaining', pursuing: 'neither is gaining' },
  closing: { favours: 'pursuing', fleeing: 'they are gaining', pursuing: 'gaining on them' },
  close: { favours: 'pursuing', fleeing: 'they are right behind', pursuing: 'right behind them' },
  'quarry battered': { favours: 'pursuing', fleeing: 'badly damaged', pursuing: 'they are battered' },
  'pursuit battered': { favours: 'fleeing', fleeing: 'they are battered', pursuing: 'badly damaged' },
  'last turn': { favours: 'fleeing', fleeing: 'nearly there', pursuing: 'time is nearly up' },
};

export function shortName({ name }: Pick<Vehicle, 'name'>): string {
  return escapeMarkdown(clip(name, NAME_ROOM));
}

/** "Turn 3 of 8 · Redmond alleys · next: market". */
function turnLine(view: ChaseView): string {
  const { turn, finish, outcome } = view.chase;
  const when = finish?.unit === 'turns' && turn <= finish.amount ? `Turn ${turn} of ${finish.amount}` : `Turn ${turn}`;
  const { leg, next } = roadAhead(view);
  return escapeMarkdown([when, leg?.name, next && !outcome && `next: ${next}`].filter(Boolean).join(' · '));
}

/** A ping for the players of one vehicle is `direct`, and calls them "you". */
function winningLine(vehicle: Vehicle, outlook: Outlook, direct: boolean): string {
  const subject = direct ? 'You are' : `${shortName(vehicle)} is`;
  if (outlook.kind === 'race') {
    const { leader, place, racers, level } = outlook;
    if (level) return `**Neck and neck** for the lead`;
    return `**${subject} ${leader === vehicle ? 'winning' : 'losing'}**: in place ${place} of ${racers}`;
  }
  const { favours, [vehicle.side]: why } = CAUSES[outlook.cause];
  if (!favours) return `**Even so far**: ${why}`;
  return `**${subject} ${favours === vehicle.side ? 'winning' : 'losing'}**: ${why}`;
}

/** The fullest wording that a phone shows on one line. The nearest is the one that matters most. */
function gapLine(leads: boolean, rivals: readonly Rival[]): string[] {
  const [nearest] = rivals;
  if (!nearest) return [];
  const heading = leads ? 'Chased by' : 'Chasing';
  const inFull = ({ vehicle, words }: Rival): string => `${shortName(vehicle)} (${words})`;
  const inBrief = (rival: Rival): string => inFull({ ...rival, words: rival.brief ?? rival.words });
  const more = rivals.length > 1 ? ` +${rivals.length - 1} more` : '';
  const wordings = [`${heading} ${rivals.map(inFull).join(', ')}`, ...(more ? [rivals.map(inBrief).join(', ')] : [])];
  return [wordings.find(({ length }) => length <= PHONE_LINE) ?? `${heading} ${inBrief(nearest)}${more}`];
}

function goalLine(view: ChaseView, vehicle: Vehicle, { rivals }: Outlook): string {
  const { finish, turn, mode } = view.chase;
  const runner = mode === 'race' || vehicle.side === 'fleeing' ? vehicle : (rivals[0]?.vehicle ?? vehicle);
  const turns = finish?.unit === 'turns' ? Math.max(0, finish.amount - turn) : undefined;
  const time = turns === 0 ? 'this turn' : count(turns ?? 0, 'more turn');
  const toGo = finish && Math.max(0, finish.amount - view.edition.display.briefing.covered(runner));
  const line = isLocated(view, runner) ? `the finish, ${toGo} m on` : 'the finish';
  if (mode === 'race') {
    if (!finish) return 'Goal: be the last one running';
    return turns === undefined ? `Goal: be first to ${line}` : `Goal: lead after ${time}`;
  }
  if (vehicle.side === 'fleeing') {
    if (!finish) return 'Goal: lose them, or stop them';
    return turns === undefined ? `Goal: reach ${line}` : `Goal: lose them, or last ${time}`;
  }
  if (!finish) return 'Goal: stop them before they get away';
  if (turns === undefined) return `Goal: stop them before ${line}`;
  return `Goal: stop them ${turns === 0 ? time : `within ${time}`}`;
}

function standingLines(view: ChaseView, vehicle: Vehicle, direct: boolean): string[] {
  const outlook = outlookOf(view, vehicle);
  if (!outlook) {
    const fate = isIn(vehicle) ? [] : fateSentences([{ vehicle: vehicle.id, status: vehicle.status }], view.names);
    return fate.map(escapeMarkdown);
  }
  const leads = outlook.kind === 'race' ? outlook.leader === vehicle : vehicle.side === 'fleeing';
  return [...gapLine(leads, outlook.rivals), winningLine(vehicle, outlook, direct), goalLine(view, vehicle, outlook)];
}

/** The vehicle whose fate is this person's: for a drone's autopilot, that of its owner. */
function homeOf({ chase }: ChaseView, person: Person): Vehicle {
  const own = vehicleById(chase, person.vehicle);
  const owner = findPerson(chase, own.owner);
  return owner ? vehicleById(chase, owner.vehicle) : own;
}

/** A GM is told how things stand for the players or, with none left running, for the quarry. */
function followedByGm(view: ChaseView): Vehicle[] {
  const { people, vehicles } = view.chase;
  const players = people.filter(({ user }) => user !== undefined).map((person) => homeOf(view, person));
  return [...players, ...vehicles.filter(({ side }) => side === 'fleeing'), ...vehicles].filter(isIn).slice(0, 1);
}

function standing(view: ChaseView, people: readonly Person[]): string[] {
  const { outcome, turn } = view.chase;
  if (outcome?.turn === turn) return [`**${clip(escapeMarkdown(verdictText(outcome, view.names)), 400)}**`];
  const vehicles = people.length > 0 ? [...new Set(people.map((person) => homeOf(view, person)))] : followedByGm(view);
  const direct = vehicles.length === 1 && people.some(({ user }) => user !== undefined);
  const blocks = vehicles.slice(0, MOST_VEHICLES).map((vehicle) => {
    const [first = '', ...rest] = standingLines(view, vehicle, direct);
    return [vehicles.length > 1 && rest.length > 0 ? `${shortName(vehicle)}: ${first}` : first, ...rest];
  });
  // Vehicles of one side share their goal, which is said once, after the last of them.
  return blocks.flat().filter((line, at, all) => line !== '' && all.lastIndexOf(line) === at);
}

/** How the chase stands for these people, or for the GM if there are none, and then `seatLines`. */
export function situationEmbed(
  view: ChaseView,
  people: readonly Person[],
  seatLines: readonly string[] = [],
): APIEmbed {
  const parts = [turnLine(view), fitLines(standing(view, people), ROOM.standing), fitLines(seatLines, ROOM.seats)];
  return { description: parts.filter(Boolean).join('\n'), color: COLORS.waiting };
}
