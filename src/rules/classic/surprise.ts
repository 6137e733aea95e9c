/** The Surprise Test of SR2 and SR3. It is our ruling, shaped like SR5's so that an ambush plays alike in all three. */

import * as z from 'zod';
import { terms } from '../dice/check.ts';
import { id, tagged } from '../engine/chase/kinds.ts';
import type { Person, Seat } from '../engine/chase/model.ts';
import { isDriving, personById, seatOf } from '../engine/chase/roster.ts';
import { OUR_RULING } from '../engine/edition/crew.ts';
import type { StepRule } from '../engine/edition/edition.ts';
import { POINTS_PER_PASS } from '../engine/play/initiative.ts';
import { keysOf } from '../words.ts';
import { woundPart } from './combat/monitor.ts';
import { COMBAT_POOL } from './pools.ts';
import type { Classic } from './types.ts';

export const SURPRISE = { target: 4, successes: 2, readiness: { unaware: 0, alerted: -1, ambusher: -2 } } as const;

/** Whoever has an `ambush` makes the test with their next initiative. */
export const ambushShape = { ambush: z.enum(keysOf(SURPRISE.readiness)).optional() };
export const surpriseSchema = tagged('surprise', { person: id });
type SurpriseStep = z.infer<typeof surpriseSchema>;

interface Ambushed extends Classic {
  personTrack: Classic['personTrack'] & z.infer<z.ZodObject<typeof ambushShape>>;
}

/** What follows initiative rolls. */
export function surpriseTests(rolls: readonly { who: Person<Ambushed> }[]): SurpriseStep[] {
  const steps: SurpriseStep[] = [];
  for (const { who } of rolls) if (who.track.ambush) steps.push({ kind: 'surprise', person: who.id });
  return steps;
}

/** The surprised lose their first action and their Combat Pool. A driver keeps one action, to hold the road. */
export function surpriseStep<T extends Ambushed>(reactionOf: (seat: Seat<T>) => number): StepRule<T, SurpriseStep> {
  return {
    asks(chase, step) {
      const who = personById(chase, step.person);
      const { ambush = 'unaware' } = who.track;
      const dice = [{ label: 'Reaction', value: reactionOf(seatOf(chase, who)) }];
      const readiness = { label: ambush, value: SURPRISE.readiness[ambush] };
      const target = terms({ label: 'Surprise', value: SURPRISE.target }, readiness, woundPart(who.track));
      const check = { kind: 'target', dice, target, page: OUR_RULING } as const;
      const worth = (successes: number): number => Number(successes >= SURPRISE.successes);
      return [{ kind: 'roll', who, title: 'Surprise Test', check, needs: SURPRISE.successes, worth, brief: true }];
    },
    resolve({ chase, rolls }) {
      for (const { who, roll, outcome } of rolls) {
        const surprised = roll.result < SURPRISE.successes;
        who.track.ambush = undefined;
        outcome.push({ kind: 'surprise-test', person: who.id, surprised });
        if (!surprised) continue;
        const least = isDriving(seatOf(chase, who)) ? Math.min(1, who.initiative) : 0;
        who.initiative = Math.max(least, who.initiative - POINTS_PER_PASS);
        if (COMBAT_POOL in who.pools) who.pools[COMBAT_POOL] = 0;
      }
      return [];
    },
  };
}
