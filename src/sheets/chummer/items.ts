/** The lists of a character that are in the same places in a save and in an export. */
import { all, allNested, integer, type Tree, text } from '../tree.ts';

/** A print export is in its user's language, with the English beside it. */
export const english = (tree: Tree, key: string): string => text(tree, `${key}_english`, key);
export const nameOf = (tree: Tree): string => english(tree, 'name');
export const categoryOf = (tree: Tree): string => english(tree, 'category');

export const gearOf = (tree: Tree): Tree[] => allNested(tree, 'gears.gear', 'children.gear');
export const implantsOf = (character: Tree): Tree[] =>
  allNested(character, 'cyberwares.cyberware', 'children.cyberware');

/** All their gear, with what is fitted into their armor and their implants. */
export function carriedBy(character: Tree): Tree[] {
  return [character, ...all(character, 'armors.armor'), ...implantsOf(character)].flatMap(gearOf);
}

/** A shapeshifter can have a second set of attributes, which is left aside. */
export function attributeOf(character: Tree, code: string, totalKey: string): number | undefined {
  const named = all(character, 'attributes.attribute').filter((one) => nameOf(one) === code);
  return integer(named.find((one) => text(one, 'metatypecategory') === 'Standard') ?? named[0], totalKey);
}

/** Qualities, powers and implants. */
export function traitsOf(character: Tree): Tree[] {
  const paths = ['qualities.quality', 'powers.power', 'critterpowers.critterpower'];
  return [...paths.flatMap((path) => all(character, path)), ...implantsOf(character)];
}

/** An export lists some things only while they are in use, and then does not say so. */
export function inUse(tree: Tree): boolean {
  return !/^(false|0)$/i.test(text(tree, 'equipped', 'installed'));
}
