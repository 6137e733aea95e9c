import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database } from './tables.ts';

type Values = Record<string, string | number | null>;

/** Runs on the database that it was built for, or in one of its transactions. */
export type Prepared<Given extends Values, Row = unknown> = (on: Database, values: Given) => Promise<QueryResult<Row>>;

/** Stands in for a value while a query is built. */
class Blank {
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }
}

/**
 * For the queries that every input makes, where building the SQL takes longer than running it. `build` is called
 * once, with blanks for the values, so it may only hand them on to the query.
 */
export function prepared<Given extends Values, Row>(build: (values: Given) => Compilable<Row>): Prepared<Given, Row> {
  let query: CompiledQuery<Row> | undefined;
  return (on, values) => {
    query ??= build(new Proxy(values, { get: (_, key) => new Blank(String(key)) })).compile();
    const parameters = query.parameters.map((value) => (value instanceof Blank ? values[value.key] : value));
    return on.executeQuery({ ...query, parameters });
  };
}
