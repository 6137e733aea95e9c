import type { APIEmbed } from 'discord-api-types/v10';
import { z } from 'zod';
import { seesNumbersOf } from '../../rules/engine/chase/events.ts';
import { chaseFieldsOf } from '../../rules/engine/chase/fields.ts';
import type { Id } from '../../rules/engine/chase/kinds.ts';
import { FIELD } from '../../rules/engine/chase/kinds.ts';
import type { Chase, Person } from '../../rules/engine/chase/model.ts';
import { driverOf, isIn, isUnnamed, personById, seatById, vehicleById } from '../../rules/engine/chase/roster.ts';
import { newChase } from '../../rules/engine/chase/seats.ts';
import { showValue } from '../../rules/engine/chase/values.ts';
import type { BoardRow } from '../../rules/engine/edition/board.ts';
import type { Edition, Game } from '../../rules/engine/edition/edition.ts';
import { rulesetName } from '../../rules/engine/edition/rulesets.ts';
import { memoize } from '../../rules/memoize.ts';
import { kebab, signed } from '../../rules/words.ts';
import { type ChaseView, controlId, turnTicket } from '../controls.ts';
import { type Button, button, buttonRow, COLORS, type Message, MOST, type Row, selectRow } from '../message.ts';
import { boardPicture } from '../pictures/board.ts';
import { clip, escapeMarkdown, fitLines } from '../text.ts';
import { runningText } from '../wording/effects.ts';
import { verdictText } from '../wording/verdict.ts';
import { rideButton } from './ride.ts';

/** How much a row says, from the most to the least. */
type Detail = 'full' | 'final' | 'short' | 'terse' | 'least';

function crewLines({ edition, chase, viewer }: ChaseView, row: BoardRow): string[] {
  const vehicle = vehicleById(chase, row.vehicle);
  const crew = chase.people.filter((person) => person.vehicle === vehicle.id);
  const riders = crew.filter((person) => person.aboard && person.id !== vehicle.driver).map(({ name }) => name);
  const isOpen = (holder: Id): boolean => seesNumbersOf(viewer, seatById(chase, holder).person);
  const lasting = [vehicle, ...crew].flatMap(({ id, modifiers }) =>
    modifiers.map(({ label, value }) => (isOpen(id) ? `${label} ${signed(value)}` : label)),
  );
  const conditionLine = (person: Person): string => {
    const condition = edition.display.condition(person);
    return condition && `${isUnnamed(person, vehicle) ? 'Driver' : person.name}: ${condition}`;
  };
  const running = chase.effects
    .filter(({ holder }) => [vehicle, ...crew].some(({ id }) => id === holder))
    .map((effect) => {
      const whose = effect.holder === vehicle.id ? '' : `${personById(chase, effect.holder).name}: `;
      return whose + (isOpen(effect.holder) ? runningText(effect, chase.turn) : effect.label);
    });
  return [
    riders.length > 0 ? `With ${riders.join(', ')}` : '',
    ...crew.map(conditionLine),
    lasting.join(', '),
    ...running,
  ].filter(Boolean);
}

function roomy(detail: Detail): boolean {
  return detail === 'full' || detail === 'final';
}

/** "2. Benny: 20 (Roger, fleeing)". */
function rowHead(chase: Chase, row: BoardRow, rank: number, detail: Detail): string {
  const vehicle = vehicleById(chase, row.vehicle);
  const driver = driverOf(chase, vehicle);
  const atTheWheel = driver.autopilot ? 'autopilot' : !isUnnamed(driver, vehicle) && driver.name;
  const side = detail !== 'least' && chase.mode !== 'race' && vehicle.side;
  const about = [roomy(detail) && atTheWheel, isIn(vehicle) ? side : vehicle.status].filter(Boolean);
  const ranked = chase.phase !== 'lobby' && (detail !== 'final' || chase.mode === 'race');
  const number = ranked ? `${rank}. ` : '';
  const score = row.score && detail !== 'final' ? `: ${row.score.total}` : '';
  const aside = about.length > 0 ? escapeMarkdown(` (${about.join(', ')})`) : '';
  return `**${number}${escapeMarkdown(vehicle.name)}${score}**${aside}`;
}

function rowText(game: ChaseView, row: BoardRow, rank: number, detail: Detail): string {
  const parts = row.score?.parts.map(({ label, value }) => `${label} ${value}`).join(', ');
  const damage = row.monitor.filled > 0 && `Damage ${row.monitor.filled}/${row.monitor.boxes}`;
  const lines = {
    full: [parts, ...row.lines, damage, ...crewLines(game, row)],
    final: [row.lines[0], damage, ...crewLines(game, row)],
    short: [parts, ...row.lines.slice(0, 2).map((line) => clip(line, 60)), damage],
    terse: [
      row.score?.parts.map(({ label, value }) => label.charAt(0) + signed(value)).join(' '),
      clip(row.lines[0] ?? '', 40),
    ],
    least: [clip(row.lines[0] ?? '', 40)],
  }[detail];
  return [rowHead(game.chase, row, rank, detail), ...lines.flatMap((line) => (line ? escapeMarkdown(line) : []))].join(
    '\n',
  );
}

