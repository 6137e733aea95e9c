/** Brings what a sheet says within the limits of names and the ranges of the rules. */

import { statFields } from '../../rules/engine/chase/fields.ts';
import type { Skill, Values } from '../../rules/engine/chase/model.ts';
import { freeName } from '../../rules/engine/chase/names.ts';
import { showValue } from '../../rules/engine/chase/values.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { LIMITS } from '../../rules/limits.ts';
import { normalizeName } from '../../rules/matching.ts';
import { kebab } from '../../rules/words.ts';
import { cleanText } from '../options/parse.ts';
import { HIGHEST_RATING, MOST_SPECIALIZATIONS } from './skills.ts';

export function tidy(text: string): string {
  return cleanText(cleanText(text).slice(0, LIMITS.nameLength));
}

export function nameFrom(written: string, otherwise: string, notes: string[]): string {
  const name = tidy(written);
  if (name !== cleanText(written))
    notes.push(`${name} is cut to ${LIMITS.nameLength} characters, the most for a name.`);
  return normalizeName(name) === '' ? otherwise : name;
}

/** Twins count as one gun, and guns that share a name but differ are numbered. */
function checkedGuns(guns: readonly Values[], fits: (guns: Values[]) => boolean, notes: string[]): Values[] {
  const kept: (Values & { name: string })[] = [];
  for (const gun of new Map(guns.map((one) => [JSON.stringify(one), one])).values()) {
    const taken = kept.map(({ name }) => name);
    const named = { ...gun, name: freeName(nameFrom(String(gun.name), 'Gun', notes), taken) };
    if (kept.length === LIMITS.guns) notes.push(`Only ${LIMITS.guns} guns are kept for a character or a vehicle.`);
    else if (fits([named])) kept.push(named);
    else notes.push(`${named.name} is left out: one of its figures is out of range.`);
  }
  return kept;
}

/** A value that the rules cannot take is left to be assumed, and the user is told. */
export function checked(edition: Edition, values: Values, whose: string, notes: string[]): Values {
  const kept = Object.entries(values).flatMap(([key, value]) => {
    const fits = (one: unknown): boolean => statFields(edition).get(key)?.schema.safeParse(one).success === true;
    if (Array.isArray(value) && value.some((one) => one.name)) return [[key, checkedGuns(value, fits, notes)]];
    if (value === undefined) return [];
    if (fits(value)) return [[key, value]];
    notes.push(`${whose}: ${kebab(key)} ${showValue(value)} is out of range, and is left out.`);
    return [];
  });
  return Object.fromEntries(kept);
}

export function checkedSkills(skills: readonly Skill[], notes: string[]): Skill[] {
  const best = new Map<string, Skill>();
  for (const { name, rating, specializations } of skills) {
    const ratings = [rating, ...specializations.flatMap((one) => one.rating ?? [])];
    if (ratings.some((one) => one < 0 || one > HIGHEST_RATING)) {
      notes.push(`${name} ${rating} is out of range, and is left out.`);
    } else if (rating >= (best.get(name)?.rating ?? 0)) {
      const within = specializations.slice(0, MOST_SPECIALIZATIONS).map((one) => ({ ...one, name: tidy(one.name) }));
      best.set(name, { name, rating, specializations: within });
    }
  }
  return [...best.values()];
}
