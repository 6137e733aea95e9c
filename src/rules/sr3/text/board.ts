import { MONITOR_BOXES } from '../../classic/combat/monitor.ts';
import { boardLeader, showGap } from '../../classic/driving/gaps.ts';
import { byPlace } from '../../classic/driving/road.ts';
import type { Part } from '../../dice/check.ts';
import type { Viewer } from '../../engine/chase/events.ts';
import { driverOf, isAutomatic, isIn, vehicleById } from '../../engine/chase/roster.ts';
import type { Board, BoardRow } from '../../engine/edition/board.ts';
import { list, signed } from '../../words.ts';
import { MANEUVERS, SCORE_PAGE } from '../data/tables.ts';
import { isBelowStallSpeed, isOffRoad, isOnFoot, isOverspeed } from '../driver.ts';
import { hiddenFrom, lostBy, quarryOf } from '../driving/contact.ts';
import { bestOpponent, leadPart, maneuverScore, relocateTrailing } from '../driving/maneuver.ts';
import type { Chase, Vehicle } from '../schema.ts';

/** How fast a hider goes and where it is stay between the GM, its own side and those who have found it. */
function canLocate(chase: Chase, viewer: Viewer, vehicle: Vehicle): boolean {
  const seekers = hiddenFrom(chase, vehicle).map(({ id }) => id);
  if (viewer.gm || seekers.length === 0) return true;
  return chase.people.some(({ user, vehicle: own }) => user && user === viewer.user && !seekers.includes(own));
}

/** A hider's Speed and Driver Points are given as one, so that neither can be worked out from the total. */
function scoreParts(vehicle: Vehicle, located: boolean): Part[] {
  const { score } = vehicle.track;
  if (!score) return [];
  if (isOnFoot(vehicle)) return [{ label: 'Quickness', value: score.driver }];
  const apart = [
    { label: 'Speed', value: score.speed },
    { label: 'Driver', value: score.driver },
  ];
  return [
    { label: 'Vehicle', value: score.vehicle },
    { label: 'Terrain', value: score.terrain },
    ...(located ? apart : [{ label: 'Hidden', value: score.speed + score.driver }]),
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

/** What anyone may know of a vehicle, hidden or not. */
function openLines(chase: Chase, vehicle: Vehicle): (string | false | undefined)[] {
  const { escapeBonus, score } = vehicle.track;
  return [
    score && !isOnFoot(vehicle) && modifierLine(chase, vehicle),
    !score && chase.phase === 'acting' && 'No score until next turn',
    vehicle.terrain !== chase.terrain && `In ${vehicle.terrain} terrain`,
    escapeBonus > 0 && `Escape Bonus ${escapeBonus}`,
  ];
}

/** What only those who can locate it may know. */
function closeLines(chase: Chase, vehicle: Vehicle): (string | false)[] {
  const { positioning, openings, autonavOn, locks, jamming = 0, position } = vehicle.track;
  const lost = lostBy(chase, vehicle).map(({ name }) => name);
  const driver = driverOf(chase, vehicle);
  const toGo = chase.finish?.unit === 'meters' ? chase.finish.amount - position : undefined;
  const runsForLine = chase.mode === 'race' || vehicle.side === 'fleeing';
  return [
    toGo !== undefined && runsForLine && `${toGo} m to the finish`,
    driver.autopilot && isAutomatic(driver) && `Standing order: ${driver.stance}`,
    isOffRoad(vehicle) && 'Off-road',
    isBelowStallSpeed(vehicle) && `Below stall speed (${vehicle.stats.stallSpeed})`,
    positioning > 0 && `Driver Points +${positioning} next turn`,
    openings.length > 0 && 'Has a ram opening',
    autonavOn === true && 'Autonav on',
    locks.length > 0 && `Sensor lock on ${list(locks.map((target) => vehicleById(chase, target).name))}`,
    jamming > 0 && `Sensors jammed +${jamming}`,
    lost.length > 0 && `Lost contact with ${list(lost)}`,
  ];
}

function rank(vehicle: Vehicle): number {
  return (isIn(vehicle) ? maneuverScore(vehicle) : undefined) ?? Number.MIN_SAFE_INTEGER;
}

/**
 * A hidden quarry holds its pursuers back at gap 0, so even the gaps between them would show where it is. They are
 * left out unless there is another quarry in sight.
 */
function isSearching(chase: Chase, located: readonly Vehicle[], vehicle: Vehicle): boolean {
  const lost = lostBy(chase, vehicle).some((hider) => !located.includes(hider));
  return isIn(vehicle) && lost && !quarryOf(chase, vehicle).some((quarry) => located.includes(quarry));
}

export function board(chase: Chase, viewer: Viewer): Board {
  const located = chase.vehicles.filter((vehicle) => canLocate(chase, viewer, vehicle));
  const inSight = located.filter((vehicle) => !isSearching(chase, located, vehicle));
  // With all who are still running hidden or searching, a wreck has nobody to be measured from.
  const placed = inSight.some(isIn) || !chase.vehicles.some(isIn) ? inSight : [];
  const leader = boardLeader(chase, placed);
  const gap = ({ track }: Vehicle): number => (leader?.track.position ?? 0) - track.position;
  const front = located.length === chase.vehicles.length ? 'in front' : 'first in sight';

  function motionLine(vehicle: Vehicle): string {
    if (!located.includes(vehicle)) return 'hidden';
    const overspeed = isIn(vehicle) && isOverspeed(vehicle) ? ' (overspeed)' : '';
    const place = vehicle === leader ? front : showGap(gap(vehicle));
    const unplaced = isIn(vehicle) ? 'searching' : 'left behind';
    return `${vehicle.track.speed} m/turn${overspeed} · ${placed.includes(vehicle) ? place : unplaced}`;
  }

  const race = chase.mode === 'race';
  const ranked = chase.vehicles.toSorted((a, b) => (race ? byPlace(a, b) : rank(b) - rank(a)));
  const rows = ranked.map((vehicle): BoardRow => {
    const known = located.includes(vehicle);
    const total = isIn(vehicle) ? maneuverScore(vehicle) : undefined;
    const lines = isIn(vehicle) ? [...openLines(chase, vehicle), ...(known ? closeLines(chase, vehicle) : [])] : [];
    return {
      vehicle: vehicle.id,
      score: total === undefined ? undefined : { total, parts: scoreParts(vehicle, known) },
      lines: [motionLine(vehicle), ...lines.filter((line) => typeof line === 'string')],
      behind: placed.includes(vehicle) ? gap(vehicle) : undefined,
      speed: known ? `${vehicle.track.speed} m/turn` : undefined,
      monitor: { filled: vehicle.damage, boxes: MONITOR_BOXES },
    };
  });
  return { heading: race ? 'Position, with Maneuver Score' : 'Maneuver Score', rows, page: SCORE_PAGE };
}
