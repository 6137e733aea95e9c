import { capital } from '../../words.ts';
import { RULESET_KEYS } from '../data/rulesets.ts';
import type { Chase } from '../schema.ts';

export function rows<Row>(table: Readonly<Record<string, Row>>, show: (row: Row) => string | number): string[] {
  return Object.entries(table).map(([name, row]) => `${capital(name)}: ${show(row)}`);
}

export function house(rules: Chase['rules'], key: keyof typeof RULESET_KEYS): string {
  const { about, values } = RULESET_KEYS[key];
  const meanings: Readonly<Record<string, string>> = values;
  return `${about}: ${meanings[rules[key] ?? '']} (${key})`;
}
