/** Where SR3's magic differs from that of its sister edition: its pages, its pool and the Drain of conjuring. */

import type { Level } from '../../classic/combat/monitor.ts';
import type { MagicBook } from '../../classic/crew/magic.ts';
import { magicOf } from '../../magic/magician.ts';
import type { Person, Sr3 } from '../schema.ts';

function conjuringLevel(force: number, charisma: number): Level {
  if (force <= charisma) return force <= charisma / 2 ? 'L' : 'M';
  return force <= 1.5 * charisma ? 'S' : 'D';
}

export const BOOK: MagicBook<Sr3> = {
  spellPage: 'SR3 pp. 178-198',
  spiritPage: 'SR3 pp. 186, 262-265',
  pool: 'Spell Pool',
  conjuringDrain: (force, person) => ({
    level: conjuringLevel(force, person.stats.charisma),
    physical: force > magicOf(person),
  }),
};

export function fillSpellPool(person: Person): void {
  const { intelligence, willpower, magic } = person.stats;
  if (magic) person.pools[BOOK.pool] = Math.floor((intelligence + willpower + magic) / 3);
}
