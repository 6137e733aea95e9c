import { type ChildProcess, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { BotConfig } from '../../src/discord/bot.ts';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export function environmentOf({ token, apiUrl, dataDir, databaseUrl, logLevel, shards, autoFit }: BotConfig) {
  return {
    DISCORD_TOKEN: token,
    DISCORD_API_URL: apiUrl,
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    LOG_LEVEL: logLevel,
    AUTO_FIT: autoFit === false ? 'off' : undefined,
    SHARD_IDS: shards?.ids.join(),
    SHARD_COUNT: shards && String(shards.count),
  };
}

/** A running program and all that it has printed. */
export class Process {
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;
  output = '';

  constructor(child: ChildProcess) {
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.output += text));
    this.exited = new Promise((resolve) => child.once('close', resolve));
  }

  /** Runs `wheelman` in the data directory, so that it finds no `.env`. */
  static wheelman(config: BotConfig, args = ['bot'], { main = MAIN, nodeOptions = [], env = {} } = {}) {
    const options = { env: { ...environmentOf(config), ...env }, cwd: config.dataDir };
    const stdio = ['ignore', 'pipe', 'pipe', 'ipc'] as const;
    return new Process(spawn(process.execPath, [...nodeOptions, main, ...args], { ...options, stdio: [...stdio] }));
  }

  ready(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.child.stdout.on('data', () => this.output.includes('Invite') && resolve(this));
      this.exited.then((code) =>
        reject(new Error(`The bot exited with code ${code} before it was ready. ${this.output}`)),
      );
    });
  }

  end(signal: NodeJS.Signals) {
    this.child.kill(signal);
    return this.exited;
  }
}
