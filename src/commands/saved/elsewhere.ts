/** Saved things of another edition than the one in force, which are still found by name. */

import { editionById } from '../../rules/editions.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { wordsSpelled } from '../../rules/matching.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import type { Saved } from '../../rules/saved.ts';
import { list } from '../../rules/words.ts';
import type { Command } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Given } from '../core/request.ts';
import { cleanText } from '../options/parse.ts';

/** Those that bear the typed name, unless one of them is of this edition. */
export function onlyElsewhere(things: readonly Saved[], edition: Edition, typed: string): Saved[] {
  const bearers = things.filter(({ name }) => wordsSpelled(typed, [name]).length > 0);
  return bearers.some((one) => one.edition === edition.id) ? [] : bearers;
}

/** "Kit is saved for SR5 and SR2". */
export function savedFor(bearers: readonly Saved[]): string {
  const labels = new Set(bearers.map(({ edition }) => editionById(edition).label));
  return `${bearers[0]?.name} is saved for ${list([...labels])}`;
}

/** `fresh` is the option that starts from a ready-made one. With it, the user may as well mean a new one here. */
async function editionMeant(
  context: Context,
  given: Given,
  kind: Saved['kind'],
  fresh: string,
): Promise<Result<Edition>> {
  const { store, request, edition } = context;
  if (given.name === undefined || given.edition !== undefined || given.as !== undefined) return edition;
  const things = (await store.garage.all(request)).filter((one) => one.kind === kind);
  const bearers = onlyElsewhere(things, edition, cleanText(`${given.name}`));
  const [first] = bearers;
  if (!first) return edition;
  if (given[fresh] === undefined && bearers.every((one) => one.edition === first.edition))
    return editionById(first.edition);
  return refuse(
    `${savedFor(bearers)}. Give edition:${first.edition} to change that one, or edition:${edition.id} to make another for ${edition.label}.`,
  );
}

/** A command that changes what `name` names. Its options are read by the rules of that one's edition. */
export function inEditionOfName(kind: Saved['kind'], fresh: string, command: Command): Command {
  return { ...command, editionFor: (context, given) => editionMeant(context, given, kind, fresh) };
}
