import { highest, sum } from '../sheet.ts';
import { all, integer, isTrue, type Tree, text } from '../tree.ts';
import { readBonus } from './mods.ts';

const equipped = (tree: Tree, path: string): Tree[] => all(tree, path).filter((one) => isTrue(one, 'equipped'));

/** The best piece worn, with accessories up to Strength (SR5 p. 169). */
export function wornArmor(character: Tree, strength: number, notes: string[]): number {
  const read = (item: Tree): ReturnType<typeof readBonus> => {
    const written = text(item, 'armor');
    const bonus = readBonus(written || '0', item);
    if (!bonus) notes.push(`The armor of ${text(item, 'name')} is not counted (${written}).`);
    return bonus;
  };
  const pieces = equipped(character, 'armors.armor').map((piece) => {
    const { amount = 0, signed = false } = read(piece) ?? {};
    const mods = equipped(piece, 'armormods.armormod');
    const extras = sum(mods.map((mod) => read(mod)?.amount ?? 0)) - (integer(piece, 'damage') ?? 0);
    const fit = mods.find((mod) => text(mod, 'name') === 'Custom Fit (Stack)');
    const stacked = readBonus(text(piece, 'armoroverride'), piece)?.amount ?? 0;
    return {
      name: text(piece, 'name'),
      value: Math.max(0, amount + extras),
      signed,
      stacked,
      over: text(fit, 'extra'),
    };
  });
  const accessories = sum(pieces.flatMap(({ signed, value }) => (signed ? value : [])));
  const withBase = (value: number, name?: string): number => {
    const fitted = highest(pieces.flatMap(({ over, stacked }) => (over !== '' && over === name ? stacked : [])));
    return value + Math.min(strength, accessories + fitted);
  };
  return highest([withBase(0), ...pieces.flatMap(({ signed, value, name }) => (signed ? [] : withBase(value, name)))]);
}
