import { damagePart, woundPart } from '../../classic/combat/monitor.ts';
import { requireUnclaimed } from '../../classic/conditions.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { vcrPart } from '../../classic/rig.ts';
import { addParts, type Check, type Part, targetCheck, terms } from '../../dice/check.ts';
import { opponentsOf, seatById } from '../../engine/chase/roster.ts';
import type { Conditions } from '../../engine/edition/actions.ts';
import { type RollAsk, rollAsk } from '../../engine/edition/asks.ts';
import { type Result, refuse } from '../../refusal.ts';
import { ruleIs } from '../data/rulesets.ts';
import { DRIVING, LEADING, type ManeuverTable, SMALL_LEAD } from '../data/tables.ts';
import {
  activeAutonav,
  controlPool,
  DEFAULTING_CONDITIONS,
  drivingSkill,
  isOffRoad,
  isOnFoot,
  isOverspeed,
  ownFields,
  requireCanDrive,
  rigOf,
  usesDatajack,
  withShare,
} from '../driver.ts';
import type { Chase, Seat, Sr3, Vehicle } from '../schema.ts';

export function maneuverScore({ track: { score } }: Vehicle): number | undefined {
  return score && score.vehicle + score.terrain + score.speed + score.driver;
}

/** The opponent with the highest Maneuver Score. */
export function bestOpponent(chase: Chase, vehicle: Vehicle): Vehicle | undefined {
  let best: Vehicle | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const opponent of opponentsOf(chase, vehicle)) {
    const score = maneuverScore(opponent);
    if (score === undefined || score <= highest) continue;
    best = opponent;
    highest = score;
  }
  return best;
}

/** The modifier that comparing Maneuver Scores earns (SR3 pp. 141-144). */
export function leadPart(chase: Chase, vehicle: Vehicle, rival: Vehicle | undefined, trailing: number): Part {
  const own = maneuverScore(vehicle);
  const other = rival && maneuverScore(rival);
  if (own === undefined || other === undefined || own === other) return { label: 'Maneuver Score', value: 0 };
  const margin = Math.abs(own - other);
  const large = margin > SMALL_LEAD || (margin === SMALL_LEAD && ruleIs(chase, 'lead-of-ten', 'large'));
  return {
    label: chase.unread ? '' : `Maneuver Score (${own} to ${other})`,
    value: (own > other ? LEADING : trailing) * (large ? 2 : 1),
    rule: margin === SMALL_LEAD ? 'lead-of-ten' : undefined,
  };
}

export function relocateTrailing(chase: Pick<Chase, 'rules'>): number {
  return ruleIs(chase, 'relocate-behind', 'three') ? 3 : 2;
}

export function handlingPart(vehicle: Vehicle): Part {
  const { handling, offRoadHandling } = vehicle.stats;
  return isOffRoad(vehicle) && offRoadHandling !== undefined
    ? { label: 'Off-road Handling', value: offRoadHandling }
    : { label: 'Handling', value: handling };
}

/** The rows of the Driving Test table that describe the vehicle, the weather and the controls. */
export function generalParts(seat: Seat): Part[] {
  const { weather = 'clear', size = 'normal', unfamiliar } = seat.vehicle.track;
  return addParts(
    [],
    usesDatajack(seat) && { label: 'datajack', value: DRIVING.datajack },
    unfamiliar && { label: 'unfamiliar vehicle', value: DRIVING.unfamiliar },
    size !== 'normal' && { label: `${size} vehicle`, value: DRIVING.size[size] },
    weather !== 'clear' && { label: `${weather} weather`, value: DRIVING.weather[weather] },
  );
}

function pursuersPart(chase: Chase, vehicle: Vehicle): Part | undefined {
  if (chase.mode === 'race' || vehicle.side !== 'fleeing') return undefined;
  const pursuers = opponentsOf(chase, vehicle).filter((pursuer) => !isOnFoot(pursuer)).length;
  if (pursuers < 2) return undefined;
  return {
    label: `${pursuers} pursuers`,
    value: ruleIs(chase, 'pursuers', 'each') ? pursuers : pursuers - 1,
    rule: 'pursuers',
  };
}

export function maneuverCheck(chase: Chase, seat: Seat, table: ManeuverTable, rival: Vehicle | undefined): Check {
  const skill = drivingSkill(seat);
  const { person, vehicle } = seat;
  const autonav = activeAutonav(seat);
  const rig = rigOf(seat);
  const target = terms(
    handlingPart(vehicle),
    table.trailing !== undefined && leadPart(chase, vehicle, rival, table.trailing),
    terrainPart(table.terrain, vehicle),
    isOverspeed(vehicle) && { label: 'overspeed', value: table.overspeed },
    autonav > 0 && { label: `Autonav ${autonav}`, value: autonav + (table.autonav ?? 0) },
    rig > 0 && vcrPart(rig),
    table.pursuers && pursuersPart(chase, vehicle),
    damagePart(vehicle),
    woundPart(person.track),
    skill.penalty,
  );
  if (ruleIs(chase, 'general-modifiers', 'on')) {
    for (const { label, value } of generalParts(seat))
      target.push({ label, value, page: DRIVING.page, rule: 'general-modifiers' });
  }
  return targetCheck(table.page, [skill.dice], target);
}

/** The roll of Accelerate/Brake, Positioning, Ramming or Hiding. */
export function maneuverAsk(chase: Chase, vehicleId: number, table: ManeuverTable, rival?: Vehicle): RollAsk<Sr3> {
  const seat = seatById(chase, vehicleId);
  const ask: RollAsk<Sr3> = rollAsk(seat.person, table.title, maneuverCheck(chase, seat, table, rival));
  ask.purpose = 'driving';
  ask.pool = withShare(chase, seat.person, controlPool(chase, seat));
  if (!chase.unread) ask.uses = [...ownFields(seat, 'skill'), 'handling'];
  return ask;
}

export const GENERAL_CONDITIONS = {
  unfamiliar: { unfamiliar: true },
  'large vehicle': { size: 'large' },
  'very large vehicle': { size: 'very large' },
  'bad weather': { weather: 'bad' },
  'terrible weather': { weather: 'terrible' },
  datajack: { datajack: true, rig: 0 },
  'off-road': { offRoad: true },
  ...DEFAULTING_CONDITIONS,
} satisfies Conditions<Sr3>;

export function requireCanManeuver(chase: Chase, seat: Seat): Result<void> {
  if (chase.lent.length === 0 || ruleIs(chase, 'general-modifiers', 'on')) return requireCanDrive(seat);
  const ignored: Sr3['field'][] = ['unfamiliar', 'size', 'weather'];
  const why =
    'Weather, size and unfamiliarity count only on a Driving Test here (general-modifiers). Leave them out, or give modifier.';
  return requireCanDrive(seat) ?? requireUnclaimed(chase, ignored, why);
}

export function requireAccel({ name, stats }: Vehicle): Result<void> {
  if (stats.accel === 0)
    return refuse(`${name} has Accel 0, so no success would change anything. The GM can set accel.`);
}
