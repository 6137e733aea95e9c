/** The text of the board: the vehicles from the front, then their scores, and who acts when. */

import type { Running } from '../../rules/engine/chase/effects.ts';
import { seesNumbersOf } from '../../rules/engine/chase/events.ts';
import type { Id } from '../../rules/engine/chase/kinds.ts';
import type { Person, Vehicle } from '../../rules/engine/chase/model.ts';
import { driverOf, isAway, isIn, isUnnamed, personById, seatById } from '../../rules/engine/chase/roster.ts';
import { strongest } from '../../rules/engine/chase/running.ts';
import { crewStatus } from '../../rules/engine/crew/moves.ts';
import type { Board, BoardRow } from '../../rules/engine/edition/board.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { isLocated } from '../../rules/engine/odds/outlook.ts';
import { awaitedSlots } from '../../rules/engine/play/initiative.ts';
import { count, signed } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { MOST } from '../message.ts';
import { partLabels } from '../pictures/scores.ts';
import { clip, escapeMarkdown, fitLines, shortName } from '../text.ts';
import { runningText } from '../wording/effects.ts';
import { type Place, placesOn } from './places.ts';

/** How much is said of each vehicle, from the most to the least. */
const DETAILS = ['full', 'brief', 'terse', 'least'] as const;
export type Detail = (typeof DETAILS)[number];

/** How a running effect changes the rolls that it bears on, if it helps and if it hinders. */
const BEARS = {
  driving: ['drives better', 'drives worse'],
  attacks: ['aims better', 'aims worse'],
  sight: ['easier to see', 'harder to see'],
} as const satisfies Record<Running['on'], readonly [string, string]>;

/** "Smoke: drives worse by 2, 3 turns". The turn in progress is one of them. */
function runningBriefly({ label, help, on, until }: Running, turn: number): string {
  const left = typeof until === 'number' ? count(until - Math.max(1, turn) + 1, 'turn') : until === 'roll' && 'once';
  return `${label}: ${BEARS[on][help > 0 ? 0 : 1]} by ${Math.abs(help)}${left ? `, ${left}` : ''}`;
}

/** Its damage, how its crew are doing, and the modifiers and effects that any of them are under. */
function troubles(view: ChaseView, { row, vehicle }: Place, full = false): string[] {
  const { edition, chase, viewer } = view;
  // What a hider has run into or cast out of sight is as secret as the roll behind it.
  if (!isLocated(view, vehicle)) return [];
  const crew = chase.people.filter((person) => person.vehicle === vehicle.id);
  const holders = [vehicle, ...crew];
  const isOpen = (holder: Id): boolean => seesNumbersOf(viewer, seatById(chase, holder).person);
  const state = (person: Person): string => {
    const status = full && isOpen(person.id) ? crewStatus(view, person) : [];
    const condition = [edition.display.condition(person), ...status].filter(Boolean).join(', ');
    return condition && `${isUnnamed(person, vehicle) ? 'Driver' : person.name}: ${condition}`;
  };
  const lasting = holders.flatMap(({ id, modifiers }) =>
    modifiers.map(({ label, value }) => (isOpen(id) ? `${label} ${signed(value)}` : label)),
  );
  const running = strongest(chase.effects)
    .filter(({ holder }) => holders.some(({ id }) => id === holder))
    .map((effect) => {
      const whose = effect.holder === vehicle.id ? '' : `${personById(chase, effect.holder).name}: `;
      if (!isOpen(effect.holder)) return whose + effect.label;
      return whose + (full ? runningText : runningBriefly)(effect, chase.turn);
    });
  const damage = row.monitor.filled > 0 ? `Damage ${row.monitor.filled}/${row.monitor.boxes}` : '';
  return [damage, ...crew.map(state), lasting.join(', '), ...running].filter(Boolean);
}

