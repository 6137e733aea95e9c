import type * as z from 'zod';
import type { Values } from '../../rules/engine/chase/model.ts';
import type { Shape } from '../../rules/engine/edition/actions.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { memoize } from '../../rules/memoize.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { parseOptions } from '../options/parse.ts';
import { type ChaseContext, type Context, withChase } from './context.ts';
import type { Given, Reply } from './request.ts';

type Options<S extends Shape, Required extends keyof S> = { [Key in keyof S]?: z.output<NonNullable<S[Key]>> } & {
  [Key in Required]: z.output<S[Key]>;
};

interface Definition<On, S extends Shape, Required extends keyof S> {
  /** Such as "chase start". */
  path: string;
  summary: string;
  /** The one declaration of its options, for parsing, registration, autocomplete and help. None if the edition lacks it. */
  options(edition: Edition): S | undefined;
  required?: readonly (Required & string)[];
  /** It changes no chase, so it does not queue behind the channel's inputs or hold them up. */
  unqueued?: boolean;
  run(on: On, options: Options<S, Required>, given: Given): Promise<Result<Reply>> | Result<Reply>;
}

export interface Command extends Pick<Definition<Context, Shape, string>, 'path' | 'summary' | 'options' | 'unqueued'> {
  required: readonly string[];
  /** The action of the rules that it takes, if it is one. */
  action?: string;
  /** The edition that reads its options, where that may be another than the one in force. */
  editionFor?(context: Context, given: Given): Promise<Result<Edition>>;
  /** Validates the options, then handles them. */
  execute(context: Context, given: Given): Promise<Result<Reply>> | Result<Reply>;
}

export const NO_CHASE = refuse('No chase is running here. Start one with /chase start.');

function define<On extends Context>(
  definition: Definition<On, Shape, string>,
  lookUp: (context: Context) => Result<On>,
): Command {
  const { path, summary, unqueued, required = [] } = definition;
  const options = memoize(definition.options);
  const execute = (context: Context, given: Given): Promise<Result<Reply>> | Result<Reply> => {
    const on = lookUp(context);
    if (refused(on)) return on;
    const shape = options(on.edition);
    if (!shape) return refuse(`${on.edition.label} has no /${path}. See what it has with /help topic:commands.`);
    const values: Result<Values> = parseOptions(shape, given, on, required);
    return refused(values) ? values : definition.run(on, values, given);
  };
  return { path, summary, unqueued, required, options, execute };
}

export function command<S extends Shape, Required extends keyof S = never>(
  definition: Definition<Context, S, Required>,
): Command {
  return define<Context>(definition, (context) => context);
}

/** A command that needs the channel's chase. */
export function chaseCommand<S extends Shape, Required extends keyof S = never>(
  definition: Definition<ChaseContext, S, Required>,
): Command {
  return define<ChaseContext>(definition, (context) =>
    context.stored ? withChase(context, context.stored) : NO_CHASE,
  );
}
