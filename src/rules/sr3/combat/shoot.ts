import {
  declareShot,
  recordShot,
  SHOT_CONDITIONS,
  SHOT_OPTIONS,
  shotCode,
  skillKey,
  weaponOf,
} from '../../classic/combat/gunfire.ts';
import { showCode } from '../../classic/combat/monitor.ts';
import type { Weapon } from '../../classic/combat/weapons.ts';
import { combatPoolOffer } from '../../classic/pools.ts';
import { isIn, seatById } from '../../engine/chase/roster.ts';
import type { PoolOffer } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { RANGES } from '../data/gunnery-tables.ts';
import { ruleIs } from '../data/rulesets.ts';
import { bodyName, isOnFoot, requireCanAct, rigOf, withShare } from '../driver.ts';
import { regainContact } from '../driving/hide.ts';
import { hasContact, opponentsInSight } from '../driving/route.ts';
import { action, type Chase, type Seat, type Sr3 } from '../schema.ts';
import { gunSkill, type Mark, markOf, shotCheck, usesSensors } from './aim.ts';
import { hitOn } from './hits.ts';

/** Why someone aboard may not attack in this pass, under the ruleset key `passenger-limit` (Rigger 2 p. 49). */
export function passengerLimit(chase: Chase, seat: Seat): string | undefined {
  const { person, vehicle } = seat;
  if (!ruleIs(chase, 'passenger-limit', 'on') || !person.aboard || isOnFoot(vehicle) || rigOf(seat) > 0) return;
  const score = person.initiative - 10 * person.acted;
  const points = vehicle.track.score?.driver ?? score;
  if (score <= points) return;
  return `${person.name} has no opening to attack: Initiative ${score} is above the ${points} Driver Points of ${vehicle.name} (passenger-limit).`;
}

function findMark(chase: Chase, { person, vehicle }: Seat, wanted: number | undefined): Result<Mark> {
  const target = wanted ?? opponentsInSight(chase, vehicle)[0]?.id;
  if (target === undefined) return refuse(`${vehicle.name} has no opponent in sight. Name a target, or relocate one.`);
  const mark = markOf(chase, target, person.track.atDriver);
  const { name, status } = mark.vehicle;
  if (mark.vehicle === vehicle)
    return refuse(`${person.name} cannot shoot into ${name} from there. Name another target.`);
  if (!isIn(mark.vehicle)) return refuse(`${name} is out of the chase (${status}). Name another target.`);
  if (!hasContact(vehicle, mark.vehicle)) return refuse(`${vehicle.name} has lost ${name}. Use /act relocate first.`);
  if (person.track.atDriver && !mark.person) return refuse(`Nobody sits at the wheel of ${name}. Shoot the vehicle.`);
  return mark;
}

function markName(chase: Chase, { vehicle, person }: Mark): string {
  return person ? bodyName(chase, person) : vehicle.name;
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
  plan(chase, seat, options) {
    const mark = requireCanAct(seat) ?? findMark(chase, seat, options.target);
    if (refused(mark)) return mark;
    const declared = declareShot(chase, seat, (mark.person ?? mark.vehicle).id, options);
    if (refused(declared)) return declared;
    const { shot, weapon, cost } = declared;
    if (!shotCheck(chase, seat, shot)) {
      const reach = RANGES[weapon.weaponClass][3];
      return refuse(`${mark.vehicle.name} is out of range: the ${shot.weapon} reaches ${reach} m. Get closer first.`);
    }
    return {
      label: `Shoot ${markName(chase, mark)}`,
      cost,
      steps: [{ kind: 'shoot', ...shot }],
      barred: passengerLimit(chase, seat),
    };
  },
});

/** Gunnery takes Combat Pool, never Control Pool (SR3 p. 44). */
export function shotPool(chase: Chase, seat: Seat, weapon: Weapon): PoolOffer | undefined {
  const { person } = seat;
  return person.autopilot
    ? undefined
    : withShare(chase, person, combatPoolOffer(person, gunSkill(seat, weapon).poolCap));
}

export const shootStep: StepRuleOf<Sr3, 'shoot'> = {
  asks(chase, shot) {
    const seat = seatById(chase, shot.person);
    const check = shotCheck(chase, seat, shot);
    if (!check) return [];
    const weapon = weaponOf(chase, seat, shot.weapon);
    const mark = markOf(chase, shot.target);
    const how = [shot.weapon, shot.rounds > 1 && `${shot.rounds} rounds`, usesSensors(seat, weapon, mark) && 'sensors'];
    const title = `Shoot ${markName(chase, mark)} (${how.filter(Boolean).join(', ')})`;
    const uses = seat.person.autopilot ? [] : [skillKey(weapon)];
    return [{ kind: 'roll', who: seat.person, title, check, pool: shotPool(chase, seat, weapon), uses }];
  },
  resolve({ chase, step: shot, rolls: [rolled] }) {
    if (!rolled) return [];
    const seat = seatById(chase, shot.person);
    const weapon = weaponOf(chase, seat, shot.weapon);
    const mark = markOf(chase, shot.target);
    recordShot(chase, seat, shot);
    regainContact(mark.vehicle, seat.vehicle);
    if (rolled.roll.result === 0) {
      rolled.outcome.push('Misses');
      return [];
    }
    const hit = hitOn(mark, weapon, shot.rounds, rolled.roll.result);
    rolled.outcome.push(`Hits for ${showCode(shotCode(weapon, shot.rounds))}${hit.text && `: ${hit.text}`}`);
    const { bounced } = seat.person.track;
    const known = bounced.some(({ target, weapon }) => target === shot.target && weapon === shot.weapon);
    if (!hit.step && !known) bounced.push({ target: shot.target, weapon: shot.weapon });
    return hit.step ? [hit.step] : [];
  },
};