/** "2. Benny (Roger, fleeing)". To fit a phone's line, a brief board leaves out what the order of its lines says. */
function head({ chase }: Game, { vehicle, number }: Place, detail: Detail): string {
  const driver = driverOf(chase, vehicle);
  const full = detail === 'full';
  const atTheWheel = driver.autopilot ? 'autopilot' : full && !isUnnamed(driver, vehicle) && driver.name;
  const side = chase.mode !== 'race' && (full || (vehicle.side === 'fleeing') !== (number === 1)) && vehicle.side;
  const about = (isIn(vehicle) ? [atTheWheel, side] : [full && atTheWheel, vehicle.status]).filter(Boolean);
  const numbered = chase.phase !== 'lobby' && (detail !== 'brief' || chase.mode === 'race');
  const place = numbered && number !== undefined ? `${number}. ` : '';
  const name = escapeMarkdown(detail === 'least' ? shortName(vehicle.name) : vehicle.name);
  return `**${place}${name}**${about.length > 0 ? escapeMarkdown(` (${about.join(', ')})`) : ''}`;
}

function ridersLine({ chase }: Game, { id, driver }: Vehicle): string[] {
  const riders = chase.people.filter((person) => person.vehicle === id && person.aboard && person.id !== driver);
  return riders.length > 0 ? [`With ${riders.map(({ name }) => name).join(', ')}`] : [];
}

function vehicleText(view: ChaseView, place: Place, detail: Detail): string {
  const { row, vehicle } = place;
  const first = head(view, place, detail);
  if (detail === 'full') {
    const lines = [...row.lines, ...ridersLine(view, vehicle), ...troubles(view, place, true)];
    return [first, ...lines.map(escapeMarkdown)].join('\n');
  }
  if (!isIn(vehicle)) return first;
  const [where = '', ...notes] = row.brief;
  const rest = detail === 'brief' ? [...notes, ...troubles(view, place)].join(' · ') : '';
  const lines = [
    `${first}: ${escapeMarkdown(clip(where.replace(' · ', ', '), detail === 'least' ? 32 : 100))}`,
    escapeMarkdown(rest),
  ];
  return lines.filter(Boolean).join('\n');
}

/** A vehicle, or all the drones of one owner. */
type Line = [Place, ...Place[]];

function linesOf(places: readonly Place[], detail: Detail): Line[] {
  const lines = new Map<Id, Line>();
  for (const place of places) {
    const { id, owner = id } = place.vehicle;
    const key = detail === 'full' ? id : owner;
    lines.set(key, [...(lines.get(key) ?? []), place]);
  }
  return [...lines.values()];
}

function dronesName({ names }: ChaseView, drones: Line): string {
  const { id, owner = id } = drones[0].vehicle;
  return escapeMarkdown(`${shortName(names.of(owner))}'s ${drones.length} drones`);
}

/** "Alice's 3 drones: 2 level, 1 wrecked", and the troubles of those that are still going. */
function dronesText(view: ChaseView, drones: Line, detail: Detail): string {
  const tally = new Map<string, number>();
  for (const { row, vehicle } of drones) {
    const [where = ''] = isIn(vehicle) ? (row.brief[0] ?? '').split(' · ') : [vehicle.status];
    tally.set(where, (tally.get(where) ?? 0) + 1);
  }
  const places = [...tally].map(([where, amount]) => (tally.size > 1 ? `${amount} × ${where}` : where));
  const ailing = drones.flatMap((drone) => {
    const told = detail === 'brief' && isIn(drone.vehicle) ? troubles(view, drone) : [];
    return told.length > 0 ? `${shortName(drone.vehicle.name)}: ${told.join(', ')}` : [];
  });
  return `**${dronesName(view, drones)}**: ${escapeMarkdown([places.join(', '), ...ailing].join(' · '))}`;
}

