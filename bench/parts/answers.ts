/** `/drive` and the stored action against the stock bots. */
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Edition } from '../../src/rules/engine/edition/edition.ts';
import { alternate, type Comparison, type Findings, markdownTable, scaled, spread } from '../figures.ts';
import { answers, type Rig, type Sample, withRigs } from '../rig.ts';
import { Scene } from '../scene.ts';
import { USUAL } from '../stages.ts';

const DRIVE_ROUNDS = 3000;
const ACTION_ROUNDS = 300;

const between = (low: number, high: number): number => low + Math.floor(Math.random() * (high - low + 1));

const CONDITIONS: Record<string, string> = { sr3: 'terrible weather', sr5: 'light fog', sr2: 'bad conditions' };
const ACTIONS: Record<string, string> = { sr3: 'Accelerate', sr5: 'Break', sr2: 'Shoot' };

/** Other numbers every time, so that nothing can be remembered. */
function driveLine({ id }: Edition): string {
  const ratings = `skill:${between(1, 9)} handling:${between(2, 6)} reaction:${between(2, 8)}`;
  return `/drive ${ratings} modifier:${between(1, 3)} terrain:tight conditions:${CONDITIONS[id]} edition:${id}`;
}

const typing = (rig: Rig, line: () => string) => (): Promise<Sample> => rig.time(() => rig.person('gm').type(line()));

/** A pong, and then one row written to SQLite and flushed to the disk that the bots use. */
function pongAndCommit(pong: Rig, database: DatabaseSyncInstance): () => Promise<Sample> {
  database.exec('pragma journal_mode = wal; pragma synchronous = full; create table rows (body text)');
  const insert = database.prepare('insert into rows values (?)');
  return async () => {
    const sample = await typing(pong, () => '/ping')();
    const [started, cpu] = [performance.now(), process.cpuUsage()];
    insert.run('pong');
    const answerMs = sample.answerMs + performance.now() - started;
    const { user, system } = process.cpuUsage(cpu);
    return { ...sample, answerMs, cpuMs: sample.cpuMs + (user + system) / 1000 };
  };
}

interface Contest extends Pick<Comparison, 'what' | 'against' | 'most'> {
  editions: readonly Edition[];
  rounds: number;
  baseline(): Promise<Sample>;
  own(edition: Edition): () => Promise<Sample>;
}

/** The baseline gets an input for each of Wheelman's, so that the two are equally warm. */
async function compare({ editions, rounds, baseline, own, what, ...goal }: Contest): Promise<Findings> {
  const lanes = editions.flatMap((edition) => [
    [edition.label, own(edition)],
    [`beside ${edition.label}`, baseline],
  ]);
  const samples = await alternate<string, Sample>(scaled(rounds), Object.fromEntries(lanes));
  const stock = editions.flatMap(({ label }) => samples[`beside ${label}`] ?? []);
  const cpu = (all: readonly Sample[] = []): string =>
    spread(
      all.map(({ cpuMs }) => cpuMs),
      ' ms',
    );
  const cpuRows = editions.map(({ label }) => [`${what}, ${label}`, cpu(samples[label]), cpu(stock)]);
  const against = { baseline: answers(stock), unit: ' ms', ...goal };
  return {
    goals: editions.map(({ label }) => ({ what: `${what}, ${label}`, own: answers(samples[label]), ...against })),
    details: [markdownTable(['CPU time, with the work after the answer', 'Wheelman', goal.against], cpuRows)],
  };
}

function driveIn(editions: readonly Edition[], what: string): Promise<Findings> {
  return withRigs(async (open) => {
    const [wheelman, roller] = [await open('wheelman'), await open('roller')];
    return compare({
      what,
      editions,
      own: (edition) => typing(wheelman, () => driveLine(edition)),
      against: 'dice bot',
      baseline: typing(roller, () => `/roll dice:${between(3, 15)}d6!!=6>=${between(4, 12)}`),
      most: 1.25,
      rounds: DRIVE_ROUNDS / editions.length,
    });
  });
}

/** Each edition has a bot of its own, so that its test runs as often as the dice bot's one command. Then they share one. */
export async function drive(): Promise<Findings> {
  const all: Findings[] = [];
  for (const edition of EDITIONS) all.push(await driveIn([edition], '`/drive`'));
  all.push(await driveIn(EDITIONS, '… with the editions in turn'));
  return { goals: all.flatMap(({ goals = [] }) => goals), details: all.flatMap(({ details = [] }) => details) };
}

export function action(): Promise<Findings> {
  return withRigs(async (open) => {
    const [wheelman, pong] = [await open('wheelman'), await open('pong')];
    const database = new DatabaseSync(join(pong.server.config.dataDir, 'bare.db'));
    return compare({
      what: 'Stored action',
      editions: EDITIONS,
      own(edition) {
        const scene = new Scene(wheelman, edition, USUAL);
        return () => scene.take([`alice: click ${ACTIONS[edition.id]}`]);
      },
      against: 'pong + commit',
      baseline: pongAndCommit(pong, database),
      most: 2,
      rounds: ACTION_ROUNDS,
    }).finally(() => database.close());
  });
}
