import { MONITOR_BOXES } from '../../classic/combat/monitor.ts';
import { boardLeader, showGap } from '../../classic/driving/gaps.ts';
import { byPlace } from '../../classic/driving/road.ts';
import type { Part } from '../../dice/check.ts';
import type { Viewer } from '../../engine/chase/events.ts';
import { driverOf, isAutomatic, isIn, opponentsOf, seatOf, vehicleById } from '../../engine/chase/roster.ts';
import type { Board, BoardRow } from '../../engine/edition/board.ts';
import { list, signed } from '../../words.ts';
import { MANEUVERS, SCORE_PAGE } from '../data/tables.ts';
import { isBelowStallSpeed, isOffRoad, isOnFoot, isOverspeed } from '../driver.ts';
import { hiddenFrom } from '../driving/hide.ts';
import { bestOpponent, leadPart, maneuverScore, relocateTrailing } from '../driving/maneuver.ts';
import { hasContact } from '../driving/route.ts';
import type { Chase, Vehicle } from '../schema.ts';

/** Where a hider is stays between the GM, its own side and those who have found it. */
function canLocate(chase: Chase, viewer: Viewer, vehicle: Vehicle): boolean {
  if (viewer.gm || !isIn(vehicle) || opponentsOf(chase, vehicle).every((seeker) => hasContact(seeker, vehicle)))
    return true;
  const own = viewer.user === undefined ? [] : chase.people.filter(({ user }) => user === viewer.user);
  return own.some((person) => hasContact(seatOf(chase, person).vehicle, vehicle));
}

function scoreParts(vehicle: Vehicle): Part[] {
  const { score } = vehicle.track;
  if (!score) return [];
  if (isOnFoot(vehicle)) return [{ label: 'Quickness', value: score.driver }];
  return [
    { label: 'Vehicle', value: score.vehicle },
    { label: 'Terrain', value: score.terrain },
    { label: 'Speed', value: score.speed },
    { label: 'Driver', value: score.driver },
  ];
}

/** The modifier against the best opponent: "TN +2 (+3 to hide)". */
function modifierLine(chase: Chase, vehicle: Vehicle): string {
  const rival = bestOpponent(chase, vehicle);
  const usual = leadPart(chase, vehicle, rival, MANEUVERS.speed.trailing).value;
  if (usual === 0) return 'TN ±0';
  const [action, trailing] =
    vehicle.side === 'fleeing' ? ['hide', MANEUVERS.hide.trailing] : ['relocate', relocateTrailing(chase)];
  const special = leadPart(chase, vehicle, rival, trailing).value;
  const exception = special === usual || chase.mode === 'race' ? '' : ` (${signed(special)} to ${action})`;
  return `TN ${signed(usual)}${exception}`;
}

function standingLines(chase: Chase, vehicle: Vehicle, located: boolean): string[] {
  const { escapeBonus, positioning, openings, autonavOn, score, locks, jamming = 0, position } = vehicle.track;
  const lost = hiddenFrom(chase, vehicle).map(({ name }) => name);
  const driver = driverOf(chase, vehicle);
  const toGo = chase.finish?.unit === 'meters' ? chase.finish.amount - position : undefined;
  const runsForLine = chase.mode === 'race' || (vehicle.side === 'fleeing' && located);
  return [
    score && !isOnFoot(vehicle) && modifierLine(chase, vehicle),
    !score && chase.phase === 'acting' && 'No score until next turn',
    vehicle.terrain !== chase.terrain && `In ${vehicle.terrain} terrain`,
    toGo !== undefined && runsForLine && `${toGo} m to the finish`,
    driver.autopilot && isAutomatic(driver) && `Standing order: ${driver.stance}`,
    isOffRoad(vehicle) && 'Off-road',
    isBelowStallSpeed(vehicle) && `Below stall speed (${vehicle.stats.stallSpeed})`,
    escapeBonus > 0 && `Escape Bonus ${escapeBonus}`,
    positioning > 0 && `Driver Points +${positioning} next turn`,
    openings.length > 0 && 'Has a ram opening',
    autonavOn && 'Autonav on',
    locks.length > 0 && `Sensor lock on ${list(locks.map((target) => vehicleById(chase, target).name))}`,
    jamming > 0 && `Sensors jammed +${jamming}`,
    lost.length > 0 && `Lost contact with ${list(lost)}`,
  ].filter((line) => typeof line === 'string');
}

function rank(vehicle: Vehicle): number {
  return (isIn(vehicle) ? maneuverScore(vehicle) : undefined) ?? Number.MIN_SAFE_INTEGER;
}

export function board(chase: Chase, viewer: Viewer): Board {
  const located = chase.vehicles.filter((vehicle) => canLocate(chase, viewer, vehicle));
  const leader = boardLeader(chase, located);
  const race = chase.mode === 'race';
  const front = located.length === chase.vehicles.length ? 'in front' : 'first in sight';
  const ranked = chase.vehicles.toSorted((a, b) => (race ? byPlace(a, b) : rank(b) - rank(a)));
  const rows = ranked.map((vehicle): BoardRow => {
    const total = isIn(vehicle) ? maneuverScore(vehicle) : undefined;
    const behind = located.includes(vehicle) ? (leader?.track.position ?? 0) - vehicle.track.position : undefined;
    const speed = `${vehicle.track.speed} m/turn`;
    const inSight = vehicle === leader ? front : showGap(behind ?? 0);
    const overspeed = isIn(vehicle) && isOverspeed(vehicle) ? ' (overspeed)' : '';
    const motion = `${speed}${overspeed} · ${behind === undefined ? 'hidden' : inSight}`;
    return {
      vehicle: vehicle.id,
      score: total === undefined ? undefined : { total, parts: scoreParts(vehicle) },
      lines: isIn(vehicle) ? [motion, ...standingLines(chase, vehicle, behind !== undefined)] : [motion],
      behind,
      speed,
      monitor: { filled: vehicle.damage, boxes: MONITOR_BOXES },
    };
  });
  return { heading: race ? 'Position, with Maneuver Score' : 'Maneuver Score', rows, page: SCORE_PAGE };
}
