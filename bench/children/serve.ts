/** Runs a bot in a child process, and tells the benchmark whenever it asks that the bot has gone quiet. */
import type { StartBot } from '../../src/practice/practice-server.ts';

export interface Usage {
  /** Of all the process's threads, since it started. */
  cpuMicros: number;
  /** The most that has been resident since it started. */
  peakBytes: number;
  /** In a watched bot, the longest wait of a 1 ms timer since the last report. */
  holdMs: number;
}

export async function serve(startBot: StartBot): Promise<void> {
  const { config, watched } = JSON.parse(process.argv[2] ?? '');
  const bot = await startBot(config);
  let [tickedAt, holdMs] = [performance.now(), 0];
  const tick = (): void => {
    const now = performance.now();
    [tickedAt, holdMs] = [now, Math.max(holdMs, now - tickedAt)];
  };
  if (watched) setInterval(tick, 1);
  process.on('message', async () => {
    await bot.idle();
    tick();
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const usage: Usage = { cpuMicros: userCPUTime + systemCPUTime, peakBytes: maxRSS * 1024, holdMs };
    holdMs = 0;
    process.send?.(usage);
  });
  process.once('disconnect', () => bot.stop().finally(() => process.exit()));
  process.send?.('ready');
}
