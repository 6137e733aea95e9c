/** The lines above the buttons of every ping: the turn, the road, the gaps, who is winning and the goal. */

import type { APIEmbed } from 'discord-api-types/v10';
import type { Person, Vehicle } from '../../rules/engine/chase/model.ts';
import { findPerson, isIn, vehicleById } from '../../rules/engine/chase/roster.ts';
import { type Cause, isLocated, type Outlook, outlookOf, type Rival } from '../../rules/engine/odds/outlook.ts';
import { isHalted } from '../../rules/engine/play/ending.ts';
import { peopleUp } from '../../rules/engine/play/initiative.ts';
import { roadAhead } from '../../rules/engine/road/ahead.ts';
import { count, list } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { COLORS } from '../message.ts';
import { clip, escapeMarkdown, fitLines } from '../text.ts';
import { fateSentences, verdictText } from '../wording/verdict.ts';

const NAME_ROOM = 32;
/** About what a phone shows on one line. */
export const PHONE_LINE = 40;
const MOST_VEHICLES = 4;
const ROOM = { standing: 900, seats: 1500 };

/**
 * How far each advantage goes, said to the side that has it, to the other side, and of a vehicle on each. A gap is only
 * a lead, so "winning" is kept for what nearly always decides a chase.
 */
const ADVANTAGES = {
  lead: { own: 'You lead', theirs: 'They lead', has: '# leads', lacks: '# trails' },
  gain: { own: "You're gaining", theirs: "They're gaining", has: '# is gaining', lacks: 'They gain on #' },
  close: { own: "You're on them", theirs: "They're on you", has: '# is on them', lacks: "They're on #" },
  win: { own: "You're winning", theirs: "You're losing", has: '# is winning', lacks: '# is losing' },
} as const;

interface Reading {
  /** The side that has the advantage. */
  edge?: { side: Vehicle['side']; kind: keyof typeof ADVANTAGES };
  /** What the quarry and the pursuit would each add to the gap. */
  fleeing?: string;
  pursuing?: string;
}

const CAUSES: Record<Cause, Reading> = {
  hidden: { edge: { side: 'fleeing', kind: 'lead' } },
  far: { edge: { side: 'fleeing', kind: 'lead' } },
  opening: { edge: { side: 'fleeing', kind: 'lead' }, fleeing: 'pulling away', pursuing: 'losing ground' },
  level: {},
  closing: { edge: { side: 'pursuing', kind: 'gain' } },
  close: { edge: { side: 'pursuing', kind: 'close' } },
  'quarry battered': { edge: { side: 'pursuing', kind: 'win' }, pursuing: 'limping' },
  'pursuit battered': { edge: { side: 'fleeing', kind: 'win' }, fleeing: 'limping' },
  'last turn': { edge: { side: 'fleeing', kind: 'win' } },
};

export function shortName({ name }: Pick<Vehicle, 'name'>): string {
  return escapeMarkdown(clip(name, NAME_ROOM));
}

/** The first of these that a phone shows on one line, or else the last. */
function fitted(...wordings: string[]): string {
  return wordings.find(({ length }) => length <= PHONE_LINE) ?? wordings.at(-1) ?? '';
}

/** "Turn 3 of 8 · alleys · next: market". What is ahead matters more than the leg, whose name gives way to its setting. */
function turnLine(view: ChaseView, playedOut: boolean): string {
  const { turn, finish, outcome } = view.chase;
  const last = finish?.unit === 'turns' && turn <= finish.amount ? finish.amount : undefined;
  const [when, briefly] = [' of ', '/'].map((of) => {
    if (playedOut) return `Turn ${turn} is played out`;
    return last ? `Turn ${turn}${of}${last}` : `Turn ${turn}`;
  });
  const road = roadAhead(view);
  const next = outcome ? undefined : road.next;
  const line = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');
  const ahead = next && `next: ${next}`;
  const { name, setting } = road.leg ?? {};
  const shorter = [name, setting, ahead ? undefined : setting].map((leg) => line(briefly, leg, ahead));
  return escapeMarkdown(fitted(line(when, name, ahead), ...shorter));
}

/** Ways to say who is how far off, from the fullest to the shortest. */
function gapWordings(leads: boolean, rivals: readonly Rival[], nearest: Rival): string[] {
  const heading = leads ? 'Chased by' : 'Chasing';
  const nameOf = ({ vehicle }: Rival): string => clip(vehicle.name, NAME_ROOM);
  const gaps = [...new Map(rivals.map((rival) => [rival.words, rival])).values()];
  const named = gaps.map(({ words }) => `${list(rivals.filter((one) => one.words === words).map(nameOf))} at ${words}`);
  if (rivals.length === 1) return [`${heading} ${named}`, `${named}`];
  const distances = list(gaps.map((gap) => (gap === gaps.at(-1) ? gap.words : (gap.brief ?? gap.words))));
  const all = leads ? `${rivals.length} pursuers` : `Chasing ${rivals.length} vehicles`;
  return [
    `${heading} ${named.join(', ')}`,
    named.join(', '),
    `${all} at ${distances}`,
    `${all}, nearest at ${nearest.words}`,
  ];
}

