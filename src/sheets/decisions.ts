import { list } from '../rules/words.ts';

/** What the import does with one kind of thing on a sheet. A kind that no table lists is `unknown`, and is named too. */
export type Decision = 'counted' | 'named' | 'no bearing' | 'unknown';
export type Decide = (name: string) => Decision;

/** Matches any of these names, which are separated by semicolons. A `*` stands for any text. */
export function anyOf(names: string): RegExp {
  const patterns = names.split(';').map((name) =>
    name
      .trim()
      .replace(/[.+?^$(){}[\]|\\]/g, '\\$&')
      .replaceAll('*', '.*'),
  );
  return new RegExp(`^(${patterns.filter(Boolean).join('|')})$`, 'i');
}

/** Where a name is in several rows, the first decides. */
export function decisions(table: { named: string; counted?: string; noBearing: string }): Decide {
  const rows: [Decision, RegExp][] = [
    ['named', anyOf(table.named)],
    ['counted', anyOf(table.counted ?? '')],
    ['no bearing', anyOf(table.noBearing)],
  ];
  return (name) => rows.find(([, pattern]) => pattern.test(name))?.[0] ?? 'unknown';
}

export function isNamed(decision: Decision): boolean {
  return decision === 'named' || decision === 'unknown';
}

/** One note that lists these things, each once, or none if there are none. */
export function noteOn(heading: string, things: readonly string[]): string[] {
  const distinct = [...new Set(things.filter(Boolean))];
  const listed = distinct.some((one) => one.includes(',')) ? distinct.join('; ') : list(distinct);
  return distinct.length === 0 ? [] : [`${heading}: ${listed}.`];
}

/** The note on those of these things that the table has the import name. */
export function notCounted(whose: string, names: readonly string[], decide: Decide): string[] {
  return noteOn(
    `${whose}, not counted`,
    names.filter((name) => isNamed(decide(name))),
  );
}
