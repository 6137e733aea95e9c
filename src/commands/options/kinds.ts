import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Result } from '../../rules/refusal.ts';
import { matchName } from '../../rules/words.ts';
import type { Context } from '../core/context.ts';
import type { Given } from '../core/request.ts';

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
  read(text: string, context: OptionContext): Result<T>;
  /** Whole values that could follow from what has been typed. They are filtered by it afterwards. */
  suggest?(typed: string, context: OptionContext): readonly string[] | Promise<readonly string[]>;
}

const KINDS = new WeakMap<z.ZodType, Kind>();

/** Says how a schema is typed in, where the rules own the schema. */
export function typedAs<T>(schema: z.ZodType<T>, kind: Kind<T>): z.ZodType<T> {
  KINDS.set(schema, kind);
  return schema;
}

export function option<T>(kind: Kind<T>): z.ZodType<T> {
  return typedAs(z.custom<T>(), kind);
}

export function kindOf(schema: z.ZodType): Kind | undefined {
  return KINDS.get(schema);
}

/** One of a list of names that depends on the edition or the chase. */
export function oneOf(what: string, names: (context: OptionContext) => readonly string[]): z.ZodType<string> {
  return option({
    about: `a ${what}, from the list`,
    read: (text, context) => matchName(text, names(context), what),
    suggest: (_, context) => names(context),
  });
}

export const userOption = option({ type: ApplicationCommandOptionType.User, about: 'a member', read: (id) => id });
export const roleOption = option({ type: ApplicationCommandOptionType.Role, about: 'a role', read: (id) => id });
