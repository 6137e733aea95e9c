import { MONITOR_BOXES } from '../../classic/combat/monitor.ts';
import { boardLeader, showGap } from '../../classic/driving/gaps.ts';
import { byPlace, gapBetween } from '../../classic/driving/road.ts';
import { driverOf, findVehicle, isIn } from '../../engine/chase/roster.ts';
import type { Board, BoardRow } from '../../engine/edition/board.ts';
import { refused } from '../../refusal.ts';
import { capital, count, list } from '../../words.ts';
import { speedOf } from '../driver.ts';
import { showBid } from '../driving/declare.ts';
import { escapeTests } from '../driving/escape.ts';
import { attackAllowance, gapName, rivalOf } from '../driving/route.ts';
import type { Chase, Vehicle } from '../schema.ts';

export const KMH_PER_METER = 1.2;

function showSpeed(metersPerTurn: number): string {
  return `${metersPerTurn} m/turn (${Math.round(metersPerTurn * KMH_PER_METER)} km/h)`;
}

function bidLine(chase: Chase, vehicle: Vehicle): string | false {
  const { bid } = vehicle.track;
  if (!bid) return chase.phase === 'acting' && 'No Position Test until next turn';
  const intent = showBid(chase, vehicle, bid);
  if (bid.successes === undefined) return intent;
  return `${intent}: ${count(bid.successes, 'success', 'successes')} · ${count(attackAllowance(vehicle), 'attack')}`;
}

function standingLines(chase: Chase, vehicle: Vehicle, leader: Vehicle | undefined): string[] {
  const { stopped, lost } = vehicle.track;
  const quarry = chase.mode === 'chase' && vehicle.side === 'pursuing' ? rivalOf(chase, vehicle) : undefined;
  const missing = lost.flatMap((id) => findVehicle(chase, id)?.name ?? []);
  const mayEscape =
    chase.phase === 'acting' && !refused(escapeTests(chase, { vehicle, person: driverOf(chase, vehicle) }));
  return [
    quarry && quarry !== leader && `${gapBetween(vehicle, quarry)} m from ${quarry.name}`,
    bidLine(chase, vehicle),
    stopped ? 'Crashed: stopped for this turn' : showSpeed(speedOf(vehicle)),
    vehicle.terrain !== chase.terrain && `In ${vehicle.terrain} terrain`,
    mayEscape && 'Escape Test as the turn ends',
    missing.length > 0 && `Has lost ${list(missing)}`,
  ].filter((line) => typeof line === 'string');
}

/** Declarations reach the vehicles only once they are revealed, so every viewer sees the same board. */
export function board(chase: Chase): Board {
  const leader = boardLeader(chase);
  const ranked = chase.vehicles.toSorted((a, b) => Number(b === leader) - Number(a === leader) || byPlace(a, b));
  const rows = (chase.mode === 'race' ? ranked.sort(byPlace) : ranked).map((vehicle): BoardRow => {
    const behind = (leader?.track.position ?? 0) - vehicle.track.position;
    const place = vehicle === leader ? 'In front' : `${capital(showGap(behind))} · ${gapName(Math.abs(behind))}`;
    return {
      vehicle: vehicle.id,
      lines: isIn(vehicle) ? [place, ...standingLines(chase, vehicle, leader)] : [place],
      behind,
      speed: `${speedOf(vehicle)} m/turn`,
      monitor: { filled: vehicle.damage, boxes: MONITOR_BOXES },
    };
  });
  return { heading: 'Position', rows, page: 'SR2 pp. 105-107' };
}
