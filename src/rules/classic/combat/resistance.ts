/** Damage Resistance Tests. They take no lasting modifier, and wounds never count against them. */

import type { CheckOf } from '../../dice/check.ts';
import type { Subject } from '../../engine/chase/events.ts';
import type { Person, Types } from '../../engine/chase/model.ts';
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

type Dice = Omit<CheckOf<'target'>, 'kind'>;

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
  return {
    kind: 'roll',
    who,
    subject,
    title: 'Resist',
    detail: ` ${showCode(threat)}${stun ? ' Stun' : ''}`,
    check: { kind: 'target', ...check },
    needs,
    goal: { what: 'take no damage', chance: ({ result }) => result >= needs },
    worth: (result) => addBoxes(filled, boxesAt(result)),
    ifKept: (result) => takingBoxes(boxesAt(result), stun),
    stakes: 'harm',
    unmodified: true,
  };
}

/** A person's own test, with Body and impact armor. Once the monitor is full, not even a disaster is worth averting. */
export function bodilyAsk<T extends Classic>(
  who: Person<T>,
  subject: Subject,
  threat: Threat,
  check: Dice,
): ClassicAsk<T> {
  const filled = threat.stun ? who.track.stun : who.track.physical;
  return {
    ...resistanceAsk(who, subject, threat, filled, check),
    noLuck: filled === MONITOR_BOXES,
    uses: ['driverBody', 'driverArmor'],
  };
}
