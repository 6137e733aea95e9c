import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { namesIn } from '../../rules/engine/chase/roster.ts';
import { bare } from '../../rules/engine/edition/define.ts';
import type { Result } from '../../rules/refusal.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { matchName, quote } from '../../rules/words.ts';
import type { Context } from '../core/context.ts';
import type { Given } from '../core/request.ts';
import { readFinish, suggestFinish } from './finish.ts';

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

/** The kind goes into the schema's metadata, so that a described or optional copy of it keeps its kind. */
export function option<T>(kind: Kind<T>): z.ZodType<T> {
  return z.custom<T>().meta({ kind });
}

function readTarget(text: string, { stored }: OptionContext): Result<number> {
  if (!stored) return refuse(`No chase is running here, so ${quote(text)} names nobody. Leave it out.`);
  const names = namesIn(stored.chase);
  const name = matchName(text, [...names.keys()], 'name');
  return refused(name) ? name : (names.get(name) ?? 0);
}

/** How the schemas that the rules own are typed in, by the `kind` in their metadata. */
const OF_THE_RULES: Readonly<Record<string, Kind>> = {
  target: {
    about: 'a name in the chase',
    read: readTarget,
    suggest: (_, { stored }) => (stored ? [...namesIn(stored.chase).keys()] : []),
  },
  finish: { about: 'a distance or a number of turns', read: readFinish, suggest: suggestFinish },
};

function isKind(kind: unknown): kind is Kind {
  return typeof kind === 'object';
}

export function kindOf(schema: z.ZodType): Kind | undefined {
  const kind = bare(schema).meta()?.kind;
  return isKind(kind) ? kind : OF_THE_RULES[String(kind)];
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
