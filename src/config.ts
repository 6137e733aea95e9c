import { config as loadDotenv } from 'dotenv';
import { z } from 'zod';
import type { BotConfig } from './discord/bot.ts';
import { type Result, refuse } from './rules/refusal.ts';

export const TOKEN_HELP =
  'Create an application at https://discord.com/developers/applications, press Reset Token on its Bot page, and put ' +
  'DISCORD_TOKEN=<the token> in a file named .env. To try Wheelman with no token, use: npm run practice';

const environment = z.object({
  DISCORD_TOKEN: z
    .string({ error: `is not set. ${TOKEN_HELP}` })
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[\x21-\x7e]+$/, `holds characters that no token has. ${TOKEN_HELP}`)),
  DATA_DIR: z.string().default('./data'),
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
export function readConfig(): Result<BotConfig> {
  loadDotenv({ quiet: true });
  const parsed = environment.safeParse(
    Object.fromEntries(Object.keys(environment.shape).map((name) => [name, process.env[name]?.trim() || undefined])),
  );
  if (!parsed.success)
    return refuse(parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`).join('\n'));
  const { DISCORD_TOKEN, DISCORD_API_URL, DATA_DIR, LOG_LEVEL } = parsed.data;
  return { token: DISCORD_TOKEN, apiUrl: DISCORD_API_URL, dataDir: DATA_DIR, logLevel: LOG_LEVEL };
}
