/** The numbers that a roll rests on and that nobody has given. */

import { klona } from 'klona/json';
import * as z from 'zod';
import { type Result, refused } from '../../refusal.ts';
import { assumedValues, fieldOf, setField } from '../chase/fields.ts';
import type { Seat } from '../chase/model.ts';
import { Missing } from '../chase/one-off.ts';
import { seatById } from '../chase/roster.ts';
import type { Move } from '../edition/actions.ts';
import type { Game } from '../edition/edition.ts';
import { firstRolls, planned } from './preview.ts';

/** Any number will do to see what else a move needs. */
const STAND_IN = 1;

/** Their keys: first those without which the move is refused, and then those that its roll would assume. */
export function missingNumbers({ edition, chase }: Game, { person }: Seat, move: Move): Result<string[]> {
  const copy = { edition, chase: klona(chase) };
  const seat = seatById(copy.chase, person.id);
  const needed: string[] = [];
  let judged = planned(copy, seat, move);
  while (judged instanceof Missing && chase.loose && !judged.keys.some((key) => needed.includes(key))) {
    needed.push(...judged.keys);
    for (const key of judged.keys) setField(copy, seat, key, STAND_IN);
    judged = planned(copy, seat, move);
  }
  if (refused(judged)) return judged;
  const uses = firstRolls(judged.game, judged.seat, judged.plan).own?.uses ?? [];
  const assumed = assumedValues(judged.game, judged.seat, uses).map(({ key }) => key);
  return [...needed, ...assumed.filter((key) => fieldOf(edition, key).schema instanceof z.ZodNumber)];
}
