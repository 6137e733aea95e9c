import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type DialectAdapter,
  type Driver,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
} from 'kysely';
import type { PoolClient } from 'pg';
import { UnknownOutcome } from './errors.ts';

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;
/** Any number will do that no other program locks in the same database. */
const MIGRATION_LOCK = 0x776865656c;

/** By what the failure to connect says. */
const ADVICE: [RegExp, string][] = [
  [/, open '/, 'Correct the path of that file in DATABASE_URL.'],
  [/certificate/i, "Add sslmode=verify-full&sslrootcert=FILE to DATABASE_URL, where FILE is your provider's CA file."],
  [/no encryption|SSL off|SSL required|insecure/i, 'Add sslmode=verify-full to DATABASE_URL.'],
  [/not support SSL/, 'Switch TLS on at the server, or on a private network take sslmode out of DATABASE_URL.'],
  [/password|authentication|role /i, 'Check the user and password in DATABASE_URL. Write @ / # ? as %40 %2F %23 %3F.'],
  [/database .* does not exist|no such database/, 'Create that database, or correct its name in DATABASE_URL.'],
  [/Invalid URL/, 'Write @ / # ? in the password as %40 %2F %23 %3F.'],
  [/./, 'Check that PostgreSQL is running, and the host and port in DATABASE_URL.'],
];

const ignore = (): void => undefined;

function explained(error: unknown): Error {
  // A host name with several addresses fails once for each.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const message = cause instanceof Error ? cause.message : String(cause);
  return new Error(`${message}. ${ADVICE.find(([sign]) => sign.test(message))?.[1]}`);
}

/** pg checks the server's certificate in these modes too, but prints a long warning that a later version will not. */
function strict(url: string): string {
  if (url.includes('uselibpqcompat=')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

/** Keeps nothing in a session, since a pooler such as PgBouncer gives each transaction whichever one is free. */
export async function openPostgres(url: string): Promise<Dialect> {
  const { Pool } = await import('pg');
  const pool = new Pool({
    connectionString: strict(url),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
  });
  // A broken connection fails its query, if it has one, and is replaced. Unheard, the event would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  class CarefulDriver extends PostgresDriver {
    override async acquireConnection(): ReturnType<PostgresDriver['acquireConnection']> {
      return super.acquireConnection().catch((error: unknown) => Promise.reject(explained(error)));
    }

    /** Without the timeout, a host that dies in mid-transaction would hold its chase locked. */
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(
        CompiledQuery.raw(`begin; set local idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`),
      );
    }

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

  /** Kysely's own lock belongs to a session, where a pooler would leave it. This one belongs to a transaction. */
  class PoolerAdapter extends PostgresAdapter {
    #holder: PoolClient | undefined;

    override async acquireMigrationLock(): Promise<void> {
      this.#holder = await pool.connect();
      await this.#holder.query(`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    }

    /** Closing the connection ends its transaction. */
    override async releaseMigrationLock(): Promise<void> {
      this.#holder?.release(true);
      this.#holder = undefined;
    }
  }

  class CarefulDialect extends PostgresDialect {
    override createDriver(): Driver {
      return new CarefulDriver({ pool });
    }

    override createAdapter(): DialectAdapter {
      return new PoolerAdapter();
    }
  }

  return new CarefulDialect({ pool });
}
