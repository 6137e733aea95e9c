#!/usr/bin/env node
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readConfig, readStoreConfig, TOKEN_HELP } from './config.ts';
import { refused } from './rules/refusal.ts';

const USAGE = `Wheelman runs Shadowrun vehicle tests and chases on Discord.

Usage:
  wheelman bot                     run the bot; needs DISCORD_TOKEN, in the environment or in .env
  wheelman practice                try it in your browser, with no token and no Discord
  wheelman practice --web          serve that page even when there is no terminal
  wheelman practice --terminal     type the commands yourself
  wheelman practice --script FILE  play the commands and clicks in a file
  wheelman practice --seed WORD    make the dice repeat
  wheelman practice --latency MS   make each request to the stand-in for Discord take that long
  wheelman backup FILE             copy the database, even while the bot runs
  wheelman --help | --version`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  web: { type: 'boolean' },
  terminal: { type: 'boolean' },
  script: { type: 'string' },
  seed: { type: 'string' },
  latency: { type: 'string' },
} as const;

function fail(message: string): number {
  console.error(message);
  return 1;
}

async function runBot(): Promise<number> {
  const config = readConfig();
  if (refused(config)) return fail(config.reason);
  const { startBot } = await import('./discord/bot.ts');
  const { TokenError } = await import('./discord/gateway/login.ts');
  const bot = await startBot(config).catch((error: unknown) => {
    throw error instanceof TokenError ? new Error(`Discord refused DISCORD_TOKEN. ${TOKEN_HELP}`) : error;
  });
  const signal = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  console.log(`Wheelman is running. Invite it to a server: ${bot.invite}`);
  const lost = await Promise.race([bot.lost, signal.then(() => undefined)]);
  await bot.stop();
  // A request that Discord never answers, or a rate limit that is being waited out, must not keep the process alive.
  process.exit(lost === undefined ? 0 : fail(lost));
}

async function runBackup(file: string): Promise<number> {
  const config = readStoreConfig();
  if (refused(config)) return fail(config.reason);
  if (config.databaseUrl) return fail('DATABASE_URL is set, so the data is in PostgreSQL. Back it up with pg_dump.');
  const { backUp } = await import('./state/backup.ts');
  const done = backUp(config.dataDir, file);
  if (refused(done)) return fail(done.reason);
  console.log(`Backed up to ${file}.`);
  return 0;
}

type Arguments = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

/** Nothing, if an option is unknown or lacks its value. */
function readArguments(): Arguments | undefined {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch {
    return undefined;
  }
}

function misunderstood(): number {
  return fail(`Cannot make sense of: wheelman ${process.argv.slice(2).join(' ')}\n\n${USAGE}`);
}

async function main(): Promise<number> {
  const parsed = readArguments();
  if (!parsed) return misunderstood();
  const { values, positionals } = parsed;
  const [command, ...rest] = positionals;
  if (values.version) {
    console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
    return 0;
  }
  if (values.help || command === undefined) {
    console.log(USAGE);
    return values.help ? 0 : 1;
  }
  const noOptions = Object.keys(values).length === 0;
  if (command === 'bot' && rest.length === 0 && noOptions) return runBot();
  if (command === 'backup' && rest[0] && rest.length === 1 && noOptions) return runBackup(rest[0]);
  if (command === 'practice' && rest.length === 0) {
    const [{ runPractice }, { startBot }] = await Promise.all([
      import('./practice/practice.ts'),
      import('./discord/bot.ts'),
    ]);
    return runPractice(values, startBot);
  }
  return misunderstood();
}

process.exitCode = await main().catch((error: unknown) =>
  fail(`Wheelman stopped: ${error instanceof Error ? error.message : error}`),
);