/** The ranking is never cut: detail gives way until every vehicle fits. */
export function ranking(game: ChaseView, rows: readonly BoardRow[], room: number, most: 'full' | 'final'): string {
  let text = '';
  for (const detail of [most, 'short', 'terse', 'least'] as const) {
    text = rows.map((row, index) => rowText(game, row, index + 1, detail)).join(roomy(detail) ? '\n\n' : '\n');
    if (text.length <= room) break;
  }
  return text;
}

function orderOfPlay({ edition, chase }: Game): string {
  const slots = edition.turn.lineUp(chase).filter(({ idle }) => !idle);
  const passes: string[][] = [];
  slots.forEach(({ person, pass, score }, index) => {
    if (pass !== slots[index - 1]?.pass) passes.push([]);
    passes.at(-1)?.push(`${escapeMarkdown(clip(person.name, 24))} (${score})`);
  });
  return passes.length === 0
    ? 'Nobody has an action left.'
    : clip(passes.map((pass) => fitLines(pass, 600, ', ')).join('\nthen '), MOST.field);
}

const untouched = memoize((edition: Edition) => newChase(edition, {}, []));

/** "tight terrain, finish 6 turns": the terrain, and whatever else the GM has chosen for the whole chase. */
function setting({ edition, chase }: Game): string {
  const chosen = [...chaseFieldsOf(edition)].flatMap(([key, { get }]) => {
    const shown = key !== FIELD.name && key !== FIELD.terrain && get(chase) !== get(untouched(edition));
    return shown ? `${kebab(key)} ${showValue(get(chase))}` : [];
  });
  const next = chase.nextTerrain ? ` (next turn ${chase.nextTerrain})` : '';
  return [`${chase.terrain} terrain${next}`, ...chosen].join(', ');
}

/** What stands above the ranking. */
function topLines(game: ChaseView, rankedBy: string): string[] {
  const { name, phase, outcome } = game.chase;
  const where = escapeMarkdown(setting(game));
  const first = phase === 'lobby' ? where : `${escapeMarkdown(name)} · ${where}`;
  if (outcome) return [first, `**${clip(escapeMarkdown(`${verdictText(outcome, game.names)}.`), 400)}**`];
  return phase === 'lobby' ? [first] : [first, `Ranked by ${rankedBy}`];
}

function boardEmbed(view: ChaseView): APIEmbed {
  const { edition, chase, viewer } = view;
  const { heading, rows, page } = edition.display.board(chase, viewer);
  const lobby = chase.phase === 'lobby';
  const top = topLines(view, heading).join('\n');
  const body =
    ranking(view, rows, MOST.description - top.length - 2, 'full') ||
    (lobby ? 'Nobody has joined yet.' : 'Nobody is in the chase.');
  return {
    title: lobby ? `Lobby: ${escapeMarkdown(chase.name)}` : `Turn ${chase.turn}`,
    description: clip(`${top}\n\n${body}`, MOST.description),
    fields: chase.phase !== 'acting' || chase.outcome ? [] : [{ name: 'Order of play', value: orderOfPlay(view) }],
    color: COLORS.neutral,
    footer: { text: `${page} · ${rulesetName(edition, chase.rules)}` },
  };
}

/** Next turn and the terrain that it will be in. The button stands out only once it is `due`. */
export function turnControls(view: ChaseView, due: boolean, beside: Button[] = []): Row[] {
  const { edition, chase } = view;
  const ticket = turnTicket(chase);
  const terrains = edition.terrain instanceof z.ZodEnum ? edition.terrain.options.map(String) : [];
  const options = terrains.map((terrain) => ({ label: terrain, value: terrain }));
  const end = chase.outcome ? [button('End', controlId(view, 'end'), 'danger')] : [];
  return [
    ...buttonRow([...end, button('Next turn', controlId(view, 'next', ticket), due ? 'main' : 'plain'), ...beside]),
    ...(chase.outcome ? [] : selectRow('Terrain for the next turn', controlId(view, 'terrain', ticket), options)),
  ];
}

export function lobbyControls(view: ChaseView): Row[] {
  return buttonRow([
    button('Join', controlId(view, 'join'), 'main'),
    rideButton(view),
    button('Add NPC', controlId(view, 'add')),
    button('Begin', controlId(view, 'next', turnTicket(view.chase))),
  ]);
}

/** The lobby or the leaderboard. */
export function boardMessage(view: ChaseView): Message {
  const { chase } = view;
  const rolls = button('Rolls', controlId(view, 'rolls', `${chase.turn}`));
  return {
    embeds: [boardEmbed(view)],
    components: chase.phase === 'lobby' ? lobbyControls(view) : turnControls(view, false, [rolls, rideButton(view)]),
    picture: chase.phase === 'lobby' ? undefined : () => boardPicture(view, view.viewer),
  };
}