/** "Chased by Patrol car at 40 m, pulling away", or as much of it as fits. */
function gapLine(vehicle: Vehicle, outlook: Outlook): string {
  const leads = outlook.kind === 'race' ? outlook.leader === vehicle : vehicle.side === 'fleeing';
  const rivals = outlook.rivals.filter(({ trend }) => trend !== 'hidden');
  const [nearest] = rivals;
  if (!nearest) {
    if (outlook.kind === 'race') return '';
    return leads ? 'Hidden, and they are searching' : 'They are out of sight';
  }
  if (outlook.kind === 'race' && outlook.level) return `Level with ${shortName(nearest.vehicle)}`;
  const why =
    outlook.kind === 'race' ? `place ${outlook.place} of ${outlook.racers}` : CAUSES[outlook.cause][vehicle.side];
  const wordings = gapWordings(leads, rivals, nearest);
  return escapeMarkdown(fitted(...(why ? wordings.map((gaps) => `${gaps}, ${why}`) : []), ...wordings));
}

/** Whether this vehicle has the advantage, and which, unless nobody has. */
function advantageOf(vehicle: Vehicle, outlook: Outlook): { has: boolean; kind: keyof typeof ADVANTAGES } | undefined {
  if (outlook.kind === 'race') return outlook.level ? undefined : { has: outlook.leader === vehicle, kind: 'lead' };
  const { edge } = CAUSES[outlook.cause];
  return edge && { has: edge.side === vehicle.side, kind: edge.kind };
}

/** A ping for the players of one vehicle is `direct`, and calls them "you". */
function winningText(vehicle: Vehicle, outlook: Outlook, direct: boolean): string {
  const advantage = advantageOf(vehicle, outlook);
  if (!advantage) return 'Even so far.';
  const { own, theirs, has, lacks } = ADVANTAGES[advantage.kind];
  if (direct) return `${advantage.has ? own : theirs}.`;
  return `${(advantage.has ? has : lacks).replace('#', () => clip(vehicle.name, NAME_ROOM))}.`;
}

function isPlayedOut(view: ChaseView): boolean {
  return view.chase.queue.length === 0 && peopleUp(view).length === 0;
}

/** The goal, and then any shorter way to put it. */
function goalWordings(view: ChaseView, vehicle: Vehicle, { rivals }: Outlook): string[] {
  const { finish, turn, mode } = view.chase;
  const role = mode === 'race' ? mode : vehicle.side;
  if (!finish) return [{ race: 'Outlast the others', fleeing: 'Lose them, or stop them', pursuing: 'Stop them' }[role]];
  if (finish.unit === 'turns') {
    const left = Math.max(0, finish.amount - turn);
    const [turns, more] = [count(left, 'turn'), count(left, 'more turn')];
    if (left === 0 && isPlayedOut(view)) return ['Next turn ends it'];
    if (left === 0)
      return [{ race: 'Lead as this turn ends', fleeing: 'Survive this turn', pursuing: 'Stop them this turn' }[role]];
    const early = rivals.length > 0 && rivals.every(({ trend }) => trend === 'hidden') ? 'Stay hidden' : 'Lose them,';
    if (role === 'fleeing') return [`${early} or survive ${turns}`, `Survive ${more}`, `Survive ${turns}`];
    return [role === 'race' ? `Lead after ${more}` : `Stop them within ${turns}`];
  }
  const runner = role === 'pursuing' ? (rivals[0]?.vehicle ?? vehicle) : vehicle;
  if (!isLocated(view, runner)) return [role === 'pursuing' ? 'Stop them before the finish' : 'Reach the finish'];
  const meters = Math.max(0, finish.amount - view.edition.display.briefing.covered(runner));
  return [role === 'pursuing' ? `Stop them within ${meters} m` : `${meters} m to the finish`];
}

function verdictLine(view: ChaseView, vehicle: Vehicle, outlook: Outlook, direct: boolean): string {
  const winning = winningText(vehicle, outlook, direct);
  const line = fitted(...goalWordings(view, vehicle, outlook).map((goal) => `${winning} ${goal}`));
  return `**${escapeMarkdown(winning)}**${line.slice(winning.length)}`;
}

function standingLines(view: ChaseView, vehicle: Vehicle, direct: boolean): string[] {
  const outlook = outlookOf(view, vehicle);
  if (!outlook) {
    const fate = isIn(vehicle) ? [] : fateSentences([{ vehicle: vehicle.id, status: vehicle.status }], view.names);
    return fate.map(escapeMarkdown);
  }
  return [gapLine(vehicle, outlook), verdictLine(view, vehicle, outlook, direct)];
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
  const { outcome } = view.chase;
  if (outcome && isHalted(view.chase)) return [`**${clip(escapeMarkdown(verdictText(outcome, view.names)), 400)}**`];
  const vehicles = people.length > 0 ? [...new Set(people.map((person) => homeOf(view, person)))] : followedByGm(view);
  const direct = vehicles.length === 1 && people.some(({ user }) => user !== undefined);
  return vehicles.slice(0, MOST_VEHICLES).flatMap((vehicle) => {
    const [gaps = '', ...rest] = standingLines(view, vehicle, direct);
    return [vehicles.length > 1 && rest.length > 0 ? `${shortName(vehicle)}: ${gaps}` : gaps, ...rest].filter(Boolean);
  });
}

function embedOf(...parts: string[]): APIEmbed {
  return { description: parts.filter(Boolean).join('\n'), color: COLORS.waiting };
}

/** How the chase stands for these people, or for the GM if there are none, and then `seatLines`. */
export function situationEmbed(view: ChaseView, people: readonly Person[], seatLines: readonly string[]): APIEmbed {
  return embedOf(
    turnLine(view, false),
    fitLines(standing(view, people), ROOM.standing),
    fitLines(seatLines, ROOM.seats),
  );
}

/** The same for the GM, once nobody is left to act. */
export function restingEmbed(view: ChaseView): APIEmbed {
  return embedOf(turnLine(view, !isHalted(view.chase)), fitLines(standing(view, []), ROOM.standing));
}
