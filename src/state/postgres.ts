import { type DatabaseConnection, type Dialect, type Driver, PostgresDialect, PostgresDriver } from 'kysely';
import { Pool } from 'pg';
import { UnknownOutcome } from './errors.ts';

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;

const ignore = (): void => undefined;

export function openPostgres(connectionString: string): Dialect {
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    // A host that dies in mid-transaction would otherwise hold its chase locked.
    idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
  });
  // A broken connection fails its query, if it has one, and is replaced. Unheard, the event would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  class CarefulDriver extends PostgresDriver {
    override async commitTransaction(connection: DatabaseConnection): Promise<void> {
      await super.commitTransaction(connection).catch((cause: unknown) => {
        throw new UnknownOutcome('PostgreSQL did not confirm a commit', { cause });
      });
    }

    /** A rollback fails only on a broken connection, which is then discarded. Its error would hide the real one. */
    override async rollbackTransaction(
      connection: Parameters<PostgresDriver['rollbackTransaction']>[0],
    ): Promise<void> {
      await super.rollbackTransaction(connection).catch(ignore);
    }
  }

  class CarefulDialect extends PostgresDialect {
    override createDriver(): Driver {
      return new CarefulDriver({ pool });
    }
  }

  return new CarefulDialect({ pool });
}
