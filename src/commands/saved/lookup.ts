/** Finding the caller's saved things by name. Nothing here can reach another user's. */
import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { editionById } from '../../rules/editions.ts';
import { nameSchema, statFields } from '../../rules/engine/chase/fields.ts';
import type { Values } from '../../rules/engine/chase/model.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { matchName, matchWord, normalizeName, wordsSpelled } from '../../rules/matching.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import type { Saved, SavedDriver, SavedVehicle } from '../../rules/saved.ts';
import { kebab, list, quote } from '../../rules/words.ts';
import type { Changes } from '../../state/garage.ts';
import { savedMessage } from '../../views/saved.ts';
import type { Context } from '../core/context.ts';
import { privately, type Reply } from '../core/request.ts';
import { type OptionContext, option } from '../options/kinds.ts';
import { readValue } from '../options/parse.ts';
import { withOwnVehicle } from './owners.ts';

type OfKind<Kind> = Extract<Saved, { kind: Kind }>;

export const NONE_SAVED = {
  driver: refuse('You have no saved driver. Make one with /driver save or /driver import.'),
  vehicle: refuse('Your garage is empty. Add a vehicle with /garage add.'),
};

/** The first of each name, as names are compared. */
export function distinct(names: readonly string[]): string[] {
  const first = new Map<string, string>();
  for (const name of names) {
    const folded = normalizeName(name);
    if (!first.has(folded)) first.set(folded, name);
  }
  return [...first.values()];
}

const MOST_WORDS = 8;

/** What a vehicle is known as, given the newest words first. */
export function wordsFor(words: readonly string[]): string[] {
  return distinct(words.filter(Boolean)).slice(0, MOST_WORDS);
}

export function named<T extends { name: string }>(things: readonly T[], name: string): T | undefined {
  return things.find((one) => normalizeName(one.name) === normalizeName(name));
}

/** The one that a typed name means, if any: that of the same name, or else the only one that differs by an accent. */
export function typedAs<T extends { name: string }>(things: readonly T[], typed: string): T | undefined {
  const [name, other] = wordsSpelled(
    typed,
    things.map((one) => one.name),
  );
  return other === undefined ? things.find((one) => one.name === name) : undefined;
}

/** A name that is looked up when the command runs, since the lookup is a query. */
export function nameOption(
  about: string,
  names: (saved: Saved[], context: OptionContext) => string[],
): z.ZodType<string> {
  return option({
    about,
    read(text, context) {
      const name = readValue(nameSchema, text, 'A name', context);
      if (refused(name)) return name;
      return normalizeName(text) === ''
        ? refuse(`${quote(text)} is no name. Give one with a letter or a digit.`)
        : text;
    },
    suggest: async (_, context) => distinct(names(await context.store.garage.all(context.request), context)),
  });
}

/** Those of every edition, unless the command names one. */
export function ofKind<Kind extends Saved['kind']>(
  saved: readonly Saved[],
  kind: Kind,
  edition: unknown,
): OfKind<Kind>[] {
  return saved.filter((one): one is OfKind<Kind> => one.kind === kind && (edition ?? one.edition) === one.edition);
}

function ownNameOption(kind: Saved['kind']): z.ZodType<string> {
  return nameOption(`one of your saved ${kind}s`, (saved, { given }) =>
    ofKind(saved, kind, given.edition).map(({ name }) => name),
  );
}

export const ownDriverOption = ownNameOption('driver');
export const ownVehicleOption = ownNameOption('vehicle');

/**
 * The one that is named, or else the active one. Where several editions have it, that in force is meant.
 * `whole` takes no part of a name, for what cannot be undone.
 */
export function find<T extends Saved>(
  context: Context,
  kind: T['kind'],
  things: readonly T[],
  typed: string | undefined,
  whole = false,
): Result<T> {
  if (things.length === 0) return NONE_SAVED[kind];
  const names = distinct(things.map(({ name }) => name));
  const name = typed && (whole ? matchWord : matchName)(typed, names, `saved ${kind}`);
  if (refused(name)) return name;
  const found = things.filter((one) => (name ? normalizeName(one.name) === normalizeName(name) : one.active));
  const one = found.length === 1 ? found[0] : found.find(({ edition }) => edition === context.edition.id);
  if (one) return one;
  if (found.length === 0) return refuse(`No ${kind} of yours is active here. Give name, or pick one with /driver use.`);
  return refuse(`You have one in ${list(found.map(({ edition }) => editionById(edition).label))}. Give edition.`);
}

export function newDriver({ id }: Edition, name: string): SavedDriver {
  return { kind: 'driver', id: randomUUID(), edition: id, name, active: false, values: {} };
}

export function newVehicle({ id }: Edition, name: string): SavedVehicle {
  return { kind: 'vehicle', id: randomUUID(), edition: id, name, active: false, values: {}, knownAs: [], damage: 0 };
}

export function activated<T extends Saved>(one: T): T {
  return { ...one, active: true };
}

/** The options of a new seat that are stats of the vehicle, or of the person. */
export function statOptions(edition: Edition, of: 'vehicle' | 'person'): string[] {
  return edition.seatOptions.filter((key) => statFields(edition).get(key)?.of === of);
}

/** Only stats outlive a chase. */
export function requireOnlyStats(edition: Edition, values: Values): Result<void> {
  const passing = Object.keys(values).find((key) => !statFields(edition).has(key));
  if (passing) return refuse(`${kebab(passing)} lasts for one chase, and is not saved. Give it to /chase join.`);
}

export interface Revision extends Changes {
  said: string;
  shown?: readonly Saved[];
}

/** Changes the caller's saved things, and tells them alone. */
export async function change(context: Context, decide: (saved: Saved[]) => Result<Revision>): Promise<Result<Reply>> {
  const revision = await context.store.garage.change(context.request, (saved) => {
    const decided = decide(saved);
    return refused(decided) ? decided : withOwnVehicle(saved, { shown: decided.put, ...decided });
  });
  if (refused(revision)) return revision;
  const { said, shown = [], deactivate, activate } = revision;
  const onFoot =
    deactivate && activate ? ' They have no vehicle yet: /garage add makes one, and /driver use lends one.' : '';
  return privately(savedMessage(`${said}${onFoot}`, shown));
}
