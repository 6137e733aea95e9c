import { answerSchema } from '../rules/engine/chase/model.ts';
import type { Game } from '../rules/engine/edition/edition.ts';
import { LIMITS } from '../rules/limits.ts';
import { makeSnapshot, parseSnapshot } from './snapshot.ts';
import type { Database } from './tables.ts';

/** Stands where an id is needed. A secret of this user is left to the GMs. */
const NOBODY = 'erased';
const FORMER_PLAYER = 'Former player';

/** The keys under which events and queued steps hold prose. Other strings are the rules' own words. */
const PROSE = new Set(['name', 'text', 'title', 'who', 'label', 'reason', 'outcome', 'note', 'why']);

interface Erased {
  userId: string;
  /** Their saved drivers and vehicles. */
  savedIds: ReadonlySet<string | undefined>;
  rename(text: string): string;
}

/** Replaces whole names only, the longest first. */
function renamer(names: ReadonlySet<string>): Erased['rename'] {
  const escaped = [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) => text.replace(pattern, FORMER_PLAYER);
}

function scrub(value: unknown, erased: Erased, key = ''): unknown {
  if (typeof value === 'string') {
    if (key === 'secret') return value === erased.userId ? NOBODY : value;
    return PROSE.has(key) ? erased.rename(value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => scrub(item, erased, key));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([inner, item]) => [inner, scrub(item, erased, inner)]));
}

function leaveChase({ edition, chase }: Game, erased: Erased): void {
  const { userId, savedIds, rename } = erased;
  const crews = [...chase.people, ...chase.reserve.flatMap(({ driver, passengers = [] }) => [driver, ...passengers])];
  const seats = [...crews, ...chase.vehicles, ...chase.reserve];
  chase.gms = chase.gms.filter((gm) => gm !== userId);
  for (const crew of crews) if (crew.user === userId) crew.user = undefined;
  for (const seat of seats) if (savedIds.has(seat.saved)) seat.saved = undefined;
  for (const named of [chase, ...seats]) named.name &&= rename(named.name).slice(0, LIMITS.nameLength).toWellFormed();
  for (const { modifiers } of [...chase.people, ...chase.vehicles]) {
    for (const modifier of modifiers) modifier.label = rename(modifier.label);
  }
  for (const item of chase.queue) {
    if (item.secret === userId) item.secret = NOBODY;
    item.answers = item.answers.map((answer) => answerSchema.parse(scrub(answer, erased)));
    // A display name may be one of the rules' own words, such as a weapon's, which must then stay.
    item.step = edition.schemas.step.safeParse(scrub(item.step, erased)).data ?? item.step;
  }
}

async function eraseFromChase(db: Database, chaseId: string, erased: Erased): Promise<void> {
  // An input that read the chase before this must be judged again, or it would bring the id back.
  await db
    .updateTable('chases')
    .set((column) => ({ version: column('version', '+', 1) }))
    .where('id', '=', chaseId)
    .execute();
  for (const row of await db.selectFrom('snapshots').selectAll().where('chase_id', '=', chaseId).execute()) {
    const game = parseSnapshot(row);
    leaveChase(game, erased);
    const snapshot = db.updateTable('snapshots').where('chase_id', '=', chaseId).where('depth', '=', row.depth);
    await snapshot.set(makeSnapshot(game.chase)).execute();
  }
  for (const row of await db.selectFrom('inputs').selectAll().where('chase_id', '=', chaseId).execute()) {
    const own = row.user_id === erased.userId;
    const summary = erased.rename(row.summary);
    const events = JSON.stringify(scrub(JSON.parse(row.events), erased));
    if (!own && summary === row.summary && events === row.events) continue;
    await db
      .updateTable('inputs')
      .set({ summary, events, ...(own && { user_id: NOBODY, user_name: FORMER_PLAYER }) })
      .where('id', '=', row.id)
      .execute();
  }
}

/**
 * Removes all that is held about a user, in one transaction. Shared chases stay, without the user's id or any display
 * name that they have had there, and their seats become the GM's.
 */
export function eraseUser(database: Database, userId: string, presentName: string): Promise<void> {
  return database.transaction().execute(async (db) => {
    const saved = await db.deleteFrom('saved').where('user_id', '=', userId).returning('id').execute();
    await db.deleteFrom('drafts').where('user_id', '=', userId).execute();
    await db.deleteFrom('chases').where('loose_user', '=', userId).execute();
    const spoken = await db
      .selectFrom('inputs')
      .select(['chase_id', 'user_name'])
      .distinct()
      .where('user_id', '=', userId)
      .execute();
    // A GM can be appointed without ever giving an input.
    const named = await db
      .selectFrom('snapshots')
      .select('chase_id')
      .distinct()
      .where('state', 'like', `%"${userId}"%`)
      .execute();
    const rename = renamer(new Set([presentName, ...spoken.map(({ user_name }) => user_name)]));
    const erased = { userId, savedIds: new Set(saved.map(({ id }) => id)), rename };
    for (const chaseId of [...new Set([...spoken, ...named].map(({ chase_id }) => chase_id))].sort()) {
      await eraseFromChase(db, chaseId, erased);
    }
  });
}
