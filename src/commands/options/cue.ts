import type { Cue } from '../../rules/engine/opposition/cue.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import { quote } from '../../rules/words.ts';
import { type OptionContext, option } from './kinds.ts';
import { readWhole, UNITS } from './quantities.ts';

const TURN = /^(?:(?:at|in|on)\W*)?(?:turn|round|t)?[\s:=#_-]*(\d+)$/i;
const WORDS: readonly [RegExp, Cue | undefined][] = [
  [/^(?:(?:at|on|the|a|first|1st)\W*)*(?:shots?|gunfire)(?:\W*fired)?$/i, 'first shot'],
  [/^(?:(?:when|on|an?|one|first|unit|is|goes)\W*)*down$/i, 'unit down'],
  [/^(?:none|off|manual)$/i, undefined],
];

/** "turn 3", "first shot" or "unit down". "none" leaves a reserve to `/chase reveal`. */
function readCue(text: string): Result<Cue | undefined> {
  const word = WORDS.find(([pattern]) => pattern.test(text));
  if (word) return word[1];
  const turn = text.startsWith('-') ? undefined : TURN.exec(text)?.[1];
  if (turn !== undefined) return readWhole(turn, { unit: UNITS.none, least: 1, most: LIMITS.turns }, "A cue's turn");
  return refuse(`cue takes a turn, such as "turn 3", or "first shot", "unit down" or "none", not ${quote(text)}.`);
}

/** The next few turns. They come from the board alone, so they tell nobody of any reserve. */
function suggestCues(typed: string, { stored }: OptionContext): string[] {
  const next = (stored?.chase.turn ?? 0) + 1;
  const turns = /\d+/.exec(typed) ?? [next, next + 1, next + 2, next + 3];
  return ['first shot', 'unit down', ...turns.map((turn) => `turn ${turn}`), 'none'];
}

export const cueOption = option({ about: 'a turn, first shot or unit down', read: readCue, suggest: suggestCues });
