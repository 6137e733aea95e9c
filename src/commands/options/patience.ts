import parseDuration from 'parse-duration';
import { type Patience, showDuration } from '../../rules/engine/chase/waiting.ts';
import { LIMITS } from '../../rules/limits.ts';
import { looseName } from '../../rules/matching.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { quote } from '../../rules/words.ts';

const NONE = ['none', 'off', 'never', 'no', '0'];
const AMOUNT_AND_UNIT = /(?:\d+(?:\.\d+)?|\.\d+) ?([a-z]+)\.?/g;
/** It needs no unit where it follows one, as in 1h30. */
const LAST_AMOUNT = /(?<=[a-z] ?)\d+$/;

/** The library passes over words that it does not know, and reads a comma in a number as one between thousands. */
function secondsIn(typed: string): number | undefined {
  const text = typed
    .toLowerCase()
    .replace(/^half an? /, '0.5 ')
    .replace(/^(?:an?|one) /, '1 ')
    .replace(/(\d),(\d\d?)(?!\d)/, '$1.$2');
  const rest = text.replace(LAST_AMOUNT, '').replace(AMOUNT_AND_UNIT, '');
  const units = [...text.matchAll(AMOUNT_AND_UNIT)].map(([, unit]) => parseDuration(`1 ${unit}`));
  if (!/^(?:[, ]|and)*$/.test(rest) || units.length === 0 || units.includes(null)) return undefined;
  return parseDuration(text, 's') ?? undefined;
}

/** "24h", "2 days" or "1h30", or "none". A bare number could be minutes, hours or days. */
export function readPatience(text: string): Result<Patience | undefined> {
  if (NONE.includes(looseName(text))) return undefined;
  const seconds = text.length > LIMITS.nameLength ? undefined : secondsIn(text);
  if (seconds === undefined)
    return refuse(`patience needs a number and its unit, such as 24h, "2 days" or "90 min", not ${quote(text)}.`);
  const { least, most } = LIMITS.patienceSeconds;
  if (seconds < least || seconds > most)
    return refuse(
      `patience must be from ${showDuration(least)} to ${showDuration(most)}, or none, not ${quote(text)}.`,
    );
  return { seconds: Math.round(seconds) };
}

export function suggestPatience(typed: string): string[] {
  const number = /^\d+(?:[.,]\d+)?/.exec(typed)?.[0];
  if (!number) return ['12 hours', '24 hours', '2 days', '1 week', 'none'];
  return [...new Set([typed, ...['minutes', 'hours', 'days'].map((unit) => `${number} ${unit}`)])].filter(
    (text) => !refused(readPatience(text)),
  );
}
