import type { Crew } from '../../rules/engine/chase/model.ts';
import { LIMITS } from '../../rules/limits.ts';
import { looseName } from '../../rules/matching.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { quote } from '../../rules/words.ts';
import { type OptionContext, option } from './kinds.ts';
import { readQuantity, readWhole, UNITS } from './quantities.ts';
import { fieldNames, readStats } from './stats.ts';

/** Short forms, written out as stats. */
function spelledOut(text: string): string {
  return text
    .replace(/(?<!\d)(\d+) ?\/ ?(\d+)/, 'body=$1 armor=$2')
    .replace(/(?<=^|\s)(un)?belted(?=\s|$)/i, (_, un) => `;belts=${un ? 'off' : 'on'};`);
}

function readOccupant(text: string, context: OptionContext): Result<Crew> {
  const known = new Set([...fieldNames(context, 'person').keys()].map(looseName));
  const words = spelledOut(text).split(' ');
  const firstStat = words.findIndex(
    (word) => known.has(looseName(word.replace(/^;|[=:].*/g, ''))) || /^\d+$/.test(word),
  );
  const name = words
    .slice(0, firstStat < 0 ? undefined : firstStat)
    .join(' ')
    .replace(/:$/, '');
  const stats = firstStat < 0 ? '' : words.slice(firstStat).join(' ');
  if (name.length > LIMITS.nameLength)
    return refuse(`A name has at most ${LIMITS.nameLength} characters: ${quote(name)}.`);
  const values = readStats(stats.replace(/^\d/, 'body=$&'), context, 'person');
  return refused(values) ? values : { name: name || undefined, values };
}

const HEADS = { unit: UNITS.people, least: 1, most: LIMITS.people };

/** Such as "two passengers". */
function isHeadCount(entry: string): boolean {
  const quantity = readQuantity(entry.replace(/ (passengers?|others?|more)$/i, ' people'), UNITS.none);
  return !refused(quantity) && quantity?.unit === UNITS.people;
}

/** One text for each person, which is empty where only their number is given. */
function entriesIn(text: string): Result<string[]> {
  if (readQuantity(text, UNITS.people) !== undefined) {
    const heads = readWhole(text, HEADS, 'occupants');
    return refused(heads) ? heads : Array.from({ length: heads }, () => '');
  }
  const entries = text
    .replace(/\.$/, '')
    .split(/[,;]| (?:and|&) /i)
    .flatMap((entry) => entry.trim() || []);
  if (entries.length < 1 || entries.length > LIMITS.people)
    return refuse(`occupants must be 1 to ${LIMITS.people} people, the driver included.`);
  const several = entries.find(isHeadCount);
  if (several === undefined) return entries;
  return refuse(`${quote(several)} may or may not count the driver. Give one number for all aboard, or name each.`);
}

/** Everyone aboard, the driver first: a head count, or `Roger 4/3 belted, Jess body 3 armor 9`. */
export const occupantsOption = option<Crew[]>({
  about: 'how many are aboard, or each as "Name body/armor", the driver first',
  read(text, context) {
    const entries = entriesIn(text);
    if (refused(entries)) return entries;
    const crew: Crew[] = [];
    for (const [seat, entry] of entries.entries()) {
      const occupant = readOccupant(entry, context);
      if (refused(occupant)) return occupant;
      crew.push(seat === 0 ? occupant : { ...occupant, name: occupant.name ?? `Passenger ${seat}` });
    }
    return crew;
  },
});
