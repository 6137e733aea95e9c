import { Chases, type CommitHooks } from './chases.ts';
import type { StoreConfig } from './connect.ts';
import { connect, locationOf } from './connect.ts';
import { Drafts } from './drafts.ts';
import { Encounters } from './encounters.ts';
import { eraseUser } from './erase.ts';
import { Conflict } from './errors.ts';
import { Garage } from './garage.ts';
import { Log } from './log.ts';
import { migrate } from './migrations/index.ts';
import { RecentStates } from './recent.ts';
import { SettingsStore } from './settings.ts';
import { emptyJournal } from './sqlite.ts';
import type { Database } from './tables.ts';
import { Upkeep } from './upkeep.ts';
import { Waits } from './waits.ts';

const MOST_ATTEMPTS = 20;
const JOURNAL_RETRY_MS = 1000;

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
  readonly encounters: Encounters;
  readonly garage: Garage;
  readonly settings: SettingsStore;
  readonly upkeep: Upkeep;
  readonly waits: Waits;
  readonly #db: Database;
  readonly #isSqlite: boolean;
  readonly #recent: RecentStates;
  readonly #lastInChannel = new Map<string, Promise<unknown>>();

  static async open(config: StoreConfig): Promise<Store> {
    let db: Database | undefined;
    try {
      db = await connect(config);
      await migrate(db);
      return new Store(db, !config.databaseUrl, new RecentStates());
    } catch (error) {
      await db?.destroy();
      // A host name with several addresses fails once for each.
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
      throw new Error(
        `Cannot use the database at ${locationOf(config)}: ${cause instanceof Error ? cause.message : cause}`,
      );
    }
  }

  private constructor(db: Database, isSqlite: boolean, recent: RecentStates, hooks: CommitHooks = {}) {
    this.#isSqlite = isSqlite;
    this.#db = db;
    this.#recent = recent;
    this.upkeep = new Upkeep(db);
    this.waits = new Waits(db);
    this.chases = new Chases(db, recent, hooks);
    this.log = new Log(db);
    this.drafts = new Drafts(db);
    this.encounters = new Encounters(db);
    this.garage = new Garage(db);
    this.settings = new SettingsStore(db);
  }

  /** The same database for the handler of one input. */
  reportingTo(hooks: CommitHooks): Store {
    return new Store(this.#db, this.#isSqlite, this.#recent, hooks);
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

  /** Erases a user, and says whether the database's journal is rid of them too. If not, it is tried until it is. */
  async erase(userId: string): Promise<boolean> {
    await eraseUser(this.#db, userId);
    return !this.#isSqlite || this.#emptyJournal();
  }

  async #emptyJournal(): Promise<boolean> {
    const emptied = await emptyJournal(this.#db);
    // Once the store is closed this fails, and closing has emptied the journal itself.
    if (!emptied) setTimeout(() => this.#emptyJournal().catch(() => undefined), JOURNAL_RETRY_MS).unref();
    return emptied;
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
