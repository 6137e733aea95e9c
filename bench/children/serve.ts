/** Runs a bot in a child process, and tells the benchmark whenever it asks that the bot has gone quiet. */
import type { StartBot } from '../../src/practice/practice-server.ts';

export interface Usage {
  /** Of all the process's threads, since it started. */
  cpuMicros: number;
  residentBytes: number;
}

export async function serve(startBot: StartBot): Promise<void> {
  const bot = await startBot(JSON.parse(process.argv[2] ?? ''));
  process.on('message', async (wantsMemory) => {
    await bot.idle();
    const { user, system } = process.cpuUsage();
    const usage: Usage = { cpuMicros: user + system, residentBytes: wantsMemory ? process.memoryUsage.rss() : 0 };
    process.send?.(usage);
  });
  process.once('disconnect', () => bot.stop().finally(() => process.exit()));
  process.send?.('ready');
}
