/** Runs a bot in a child process, and tells the benchmark whenever it asks that the bot has gone quiet. */
import type { StartBot } from '../../src/practice/practice-server.ts';

export interface Usage {
  /** Of all the process's threads, since it started. */
  cpuMicros: number;
  /** In a watched bot, the most that has been resident since it logged in. */
  peakBytes: number;
  /** In a watched bot, the longest wait of a 1 ms timer since the last report. */
  holdMs: number;
}

export async function serve(startBot: StartBot): Promise<void> {
  const { config, watched } = JSON.parse(process.argv[2] ?? '');
  const bot = await startBot(config);
  let [tickedAt, holdMs, peakBytes] = [performance.now(), 0, 0];
  const tick = (): void => {
    const now = performance.now();
    [tickedAt, holdMs] = [now, Math.max(holdMs, now - tickedAt)];
    // The system's own peak will not do: on Linux a process starts with its parent's.
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  };
  if (watched) setInterval(tick, 1);
  process.on('message', async () => {
    await bot.idle();
    if (watched) tick();
    const { user, system } = process.cpuUsage();
    const usage: Usage = { cpuMicros: user + system, peakBytes, holdMs };
    holdMs = 0;
    process.send?.(usage);
  });
  process.once('disconnect', () => bot.stop().finally(() => process.exit()));
  process.send?.('ready');
}
