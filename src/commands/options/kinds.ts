import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import * as z from 'zod';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { findPerson, findVehicle, namesIn } from '../../rules/engine/chase/roster.ts';
import { bare } from '../../rules/engine/edition/define.ts';
import { matchName, namesMeant, onlyOne } from '../../rules/matching.ts';
import type { Result } from '../../rules/refusal.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { quote } from '../../rules/words.ts';
import type { Context } from '../core/context.ts';
import type { Given } from '../core/request.ts';
import { readFinish, suggestFinish } from './finish.ts';
import { boundsOf } from './numbers.ts';
import { readPatience, suggestPatience } from './patience.ts';
import { describeBounds, readWhole, UNITS } from './quantities.ts';

/** What reading or completing an option may depend on: the channel's state, and the command's other options. */
export interface OptionContext extends Context {
  given: Given;
}

/** An option that is more than a number, a flag or a word from a list. */
export interface Kind<T = unknown> {
  /** A string, unless this says otherwise. */
  type?: ApplicationCommandOptionType;
  /** For help, such as "a name in the chase". */
  about: string;
  /** `name` is that of the option or field, for a refusal. */
  read(text: string, context: OptionContext, name: string): Result<T>;
  /** Whole values that could follow from what has been typed. They are filtered by it afterwards. */
  suggest?(typed: string, context: OptionContext): readonly string[] | Promise<readonly string[]>;
}

/** The kind goes into the schema's metadata, so that a described or optional copy of it keeps its kind. */
export function option<T>(kind: Kind<T>): z.ZodType<T> {
  return z.custom<T>().meta({ kind });
}

/** A part of a name that fits both a vehicle and someone in it means the vehicle. */
function readNameIn(chase: Chase | undefined, text: string, others: readonly string[] = []): Result<string> {
  const ids = chase ? namesIn(chase) : new Map<string, number>();
  const names = [...new Set([...ids.keys(), ...others])];
  const found = namesMeant(text, names);
  const rideOf = (name: string): string | undefined =>
    chase && findVehicle(chase, findPerson(chase, ids.get(name))?.vehicle)?.name;
  const apart = found.filter((name) => !found.some((other) => other === rideOf(name)));
  return onlyOne(apart, text, names, 'name');
}

/** Only a GM is shown the reserve. */
export function reserveNames({ stored, actor }: Context): string[] {
  return actor.gm && stored ? stored.chase.reserve.map(({ name }) => name) : [];
}

function readTarget(text: string, context: OptionContext): Result<number> {
  const { stored } = context;
  if (!stored) return refuse(`No chase is running here, so ${quote(text)} names nobody. Leave it out.`);
  const name = readNameIn(stored.chase, text);
  if (!refused(name)) return namesIn(stored.chase).get(name) ?? 0;
  const [waiting] = namesMeant(text, namesHere(context)).length > 0 ? [] : namesMeant(text, reserveNames(context));
  return waiting ? refuse(`${waiting} is still in reserve. Bring it in first, with /chase reveal.`) : name;
}

function namesHere({ stored }: OptionContext): string[] {
  return stored ? [...namesIn(stored.chase).keys()] : [];
}

/** How the schemas that the rules own are typed in, by the `kind` in their metadata. */
const OF_THE_RULES: Readonly<Record<string, Kind>> = {
  target: {
    about: 'a name in the chase',
    read: readTarget,
    suggest: (_, context) => namesHere(context),
  },
  finish: { about: 'a distance or a number of turns', read: readFinish, suggest: suggestFinish },
  patience: { about: 'a length of time, or none', read: readPatience, suggest: suggestPatience },
};

function isKind(kind: unknown): kind is Kind {
  return typeof kind === 'object';
}

/** A number with a unit is a kind, so that Discord takes it as text and the unit can be typed. */
function measured(schema: z.ZodType): Kind | undefined {
  const bounds = boundsOf(schema);
  if (!bounds || bounds.unit === UNITS.none) return undefined;
  return { about: describeBounds(bounds), read: (text, _, name) => readWhole(text, bounds, name) };
}

export function kindOf(schema: z.ZodType): Kind | undefined {
  const kind = bare(schema).meta()?.kind;
  return isKind(kind) ? kind : (OF_THE_RULES[String(kind)] ?? measured(bare(schema)));
}

/** One of a list of names that depends on the edition or the chase. */
export function oneOf(what: string, names: (context: OptionContext) => readonly string[]): z.ZodType<string> {
  return option({
    about: `a ${what}, from the list`,
    read: (text, context) => matchName(text, names(context), what),
    suggest: (_, context) => names(context),
  });
}

/** A name in the chase, or one of some others. */
export function inChaseOr(others: (context: OptionContext) => readonly string[]): z.ZodType<string> {
  return option({
    about: 'a name, from the list',
    read: (text, context) => readNameIn(context.stored?.chase, text, others(context)),
    suggest: (_, context) => [...namesHere(context), ...others(context)],
  });
}

export const userOption = option({ type: ApplicationCommandOptionType.User, about: 'a member', read: (id) => id });
export const roleOption = option({ type: ApplicationCommandOptionType.Role, about: 'a role', read: (id) => id });
