import * as z from 'zod';
import type { Place } from './chases.ts';
import { prepared } from './prepared.ts';
import type { Database } from './tables.ts';

const words = z.record(z.string(), z.string());

const settingsSchema = z.object({
  edition: z.string().optional(),
  /** By edition. */
  rulesets: words.default({}),
  /** By edition, then by ruleset key. */
  house: z.record(z.string(), words).default({}),
  gmRole: z.string().optional(),
  playerDice: z.boolean().optional(),
  hideNpcs: z.boolean().optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

export function noSettings(): Settings {
  return { rulesets: {}, house: {} };
}

function parseSettings({ body }: { body: string }): Settings {
  return settingsSchema.parse(JSON.parse(body));
}

function overlay(wide: Settings, narrow: Settings): Settings {
  const house = { ...wide.house };
  for (const [edition, keys] of Object.entries(narrow.house)) house[edition] = { ...house[edition], ...keys };
  return { ...wide, ...narrow, rulesets: { ...wide.rulesets, ...narrow.rulesets }, house };
}

/** For `in` with three values, SQLite would first build an index of them. */
const selectScopes = prepared((db, { server, parent, channel }: Record<'server' | 'parent' | 'channel', string>) => {
  const of = (scope: string) => db.selectFrom('settings').select(['scope_id', 'body']).where('scope_id', '=', scope);
  return of(server).unionAll(of(parent)).unionAll(of(channel));
});

export class SettingsStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The settings of the server, the parent channel and the channel. A narrower scope wins, key by key. */
  async inForce({ guildId: server = '', parentId: parent = '', channelId: channel }: Place): Promise<Settings> {
    const { rows } = await selectScopes(this.#db, { server, parent, channel });
    const width = ({ scope_id }: { scope_id: string }): number => [channel, parent, server].indexOf(scope_id);
    return rows
      .sort((a, b) => width(b) - width(a))
      .map(parseSettings)
      .reduce(overlay, noSettings());
  }

  /** Reads and writes in one transaction, since a server's settings can be changed from any of its channels. */
  async update(scopeId: string, guildId: string | undefined, change: (settings: Settings) => Settings): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      // Reading by a write locks the row, even one that is new.
      const stored = await db
        .insertInto('settings')
        .values({ scope_id: scopeId, guild_id: guildId, body: '{}' })
        .onConflict((conflict) => conflict.column('scope_id').doUpdateSet({ scope_id: scopeId }))
        .returning('body')
        .executeTakeFirstOrThrow();
      const body = JSON.stringify(change(parseSettings(stored)));
      await db.updateTable('settings').set({ body }).where('scope_id', '=', scopeId).execute();
    });
  }
}
