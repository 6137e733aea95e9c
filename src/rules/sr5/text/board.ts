import { seesNumbersOf, type Viewer } from '../../engine/chase/events.ts';
import { driverOf, isIn } from '../../engine/chase/roster.ts';
import type { Board, BoardRow } from '../../engine/edition/board.ts';
import { capital, count, list } from '../../words.ts';
import { monitorOf } from '../combat/wounds.ts';
import { DICE, EXTREME, LOST, MEDIUM, PAGES, RANGES } from '../data/tables.ts';
import {
  accelLeft,
  byRacePlace,
  environmentOf,
  frontRunner,
  groupOf,
  type Link,
  leaderOf,
  linkBetween,
  linkRange,
  linksFrom,
  pursues,
  rangeName,
} from '../driving/links.ts';
import { boxesOf, handlingLost, isOffRoad, isOnFoot, ratesOf, ratingsOf, speedOf } from '../driving/vehicle.ts';
import type { Chase, Vehicle } from '../schema.ts';

const CONTROL_LINES = {
  controlled: undefined,
  uncontrolled: `Uncontrolled: ${DICE.uncontrolled} dice for all aboard`,
  autopilot: 'On autopilot',
  runaway: 'Runaway: no defense',
};

/** A board has room for this many ranges of one pursuer. */
const MOST_LINKS = 2;

/** Its links or, once its quarry is caught, the ranges at which that happened. */
function linksShown(chase: Chase, pursuer: Vehicle): Link[] {
  const live = linksFrom(chase, pursuer);
  if (live.length > 0) return live;
  return chase.vehicles
    .filter((quarry) => quarry.status !== 'escaped' && pursues(chase, pursuer, quarry))
    .map((quarry) => ({ pursuer, quarry, range: linkRange(chase, pursuer, quarry) }))
    .filter(({ range }) => range < LOST);
}

function rangeLines(chase: Chase, vehicle: Vehicle): string[] {
  const links = linksShown(chase, vehicle).filter(({ quarry }) => leaderOf(chase, quarry) === quarry);
  if (links.length === 0) {
    if (chase.mode === 'race' || vehicle.side === 'fleeing') return ['In front'];
    const { startingRange = MEDIUM } = vehicle.track;
    return [chase.phase === 'lobby' ? `Starts at ${rangeName(startingRange)} range` : 'No quarry in sight'];
  }
  const escorts = ({ quarry }: Link): number => Number(quarry.owner !== undefined);
  return links
    .sort((a, b) => escorts(a) - escorts(b))
    .slice(0, MOST_LINKS)
    .map(({ quarry, range }) => `${rangeName(range)} range to ${quarry.name}`);
}

function ratingLine(chase: Chase, vehicle: Vehicle): string {
  const { handling, speed, accel } = ratingsOf(chase, vehicle);
  const steering = `Handling ${handling - handlingLost(chase, vehicle)}`;
  if (chase.mode !== 'tactical') {
    if (isOnFoot(vehicle)) return 'On foot: no chase actions';
    const left = accelLeft(chase, vehicle);
    return `${steering} · Speed ${speed} · Accel ${left === accel ? accel : `${left}/${accel}`}`;
  }
  const { walk, run } = ratesOf(chase, vehicle);
  return `${isOnFoot(vehicle) ? 'On foot' : steering} · walk ${walk} · run ${run}`;
}

function stateLines(chase: Chase, vehicle: Vehicle): string[] {
  const { control, flatTires, evading, locks } = vehicle.track;
  const [leader, ...members] = chase.mode === 'tactical' ? [] : groupOf(chase, vehicle);
  const locked = chase.vehicles.filter((other) => isIn(other) && other.id in locks);
  return [
    members.length > 0 && (leader === vehicle ? `Leads a group of ${members.length + 1}` : `Follows ${leader?.name}`),
    CONTROL_LINES[control],
    vehicle.terrain !== chase.terrain && `${capital(vehicle.terrain)} terrain`,
    isOffRoad(chase, vehicle) && 'Off-road',
    flatTires > 0 && `${count(flatTires, 'flat tire')}: ${DICE.flatTire * flatTires} dice`,
    evading && 'Evading this turn',
    locked.length > 0 && `Locked on ${list(locked.map(({ name }) => name))}`,
  ].filter((line) => typeof line === 'string');
}

function monitor(chase: Chase, vehicle: Vehicle): BoardRow['monitor'] {
  if (!isOnFoot(vehicle)) return { filled: vehicle.damage, boxes: boxesOf(vehicle) };
  const person = driverOf(chase, vehicle);
  const boxes = monitorOf(person, 'physical');
  return { filled: Math.min(boxes, person.track.physical), boxes };
}

