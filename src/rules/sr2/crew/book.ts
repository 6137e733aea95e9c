/** Where SR2's magic differs from that of its sister edition: its pages, its pool and the Drain of conjuring. */

import type { Level } from '../../classic/combat/monitor.ts';
import type { MagicBook } from '../../classic/crew/magic.ts';
import { magicSkill } from '../../magic/magician.ts';
import type { Person, Sr2 } from '../schema.ts';

function conjuringLevel(force: number, charisma: number): Level {
  if (force <= charisma) return force < charisma / 2 ? 'L' : 'M';
  return force <= 2 * charisma ? 'S' : 'D';
}

export const BOOK: MagicBook<Sr2> = {
  spellPage: 'SR2 pp. 109, 127-157',
  spiritPage: 'SR2 p. 139',
  pool: 'Magic Pool',
  conjuringDrain: (force, { stats: { charisma } }) => ({
    level: conjuringLevel(force, charisma),
    physical: force > charisma,
  }),
};

export function fillMagicPool(person: Person): void {
  if (person.stats.magic) person.pools[BOOK.pool] = magicSkill(person, 'spellcasting', '').value;
}
