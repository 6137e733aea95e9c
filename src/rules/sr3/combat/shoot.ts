import {
  declareShot,
  recordShot,
  SHOT_CONDITIONS,
  SHOT_OPTIONS,
  type Shot,
  shotCode,
  shotFields,
  shotStep,
  shotVariants,
  weaponOf,
} from '../../classic/combat/gunfire.ts';
import { requireOtherVehicle } from '../../classic/combat/targets.ts';
import { flattenTire, hasSoundTires, requireTireShot, TIRE_GOAL } from '../../classic/combat/tires.ts';
import type { Held } from '../../classic/combat/weapons.ts';
import { FIRE_MODES, type Weapon } from '../../classic/combat/weapons.ts';
import { requireUnclaimed } from '../../classic/conditions.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { combatPoolOffer } from '../../classic/pools.ts';
import { isUnnamed, seatById } from '../../engine/chase/roster.ts';
import { type Goal, type PoolOffer, type RollAsk, rollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { nextScore } from '../../engine/play/initiative.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { count } from '../../words.ts';
import { RANGES } from '../data/gunnery-tables.ts';
import { ruleIs } from '../data/rulesets.ts';
import { isOnFoot, ownFields, requireCanAct, rigOf, withShare } from '../driver.ts';
import { opponentsInSight, regainContact, requireContact } from '../driving/contact.ts';
import { ROAD } from '../driving/hazards.ts';
import type { Person } from '../schema.ts';
import { action, type Chase, type Fact, type Seat, type Sr3, type Vehicle } from '../schema.ts';
import { gunSkill, isMovingShot, type Mark, markOf, mostAim, shotCheck, usesSensors } from './aim.ts';
import { chanceToHurt, defenceStep, hitOn } from './hits.ts';

/** Why someone aboard may not attack in this pass, under the ruleset key `passenger-limit` (Rigger 2 p. 49). */
export function passengerLimit(chase: Chase, seat: Seat): Fact | undefined {
  const { person, vehicle } = seat;
  if (!ruleIs(chase, 'passenger-limit', 'on') || !person.aboard || isOnFoot(vehicle) || rigOf(seat) > 0) return;
  const initiative = nextScore(person) ?? 0;
  const driverPoints = vehicle.track.score?.driver ?? initiative;
  if (initiative <= driverPoints) return;
  return { kind: 'sr3-passenger-limit', person: person.id, vehicle: vehicle.id, working: { initiative, driverPoints } };
}

function findMark(chase: Chase, { person, vehicle }: Seat, wanted: number | undefined): Result<Mark> {
  const target = wanted ?? opponentsInSight(chase, vehicle)[0]?.id;
  if (target === undefined) return refuse(`${vehicle.name} has no opponent in sight. Name a target, or relocate one.`);
  const mark = markOf(chase, target, person.track.atDriver);
  const empty = person.track.atDriver && !mark.person;
  return (
    requireOtherVehicle(vehicle, mark.vehicle, 'shoot at') ??
    requireContact(vehicle, mark.vehicle) ??
    (empty ? refuse(`Nobody sits at the wheel of ${mark.vehicle.name}. Shoot the vehicle.`) : mark)
  );
}

/** The words ahead of the target's name. A driver with no name of their own goes by their vehicle's. */
function shotLabel({ vehicle, person }: Mark): string {
  return isUnnamed(person, vehicle) && !isOnFoot(vehicle) ? 'Shoot the driver of' : 'Shoot';
}

function requireCallable(seat: Seat, weapon: Weapon, mark: Mark, rounds: number): Result<void> {
  if (!seat.person.track.calledShot) return;
  if (rounds > FIRE_MODES.burst) return refuse('Full auto cannot make a called shot. Fire a burst or one round.');
  if (hitOn(mark, weapon, rounds).faces?.level !== 'D') return;
  return refuse('A called shot raises the damage level, and this shot is Deadly already. Leave that condition out.');
}

/** Refuses a condition that this way of firing would ignore. */
function requireConditionsCount(chase: Chase, seat: Seat, weapon: Weapon, mark: Mark): Result<void> {
  if (chase.lent.length === 0) return;
  if (usesSensors(seat, weapon, mark)) {
    const why =
      'A shot by the sensors takes no aiming, sights, heading or size. Add the condition manual fire, or leave them out.';
    return requireUnclaimed<Sr3>(chase, ['aim', 'sights', 'heading', 'atFreighter'], why);
  }
  const most = mostAim(gunSkill(seat, weapon));
  const overAimed: Sr3['field'][] = (seat.person.track.aim ?? 0) > most ? ['aim'] : [];
  const motion: Sr3['field'][] = isMovingShot(seat.vehicle, mark) ? [] : ['heading', 'atFreighter'];
  return (
    requireUnclaimed<Sr3>(chase, ['urban'], 'An urban area hinders only a shot by the sensors. Leave urban out.') ??
    requireUnclaimed<Sr3>(
      chase,
      overAimed,
      `Aiming counts up to half the skill, here ${count(most, 'time')}. Aim less.`,
    ) ??
    requireUnclaimed<Sr3>(
      chase,
      motion,
      'Heading and size count only from a vehicle, while either party moves. Leave them out.',
    )
  );
}

export function hasTire(chase: Chase, vehicle: Vehicle): boolean {
  return hasSoundTires(chase, vehicle, ROAD.craft(vehicle));
}

export const shootAction = action({
  summary: 'Fire a weapon',
  options: SHOT_OPTIONS,
  conditions: {
    ...SHOT_CONDITIONS,
    'at the driver': { atDriver: true },
    'at a freighter': { atFreighter: true },
    'manual fire': { manualFire: true },
    'moving toward': { heading: 'toward' },
    'moving away': { heading: 'away' },
    urban: { urban: true },
  },
  rolls: true,
  choice: (chase, seat) => ({
    label: 'How to fire',
    variants: [
      ...shotVariants(chase, seat),
      { label: 'At the driver', options: { conditions: ['at the driver'] } },
      ...(seat.vehicle.track.locks.length > 0 ? [{ label: 'By eye', options: { conditions: ['manual fire'] } }] : []),
    ],
  }),
  plan(chase, seat, options) {
    const mark = requireCanAct(seat) ?? findMark(chase, seat, options.target);
    if (refused(mark)) return mark;
    const declared = declareShot(chase, seat, (mark.person ?? mark.vehicle).id, options);
    if (refused(declared)) return declared;
    const { shot, weapon, cost } = declared;
    const reach = RANGES[weapon.weaponClass][3];
    if (gapBetween(seat.vehicle, mark.vehicle) > reach) {
      return refuse(
        `${mark.vehicle.name} is out of range: the ${weapon.name ?? shot.weapon} reaches ${reach} m. Get closer first.`,
      );
    }
    return (
      requireTireShot(seat.person, weapon, {
        vehicle: mark.vehicle,
        atPerson: mark.person !== undefined,
        sound: hasTire(chase, mark.vehicle),
      }) ??
      requireCallable(seat, weapon, mark, shot.rounds) ??
      requireConditionsCount(chase, seat, weapon, mark) ?? {
        label: shotLabel(mark),
        target: shot.target,
        detail: seat.person.track.atTire ? "'s tire" : undefined,
        cost,
        steps: [shotStep(shot)],
        barred: passengerLimit(chase, seat),
      }
    );
  },
});

/** Gunnery takes Combat Pool, never Control Pool (SR3 p. 44). */
export function shotPool(chase: Chase, seat: Seat, weapon: Weapon): PoolOffer | undefined {
  const { person } = seat;
  return person.autopilot
    ? undefined
    : withShare(chase, person, combatPoolOffer(person, gunSkill(seat, weapon).poolCap));
}

/** Whether this person has seen this weapon do nothing to this target. */
export function hasBounced({ track }: Person, { target, weapon, gun = 0 }: Shot): boolean {
  return track.bounced.some((one) => one.target === target && one.weapon === weapon && (one.gun ?? 0) === gun);
}

function sceneOf(chase: Chase, shot: Shot): { seat: Seat; weapon: Held; mark: Mark; called: boolean } {
  const seat = seatById(chase, shot.person);
  const called = seat.person.track.calledShot === true;
  return { seat, weapon: weaponOf(chase, seat, shot), mark: markOf(chase, shot.target), called };
}

export const shootStep: StepRuleOf<Sr3, 'shoot'> = {
  asks(chase, shot) {
    const { seat, weapon, mark, called } = sceneOf(chase, shot);
    const check = shotCheck(chase, seat, shot);
    if (!check) return [];
    const { atTire } = seat.person.track;
    const { faces } = hitOn(mark, weapon, shot.rounds, called);
    const ask: RollAsk<Sr3> = rollAsk(seat.person, shotLabel(mark), check);
    ask.purpose = 'attacks';
    ask.at = mark.vehicle.id;
    ask.pool = shotPool(chase, seat, weapon);
    ask.stakes = 'attack';
    ask.noLuck = !faces && !atTire;
    if (chase.unread) return [ask];
    ask.target = shot.target;
    ask.weapon = weapon.name ?? shot.weapon;
    const how = [ask.weapon, shot.rounds > 1 && `${shot.rounds} rounds`, usesSensors(seat, weapon, mark) && 'sensors'];
    ask.detail = ` (${how.filter(Boolean).join(', ')})`;
    const chance: Goal['chance'] = ({ result }, later) =>
      faces && result > 0 ? chanceToHurt(chase, defenceStep(mark, weapon, faces, result), later) : 0;
    ask.goal = atTire ? TIRE_GOAL : { what: 'do damage', chance };
    ask.uses = ownFields(seat, ...shotFields(seat.person, weapon, shot));
    return [ask];
  },
  resolve({ chase, step: shot, rolls: [rolled] }) {
    if (!rolled) return [];
    const { seat, weapon, mark, called } = sceneOf(chase, shot);
    recordShot(chase, seat, shot);
    regainContact(mark.vehicle, seat.vehicle);
    if (rolled.roll.result === 0) {
      rolled.outcome.push({ kind: 'sr3-shot-missed' });
      return [];
    }
    if (seat.person.track.atTire) return flattenTire(chase, mark.vehicle, rolled);
    const hit = hitOn(mark, weapon, shot.rounds, called);
    rolled.outcome.push({
      kind: 'sr3-shot-hit',
      effect: hit.effect,
      faces: hit.faces,
      called,
      working: { fired: shotCode(weapon, shot.rounds) },
    });
    if (hit.faces) return [defenceStep(mark, weapon, hit.faces, rolled.roll.result)];
    if (!hasBounced(seat.person, shot))
      seat.person.track.bounced.push({ target: shot.target, weapon: shot.weapon, gun: shot.gun });
    return [];
  },
};
