/**
 * From format 1 to format 2: chases know their members and whose each seat is, and events are data. It works on the
 * stored JSON alone, so that later changes to the rules cannot change what it does.
 */

import type { Kysely } from 'kysely';
import type { Tables } from '../tables.ts';
import { convertInput } from './format-2-log.ts';
import type { History, OldChase } from './format-2-snapshots.ts';
import { convertSnapshot } from './format-2-snapshots.ts';

type Db = Kysely<Pick<Tables, 'chases' | 'snapshots' | 'inputs' | 'members'>>;

const PAGE_ROWS = 100;
/** Format 1 put this in the place of a user who had erased their data. */
const ERASED = 'erased';

async function createIndexes(db: Db): Promise<void> {
  await db.schema
    .createTable('members')
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('chase_id', 'text', (column) => column.notNull().references('chases.id').onDelete('cascade'))
    .addColumn('in_old_text', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('members_key', ['user_id', 'chase_id'])
    .execute();
  await db.schema.createIndex('members_by_chase').on('members').column('chase_id').execute();
  await db.schema.createIndex('inputs_in_order').on('inputs').columns(['chase_id', 'version']).execute();
  await db.schema.createIndex('chases_by_loose_user').on('chases').column('loose_user').execute();
  await db.schema.createIndex('drafts_by_user').on('drafts').column('user_id').execute();
}

/** Converts a chase's log, and gives what it says of the people in it. */
async function convertLog(db: Db, chaseId: string, seatNames: readonly string[]): Promise<History> {
  const history: History = { names: new Map(), leavers: new Map(), owners: new Map() };
  for (let after = -1; ; ) {
    const rows = await db
      .selectFrom('inputs')
      .selectAll()
      .where('chase_id', '=', chaseId)
      .where('version', '>', after)
      .orderBy('version')
      .limit(PAGE_ROWS)
      .execute();
    if (rows.length === 0) return history;
    for (const row of rows) {
      after = row.version;
      await db.updateTable('inputs').set(convertInput(row, seatNames)).where('id', '=', row.id).execute();
      if (row.user_id === ERASED) continue;
      history.names.set(row.user_id, (history.names.get(row.user_id) ?? new Set()).add(row.user_name));
      if (row.summary.endsWith(' leaves')) history.leavers.set(row.summary.slice(0, -' leaves'.length), row.user_id);
    }
  }
}

async function convertChase(db: Db, chaseId: string): Promise<void> {
  const rows = await db
    .selectFrom('snapshots')
    .select(['depth', 'state'])
    .where('chase_id', '=', chaseId)
    .orderBy('depth')
    .execute();
  const states = rows.map(({ depth, state }): { depth: number; chase: OldChase } => ({
    depth,
    chase: JSON.parse(state),
  }));
  const seats = states.flatMap(({ chase }) => [...chase.vehicles, ...chase.people]);
  const history = await convertLog(db, chaseId, [...new Set(seats.map(({ name }) => name))]);
  const users = new Set(history.names.keys());
  for (const { depth, chase } of states) {
    for (const gm of chase.gms) users.add(gm);
    const state = JSON.stringify(convertSnapshot(chase, history));
    await db
      .updateTable('snapshots')
      .set({ format: 2, state })
      .where('chase_id', '=', chaseId)
      .where('depth', '=', depth)
      .execute();
  }
  for (const user of users)
    await db.insertInto('members').values({ user_id: user, chase_id: chaseId, in_old_text: 1 }).execute();
}

export async function toFormat2(db: Db): Promise<void> {
  await createIndexes(db);
  for (const { id } of await db.selectFrom('chases').select('id').execute()) await convertChase(db, id);
}
