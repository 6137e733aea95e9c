import type { Selectable } from 'kysely';
import * as z from 'zod';
import { crewSchema, skillSchema } from '../rules/engine/chase/model.ts';
import { damageAfter, wearOf } from '../rules/engine/chase/wear.ts';
import type { Game } from '../rules/engine/edition/edition.ts';
import { LIMITS } from '../rules/limits.ts';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import type { Saved, SavedDriver, SavedVehicle } from '../rules/saved.ts';
import { prepared } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

const values = z.record(z.string(), z.unknown());
const model = { values, knownAs: z.array(z.string()) };

const driverBody = z.compile(
  z.object({
    values,
    skills: z.array(skillSchema).optional(),
    sheet: z.object({ values, skills: z.array(skillSchema) }).optional(),
    usual: z.string().optional(),
    npc: z.object({ ...model, name: z.string(), passengers: z.array(crewSchema).optional() }).optional(),
  }),
);
const vehicleBody = z.compile(
  z.object({
    ...model,
    source: z.object({ driver: z.string(), key: z.string(), damage: z.int(), values: values.optional() }).optional(),
  }),
);

const COLUMNS = ['id', 'saved.edition', 'saved.kind', 'name', 'damage', 'body', 'saved_id'] as const;

function savedOf(row: Omit<Selectable<Tables['saved']>, 'user_id'> & { saved_id: string | null }): Saved {
  const common = { id: row.id, edition: row.edition, name: row.name, active: row.saved_id !== null };
  const body: unknown = JSON.parse(row.body);
  return row.kind === 'driver'
    ? { kind: 'driver', ...common, ...driverBody.parse(body) }
    : { kind: 'vehicle', ...common, damage: row.damage, ...vehicleBody.parse(body) };
}

/** Whose things, and on which server the active ones are meant. Every query here is bound to one owner. */
interface Owner {
  userId: string;
  guildId: string | undefined;
}

export interface Changes {
  put?: readonly (SavedDriver | SavedVehicle)[];
  remove?: readonly Saved[];
  /** Nothing stays active here in this edition. */
  deactivate?: string | undefined;
  activate?: readonly Saved[];
}

const MOST = { driver: LIMITS.savedDrivers, vehicle: LIMITS.savedVehicles };
const DELETE_COMMAND = { driver: '/driver delete', vehicle: '/garage delete' };

function requireRoom(before: readonly Saved[], { put = [] }: Changes): Result<void> {
  for (const kind of ['driver', 'vehicle'] as const) {
    const { size } = new Set([...before, ...put].flatMap((one) => (one.kind === kind ? one.id : [])));
    if (size <= MOST[kind]) continue;
    return refuse(
      `You can keep at most ${MOST[kind]} saved ${kind}s, and this would make ${size}. Make room with ${DELETE_COMMAND[kind]}.`,
    );
  }
}

async function write(db: Database, { userId, guildId = '' }: Owner, changes: Changes): Promise<void> {
  for (const { id } of changes.remove ?? []) {
    await db.deleteFrom('saved').where('id', '=', id).where('user_id', '=', userId).execute();
  }
  for (const one of changes.put ?? []) {
    const { id, edition, kind, name } = one;
    const body = JSON.stringify((kind === 'driver' ? driverBody : vehicleBody).parse(one));
    const columns = { name, body, damage: kind === 'vehicle' ? one.damage : 0 };
    await db
      .insertInto('saved')
      .values({ id, user_id: userId, edition, kind, ...columns })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
      .execute();
  }
  if (changes.deactivate) {
    const here = db.deleteFrom('active').where('user_id', '=', userId).where('scope', '=', guildId);
    await here.where('edition', '=', changes.deactivate).execute();
  }
  for (const { id, edition, kind } of changes.activate ?? []) {
    await db
      .insertInto('active')
      .values({ user_id: userId, scope: guildId, edition, kind, saved_id: id })
      .onConflict((conflict) => conflict.columns(['user_id', 'scope', 'edition', 'kind']).doUpdateSet({ saved_id: id }))
      .execute();
  }
}

const selectActive = prepared((db, { userId, scope, edition }: Record<'userId' | 'scope' | 'edition', string>) =>
  db
    .selectFrom('active')
    .innerJoin('saved', 'id', 'saved_id')
    .select(COLUMNS)
    .where('active.user_id', '=', userId)
    .where('scope', '=', scope)
    .where('active.edition', '=', edition),
);

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** Each user's saved drivers and vehicles. */
export class Garage {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** All that the owner has saved, by name. */
  async all({ userId, guildId: scope = '' }: Owner, db = this.#db): Promise<Saved[]> {
    const rows = await db
      .selectFrom('saved')
      .leftJoin('active', (join) => join.onRef('saved_id', '=', 'id').on('scope', '=', scope))
      .select(COLUMNS)
      .where('saved.user_id', '=', userId)
      .execute();
    return rows.map(savedOf).sort((a, b) => BY_NAME.compare(a.name, b.name));
  }

  /** Only the driver and the vehicle that are active here. */
  async active({ userId, guildId: scope = '' }: Owner, edition: string): Promise<Saved[]> {
    const { rows } = await selectActive(this.#db, { userId, scope, edition });
    return rows.map(savedOf);
  }

  /** Reads, decides and writes in one transaction. A refusal writes nothing. */
  change<T extends Changes>(owner: Owner, decide: (saved: Saved[]) => Result<T>): Promise<Result<T>> {
    return this.#db.transaction().execute(async (db) => {
      // Writing first locks the owner's rows, so that a chase that ends now cannot have its damage overwritten.
      await db.updateTable('saved').set({ user_id: owner.userId }).where('user_id', '=', owner.userId).execute();
      const before = await this.all(owner, db);
      const changes = decide(before);
      if (refused(changes)) return changes;
      return requireRoom(before, changes) ?? write(db, owner, changes).then(() => changes);
    });
  }
}

/**
 * Adds what a chase did to each saved vehicle to what it has now, so that a repair or another chase in the meantime
 * still counts. A wreck comes home as one, and a vehicle that has been deleted stays so.
 */
export async function writeDamageBack(db: Database, game: Game): Promise<void> {
  for (const [id, wear] of Object.entries(wearOf(game))) {
    // Writing first locks the row, so that a repair cannot come between the reading and the sum.
    const row = await db
      .updateTable('saved')
      .set((column) => ({ damage: column.ref('damage') }))
      .where('id', '=', id)
      .returning('damage')
      .executeTakeFirst();
    if (!row) continue;
    await db
      .updateTable('saved')
      .set({ damage: damageAfter(row.damage, wear) })
      .where('id', '=', id)
      .execute();
  }
}
