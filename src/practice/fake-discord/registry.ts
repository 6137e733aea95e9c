import { isDeepStrictEqual } from 'node:util';
import { type Command, commandsSchema } from './command-limits.ts';
import { parseBody } from './errors.ts';
import { snowflake } from './snowflake.ts';

/** A bulk overwrite. A command keeps its id while it keeps its name, and its version until it changes. */
export function register(earlier: Command[], body: unknown, applicationId: string): Command[] {
  return parseBody(commandsSchema, body).map((definition) => {
    const old = earlier.find(({ name }) => name === definition.name);
    const command = { ...definition, id: old?.id ?? snowflake(), application_id: applicationId };
    return old && isDeepStrictEqual(old, { ...command, version: old.version })
      ? old
      : { ...command, version: snowflake() };
  });
}
