import type { Chase } from '../engine/chase/model.ts';
import type { RulesetKey } from '../engine/edition/data.ts';
import { topic } from '../engine/edition/topic.ts';
import { capital, signed } from '../words.ts';
import { showWeapon, WEAPONS } from './combat/weapons.ts';

export type Rules = Chase['rules'];

export function row(table: Readonly<Record<string, number>>): string {
  return Object.entries(table)
    .map(([name, value]) => `${name} ${signed(value)}`)
    .join(', ');
}

/** Words a ruleset key of an edition, with the value in force and what that means. */
export function keyLines<Key extends string>(keys: Record<Key, RulesetKey>): (rules: Rules, key: Key) => string {
  return (rules, key) => `${keys[key].about}: ${keys[key].values[rules[key] ?? '']} (${key}: ${rules[key]})`;
}

export const WEAPON_PRESETS = topic(
  'Weapons',
  'Our presets',
  ...Object.entries(WEAPONS).map(([name, weapon]) => `${capital(name)}: ${showWeapon(weapon)}`),
);
