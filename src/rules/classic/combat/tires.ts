/** A shot at a tire, in SR2 and SR3. It is our ruling: a called shot that no armor stops, and that flattens one. */

import type { CommonStep } from '../../engine/chase/common-steps.ts';
import type { Chase, Person, Vehicle } from '../../engine/chase/model.ts';
import type { Goal, Rolled } from '../../engine/edition/asks.ts';
import type { Craft } from '../../engine/road/hazards.ts';
import { type Result, refuse } from '../../refusal.ts';
import { CLASSIC_ROAD, FLAT_TIRES } from '../driving/hazards.ts';
import type { Armed, Weapon } from './weapons.ts';

export const AT_A_TIRE = { conditions: ['at a tire'] };

export const TIRE_GOAL: Goal = { what: 'flatten a tire', chance: ({ result }) => result > 0 };

/** Whether it runs on tires, none of which is flat yet. */
export function hasSoundTires({ effects }: Chase, { id }: Vehicle, craft: Craft | undefined): boolean {
  const wheeled = craft === 'bike' || craft === 'car' || craft === 'truck';
  return wheeled && !effects.some(({ holder, label }) => holder === id && label === FLAT_TIRES.label);
}

/** What a shot is aimed at, and whether that has a tire to lose. */
interface TireMark {
  vehicle: Vehicle;
  atPerson: boolean;
  sound: boolean;
}

/** Refuses a shot at a tire that could not flatten one. */
export function requireTireShot({ track }: Person<Armed>, weapon: Weapon, mark: TireMark): Result<void> {
  if (!track.atTire) return;
  if (mark.atPerson) return refuse('That shot is at a person, and not at a tire. Name the vehicle in target.');
  if (!mark.sound) return refuse(`${mark.vehicle.name} has no tire left to flatten. Leave that condition out.`);
  if (weapon.stunAmmo) return refuse('Stun rounds do not flatten a tire. Pick another weapon.');
  if (track.calledShot) return refuse('A shot at a tire is a called shot already. Keep one of the two conditions.');
}

/** What follows from a hit. */
export function flattenTire(chase: Chase, vehicle: Vehicle, { outcome }: Pick<Rolled, 'outcome'>): CommonStep[] {
  outcome.push({ kind: 'tire-shot', vehicle: vehicle.id, modifier: FLAT_TIRES.modifier });
  return CLASSIC_ROAD.flatten(chase, vehicle);
}
