import * as z from 'zod';
import { EDITIONS } from '../../rules/editions.ts';
import { fieldOf } from '../../rules/engine/chase/fields.ts';
import { SIDES, STANCES } from '../../rules/engine/chase/kinds.ts';
import type { Shape } from '../../rules/engine/edition/actions.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { oneOf } from './kinds.ts';

export const editionOption = z.enum(EDITIONS.map(({ id }) => id));
export const showOption = z.enum(['public', 'secret', 'odds']);
export const sideOption = z.enum(SIDES);
export const stanceOption = z.enum(STANCES);
export const flagOption = z.boolean();

export const stockOption = oneOf('stock vehicle', (context) => Object.keys(context.edition.data.stock));
export const archetypeOption = oneOf('driver type', (context) => Object.keys(context.edition.data.archetypes));

/** These fields as options. */
export function fieldOptions(edition: Edition, keys: readonly string[]): Shape {
  return Object.fromEntries(keys.map((key) => [key, fieldOf(edition, key).schema]));
}
