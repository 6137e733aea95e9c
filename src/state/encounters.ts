import { LIMITS } from '../rules/limits.ts';
import { normalizeName } from '../rules/matching.ts';
import { type Result, refuse } from '../rules/refusal.ts';
import type { Database } from './tables.ts';

export interface ListedEncounter {
  /** The interaction that saved it. It is new with every version, so an old button cannot act on a later one. */
  id: string;
  name: string;
  edition: string;
  summary: string;
}

export interface StoredEncounter extends ListedEncounter {
  file: string;
}

const LISTED = ['id', 'name', 'edition', 'summary'] as const;
const BY_NAME = new Intl.Collator('en', { numeric: true });
const SLOTS = Array.from({ length: LIMITS.savedEncounters }, (_, slot) => slot);

/** Each user's saved encounters. Every query is bound to one owner, and every change is one statement. */
export class Encounters {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async list(userId: string): Promise<ListedEncounter[]> {
    const rows = await this.#db.selectFrom('encounters').select(LISTED).where('user_id', '=', userId).execute();
    return rows.sort((a, b) => BY_NAME.compare(a.name, b.name));
  }

  named(userId: string, name: string): Promise<StoredEncounter | undefined> {
    return this.#db
      .selectFrom('encounters')
      .select([...LISTED, 'file'])
      .where('user_id', '=', userId)
      .where('folded_name', '=', normalizeName(name))
      .executeTakeFirst();
  }

  /** Says whether it went in. It does not if its name, or the free slot, has been taken since that was looked up. */
  async add(userId: string, encounter: StoredEncounter): Promise<Result<boolean>> {
    const taken = await this.#db.selectFrom('encounters').select('slot').where('user_id', '=', userId).execute();
    const slot = SLOTS.find((one) => !taken.some((row) => row.slot === one));
    if (slot === undefined)
      return refuse(`You can keep at most ${SLOTS.length} encounters. Make room with /encounter delete.`);
    const added = await this.#db
      .insertInto('encounters')
      .values({ ...encounter, user_id: userId, slot, folded_name: normalizeName(encounter.name) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    return added !== undefined;
  }

  /** Puts a new version under the same name, and says whether the old one was still there. */
  async replace(userId: string, oldId: string, encounter: StoredEncounter): Promise<boolean> {
    const replaced = await this.#db
      .updateTable('encounters')
      .set(encounter)
      .where('user_id', '=', userId)
      .where('id', '=', oldId)
      .returning('id')
      .executeTakeFirst();
    return replaced !== undefined;
  }

  /** Gives what it has deleted. */
  remove(userId: string, id: string): Promise<StoredEncounter | undefined> {
    return this.#db
      .deleteFrom('encounters')
      .where('user_id', '=', userId)
      .where('id', '=', id)
      .returning([...LISTED, 'file'])
      .executeTakeFirst();
  }
}
