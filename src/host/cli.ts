import { parseArgs } from 'node:util';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import { VERSION } from './versions.ts';

const USAGE = `Wheelman runs Shadowrun vehicle tests and chases on Discord.

Usage:
  wheelman bot                     run the bot; needs DISCORD_TOKEN, in the environment or in .env
  wheelman practice                try it in your browser, with no token and no Discord
  wheelman practice --web          serve that page even when there is no terminal
  wheelman practice --terminal     type the commands yourself
  wheelman practice --script FILE  play the commands and clicks in a file
  wheelman practice --seed WORD    make the dice repeat
  wheelman practice --latency MS   make each request to the stand-in for Discord take that long
  wheelman doctor                  check Node.js, the database and the set-up on Discord
  wheelman backup FILE             copy the database, even while the bot runs
  wheelman restore FILE            load a backup into an empty database, SQLite or PostgreSQL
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

type Arguments = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

/** Nothing, if an option is unknown or lacks its value. */
function readArguments(): Arguments | undefined {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch {
    return undefined;
  }
}

/** Each job is loaded only when it is asked for, so that none waits for the libraries of another. */
async function runJob(): Promise<Result<number>> {
  const misunderstood = refuse(`Cannot make sense of: wheelman ${process.argv.slice(2).join(' ')}\n\n${USAGE}`);
  const parsed = readArguments();
  if (!parsed) return misunderstood;
  const { values, positionals } = parsed;
  const [command, file, ...rest] = positionals;
  if (values.version) {
    console.log(VERSION);
    return 0;
  }
  if (values.help || command === undefined) {
    console.log(USAGE);
    return values.help ? 0 : 1;
  }
  if (command === 'practice' && file === undefined) {
    const [{ runPractice }, { startBot }] = await Promise.all([
      import('../practice/practice.ts'),
      import('../discord/bot.ts'),
    ]);
    return runPractice(values, startBot);
  }
  if (rest.length > 0 || Object.keys(values).length > 0) return misunderstood;
  if (command === 'bot' && file === undefined) return (await import('./run-bot.ts')).runBot();
  if (command === 'doctor' && file === undefined) return (await import('./doctor.ts')).runDoctor();
  if (command === 'backup' && file) return (await import('./backups.ts')).runBackup(file);
  if (command === 'restore' && file) return (await import('./backups.ts')).runRestore(file);
  return misunderstood;
}

/** Does what the command line asks, and gives the exit code. */
export async function run(): Promise<number> {
  const result = await runJob().catch((error: unknown) =>
    refuse(`Wheelman stopped: ${error instanceof Error ? error.message : error}`),
  );
  if (!refused(result)) return result;
  console.error(result.reason);
  return 1;
}
