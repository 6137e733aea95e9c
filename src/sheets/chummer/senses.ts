import type { Values } from '../../rules/engine/chase/model.ts';
import { keysOf } from '../../rules/words.ts';
import { noteOn } from '../decisions.ts';
import { all, allNested, type Tree, text } from '../tree.ts';
import { english, gearOf, implantsOf, inUse, nameOf, traitsOf } from './items.ts';

/** What is typed into Improved Sense is free text, so only the start of a word is looked for. */
const SENSES = {
  lowLight: /^low.?light/i,
  thermographic: /^thermog/i,
  ultrasound: /^ultrasound/i,
  flareCompensation: /^flare.?comp/i,
};

/** Binoculars, cameras and scopes are not looked through all the time. */
const EYEWEAR = /contacts|glasses|goggles|monocle/i;

function wornGear(character: Tree): Tree[] {
  const eyewear = gearOf(character).filter((one) => EYEWEAR.test(nameOf(one)) && inUse(one));
  const armors = all(character, 'armors.armor').filter(inUse);
  const mods = armors.flatMap((one) => all(one, 'armormods.armormod'));
  const fitted = eyewear.flatMap((one) => allNested(one, 'children.gear', 'children.gear'));
  return [...fitted, ...[...armors, ...mods].flatMap(gearOf)].filter(inUse);
}

/** The dice of a smartlink: 2 for an implant, and 1 for gear that is worn (SR5 p. 433). */
export function smartlinkOf(character: Tree): number {
  const has = (things: Tree[]): boolean => things.some((one) => /^smartlink/i.test(nameOf(one)));
  if (has(implantsOf(character))) return 2;
  return has(wornGear(character)) ? 1 : 0;
}

/** The ways of seeing that the character is born with, has implanted or wears. */
export function sensesOf(character: Tree, notes: string[]): Values {
  const things = [...traitsOf(character), ...wornGear(character)];
  const senseIn = (one: Tree): string => (/^improved sense/i.test(nameOf(one)) ? english(one, 'extra') : nameOf(one));
  const senses = things.filter((one) => Object.values(SENSES).some((pattern) => pattern.test(senseIn(one))));
  const sometimes = senses.filter((one) => /\bonly\b/i.test(text(one, 'extra')));
  const always = senses.filter((one) => !sometimes.includes(one)).map(senseIn);
  const unsure = sometimes.map((one) => `${nameOf(one)} (${text(one, 'extra')})`);
  notes.push(...noteOn('Senses, not counted', unsure));
  return Object.fromEntries(
    keysOf(SENSES).map((key) => [key, always.some((one) => SENSES[key].test(one)) || undefined]),
  );
}
