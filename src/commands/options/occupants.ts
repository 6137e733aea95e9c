import type { Crew } from '../../rules/engine/chase/model.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { normalizeName, quote } from '../../rules/words.ts';
import { type OptionContext, option } from './kinds.ts';
import { fieldNames, readStats } from './stats.ts';

/** Short forms, written out as stats. */
function spelledOut(text: string): string {
  return text
    .replace(/(\d+) ?\/ ?(\d+)/, 'body=$1 armor=$2')
    .replace(/(?<=^|\s)(un)?belted(?=\s|$)/i, (_, un) => `;belts=${un ? 'off' : 'on'};`);
}

function readOccupant(text: string, context: OptionContext): Result<Crew> {
  const known = new Set([...fieldNames(context, 'person').keys()].map(normalizeName));
  const words = spelledOut(text).split(' ');
  const firstStat = words.findIndex(
    (word) => known.has(normalizeName(word.replace(/^;|[=:].*/g, ''))) || /^\d+$/.test(word),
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

/** Everyone aboard, the driver first: a head count, or `Roger 4/3 belted, Jess body 3 armor 9`. */
export const occupantsOption = option<Crew[]>({
  about: 'how many are aboard, or each as "Name body/armor", the driver first',
  read(text, context) {
    const entries = text
      .split(/[,;]/)
      .map((entry) => entry.trim())
      .filter(Boolean);
    const heads = /^\d+$/.test(text) ? Number(text) : entries.length;
    if (heads < 1 || heads > LIMITS.people)
      return refuse(`occupants must be 1 to ${LIMITS.people} people, the driver included.`);
    const crew: Crew[] = [];
    for (let seat = 0; seat < heads; seat++) {
      const occupant = readOccupant(/^\d+$/.test(text) ? '' : (entries[seat] ?? ''), context);
      if (refused(occupant)) return occupant;
      crew.push(seat === 0 ? occupant : { ...occupant, name: occupant.name ?? `Passenger ${seat}` });
    }
    return crew;
  },
});
