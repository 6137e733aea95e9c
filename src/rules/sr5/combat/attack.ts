/** The weapon that a seat fires, and its attack roll (SR5 pp. 173-184, 205). */

import { type Part, terms } from '../../dice/check.ts';
import { type Result, refuse } from '../../refusal.ts';
import { capital } from '../../words.ts';
import { says } from '../data/conditions.ts';
import { DICE, PAGES } from '../data/tables.ts';
import { FIRE_MODES, WEAPONS, type Weapon, type WeaponName } from '../data/weapons.ts';
import { type Ask, hitsAsk, pilotDice, pool } from '../dice/checks.ts';
import { hindrances, hotSimBonus, interfaceOf, isInVr, rigBonus, skillDice } from '../driver.ts';
import { isMoving, isOnFoot, signatureOf } from '../driving/vehicle.ts';
import type { Shot } from '../schema/steps.ts';
import type { Chase, Seat, Vehicle } from '../schema.ts';
import { environmentPart } from './environment.ts';
import { sensorLimit } from './sensor.ts';

export interface Arms {
  name: WeaponName;
  mounted: boolean;
}

/** An autopilot, a remote operator and anyone in VR have no hands for a gun. */
function hasHands(seat: Seat): boolean {
  const { person, vehicle } = seat;
  return person.aboard && person.vehicle === vehicle.id && !isInVr(seat);
}

/** The weapon that is named, else the one last fired, else their own, else the vehicle's. */
export function armsOf(seat: Seat, named?: WeaponName, words: readonly string[] = []): Result<Arms> {
  const { person, vehicle } = seat;
  const { mount } = vehicle.stats;
  const hands = hasHands(seat);
  const wanted = says(words, 'hand-held')
    ? false
    : says(words, 'mounted') || says(words, 'sensor targeting') || undefined;
  if (wanted === false && !hands) return refuse(`${person.name} is not there in the flesh. Fire a mounted weapon.`);
  if (wanted && isOnFoot(vehicle)) return refuse(`${person.name} is on foot and has no mounted weapon.`);
  const mounted = hands ? wanted : true;
  const { lastWeapon } = person.track;
  const { weapon } = person.stats;
  const known = [lastWeapon, weapon && { name: weapon, mounted: false }, mount && { name: mount, mounted: true }];
  const found = known.find(
    (arms) => arms && (named ?? arms.name) === arms.name && (mounted ?? arms.mounted) === arms.mounted,
  );
  if (found) return found;
  if (named) return { name: named, mounted: mounted ?? false };
  return refuse(`${person.name} has no ${mounted ? 'mounted ' : ''}weapon yet. Give weapon, and it is remembered.`);
}

/** The ratings of a class of weapon, with those of the seat's own model over them. */
export function weaponOf({ person, vehicle }: Seat, { name, mounted }: Arms): Weapon & { recoil: number } {
  const usual: Weapon = WEAPONS[name];
  const { mount, mountDv, mountAp, mountAccuracy, mountRecoil } = vehicle.stats;
  const { weapon, weaponDv, weaponAp, weaponAccuracy, weaponRecoil } = person.stats;
  if (name !== (mounted ? mount : weapon)) return { recoil: 0, ...usual };
  const [dv = usual.dv, ap = usual.ap, accuracy = usual.accuracy, recoil = 0] = mounted
    ? [mountDv, mountAp, mountAccuracy, mountRecoil]
    : [weaponDv, weaponAp, weaponAccuracy, weaponRecoil];
  return { recoil, ...usual, dv, ap, accuracy };
}

/** Rounds that may be fired before recoil costs dice (SR5 p. 175). */
export function compensation(seat: Seat, arms: Arms): number {
  const own = arms.mounted ? seat.vehicle.stats.body : 1 + Math.ceil(seat.person.stats.strength / 3);
  return own + weaponOf(seat, arms).recoil;
}

/** Gunnery takes Logic from afar or through sensors. Anything fired by hand takes Agility. */
function attackAttribute(seat: Seat, { mounted, words }: Shot): 'logic' | 'agility' {
  const remote = says(words, 'sensor targeting') || !hasHands(seat) || interfaceOf(seat) === 'remote AR';
  return mounted && remote ? 'logic' : 'agility';
}

function attackDice(chase: Chase, seat: Seat, shot: Shot): Part[] {
  const { person, vehicle } = seat;
  if (person.autopilot) return pilotDice(vehicle, 'targeting');
  const { firearms, gunnery } = person.stats;
  const key = attackAttribute(seat, shot);
  const attribute = { label: capital(key), value: person.stats[key] };
  if (!shot.mounted) {
    const moving = isMoving(chase, vehicle) && { label: 'from a moving vehicle', value: DICE.movingVehicle };
    return pool(skillDice({ label: 'Firearms', value: firearms }, attribute), moving);
  }
  const base = skillDice({ label: 'Gunnery', value: gunnery }, attribute);
  return pool(base, rigBonus(chase, seat), hotSimBonus(chase, seat));
}

export function attackAsk(chase: Chase, seat: Seat, shot: Shot, target: Vehicle): Ask {
  const { person } = seat;
  const { meters, words, aim, fire } = shot;
  const arms = { name: shot.weapon, mounted: shot.mounted };
  const weapon = weaponOf(seat, arms);
  const bySensor = says(words, 'sensor targeting');
  const blind = says(words, 'blind fire');
  const { rounds } = FIRE_MODES[fire];
  const recoil = rounds === 0 ? 0 : Math.max(0, person.track.rounds + rounds - compensation(seat, arms));
  const dice = pool(
    attackDice(chase, seat, shot),
    bySensor && { label: 'Signature', value: signatureOf(target) },
    { label: 'smartlink', value: person.stats.smartlink ?? 0 },
    environmentPart(chase, seat, {
      row: weapon.ranges.findIndex((end) => meters <= end),
      meters,
      blind,
      magnified: says(words, 'magnification'),
      tracer: says(words, 'tracer'),
    }),
    ...hindrances(chase, seat, person.autopilot),
    { label: 'recoil', value: -recoil },
    aim && { label: 'called shot', value: DICE.calledShot },
    blind && { label: 'blind fire', value: DICE.blindFire },
  );
  const limit = bySensor
    ? sensorLimit(chase, seat)
    : terms({ label: 'Accuracy', value: weapon.accuracy }, shot.mounted && rigBonus(chase, seat));
  const title = `Attack (${shot.weapon}${fire === 'single' ? '' : `, ${fire}`}, ${meters} m)`;
  const ask = hitsAsk(person, title, { dice, limit, page: shot.mounted ? PAGES.gunnery : PAGES.attacks });
  const skill = shot.mounted ? 'gunnery' : 'firearms';
  const uses: Ask['uses'] = person.autopilot ? ['pilot'] : [skill, attackAttribute(seat, shot)];
  return { ...ask, purpose: 'attacks', at: target.id, uses };
}
