import * as z from 'zod';
import { EDITIONS, editionById } from '../rules/editions.ts';
import { type ChaseEvent, eventSchemaOf } from '../rules/engine/chase/events.ts';
import { commonFactSchema } from '../rules/engine/chase/facts.ts';
import type { Chase } from '../rules/engine/chase/model.ts';
import { chaseSchema } from '../rules/engine/chase/schema.ts';
import type { Game } from '../rules/engine/edition/edition.ts';

/** The version of the stored form of a chase. Raise it with a migration whenever old snapshots would not parse. */
const FORMAT = 2;

export interface Snapshot {
  format: number;
  state: string;
}

export function makeSnapshot(chase: Chase): Snapshot {
  return { format: FORMAT, state: JSON.stringify(chase) };
}

const header = z.object({ edition: z.string() });

export function parseSnapshot({ format, state }: Snapshot): Game {
  if (format !== FORMAT) throw new Error(`This chase is stored in format ${format}, and this release reads ${FORMAT}`);
  const json: unknown = JSON.parse(state);
  const edition = editionById(header.parse(json).edition);
  return { edition, chase: chaseSchema(edition).parse(json) };
}

/** The first use of an edition's schema takes as long as several boards, so a bot does it before anyone is waiting. */
export function prepareToParse(): void {
  for (const edition of EDITIONS) chaseSchema(edition).safeParse(undefined);
}

const fact = z.union([commonFactSchema, ...EDITIONS.map(({ schemas }) => schemas.fact)]);
const events = z.compile(z.array(eventSchemaOf(fact)));

export function parseEvents(text: string): ChaseEvent[] {
  return events.parse(JSON.parse(text));
}
