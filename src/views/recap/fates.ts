/** What became of each vehicle and of those aboard. */

import type { Chase, Person, Vehicle } from '../../rules/engine/chase/model.ts';
import { driverOf, isAway, isIn, isUnnamed, vehicleById } from '../../rules/engine/chase/roster.ts';
import type { Board, BoardRow } from '../../rules/engine/edition/board.ts';
import { finalBoard } from '../../rules/engine/play/standings.ts';
import { count, list } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { gapWords } from '../pictures/gaps.ts';
import { escapeMarkdown, shortName } from '../text.ts';
import { FATES } from '../wording/verdict.ts';

/** Beyond this, the NPCs who were hurt are only counted. */
const MOST_NAMED = 3;

/** Where gaps are counted from: the foremost racer or quarry that is not out. Beside a wreck a gap says nothing. */
function frontOf(chase: Chase, { rows }: Board): BoardRow | undefined {
  return rows.find((row) => {
    const vehicle = vehicleById(chase, row.vehicle);
    const counts = chase.mode === 'race' || (vehicle.side === 'fleeing' && vehicle.owner === undefined);
    return counts && (isIn(vehicle) || isAway(vehicle));
  });
}

function fateOf(chase: Chase, board: Board, row: BoardRow): string {
  const vehicle = vehicleById(chase, row.vehicle);
  const named = chase.outcome?.vehicles.includes(vehicle.id) ? chase.outcome.kind : undefined;
  if (named === 'won') return 'won';
  if (named === 'escaped') return FATES.escaped;
  if (!isIn(vehicle)) return FATES[vehicle.status];
  const front = frontOf(chase, board);
  if (front?.behind === undefined || row.behind === undefined) return 'was still running';
  if (row === front) return 'was in front';
  if (!board.bands) return `was ${gapWords(row.behind - front.behind, undefined)}`;
  return row.behind === 0 ? 'was level' : `was at ${gapWords(row.behind, board.bands)} range`;
}

/** ": survived 8 turns", to follow a verdict that does not say by itself how it came about. */
export function howWon({ outcome, finish, vehicles }: Chase): string {
  if (!outcome || outcome.beaten || (outcome.kind !== 'escaped' && outcome.kind !== 'won')) return '';
  const winners = vehicles.filter(({ id }) => outcome.vehicles.includes(id));
  const timed = finish?.unit === 'turns' && outcome.turn >= finish.amount && winners.some(isIn);
  if (timed) return `: ${outcome.kind === 'won' ? 'ahead after' : 'survived'} ${count(finish.amount, 'turn')}`;
  if (outcome.kind === 'won') return winners.some(isIn) ? ': the last one running' : ': first to the finish';
  return winners.some(({ finishedAt }) => finishedAt !== undefined) ? ': reached the finish' : ': lost the pursuit';
}

function isPlayers({ people }: Chase, { id, owner }: Vehicle): boolean {
  return owner === undefined && people.some(({ vehicle, user }) => vehicle === id && user !== undefined);
}

/** A line for each racer and each vehicle of the players', and one for all the rest. Each part is in order of gap. */
export function fateLines(view: ChaseView): string[] {
  const { chase } = view;
  const board = finalBoard(view);
  const lines: string[] = [];
  const others = new Map<string, string[]>();
  for (const row of board.rows) {
    const vehicle = vehicleById(chase, row.vehicle);
    const [name, fate] = [escapeMarkdown(shortName(vehicle.name, 32)), fateOf(chase, board, row)];
    const races = chase.mode === 'race' && vehicle.owner === undefined;
    if (races || isPlayers(chase, vehicle)) {
      const driver = driverOf(chase, vehicle);
      const by =
        isUnnamed(driver, vehicle) || driver.autopilot ? '' : ` (${escapeMarkdown(shortName(driver.name, 16))})`;
      const { filled, boxes } = row.monitor;
      const damage = filled > 0 && filled < boxes ? `, damage ${filled}/${boxes}` : '';
      lines.push(`**${races ? `${lines.length + 1}. ` : ''}${name}**${by} ${fate}${damage}.`);
    } else others.set(fate, [...(others.get(fate) ?? []), name]);
  }
  const rest = [...others].map(
    ([fate, who]) => `${list(who)} ${who.length > 1 ? fate.replace(/^was/, 'were') : fate}.`,
  );
  return rest.length > 0 ? [...lines, rest.join(' ')] : lines;
}

/** Everyone with a wound: first the players' characters, as in "Bob (Physical 3/10)", and then the rest. */
export function casualties({ edition, chase, names }: ChaseView): string[] {
  const hurt = chase.people.filter(({ track }) => Number(track.physical) > 0 || Number(track.stun) > 0);
  const nameOf = ({ id, vehicle }: Person): string => names.occupant(id, vehicle);
  const players = hurt.filter(({ user }) => user !== undefined);
  const others = hurt.filter((person) => !players.includes(person));
  return [
    ...players.map((person) => `${nameOf(person)} (${edition.display.condition(person, 'wounds')})`),
    ...(others.length > MOST_NAMED ? [`${others.length} NPCs`] : others.map(nameOf)),
  ].map(escapeMarkdown);
}
