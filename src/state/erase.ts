/** Erases a user from the database, in small steps between which other inputs get their turn. */

import { setImmediate as nextTick } from 'node:timers/promises';
import {
  eraseFromChase,
  FORMER_PLAYER,
  NOBODY,
  withoutNamesOf,
  withoutOldText,
  withoutOwnNames,
  withoutUser,
  withoutWordsOf,
} from '../rules/engine/chase/erasure.ts';
import type { ChaseEvent } from '../rules/engine/chase/events.ts';
import { note } from '../rules/engine/chase/events.ts';
import type { Summary } from '../rules/engine/chase/facts.ts';
import { commonFactSchema } from '../rules/engine/chase/facts.ts';
import { replaceSnapshot } from './chases.ts';
import type { StoredEntry } from './log.ts';
import { contentOf, entryOf, portionsOfLog } from './log.ts';
import { makeSnapshot, parseSnapshot } from './snapshot.ts';
import type { Database, Tables } from './tables.ts';

type Member = Tables['members'];

const OLD_INPUT: Summary = { kind: 'text', text: 'an input' };

function eraseFromSnapshot(database: Database, chaseId: string, depth: number, user: string): Promise<void> {
  return database.transaction().execute(async (db) => {
    // An input that read the chase before this must be judged again, or it would bring the user back.
    await db
      .updateTable('chases')
      .set((column) => ({ version: column('version', '+', 1) }))
      .where('id', '=', chaseId)
      .execute();
    const row = await db
      .selectFrom('snapshots')
      .selectAll()
      .where('chase_id', '=', chaseId)
      .where('depth', '=', depth)
      .executeTakeFirst();
    if (!row) return;
    const game = parseSnapshot(row);
    eraseFromChase(game, user);
    await replaceSnapshot(db, chaseId, depth, makeSnapshot(game.chase));
  });
}

/** The newest first, and then those that play has made or brought back meanwhile, until there are none. */
async function eraseFromSnapshots(db: Database, chaseId: string, user: string): Promise<void> {
  const done = new Set<string>();
  for (;;) {
    const all = await db
      .selectFrom('snapshots')
      .select(['depth', 'input_id'])
      .where('chase_id', '=', chaseId)
      .orderBy('depth', 'desc')
      .execute();
    const next = all.find(({ input_id }) => !done.has(input_id));
    if (!next) return;
    await eraseFromSnapshot(db, chaseId, next.depth, user);
    done.add(next.input_id);
    await nextTick();
  }
}

/** An undo repeats what it undid, which may be a line of format 1. */
function withoutOldSummary(event: ChaseEvent): ChaseEvent {
  const undone = event.kind === 'note' && event.fact.kind === 'undone' && commonFactSchema.parse(event.fact);
  return undone && undone.kind === 'undone' && undone.summary?.kind === 'text'
    ? note({ ...undone, summary: OLD_INPUT }, event.audience)
    : event;
}

function erasedEntry(entry: StoredEntry, { user_id: user, in_old_text }: Member): StoredEntry {
  const events = withoutWordsOf(entry.events, user, entry.userId);
  const own = entry.userId === user ? withoutOwnNames(events) : withoutNamesOf(events, user);
  if (!in_old_text) return withoutUser({ ...entry, events: own }, user);
  if (entry.summary.kind !== 'text') return withoutUser({ ...entry, events: own.map(withoutOldSummary) }, user);
  return withoutUser({ ...entry, summary: OLD_INPUT, events: withoutOldText(own) }, user);
}

async function eraseFromLog(db: Database, member: Member): Promise<void> {
  const { user_id: user, chase_id: chaseId } = member;
  const marks = [`"${user}"`, ...(member.in_old_text ? ['"kind":"text"'] : [])];
  for await (const rows of portionsOfLog(db, chaseId)) {
    // Parsing is the slow part, and most rows hold neither the user's id nor a line of format 1.
    const affected = rows.filter(
      (row) => row.user_id === user || marks.some((mark) => row.summary.includes(mark) || row.events.includes(mark)),
    );
    if (affected.length === 0) continue;
    await db.transaction().execute(async (within) => {
      for (const row of affected) {
        const author = row.user_id === user && { user_id: NOBODY, user_name: FORMER_PLAYER, author_owed: 0 };
        await within
          .updateTable('inputs')
          .set({ ...contentOf(erasedEntry(entryOf(row), member)), ...author })
          .where('id', '=', row.id)
          .execute();
      }
    });
  }
}

/**
 * Removes all that is held about a user. Shared chases stay, and their seats there become the GM's. A chase is struck
 * off their list only when it is clean, so an erasure that is cut short can be run again.
 */
export async function eraseUser(db: Database, user: string): Promise<void> {
  await db.transaction().execute(async (within) => {
    await within.deleteFrom('saved').where('user_id', '=', user).execute();
    await within.deleteFrom('encounters').where('user_id', '=', user).execute();
    await within.deleteFrom('drafts').where('user_id', '=', user).execute();
    await within.deleteFrom('chases').where('loose_user', '=', user).execute();
  });
  for (const member of await db.selectFrom('members').selectAll().where('user_id', '=', user).execute()) {
    const { chase_id: chaseId } = member;
    await eraseFromSnapshots(db, chaseId, user);
    await eraseFromLog(db, member);
    await db.deleteFrom('members').where('user_id', '=', user).where('chase_id', '=', chaseId).execute();
  }
}
