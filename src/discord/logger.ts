import { type Logger, pino } from 'pino';

/** Only these parts of an error are logged: a REST error also carries its URL, with a token, and the message sent. */
function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    name: error.name,
    message: error.message,
    code: 'code' in error ? error.code : undefined,
    stack: error.stack,
  };
}

export function makeLogger(level: string): Logger {
  return pino({ level, base: undefined, serializers: { error: describeError } });
}
