import { MONITOR_BOXES } from '../../classic/combat/monitor.ts';
import { RANGE_BANDS } from '../../classic/combat/ranges.ts';
import { boardLeader, showGap } from '../../classic/driving/gaps.ts';
import { byPlace } from '../../classic/driving/road.ts';
import { driverOf, findVehicle, isIn } from '../../engine/chase/roster.ts';
import type { Board, BoardRow } from '../../engine/edition/board.ts';
import { refused } from '../../refusal.ts';
import { capital, count, list } from '../../words.ts';
import { DECLARED_NAMES, KMH_PER_METER, RAM_GAP_METERS, RANGES, TURN_PAGE } from '../data/tables.ts';
import { speedOf } from '../driver.ts';
import { declaredAs } from '../driving/declare.ts';
import { escapeTests } from '../driving/escape.ts';
import { gapOf, isPursuer, opponentsInSight, rivalOf } from '../driving/gaps.ts';
import { attackAllowance } from '../driving/movement.ts';
import { metersCovered } from '../driving/route.ts';
import type { Chase, Vehicle } from '../schema.ts';

/** The word for a gap. We take the bands of an assault rifle. */
export function gapName(meters: number): string {
  if (meters <= RAM_GAP_METERS) return 'contact';
  return RANGE_BANDS[RANGES['assault rifle'].findIndex((limit) => meters <= limit)]?.name ?? 'distant';
}

function showSpeed(metersPerTurn: number): string {
  return `${metersPerTurn} m/turn (${Math.round(metersPerTurn * KMH_PER_METER)} km/h)`;
}

function bidLine(chase: Chase, vehicle: Vehicle, brief = false): string | false {
  const { bid } = vehicle.track;
  if (!bid) return chase.phase === 'acting' && 'No Position Test until next turn';
  const intent = DECLARED_NAMES[declaredAs(chase, vehicle, bid)];
  if (bid.successes === undefined) return intent;
  const allowed = attackAllowance(vehicle);
  const attacks = allowed > 0 ? `max ${count(allowed, 'attack')} each` : 'no attacks';
  return `${intent}: ${brief ? attacks : `${count(bid.successes, 'success', 'successes')} · ${attacks}`}`;
}

/** A pursuer's row names no more quarries than this, the nearest first. */
const MOST_GAPS = 3;

/** Its place behind the leader or, for a pursuer that is not after the leader alone, its gap to each quarry. */
function placeLines(chase: Chase, vehicle: Vehicle, leader: Vehicle | undefined, behind: number): string[] {
  if (vehicle.status === 'escaped') return ['Got away'];
  const leadsTheRest = behind === 0 && leader?.status === 'escaped' && vehicle.side === 'fleeing';
  // Gaps are measured from a wrecked quarry too, and its pursuers may have driven past it.
  const passed = chase.vehicles.some((other) => isIn(other) && other.track.position > vehicle.track.position);
  if (vehicle === leader && !isIn(vehicle) && passed) return ['At 0 m'];
  if (vehicle === leader || leadsTheRest) return ['In front'];
  const own = isIn(vehicle) && isPursuer(chase, vehicle) ? rivalOf(chase, vehicle) : undefined;
  const quarries = own ? opponentsInSight(chase, vehicle).filter((one) => one === own || one.owner === undefined) : [];
  if (quarries.every((one) => one === leader)) return [`${capital(showGap(behind))} · ${gapName(Math.abs(behind))}`];
  const gaps = quarries
    .slice(0, MOST_GAPS)
    .map((one) => `${gapOf(vehicle, one)} m from ${one.name} · ${gapName(gapOf(vehicle, one))}`);
  return own && own.id === vehicle.track.quarry ? [...gaps, `Follows ${own.name}`] : gaps;
}

/** With several fleers, the one in front need not be the one that has covered most. */
function finishLine({ finish, mode }: Chase, vehicle: Vehicle): string | false {
  const counts = finish?.unit === 'meters' && mode === 'chase' && vehicle.side === 'fleeing';
  return counts && `${Math.max(0, finish.amount - metersCovered(vehicle))} m to the line`;
}

/** What is out of the ordinary. */
function newsLines(chase: Chase, vehicle: Vehicle): string[] {
  const { stopped, lost, outOfSight } = vehicle.track;
  const missing = lost.flatMap((id) => findVehicle(chase, id)?.name ?? []);
  const mayEscape =
    chase.phase === 'acting' && !refused(escapeTests(chase, { person: driverOf(chase, vehicle), vehicle }));
  return [
    stopped && 'Crashed: stopped for this turn',
    vehicle.terrain !== chase.terrain && `In ${vehicle.terrain} terrain`,
    outOfSight && 'Out of sight',
    mayEscape && 'Escape Test as the turn ends',
    missing.length > 0 && `Has lost ${list(missing)}`,
  ].filter((line) => typeof line === 'string');
}

function linesOf(chase: Chase, vehicle: Vehicle, place: string[]): Pick<BoardRow, 'lines' | 'brief'> {
  if (!isIn(vehicle)) return { lines: place, brief: place };
  const bid = bidLine(chase, vehicle);
  const speed = !vehicle.track.stopped && showSpeed(speedOf(vehicle));
  const news = newsLines(chase, vehicle);
  return {
    lines: [...place, finishLine(chase, vehicle), bid, speed, ...news].filter((line) => typeof line === 'string'),
    brief: [...place, bidLine(chase, vehicle, true), ...news].filter((line) => typeof line === 'string'),
  };
}

/** Declarations reach the vehicles only once they are revealed, so every viewer sees the same board. */
export function board(chase: Chase): Board {
  const leader = boardLeader(chase);
  const ranked = chase.vehicles.toSorted((a, b) =>
    chase.mode === 'race'
      ? byPlace(a, b)
      : Number(b === leader) - Number(a === leader) ||
        byPlace(a, b) ||
        Number(isPursuer(chase, a)) - Number(isPursuer(chase, b)),
  );
  const rows = ranked.map((vehicle): BoardRow => {
    const behind = (leader?.track.position ?? 0) - vehicle.track.position;
    const place = placeLines(chase, vehicle, leader, behind);
    return {
      vehicle: vehicle.id,
      ...linesOf(chase, vehicle, place),
      behind,
      speed: `${speedOf(vehicle)} m/turn`,
      monitor: { filled: vehicle.damage, boxes: MONITOR_BOXES },
    };
  });
  return { heading: 'Position', rows, page: TURN_PAGE };
}
