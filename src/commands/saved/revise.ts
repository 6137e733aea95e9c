/** Importing again takes what has changed on the sheet, and keeps what the player has changed by hand. */
import { isDeepStrictEqual } from 'node:util';
import type { Skill, Values } from '../../rules/engine/chase/model.ts';
import { showValue } from '../../rules/engine/chase/values.ts';
import { showSkill, statName } from '../../views/card.ts';
import type { News } from '../../views/import.ts';

type Table<T> = Readonly<Record<string, T | undefined>>;

/** Values are compared as they are stored, where a key without a value is no key. */
const stored = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
const same = (a: unknown, b: unknown): boolean => isDeepStrictEqual(stored(a), stored(b));

/** `last` is from the sheet that was imported before, `own` is what is saved, and `fresh` is from the new sheet. */
function revise<T>(
  news: News,
  whose: string,
  [last, own, fresh]: [Table<T>, Table<T>, Table<T>],
  show: (value: T | undefined, key: string) => [label: string, shown: string],
): Record<string, T> {
  const revised: Record<string, T> = {};
  const [changed, kept]: [string[], string[]] = [[], []];
  for (const key of new Set([...Object.keys(fresh), ...Object.keys(own)])) {
    const byHand = !same(own[key], last[key]);
    const value = byHand ? own[key] : fresh[key];
    if (value !== undefined) revised[key] = value;
    if (same(own[key], fresh[key])) continue;
    const [[label, ours], [, theirs]] = [show(own[key], key), show(fresh[key], key)];
    if (byHand) kept.push(`${label} ${ours}${fresh[key] === undefined ? '' : ` (the sheet has ${theirs})`}`);
    else changed.push(ours === theirs ? `the figures of ${label}` : `${label} ${ours} → ${theirs}`);
  }
  if (changed.length > 0) news.changed.push(`${whose}: ${changed.join(', ')}`);
  if (kept.length > 0) news.kept.push(`${whose}: ${kept.join(', ')}`);
  return revised;
}

export function reviseValues(news: News, whose: string, last: Values, own: Values, fresh: Values): Values {
  return revise(news, whose, [last, own, fresh], (value, key) => [statName(key), showValue(value)]);
}

export function reviseSkills(news: News, whose: string, last: Skill[], own: Skill[], fresh: Skill[]): Skill[] {
  const byName = (skills: Skill[]): Table<Skill> => Object.fromEntries(skills.map((skill) => [skill.name, skill]));
  const show = (skill: Skill | undefined, name: string): [string, string] => [
    name,
    skill ? showSkill({ ...skill, name: '' }).trim() : 'none',
  ];
  return Object.values(revise(news, whose, [byName(last), byName(own), byName(fresh)], show));
}

/** Those of `values` whose keys are also in `other`. */
export function sharedWith(other: Values, values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([key]) => key in other));
}
