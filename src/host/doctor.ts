import { readConfig, readStoreConfig } from '../config.ts';
import { refused } from '../rules/refusal.ts';
import { checkDatabase } from './check-database.ts';
import { checkDiscord } from './check-discord.ts';
import { type Finding, failed, fine } from './finding.ts';

/** A Node.js that is too old has been refused before this runs. */
async function* findings(): AsyncGenerator<Finding> {
  yield fine('Node.js', process.versions.node);
  const [config, storeConfig] = [readConfig(), readStoreConfig()];
  if (refused(config)) yield* config.reason.split('\n').map((reason) => failed('Settings', reason));
  if (!refused(storeConfig)) yield await checkDatabase(storeConfig);
  if (!refused(config)) yield* checkDiscord(config);
}

/** Checks a host. It changes nothing and does not log in, so it can run beside the bot. */
export async function runDoctor(): Promise<number> {
  let failures = 0;
  for await (const { verdict, subject, text } of findings()) {
    console.log(`${verdict.padEnd(4)}  ${subject}: ${text}`);
    if (verdict === 'FAIL') failures++;
  }
  console.log(failures > 0 ? '\nMend what failed and run this again. A failure can hide later checks.' : '\nReady.');
  return failures > 0 ? 1 : 0;
}
