import { addParts, type Part } from '../dice/check.ts';
import { isOverridden } from '../engine/chase/overrides.ts';
import { findVehicle, isDriving, isIn } from '../engine/chase/roster.ts';
import { type Result, refuse } from '../refusal.ts';
import { isDown, woundPenalty } from './combat/wounds.ts';
import { ruleIs } from './data/rulesets.ts';
import { DICE, INTERFACES, type Interface, PILOT_SKILLS, SKILL_OF_TYPE } from './data/tables.ts';
import { isOnFoot, isUncontrolled, nameOf, requireTires } from './driving/vehicle.ts';
import type { Chase, Seat } from './schema.ts';

export function isAtTheWheel(seat: Seat): boolean {
  return isDriving(seat) && !isOnFoot(seat.vehicle);
}

/** Whether the Pilot program rolls. After taking over it makes only reaction rolls, since acting retakes the wheel. */
export function isPiloted({ person, vehicle }: Seat, reacting: boolean): boolean {
  return person.autopilot || vehicle.track.delegated === true || (reacting && vehicle.track.control === 'autopilot');
}

/** Unless they say otherwise, a rigger is jumped in and anyone else drives by hand, or by AR from outside. */
export function interfaceOf(seat: Seat): Interface {
  const { person, vehicle } = seat;
  if (person.autopilot || !isAtTheWheel(seat)) return 'manual';
  const { rig } = person.stats;
  const chosen = person.track.interface ?? (rig > 0 || person.track.hotSim ? 'VR' : 'manual');
  if ((person.aboard && person.vehicle === vehicle.id) || INTERFACES[chosen].remote) return chosen;
  if (rig > 0) return 'VR';
  return INTERFACES[chosen].vr ? 'remote VR' : 'remote AR';
}

export function isInVr(seat: Seat): boolean {
  return INTERFACES[interfaceOf(seat)].vr;
}

export function isHotSim(seat: Seat): boolean {
  return seat.person.track.hotSim === true && isInVr(seat);
}

/** The rating of the control rig while jumped in, and otherwise 0. */
export function rigOf(seat: Seat): number {
  const { rig } = seat.person.stats;
  return rig > 0 && interfaceOf(seat) === 'VR' ? rig : 0;
}

/** What the rig adds to dice and limits (SR5 pp. 266, 452). */
export function rigBonus(chase: Chase, seat: Seat): Part {
  const rig = rigOf(seat);
  return {
    label: 'control rig',
    value: rig > 0 && ruleIs(chase, 'rig-bonuses', 'full') ? rig : 0,
    rule: 'rig-bonuses',
  };
}

export function hotSimBonus(chase: Chase, seat: Seat): Part {
  const applies = isHotSim(seat) && ruleIs(chase, 'rig-bonuses', 'full');
  return { label: 'hot-sim', value: applies ? DICE.hotSim : 0, rule: 'rig-bonuses' };
}

/** A vehicle's Matrix attributes equal its Pilot (SR5 p. 269), which stands in where no device is known. */
export function matrixAttribute({ person, vehicle }: Seat, key: 'dataProcessing' | 'firewall'): Part {
  const label = key === 'firewall' ? 'Firewall' : 'Data Processing';
  const own = person.stats[key];
  return own === undefined ? { label: `${label} (assumed)`, value: vehicle.stats.pilot } : { label, value: own };
}

/** The key of the stat that holds their skill with this vehicle. */
export function skillKey(chase: Chase, seat: Seat): 'skill' | keyof typeof PILOT_SKILLS {
  const { person, vehicle } = seat;
  const typed = SKILL_OF_TYPE[vehicle.stats.type];
  if (person.stats[typed] === undefined || isOverridden(chase, 'skill', seat.person.id)) return 'skill';
  return person.vehicle === vehicle.id && !person.assumed.includes('skill') ? 'skill' : typed;
}

export function pilotSkill(chase: Chase, seat: Seat): Part {
  const { name } = PILOT_SKILLS[SKILL_OF_TYPE[seat.vehicle.stats.type]];
  return { label: name, value: seat.person.stats[skillKey(chase, seat)] ?? 0 };
}

