import { once } from 'node:events';
import { readConfig, TOKEN_HELP } from '../config.ts';
import { type Result, refused } from '../rules/refusal.ts';

/** Runs the bot until a signal stops it, or Discord closes the connection for good. */
export async function runBot(): Promise<Result<number>> {
  const config = readConfig();
  if (refused(config)) return config;
  const { startBot } = await import('../discord/bot.ts');
  const { TokenError } = await import('../discord/gateway/login.ts');
  const bot = await startBot(config).catch((error: unknown) => {
    throw error instanceof TokenError ? new Error(`Discord refused DISCORD_TOKEN. ${TOKEN_HELP}`) : error;
  });
  const signal = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  console.log(`Wheelman is running. Invite it to a server: ${bot.invite}`);
  const lost = await Promise.race([bot.lost, signal.then(() => undefined)]);
  await bot.stop();
  if (lost !== undefined) console.error(lost);
  // A request that Discord never answers, or a rate limit that is being waited out, must not keep the process alive.
  process.exit(lost === undefined ? 0 : 1);
}
