/** The attack roll (SR5 pp. 173-184, 205). */

import { addParts, type Part, terms } from '../../dice/check.ts';
import { isOverridden } from '../../engine/chase/overrides.ts';
import { capital } from '../../words.ts';
import { says } from '../data/conditions.ts';
import { DICE, PAGES } from '../data/tables.ts';
import { FIRE_MODES, WEAPONS, type Weapon } from '../data/weapons.ts';
import { type Ask, hitsAsk } from '../dice/checks.ts';
import { hindrances, hotSimBonus, interfaceOf, rigBonus, skillDice } from '../driver.ts';
import { isMoving, signatureOf } from '../driving/vehicle.ts';
import type { Gun } from '../schema/stats.ts';
import type { Shot } from '../schema/steps.ts';
import type { Chase, Seat, Vehicle } from '../schema.ts';
import { environmentPart } from './environment.ts';
import { type Arms, gunOf, hasHands, weaponOf } from './guns.ts';
import { sensorLimit } from './sensor.ts';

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

function attackDice(chase: Chase, seat: Seat, shot: Shot, gun: Partial<Gun>): Part[] {
  const { person, vehicle } = seat;
  if (person.autopilot)
    return terms({ label: 'Pilot', value: vehicle.stats.pilot }, { label: 'Targeting', value: gun.targeting ?? 0 });
  const { gunnery, gunnerySpecialized } = person.stats;
  const key = attackAttribute(seat, shot);
  const { spread }: Weapon = WEAPONS[shot.weapon];
  const skill = shot.mounted
    ? { label: 'Gunnery', value: gunnery }
    : { label: gun.skill ?? 'Firearms', value: gun.rating ?? 0 };
  const specialized = shot.mounted ? gunnerySpecialized && spread !== 'blast' : gun.specialized;
  const own = addParts(
    skillDice(skill, { label: capital(key), value: person.stats[key] }),
    specialized && skill.value > 0 && { label: 'specialization', value: DICE.specialization },
    { label: 'weapon bonus', value: gun.dice ?? 0 },
  );
  if (shot.mounted) return addParts(own, rigBonus(chase, seat), hotSimBonus(chase, seat));
  return addParts(own, isMoving(chase, vehicle) && { label: 'moving vehicle', value: DICE.movingVehicle });
}

/** Someone with guns from a sheet has a smartgun only where that or `conditions` says so. */
function smartlinkDice(chase: Chase, seat: Seat, { smart = !seat.person.stats.guns }: Partial<Gun>): number {
  return smart || isOverridden(chase, 'smartlink', seat.person.id) ? (seat.person.stats.smartlink ?? 0) : 0;
}

export function armsIn({ weapon, mounted, gun }: Shot): Arms {
  return { name: weapon, mounted, gun };
}

export function attackAsk(chase: Chase, seat: Seat, shot: Shot, target: Vehicle): Ask {
  const { person } = seat;
  const { meters, words, aim, fire } = shot;
  const arms = armsIn(shot);
  const gun = gunOf(seat, arms);
  const smartlink = smartlinkDice(chase, seat, gun);
  const weapon = weaponOf(seat, arms);
  const bySensor = says(words, 'sensor targeting');
  const blind = says(words, 'blind fire');
  const { rounds } = FIRE_MODES[fire];
  const recoil = rounds === 0 ? 0 : Math.max(0, person.track.rounds + rounds - compensation(seat, arms));
  const dice = addParts(
    attackDice(chase, seat, shot, gun),
    bySensor && { label: 'Signature', value: signatureOf(target) },
    { label: 'smartlink', value: smartlink },
    environmentPart(chase, seat, {
      row: weapon.ranges.findIndex((end) => meters <= end),
      meters,
      blind,
      smart: smartlink > 0,
      magnified: says(words, 'magnification'),
      tracer: says(words, 'tracer'),
    }),
  );
  for (const part of hindrances(chase, seat, person.autopilot)) dice.push(part);
  addParts(
    dice,
    { label: 'recoil', value: 0 - recoil },
    aim && { label: 'called shot', value: DICE.calledShot },
    blind && { label: 'blind fire', value: DICE.blindFire },
  );
  const limit = bySensor
    ? sensorLimit(chase, seat)
    : terms({ label: 'Accuracy', value: weapon.accuracy }, shot.mounted && rigBonus(chase, seat));
  const ask = hitsAsk(person, 'Attack', { dice, limit, page: shot.mounted ? PAGES.gunnery : PAGES.attacks });
  ask.purpose = 'attacks';
  ask.at = target.id;
  if (chase.unread) return ask;
  ask.weapon = gun.name ?? shot.weapon;
  ask.detail = ` (${ask.weapon}${fire === 'single' ? '' : `, ${fire}`}, ${meters} m)`;
  const skill = shot.mounted ? 'gunnery' : 'firearms';
  const own = shot.weapon === person.stats.weapon ? (['weapon'] as const) : [];
  ask.uses = person.autopilot ? ['pilot'] : [skill, attackAttribute(seat, shot), ...own];
  return ask;
}