/** A skill and its attribute, or at rating 0 the attribute less one (SR5 p. 130). */
export function skillDice(skill: Part, attribute: Part): Part[] {
  return skill.value > 0 ? [skill, attribute] : [attribute, { label: 'defaulting', value: DICE.defaulting }];
}

export function isUntrained(chase: Chase, seat: Seat): boolean {
  if (pilotSkill(chase, seat).value > 0) return false;
  return !PILOT_SKILLS[SKILL_OF_TYPE[seat.vehicle.stats.type]].defaults || seat.person.stats.incompetent === true;
}

export function woundPart({ person }: Seat): Part {
  return { label: 'wounds', value: 0 - woundPenalty(person) };
}

/** What comes off every action and defense. */
export function hindrances(chase: Chase, seat: Seat, piloted: boolean): Part[] {
  const { person, vehicle } = seat;
  const home = person.aboard ? findVehicle(chase, person.vehicle) : undefined;
  const unstable = isUncontrolled(vehicle) || (!piloted && home !== undefined && isUncontrolled(home));
  const uncontrolled = unstable && { label: 'uncontrolled', value: DICE.uncontrolled };
  if (piloted) return addParts([], uncontrolled);
  const { shaken, dumpshock } = person.track;
  return addParts(
    [],
    woundPart(seat),
    uncontrolled,
    shaken > 0 && { label: 'shaken', value: -shaken },
    dumpshock && { label: 'dumpshock', value: DICE.dumpshock },
  );
}

export function requireConscious({ person }: Seat): Result<void> {
  if (isDown(person)) return refuse(`${person.name} is down and cannot act. The GM can heal with /chase damage.`);
}

/** Refuses a condition that the seat's connection would leave without effect. */
export function requireConnection(chase: Chase, seat: Seat): Result<void> {
  if (!seat.person.track.hotSim || !isOverridden(chase, 'hotSim', seat.person.id) || isInVr(seat)) return;
  return refuse(
    `Hot-sim needs VR, and the connection is ${interfaceOf(seat)}. Give VR in conditions, or leave hot-sim out.`,
  );
}

/** Refuses unless this seat can make a driving roll of its own accord. */
export function requireCanDrive(chase: Chase, seat: Seat): Result<void> {
  const { person, vehicle } = seat;
  const name = nameOf(vehicle);
  if (isOnFoot(vehicle)) return refuse(`${person.name} is on foot. Get into a vehicle with /act board.`);
  if (!isDriving(seat)) return refuse(`${person.name} is a passenger, and only the driver of ${name} can do that.`);
  if (!isIn(vehicle)) return refuse(`${name} is out of the chase (${vehicle.status}). The GM can set its status.`);
  const piloted = isPiloted(seat, false);
  if (piloted && vehicle.stats.pilot === 0)
    return refuse(`${name} has no Pilot to drive it. Someone must drive it themselves.`);
  if (!piloted && isUntrained(chase, seat)) {
    return refuse(`No test is possible: ${pilotSkill(chase, seat).label} cannot be defaulted here. It needs skill 1.`);
  }
  const tires = isOverridden(chase, 'flatTires', seat.person.id)
    ? requireTires(vehicle, vehicle.track.flatTires)
    : undefined;
  return tires ?? requireConscious(seat) ?? requireConnection(chase, seat);
}

/** Refuses unless the seat can drive and has its vehicle under control. */
export function requireInControl(chase: Chase, seat: Seat): Result<void> {
  const unable = requireCanDrive(chase, seat);
  if (unable || !isUncontrolled(seat.vehicle)) return unable;
  return refuse(`${seat.vehicle.name} is uncontrolled. Regain control first, with /act control.`);
}

/** An autopilot spends its first Action Phase of a turn on driving (SR5 p. 269). */
export function mustDriveFirst(chase: Chase, { person, vehicle }: Seat): boolean {
  const parked = chase.mode === 'tactical' && vehicle.track.speed === 0;
  return person.autopilot && !vehicle.track.driven && !chase.loose && !parked;
}

/** Refuses unless the seat is free to do something other than drive. */
export function requireCanAct(chase: Chase, seat: Seat): Result<void> {
  if (!mustDriveFirst(chase, seat)) return requireConscious(seat);
  return refuse("An autopilot's first action of a turn goes on driving. Use /act control or a chase action first.");
}
