import type { Values } from '../rules/engine/chase/model.ts';
import { type MagicStats, SPELL_NAMES, type SpellName } from '../rules/magic/stats.ts';
import { bareName } from './sheet.ts';

/** SR2 has no other name for Physical Barrier. */
const OTHER_NAMES: Readonly<Record<string, SpellName>> = { barrier: 'Physical Barrier' };

/** The spell of ours that a sheet means, whatever its spaces or its bracketed suffix. */
export function spellNamed(written: string): SpellName | undefined {
  const wanted = bareName(written);
  return SPELL_NAMES.find((name) => bareName(name) === wanted) ?? new Map(Object.entries(OTHER_NAMES)).get(wanted);
}

export type Learned = NonNullable<MagicStats['learned']>[number];

/** An empty list of spells is kept, since a magician with no list knows them all. Of a spell's twins, the best counts. */
export function spellValues(known: readonly Learned[]): Values {
  const bestLast = known.toSorted((a, b) => (a.force ?? 0) - (b.force ?? 0));
  const spells = SPELL_NAMES.flatMap((name) => bestLast.findLast((one) => one.name === name) ?? []);
  const learned = spells.filter(({ dice, force }) => dice || force);
  return { spells: spells.map(({ name }) => name), learned: learned.length > 0 ? learned : undefined };
}
