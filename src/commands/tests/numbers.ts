/** Asks in a form for the numbers that a roll lacks. */

import { fieldOf } from '../../rules/engine/chase/fields.ts';
import type { Seat, Values } from '../../rules/engine/chase/model.ts';
import type { Move } from '../../rules/engine/edition/actions.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { missingNumbers } from '../../rules/engine/odds/missing.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { numbersForm } from '../../views/called-test.ts';
import { type Control, controlId } from '../../views/controls.ts';
import { refusalText } from '../../views/wording/index.ts';
import { Names } from '../../views/wording/names.ts';
import type { Context } from '../core/context.ts';
import { type Given, opening, type Reply } from '../core/request.ts';
import { parseOptions } from '../options/parse.ts';

/** What a form has brought back to the control that opened it. A click brings nothing. */
export function answersIn(value: string): Given {
  return Object.fromEntries(new URLSearchParams(value));
}

interface Roll {
  game: Game;
  seat: Seat;
  move: Move;
}

/** Plays a roll with the numbers that it lacks, from those that are `known`. For any others it opens a form first. */
export async function withNumbers(
  context: Context,
  { name, chaseId: id, epoch, ticket, detail }: Control,
  { game, seat, move }: Roll,
  known: Given,
  play: (numbers: Values) => Promise<Result<Reply>>,
): Promise<Result<Reply>> {
  const missing = missingNumbers(game, seat, move);
  if (refused(missing)) return refuse(refusalText(missing, Names.of(game.chase)));
  const unknown = missing.filter((key) => known[key] === undefined);
  if (unknown.length > 0) return opening(numbersForm(controlId({ id, epoch }, name, ticket, detail), unknown));
  const shape = Object.fromEntries(missing.map((key) => [key, fieldOf(game.edition, key).schema]));
  const given = Object.fromEntries(Object.entries(known).filter(([key]) => missing.includes(key)));
  const numbers = parseOptions(shape, given, context);
  return refused(numbers) ? refuse(`${numbers.reason} Press the button again.`) : play(numbers);
}
