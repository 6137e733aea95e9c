import type { Topic } from '../engine/edition.ts';
import { signed } from '../words.ts';
import { type Key, RULESET_KEYS } from './rulesets.ts';
import type { Chase } from './types.ts';

export type Rules = Chase['rules'];

export function row(table: Readonly<Record<string, number>>): string {
  return Object.entries(table)
    .map(([name, value]) => `${name} ${signed(value)}`)
    .join(', ');
}

export function topic(title: string, page: string, ...lines: (string | false)[]): Topic {
  return { title, page, lines: lines.filter((line) => line !== false) };
}

export function inForce(rules: Rules, key: Key): string {
  const { about, values } = RULESET_KEYS[key];
  const meaning = Object.entries(values).find(([value]) => value === rules[key])?.[1];
  return `${about}: ${meaning} (${key}: ${rules[key]})`;
}
