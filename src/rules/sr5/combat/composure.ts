/** The Composure Test after a collision (SR5 p. 201). */

import { occupantsOf, seatOf, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { CRASH, PAGES } from '../data/tables.ts';
import type { Ask } from '../dice/checks.ts';
import { hitsAsk, pool } from '../dice/checks.ts';
import { woundPart } from '../driver.ts';
import { resultFact } from '../facts.ts';
import type { Chase, Person, Sr5 } from '../schema.ts';
import { isDown } from './wounds.ts';

/** A second fright keeps the larger penalty and the later end. */
function shake(chase: Chase, { track }: Person, penalty: number): void {
  track.shaken = Math.max(track.shaken, penalty);
  track.shakenUntil = Math.max(track.shakenUntil, chase.turn + penalty);
}

export const composureStep: StepRuleOf<Sr5, 'composure'> = {
  asks: (chase, step) =>
    occupantsOf(chase, vehicleById(chase, step.vehicle))
      .filter((person) => !isDown(person))
      .map((person): Ask => {
        const { willpower, charisma, composureBonus = 0 } = person.stats;
        const attributes = [
          { label: 'Willpower', value: willpower },
          { label: 'Charisma', value: charisma },
        ];
        const dice = pool(attributes, { label: 'bonus', value: composureBonus }, woundPart(seatOf(chase, person)));
        const threshold = [{ label: 'Collision', value: CRASH.composure }];
        const ask = hitsAsk(person, 'Composure', { dice, threshold, page: PAGES.crash });
        const worth = (hits: number): number => Math.min(hits, CRASH.composure);
        return { ...ask, worth, stakes: 'minor', subject: 'person', unmodified: true, uses: ['willpower', 'charisma'] };
      }),
  resolve({ chase, rolls }) {
    for (const { who, roll, outcome } of rolls) {
      const missed = CRASH.composure - roll.result;
      if (missed > 0) shake(chase, who, missed);
      outcome.push(missed > 0 ? { kind: 'sr5-shaken', dice: missed } : resultFact('keeps-nerve'));
    }
    return [];
  },
};
