import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type DialectAdapter,
  type Driver,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  sql,
} from 'kysely';
import { type Database, UNSYNCED_MARK } from './tables.ts';

export const BUSY_TIMEOUT_MS = 1000;

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'wheelman.db');
}

/** Kysely expects the interface of better-sqlite3. Each statement is prepared once. */
function forKysely(sqlite: DatabaseSyncInstance): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const unsynced = <T>(work: () => T): T => {
    sqlite.exec('pragma synchronous = normal');
    try {
      return work();
    } finally {
      sqlite.exec('pragma synchronous = full');
    }
  };
  const prepare = (text: string): SqliteStatement => {
    // What PostgreSQL writes as $1 is ?1 here.
    const statement = sqlite.prepare(text.replace(/\$(?=\d)/g, '?'));
    const execute = text.endsWith(UNSYNCED_MARK) ? unsynced : <T>(work: () => T): T => work();
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => execute(() => statement.all(...parameters)),
      run: (parameters) => execute(() => statement.run(...parameters)),
      iterate: (parameters) => statement.iterate(...parameters),
    };
  };
  return {
    close() {
      // The file stays open until the statements are collected, so SQLite's own checkpoint at closing may never come.
      try {
        sqlite.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // On a full disk the journal stays, and is read at the next start.
      }
      sqlite.close();
    },
    prepare(text) {
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function dialectOf(sqlite: DatabaseSyncInstance): Dialect {
  const config = { database: forKysely(sqlite) };

  class WriterDriver extends SqliteDriver {
    /** Taking the write lock at once lets a second process wait its turn, where an upgrade would fail. */
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw('begin immediate'));
    }

    /** On a full disk SQLite has rolled back by itself, and a second rollback would hide the real error. */
    override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
      if (sqlite.isTransaction) await super.rollbackTransaction(connection);
    }
  }

  class AtomicAdapter extends SqliteAdapter {
    /** So that a migration that is cut short leaves nothing half made. */
    override get supportsTransactionalDdl(): boolean {
      return true;
    }
  }

  class WheelmanDialect extends SqliteDialect {
    override createDriver(): Driver {
      return new WriterDriver(config);
    }

    override createAdapter(): DialectAdapter {
      return new AtomicAdapter();
    }
  }

  return new WheelmanDialect(config);
}

/** The journal keeps earlier versions of each page until it is emptied. That fails while another program reads. */
export function emptyJournal(db: Database): Promise<boolean> {
  return db.connection().execute(async (connection) => {
    // Waiting for that reader would hold up every input.
    await sql`pragma busy_timeout = 0`.execute(connection);
    try {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(connection);
      return rows[0]?.busy === 0;
    } finally {
      await sql`pragma busy_timeout = ${sql.lit(BUSY_TIMEOUT_MS)}`.execute(connection);
    }
  });
}

export function openSqlite(dataDir: string): Dialect {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = databaseFile(dataDir);
  // SQLite gives its journal the mode of this file.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const sqlite = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
  sqlite.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  // On macOS a plain sync leaves a commit in the drive's cache. Elsewhere this does nothing.
  sqlite.exec('pragma fullfsync = on');
  // What is deleted is overwritten, so that nothing of an erased user stays in the file's free space.
  sqlite.exec('pragma secure_delete = on');
  return dialectOf(sqlite);
}
