import { existsSync, readFileSync } from 'node:fs';
import { config as loadDotenv } from 'dotenv';
import * as z from 'zod';
import type { BotConfig } from './discord/bot.ts';
import { TOKEN_HELP } from './discord/token-help.ts';
import { type Result, refuse, refused } from './rules/refusal.ts';
import type { StoreConfig } from './state/connect.ts';

const UTF_16 = refuse('.env is saved as UTF-16, which is what > writes in Windows PowerShell. Save it as UTF-8.');

const whole = (rule: string, least: number): z.ZodType<number, string> =>
  z
    .string()
    .trim()
    .regex(/^\d{1,6}$/, rule)
    .transform(Number)
    .pipe(z.number().min(least, rule));

const storage = z.object({
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres:// or postgresql://.')
    .optional(),
});

const environment = storage.extend({
  DISCORD_TOKEN: z
    .string({ error: `is not set. ${TOKEN_HELP}` })
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[\x21-\x7e]+$/, `holds characters that no token has. ${TOKEN_HELP}`)),
  KEEP_ENDED_DAYS: whole('must be a whole number of days.', 0).optional(),
  AUTO_FIT: z.stringbool('must be on or off.').optional(),
  SHARD_COUNT: whole('must be a whole number, 1 or more.', 1).optional(),
  SHARD_IDS: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(whole('must be whole numbers with commas between them, such as 0,1.', 0)))
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address that ends in /api.' })
    .transform((url) => url.replace(/\/+$/, ''))
    .pipe(z.string().endsWith('/api', 'must end in /api.'))
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'],
        'must be one of fatal, error, warn, info, debug, trace, silent.',
      ),
    )
    .default('info'),
});

/** Reads the environment and `.env`. A variable that is empty counts as not set. */
function read<Schema extends z.ZodObject>(schema: Schema): Result<z.output<Schema>> {
  const { error } = loadDotenv({ quiet: true });
  if (!error && existsSync('.env') && readFileSync('.env').includes(0)) return UTF_16;
  const parsed = schema.safeParse(
    Object.fromEntries(Object.keys(schema.shape).map((name) => [name, process.env[name]?.trim() || undefined])),
  );
  if (parsed.success) return parsed.data;
  return refuse(
    [...new Set(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`))].join('\n'),
  );
}

function storeConfigOf({ DATA_DIR, DATABASE_URL }: z.output<typeof storage>): StoreConfig {
  return { dataDir: DATA_DIR, databaseUrl: DATABASE_URL };
}

function shardsOf(ids: number[] | undefined, count: number | undefined): Result<BotConfig['shards']> {
  if (count === undefined) return ids && refuse('SHARD_IDS needs SHARD_COUNT, the number of shards in all processes.');
  if (ids?.some((id) => id >= count))
    return refuse(`SHARD_IDS must be from 0 to ${count - 1}, as SHARD_COUNT is ${count}.`);
  return { ids: ids ?? Array.from({ length: count }, (_, id) => id), count };
}

export function readStoreConfig(): Result<StoreConfig> {
  const values = read(storage);
  return refused(values) ? values : storeConfigOf(values);
}

export function readConfig(): Result<BotConfig> {
  const values = read(environment);
  if (refused(values)) return values;
  const shards = shardsOf(values.SHARD_IDS, values.SHARD_COUNT);
  if (refused(shards)) return shards;
  return {
    ...storeConfigOf(values),
    token: values.DISCORD_TOKEN,
    apiUrl: values.DISCORD_API_URL,
    logLevel: values.LOG_LEVEL,
    keepEndedDays: values.KEEP_ENDED_DAYS,
    autoFit: values.AUTO_FIT,
    shards,
  };
}
