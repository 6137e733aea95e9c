import * as z from 'zod';
import { type Database, UNSYNCED } from './tables.ts';

const draftSchema = z.object({
  /** Such as "act ram". */
  command: z.string(),
  given: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  /** The moment of the chase for which it was worked out. */
  moment: z.string(),
});
/** A command that has been shown to its author and waits for them to press Roll. */
export type Draft = z.infer<typeof draftSchema>;

export class Drafts {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async put(id: string, userId: string, draft: Draft): Promise<void> {
    await this.#db
      .insertInto('drafts')
      .values({ id, user_id: userId, body: JSON.stringify(draft), at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async read(id: string, userId: string): Promise<Draft | undefined> {
    const row = await this.#db
      .selectFrom('drafts')
      .select('body')
      .where('id', '=', id)
      .where('user_id', '=', userId)
      .executeTakeFirst();
    return row && draftSchema.parse(JSON.parse(row.body));
  }

  /** Removes the draft as it returns it, so that a double click finds it once. */
  async take(id: string, userId: string): Promise<Draft | undefined> {
    const row = await this.#db
      .deleteFrom('drafts')
      .where('id', '=', id)
      .where('user_id', '=', userId)
      .returning('body')
      .modifyEnd(UNSYNCED)
      .executeTakeFirst();
    return row && draftSchema.parse(JSON.parse(row.body));
  }
}
