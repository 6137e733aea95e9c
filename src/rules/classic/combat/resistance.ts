/** Damage Resistance Tests. They take no lasting modifier, and wounds never count against them. */

import { type CheckOf, targetCheck } from '../../dice/check.ts';
import type { Subject } from '../../engine/chase/events.ts';
import type { Person, Types } from '../../engine/chase/model.ts';
import { rollAsk } from '../../engine/edition/asks.ts';
import { takingBoxes } from '../../words.ts';
import type { Classic, ClassicAsk } from '../types.ts';
import {
  addBoxes,
  type DamageCode,
  LEVEL_TABLE,
  MONITOR_BOXES,
  showCode,
  stage,
  successesToShrugOff,
} from './monitor.ts';

/** Damage that is yet to be resisted. */
export interface Threat extends DamageCode {
  /** The attacker's net successes so far, which stage it up. */
  successes?: number | undefined;
  stun?: boolean | undefined;
}

type Dice = Pick<CheckOf<'target'>, 'page' | 'dice' | 'target'>;

/** It succeeds by staging the damage down to nothing. Karma is worth only the boxes that it keeps off the monitor. */
export function resistanceAsk<T extends Types>(
  who: Person<T>,
  subject: Subject,
  threat: Threat,
  filled: number,
  check: Dice,
): ClassicAsk<T> {
  const { level, successes = 0, stun } = threat;
  const needs = successes + successesToShrugOff(level);
  const boxesAt = (result: number): number => LEVEL_TABLE[stage(level, successes - result)].boxes;
  const ask: ClassicAsk<T> = rollAsk(who, 'Resist', targetCheck(check.page, check.dice, check.target));
  ask.subject = subject;
  ask.detail = ` ${showCode(threat)}${stun ? ' Stun' : ''}`;
  ask.needs = needs;
  ask.goal = { what: 'take no damage', chance: ({ result }) => result >= needs };
  ask.worth = (result) => addBoxes(filled, boxesAt(result));
  ask.ifKept = (result) => takingBoxes(boxesAt(result), stun);
  ask.stakes = 'harm';
  ask.unmodified = true;
  return ask;
}

/** A person's own test, with Body and impact armor. Once the monitor is full, not even a disaster is worth averting. */
export function bodilyAsk<T extends Classic>(
  who: Person<T>,
  subject: Subject,
  threat: Threat,
  check: Dice,
): ClassicAsk<T> {
  const filled = threat.stun ? who.track.stun : who.track.physical;
  const ask = resistanceAsk(who, subject, threat, filled, check);
  ask.noLuck = filled === MONITOR_BOXES;
  ask.uses = ['driverBody', 'driverArmor'];
  return ask;
}
