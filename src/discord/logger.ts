import { destination, type Logger, pino } from 'pino';

const MOST_UNWRITTEN_BYTES = 1_000_000;

/** Only these parts of an error are logged: a REST error also carries its URL, with a token, and the message sent. */
function describeError(error: unknown): Record<string, unknown> | undefined {
  if (error === undefined) return undefined;
  if (!(error instanceof Error)) return { message: String(error) };
  // The parser quotes the text that it stopped at, which can be a secret roll.
  if (error instanceof SyntaxError) return { name: error.name, message: 'Some JSON could not be parsed' };
  return {
    name: error.name,
    message: error.message,
    code: 'code' in error ? error.code : undefined,
    stack: error.stack,
    cause: describeError(error.cause),
  };
}

export function makeLogger(level: string): Logger {
  // A log on a full disk must not stop the bot.
  const output = destination({ sync: true, maxLength: MOST_UNWRITTEN_BYTES }).on('error', () => undefined);
  return pino({ level, base: undefined, serializers: { error: describeError } }, output);
}