/** Those whom the gaps are measured from, whatever has become of them. An escort counts only if it is alone. */
function quarriesOf({ vehicles }: Chase): Vehicle[] {
  const fleeing = vehicles.filter(({ side }) => side === 'fleeing');
  const principals = fleeing.filter(({ owner }) => owner === undefined);
  return principals.length > 0 ? principals : fleeing;
}

/** Its range from the lead, or nothing if it is in the lead. Once it is out, the range stays as it was left. */
function rangeFromLead(chase: Chase, vehicle: Vehicle): number | undefined {
  if (chase.mode === 'race') {
    const front = frontRunner(chase) ?? chase.vehicles.toSorted(byRacePlace)[0] ?? vehicle;
    const leads = groupOf(chase, front).includes(vehicle) || byRacePlace(vehicle, front) < 0;
    return leads ? undefined : linkRange(chase, vehicle, front);
  }
  if (vehicle.side === 'fleeing') return undefined;
  const quarries = quarriesOf(chase);
  const live = quarries.filter((quarry) => linkBetween(chase, vehicle, quarry));
  const ranges = (live.length > 0 ? live : quarries).map((quarry) => linkRange(chase, vehicle, quarry));
  return ranges.length > 0 ? Math.min(EXTREME, ...ranges) : (vehicle.track.startingRange ?? MEDIUM);
}

function gapWords(chase: Chase, { track }: Vehicle, behind: number): string {
  if (behind !== 0) return `${Math.abs(behind)} m ${behind > 0 ? 'behind' : 'ahead'}`;
  return chase.vehicles.some((other) => isIn(other) && other.track.position > track.position) ? 'at 0 m' : 'in front';
}

function placeOf(chase: Chase, vehicle: Vehicle): Pick<BoardRow, 'speed' | 'lines'> & { behind: number } {
  if (chase.mode !== 'tactical') {
    const range = rangeFromLead(chase, vehicle);
    return { behind: range === undefined ? 0 : range + 1, lines: isIn(vehicle) ? rangeLines(chase, vehicle) : [] };
  }
  const quarries = quarriesOf(chase);
  const lead = Math.max(...(quarries.length > 0 ? quarries : chase.vehicles).map(({ track }) => track.position));
  const behind = lead - vehicle.track.position;
  const speed = `${speedOf(chase, vehicle)} m/turn`;
  return { behind, speed, lines: [`${gapWords(chase, vehicle, behind)} · ${speed}`] };
}

/** With one quarry, a range need not say whom it is to. */
function briefPlace(chase: Chase, { lines }: Pick<BoardRow, 'lines'>): string[] {
  const quarries = quarriesOf(chase);
  const [only] = chase.mode === 'chase' && quarries.length === 1 ? quarries : [];
  const short = lines.map((line) => (only ? line.replace(` to ${only.name}`, '') : line));
  return short.slice(0, Math.max(1, quarries.length));
}

function environmentLine(chase: Chase): string {
  const now = environmentOf(chase);
  return `${capital(now)} environment${now === chase.scene.environment ? '' : ' until this turn ends'}`;
}

export function board(chase: Chase, viewer: Viewer): Board {
  const tactical = chase.mode === 'tactical';
  const ranked = chase.vehicles.map((vehicle) => {
    const place = placeOf(chase, vehicle);
    const known = seesNumbersOf(viewer, driverOf(chase, vehicle));
    const ratings = known && isIn(vehicle) ? [ratingLine(chase, vehicle)] : [];
    const state = isIn(vehicle) ? stateLines(chase, vehicle) : [];
    const row: BoardRow = {
      ...place,
      vehicle: vehicle.id,
      lines: [...place.lines, ...ratings, ...state],
      brief: [...briefPlace(chase, place), ...state],
      monitor: monitor(chase, vehicle),
    };
    const rank = tactical || isIn(vehicle) ? place.behind : Number.MAX_SAFE_INTEGER;
    return { row, rank: vehicle.status === 'escaped' ? Number.MIN_SAFE_INTEGER : rank };
  });
  return {
    heading: tactical ? 'Position' : 'Range',
    about: tactical ? undefined : environmentLine(chase),
    rows: ranked.sort((a, b) => a.rank - b.rank).map(({ row }) => row),
    bands: tactical ? undefined : ['Lead', ...RANGES.map(capital)],
    page: tactical ? PAGES.tactical : PAGES.chase,
  };
}
