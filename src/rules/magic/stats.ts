/** What makes a person a magician, and what a chase counts for one. */

import * as z from 'zod';
import { range } from '../engine/edition/define.ts';

/** The spells that matter in a chase. SR2 and SR3 lack Stunbolt and Lightning Bolt here. */
export const SPELL_NAMES = [
  ...(['Manabolt', 'Stunbolt', 'Powerbolt', 'Lightning Bolt', 'Flamethrower'] as const),
  ...(['Ice Sheet', 'Physical Barrier', 'Chaos', 'Improved Invisibility'] as const),
] as const;
export type SpellName = (typeof SPELL_NAMES)[number];

export const MOST_FORCE = 24;

const rating = range(0, 30).optional();

export const magicianShape = {
  magic: range(0, 12).optional(),
  /** In SR2 and SR3 this is Sorcery, and `summoning` is Conjuring. Left out, each is assumed to equal Magic. */
  spellcasting: rating,
  summoning: rating,
  tradition: z.enum(['hermetic', 'shaman']).optional(),
  /** Those that they know among ours. With no list they know them all. */
  spells: z.array(z.enum(SPELL_NAMES)).max(SPELL_NAMES.length).optional(),
  /** What a sheet says of single spells: bonus dice in SR5, and in SR2 and SR3 the Force at which one was learned. */
  learned: z
    .array(z.object({ name: z.enum(SPELL_NAMES), dice: range(-20, 20).optional(), force: range(1, 99).optional() }))
    .max(SPELL_NAMES.length)
    .optional(),
  /** SR5: dice against Drain beyond Willpower and the tradition's attribute. */
  drainBonus: range(-20, 20).optional(),
};
export type MagicStats = z.infer<z.ZodObject<typeof magicianShape>>;

/** The spirit that a magician has at hand. */
export const spiritShape = {
  spiritForce: range(1, MOST_FORCE).optional(),
  services: range(0, 30).optional(),
};

export const magicTrackShape = {
  ...spiritShape,
  /** The last turn in which they gave it a command. */
  commanded: z.int().optional(),
  /** It guards their vehicle. */
  guarding: z.boolean().optional(),
  /** The last turn in which their Counterspelling dice were used. */
  countered: z.int().optional(),
};
export type MagicTrack = z.infer<z.ZodObject<typeof magicTrackShape>>;
export type SpiritValues = Pick<MagicTrack, keyof typeof spiritShape>;

/** Tinted glass or armor hides those inside from a spell. */
export const tintedShape = { tinted: z.boolean().optional() };

/** What the archetype Mage has in every edition. The figures are our own. */
export const MAGE = {
  magic: 6,
  spellcasting: 6,
  summoning: 5,
  tradition: 'shaman',
  charisma: 5,
  spiritForce: 4,
  services: 2,
} as const;