/** On a brief board, those that have dropped out share the last line. */
function vehicleLines(view: ChaseView, places: readonly Place[], detail: Detail): string[] {
  const hasDroppedOut = ([{ vehicle }, ...more]: Line): boolean =>
    detail === 'brief' && more.length === 0 && !isIn(vehicle) && !isAway(vehicle);
  const lines = linesOf(places, detail);
  const out = lines.filter(hasDroppedOut).map(([{ vehicle }]) => `${vehicle.name} (${vehicle.status})`);
  return [
    ...lines
      .filter((line) => !hasDroppedOut(line))
      .map((line) => (line.length > 1 ? dronesText(view, line, detail) : vehicleText(view, line[0], detail))),
    ...(out.length > 0 ? [`-# Out: ${escapeMarkdown(out.join(', '))}`] : []),
  ];
}

/** "3 -10 +16 +4". A part is named only where it is not the one that the heading has in its place. */
function sum({ parts }: NonNullable<BoardRow['score']>, usual: readonly string[]): string {
  const terms = parts.map(({ label, value }, at) => {
    return `${at === 0 ? value : signed(value)}${label === usual[at] ? '' : ` ${label}`}`;
  });
  return terms.join(' ');
}

/** The leaderboard of scores. It has no numbers down its side, so that nobody takes it for the order on the road. */
function scoresText(view: ChaseView, board: Board, places: readonly Place[], detail: Detail): string[] {
  const scored = places
    .filter(({ row }) => row.score)
    .sort((a, b) => (b.row.score?.total ?? 0) - (a.row.score?.total ?? 0));
  if (scored.length === 0) return [];
  const scores = scored.flatMap(({ row }) => row.score ?? []);
  const labels = partLabels(scores).slice(0, Math.max(...scores.map(({ parts }) => parts.length)));
  const lines = linesOf(scored, detail).map((line) => {
    const [{ row, vehicle }] = line;
    if (line.length > 1 || !row.score) {
      return `${dronesName(view, line)}: **${line.map((drone) => drone.row.score?.total).join(', ')}**`;
    }
    const earned = row.score.earns && detail !== 'full' ? ` · ${row.score.earns}` : '';
    return `${escapeMarkdown(shortName(vehicle.name))}: **${row.score.total}** = ${sum(row.score, labels)}${earned}`;
  });
  return [[`**${board.heading}** (an edge, not the order)`, `-# ${labels.join(' + ')}`, ...lines].join('\n')];
}

/** No vehicle is ever left out: detail gives way until all of them fit. */
export function standingsText(view: ChaseView, board: Board, room: number, most: Detail): string {
  const places = placesOn(view.chase, board);
  let text = '';
  for (const detail of DETAILS.slice(DETAILS.indexOf(most))) {
    text = [...vehicleLines(view, places, detail), ...scoresText(view, board, places, detail)].join(
      detail === 'full' ? '\n\n' : '\n',
    );
    if (text.length <= room) break;
  }
  return text;
}

/** Every action that is left, pass by pass, with its initiative. */
export function orderOfPlay(game: Game): string {
  const slots = awaitedSlots(game);
  const passes: string[][] = [];
  slots.forEach(({ person, pass, score }, index) => {
    if (pass !== slots[index - 1]?.pass) passes.push([]);
    passes.at(-1)?.push(`${escapeMarkdown(shortName(person.name))} (${score})`);
  });
  return passes.length === 0
    ? 'Nobody has an action left.'
    : clip(passes.map((pass) => fitLines(pass, 600, ', ')).join('\nthen '), MOST.field);
}

/** "Order: Alice ×3, Bob": those whom play will stop for, each with the number of their actions. */
export function briefOrderOfPlay(game: Game): string {
  const actions = new Map<Person, number>();
  for (const { person } of awaitedSlots(game)) {
    if (person.stance === 'manual') actions.set(person, (actions.get(person) ?? 0) + 1);
  }
  const people = [...actions].map(
    ([{ name }, left]) => escapeMarkdown(shortName(name)) + (left > 1 ? ` ×${left}` : ''),
  );
  return people.length > 1 ? `-# Order: ${fitLines(people, 200, ', ')}` : '';
}
