import { MONITOR_BOXES } from '../../classic/combat/monitor.ts';
import { boardLeader, showGap } from '../../classic/driving/gaps.ts';
import { byPlace } from '../../classic/driving/road.ts';
import type { Part } from '../../dice/check.ts';
import { audienceBut } from '../../engine/chase/audience.ts';
import { mayKnow, type Viewer } from '../../engine/chase/events.ts';
import { driverOf, isAutomatic, isIn, vehicleById } from '../../engine/chase/roster.ts';
import type { Board, BoardRow } from '../../engine/edition/board.ts';
import { list, signed } from '../../words.ts';
import { MANEUVERS, SCORE_PAGE } from '../data/tables.ts';
import { isBelowStallSpeed, isOffRoad, isOnFoot, isOverspeed } from '../driver.ts';
import { hiddenFrom, lostBy, quarryOf } from '../driving/contact.ts';
import { bestOpponent, leadPart, maneuverScore, relocateTrailing } from '../driving/maneuver.ts';
import type { Chase, Vehicle } from '../schema.ts';

/** How fast a hider goes and where it is are as secret as its rolls. */
function canLocate(chase: Chase, viewer: Viewer, vehicle: Vehicle): boolean {
  return mayKnow(viewer, audienceBut(chase, hiddenFrom(chase, vehicle)));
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

function leadModifier(chase: Chase, vehicle: Vehicle, trailing: number = MANEUVERS.speed.trailing): number {
  return leadPart(chase, vehicle, bestOpponent(chase, vehicle), trailing).value;
}

/** The modifier against the best opponent: "TN +2". */
function earnedBy(chase: Chase, vehicle: Vehicle): string | undefined {
  if (!vehicle.track.score || isOnFoot(vehicle)) return undefined;
  const usual = leadModifier(chase, vehicle);
  return `TN ${usual === 0 ? '±0' : signed(usual)}`;
}

/** The same with its exception: "TN +2 (+3 to hide)". */
function modifierLine(chase: Chase, vehicle: Vehicle): string | undefined {
  const earned = earnedBy(chase, vehicle);
  if (!earned || chase.mode === 'race') return earned;
  const [action, trailing] =
    vehicle.side === 'fleeing' ? ['hide', MANEUVERS.hide.trailing] : ['relocate', relocateTrailing(chase)];
  const [usual, special] = [leadModifier(chase, vehicle), leadModifier(chase, vehicle, trailing)];
  return usual === 0 || special === usual ? earned : `${earned} (${signed(special)} to ${action})`;
}

/** What is out of the ordinary. Most of it is only for those who can locate the vehicle. */
function newsLines(chase: Chase, vehicle: Vehicle, located: boolean): string[] {
  const { escapeBonus, score, openings, locks, jamming = 0 } = vehicle.track;
  const lost = lostBy(chase, vehicle).map(({ name }) => name);
  const open = [
    !score && chase.phase === 'acting' && 'No score until next turn',
    vehicle.terrain !== chase.terrain && `In ${vehicle.terrain} terrain`,
    escapeBonus > 0 && `Harder to find (Escape Bonus ${escapeBonus})`,
  ];
  const close = [
    isOverspeed(vehicle) && 'Overspeed',
    isOffRoad(vehicle) && 'Off-road',
    isBelowStallSpeed(vehicle) && `Below stall speed (${vehicle.stats.stallSpeed})`,
    openings.length > 0 && 'Has a ram opening',
    locks.length > 0 && `Sensor lock on ${list(locks.map((target) => vehicleById(chase, target).name))}`,
    jamming > 0 && `Jammed: sensors see worse by ${jamming}`,
    lost.length > 0 && `Lost contact with ${list(lost)}`,
  ];
  return [...open, ...(located ? close : [])].filter((line) => typeof line === 'string');
}

/** What those who can locate it are told when they ask. */
function routineLines(chase: Chase, vehicle: Vehicle): (string | false)[] {
  const { positioning, autonavOn, position } = vehicle.track;
  const driver = driverOf(chase, vehicle);
  const toGo = chase.finish?.unit === 'meters' ? chase.finish.amount - position : undefined;
  const runsForLine = chase.mode === 'race' || vehicle.side === 'fleeing';
  return [
    toGo !== undefined && runsForLine && `${toGo} m to the finish`,
    driver.autopilot && isAutomatic(driver) && `Standing order: ${driver.stance}`,
    positioning > 0 && `Driver Points +${positioning} next turn`,
    autonavOn === true && 'Autonav on',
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

  function placeOf(vehicle: Vehicle): string {
    if (!placed.includes(vehicle)) return isIn(vehicle) ? 'searching' : 'left behind';
    if (vehicle !== leader) return showGap(gap(vehicle));
    // Gaps are measured from a wrecked quarry too, and its pursuers may have driven past it.
    return placed.some((other) => isIn(other) && gap(other) < 0) && !isIn(vehicle) ? 'at 0 m' : front;
  }

  function motionOf(vehicle: Vehicle): string[] {
    if (!located.includes(vehicle)) return ['hidden'];
    return [placeOf(vehicle), `${vehicle.track.speed} m/turn`];
  }

  const race = chase.mode === 'race';
  const ranked = chase.vehicles.toSorted((a, b) => (race ? byPlace(a, b) : rank(b) - rank(a)));
  const rows = ranked.map((vehicle): BoardRow => {
    const known = located.includes(vehicle);
    const total = isIn(vehicle) ? maneuverScore(vehicle) : undefined;
    const news = isIn(vehicle) ? newsLines(chase, vehicle, known) : [];
    const routine = isIn(vehicle) ? [modifierLine(chase, vehicle), ...(known ? routineLines(chase, vehicle) : [])] : [];
    const motion = motionOf(vehicle);
    return {
      vehicle: vehicle.id,
      score:
        total === undefined ? undefined : { total, parts: scoreParts(vehicle, known), earns: earnedBy(chase, vehicle) },
      lines: [motion.toReversed().join(' · '), ...routine.filter((line) => typeof line === 'string'), ...news],
      brief: [motion.join(' · '), ...news],
      behind: placed.includes(vehicle) ? gap(vehicle) : undefined,
      speed: known ? `${vehicle.track.speed} m/turn` : undefined,
      monitor: { filled: known ? vehicle.damage : 0, boxes: MONITOR_BOXES },
    };
  });
  return { heading: 'Maneuver Score', rows, page: SCORE_PAGE };
}
