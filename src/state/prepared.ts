/** Statements that every input needs. Kysely takes longer to build one than SQLite takes to run it. */

import {
  type Compilable,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import type { Database, Tables } from './tables.ts';

/** It only writes SQL, with numbered parameters, which both databases take. */
const writer: Database = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
});

type Parameters = Record<string, string | number | null>;
type Statement<Given, Row> = (db: Database, given: Given) => Promise<QueryResult<Row>>;

/** Stands for a parameter while the statement is built. */
class Slot {
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }
}

/**
 * A statement that is built at its first use. `build` is given stand-ins for the parameters, so it may only pass them
 * on to Kysely, and every use must give the same keys.
 */
export function prepared<Given extends Parameters, Row>(
  build: (db: Database, given: Given) => Compilable<Row>,
): Statement<Given, Row> {
  let query: ReturnType<Compilable<Row>['compile']> | undefined;
  return (db, given) => {
    query ??= build(writer, slotsFor(given)).compile();
    const parameters = query.parameters.map((value) => (value instanceof Slot ? given[value.key] : value));
    return db.executeQuery({ ...query, parameters });
  };
}

function slotsFor<Given extends Parameters>(given: Given): Given {
  return Object.fromEntries(Object.keys(given).map((key): [string, unknown] => [key, new Slot(key)])) as Given;
}
