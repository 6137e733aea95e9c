import { memoize, memoizeByName } from '../../memoize.ts';
import type { Chase } from '../chase/model.ts';
import type { RulesetKey } from './data.ts';
import type { Edition } from './edition.ts';

const presetsOf = memoize(({ data }: Edition) =>
  memoizeByName((preset: string): Chase['rules'] =>
    Object.fromEntries(Object.entries(data.rulesetKeys).map(([key, { presets }]) => [key, presets[preset] ?? ''])),
  ),
);

/** The value of every key under a ruleset, with single keys switched by house rules. */
export function rulesFor(
  edition: Edition,
  ruleset?: string,
  house: Readonly<Record<string, string>> = {},
): Chase['rules'] {
  const preset = edition.data.rulesets.find((name) => name === ruleset) ?? edition.data.rulesets[0] ?? '';
  const rules = { ...presetsOf(edition)(preset) };
  for (const key in house) if (key in rules) rules[key] = house[key] ?? '';
  return rules;
}

/** "book", or "standard with house rules": the ruleset that these values are closest to. */
export function rulesetName(edition: Edition, rules: Chase['rules']): string {
  const keys = Object.entries(edition.data.rulesetKeys);
  const changes = edition.data.rulesets.map(
    (name) => keys.filter(([key, { presets }]) => presets[name] !== rules[key]).length,
  );
  const fewest = Math.min(...changes);
  return `${edition.data.rulesets[changes.indexOf(fewest)]}${fewest > 0 ? ' with house rules' : ''}`;
}

/** Asks whether a ruleset key has a value. A misspelt key or value fails to compile. */
export type RuleIs<Keys extends Record<string, RulesetKey>> = <Key extends keyof Keys & string>(
  chase: Pick<Chase, 'rules'>,
  key: Key,
  value: keyof Keys[Key]['values'],
) => boolean;

export function ruleReader<Keys extends Record<string, RulesetKey>>(): RuleIs<Keys> {
  return (chase, key, value) => chase.rules[key] === value;
}
