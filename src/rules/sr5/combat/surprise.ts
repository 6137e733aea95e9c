/** The Surprise Test (SR5 p. 192). */

import { personById, seatById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { PAGES, SURPRISE } from '../data/tables.ts';
import { hitsAsk, netHits, pool } from '../dice/checks.ts';
import { edgeLeft } from '../dice/edge.ts';
import { reflexes } from '../dice/initiative.ts';
import { woundPart } from '../driver.ts';
import { resultFact } from '../facts.ts';
import type { Sr5 } from '../schema.ts';

export const surpriseStep: StepRuleOf<Sr5, 'surprise'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.person);
    const { ambush = 'unaware' } = seat.person.track;
    const dice = pool(reflexes(seat), { label: ambush, value: SURPRISE.dice[ambush] }, woundPart(seat));
    const threshold = [{ label: 'Surprise', value: SURPRISE.threshold }];
    const ask = hitsAsk(seat.person, 'Surprise Test', { dice, threshold, page: PAGES.surprise });
    return [{ ...ask, stakes: 'contest', worth: (hits) => Number(hits >= SURPRISE.threshold) }];
  },
  resolve({ rolls: [rolled] }) {
    if (!rolled) return [];
    const { who, outcome } = rolled;
    who.track.ambush = undefined;
    if (netHits(rolled.roll) >= 0) {
      outcome.push(resultFact('not-surprised'));
      return [];
    }
    who.initiative -= SURPRISE.initiative;
    who.track.surprised = true;
    outcome.push(resultFact('surprised'));
    return [{ kind: 'shake-off-surprise', person: who.id }];
  },
};

export const shakeOffSurpriseStep: StepRuleOf<Sr5, 'shake-off-surprise'> = {
  asks(chase, step) {
    const who = personById(chase, step.person);
    if (edgeLeft(who) === 0 || who.orders.luck === 'never') return [];
    const options = [
      { id: 'keep', label: 'Stay surprised' },
      { id: 'edge', label: 'Edge: defend anyway' },
    ];
    return [{ kind: 'choose', who, title: 'Surprised', options, fallback: { choice: 'keep', pool: 0 } }];
  },
  resolve({ choices: [chosen], say }) {
    if (!chosen?.who || chosen.choice !== 'edge') return [];
    chosen.who.luckSpent++;
    chosen.who.track.surprised = false;
    say({ kind: 'sr5-edge-spent', person: chosen.who.id, on: 'surprise', working: { left: edgeLeft(chosen.who) } });
    return [];
  },
};
