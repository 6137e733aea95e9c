/** Finds a caller's own encounters, and the scene that `/chase start` is to play. */

import { EDITIONS } from '../../rules/editions.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import type { Scene } from '../../rules/engine/opposition/scene.ts';
import { matchName, normalizeName } from '../../rules/matching.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import type { ListedEncounter, StoredEncounter } from '../../state/encounters.ts';
import type { Context } from '../core/context.ts';
import type { Given } from '../core/request.ts';
import { option } from '../options/kinds.ts';
import { cleanText } from '../options/parse.ts';
import { parseFile, sceneFor } from './file.ts';

const NONE = refuse('You have no encounter by that name. See yours with /encounter list.');

const own = ({ store, request }: Context): Promise<ListedEncounter[]> => store.encounters.list(request.userId);
const namesOf = (all: readonly ListedEncounter[]): string[] => all.map(({ name }) => name);

export const encounterOption = option<string>({
  about: 'one of your encounters, from the list',
  read: (text) => text,
  suggest: async (_, context) => namesOf(await own(context)),
});

export async function findEncounter(context: Context, typed: string): Promise<Result<StoredEncounter>> {
  const names = namesOf(await own(context));
  const name = names.length > 0 ? matchName(typed, names, 'encounter') : NONE;
  return refused(name) ? name : ((await context.store.encounters.named(context.request.userId, name)) ?? NONE);
}

/** One's own come first, and take the place of a ready scene of the same name. */
function sceneNames(all: readonly ListedEncounter[], { data }: Edition): string[] {
  const folded = namesOf(all).map(normalizeName);
  return [...namesOf(all), ...Object.keys(data.scenes).filter((key) => !folded.includes(normalizeName(key)))];
}

export const sceneOption = option<string>({
  about: 'a ready scene or one of your encounters, from the list',
  read: (text) => text,
  suggest: async (_, context) => sceneNames(await own(context), context.edition),
});

/** The name that was meant, with the encounter if it is one. */
async function sceneMeant(context: Context, typed: string): Promise<Result<{ name: string; edition?: string }>> {
  const all = await own(context);
  const name = matchName(typed, sceneNames(all, context.edition), 'scene');
  return refused(name) ? name : (all.find((one) => one.name === name) ?? { name });
}

/** An encounter is played in its own edition, whatever the channel's is. */
export async function editionOfScene(context: Context, given: Given): Promise<Result<Edition>> {
  const meant = given.scene === undefined ? undefined : await sceneMeant(context, cleanText(`${given.scene}`));
  const edition = meant && !refused(meant) && EDITIONS.find(({ id }) => id === meant.edition);
  if (!edition || edition === context.edition) return context.edition;
  return given.edition === undefined ? edition : refuse(`That encounter is for ${edition.label}. Leave edition out.`);
}

/** `saved` tells the caller's own from a ready scene. */
export async function findScene(context: Context, typed: string): Promise<Result<{ scene: Scene; saved: boolean }>> {
  const meant = await sceneMeant(context, typed);
  if (refused(meant)) return meant;
  const ready = meant.edition === undefined && context.edition.data.scenes[meant.name];
  if (ready) return { scene: ready, saved: false };
  const stored = await context.store.encounters.named(context.request.userId, meant.name);
  const encounter = stored?.edition === context.edition.id ? parseFile(stored.file) : NONE;
  return refused(encounter) ? encounter : { scene: sceneFor(encounter, context.actor.user), saved: true };
}
