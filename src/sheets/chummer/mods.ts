import { all, integer, isTrue, type Tree, text, wholeNumber } from '../tree.ts';

/** A vehicle's ratings, by Chummer's own tags. */
export type Ratings = Map<string, number>;

/** Older saves give these an unsigned rating, though they add to Armor. */
const ADDING_ARMOR = ['Armor (Standard)', 'Armor (Concealed)'];

/** These replace a rating even with a lower one. */
const LOWERING = ['Immobile (Drone)', 'Single Sensor (Drone)'];

/** How many points of Armor beyond three times Body take one off a rating. */
const OVERLOAD = { handling: 3, offroadhandling: 3, speed: 3, offroadspeed: 3, accel: 6, offroadaccel: 6 };

/** A number or the word `Rating`, with or without a sign. Any other formula is not read. */
export function readBonus(written: string, owner: Tree): { amount: number; signed: boolean } | undefined {
  const amount = wholeNumber(written.replace(/\s/g, '').replace(/\{?Rating\}?/, `${integer(owner, 'rating') ?? 0}`));
  return amount === undefined ? undefined : { amount, signed: /^[+-]/.test(written) };
}

/** Unsigned bonuses replace a rating where they are higher, and then the signed ones are added. */
export function applyMods(ratings: Ratings, vehicle: Tree, notes: string[]): void {
  const mods = all(vehicle, 'mods.mod').filter((mod) => isTrue(mod, 'equipped') && !isTrue(mod, 'included'));
  for (const [tag, base] of ratings) {
    let replaced = base;
    let added = 0;
    for (const mod of mods) {
      const written = text(mod, `bonus.${tag}`);
      if (written === '') continue;
      const name = text(mod, 'name');
      const bonus = readBonus(written, mod);
      if (!bonus) notes.push(`${text(vehicle, 'vehiclename', 'name')}: ${name} is not applied (${tag} ${written}).`);
      else if (bonus.signed || (tag === 'armor' && ADDING_ARMOR.includes(name))) added += bonus.amount;
      else replaced = LOWERING.includes(name) ? bonus.amount : Math.max(replaced, bonus.amount);
    }
    ratings.set(tag, Math.max(0, replaced + added));
  }
  const excess = Math.max(0, (ratings.get('armor') ?? 0) - 3 * (ratings.get('body') ?? 0));
  for (const [tag, points] of Object.entries(OVERLOAD)) {
    const lowest = tag.endsWith('handling') ? 1 : 0;
    ratings.set(tag, Math.max(lowest, (ratings.get(tag) ?? 0) - Math.floor(excess / points)));
  }
}
