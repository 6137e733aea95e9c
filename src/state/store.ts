import { Kysely } from 'kysely';
import { Chases, Conflict } from './chases.ts';
import { Drafts } from './drafts.ts';
import { Log } from './log.ts';
import { migrate } from './migrations.ts';
import { SettingsStore } from './settings.ts';
import { openSqlite } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

const MOST_ATTEMPTS = 20;

async function retried<T>(work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Conflict) || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}

export class Store {
  readonly chases: Chases;
  readonly log: Log;
  readonly drafts: Drafts;
  readonly settings: SettingsStore;
  readonly #db: Database;
  readonly #lastInChannel = new Map<string, Promise<unknown>>();

  static async open({ dataDir }: { dataDir: string }): Promise<Store> {
    const db = new Kysely<Tables>({ dialect: openSqlite(dataDir) });
    await migrate(db);
    return new Store(db);
  }

  private constructor(db: Database) {
    this.#db = db;
    this.chases = new Chases(db);
    this.log = new Log(db);
    this.drafts = new Drafts(db);
    this.settings = new SettingsStore(db);
  }

  /** Runs a channel's inputs one after another, and again from the start if another process got in between. */
  inOrder<T>(channelId: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#lastInChannel.get(channelId) ?? Promise.resolve()).then(() => retried(work));
    const release = (): void => {
      if (this.#lastInChannel.get(channelId) === last) this.#lastInChannel.delete(channelId);
    };
    const last = result.then(release, release);
    this.#lastInChannel.set(channelId, last);
    return result;
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
