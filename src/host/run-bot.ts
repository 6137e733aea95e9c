import { once } from 'node:events';
import { readConfig } from '../config.ts';
import { refused } from '../rules/refusal.ts';

/** Runs the bot until a signal stops it, or Discord closes the connection for good. */
export async function runBot(): Promise<number> {
  const config = readConfig();
  // This file is built as a bundle, whose refusals the command line would not know for its own.
  if (refused(config)) {
    console.error(config.reason);
    return 1;
  }
  const { startBot } = await import('../discord/bot.ts');
  const bot = await startBot(config);
  const signal = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  console.log(`Wheelman is running. Invite it to a server: ${bot.invite}`);
  if (bot.accountLink) console.log(`A player can add its commands to their own account: ${bot.accountLink}`);
  const lost = await Promise.race([bot.lost, signal.then(() => undefined)]);
  await bot.stop();
  if (lost !== undefined) console.error(lost);
  // A request that Discord never answers, or a rate limit that is being waited out, must not keep the process alive.
  process.exit(lost === undefined ? 0 : 1);
}
