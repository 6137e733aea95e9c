/** `/drive` and the stored action against the stock bots, and how the action scales. */
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Edition } from '../../src/rules/engine/edition/edition.ts';
import { alternate, type Comparison, type Findings, figure, markdownTable } from '../figures.ts';
import { answerMs, cpuMs, type Rig, type Sample, withRigs } from '../rig.ts';
import { crowd, Scene } from '../scene.ts';

const DRIVE_ROUNDS = 1000;
const ACTION_ROUNDS = 100;

const between = (low: number, high: number): number => low + Math.floor(Math.random() * (high - low + 1));

const CONDITIONS: Record<string, string> = { sr3: 'terrible weather', sr5: 'light fog', sr2: 'bad conditions' };
const ACTIONS: Record<string, string> = { sr3: 'Accelerate', sr5: 'Break', sr2: 'Shoot' };

/** Other numbers every time, so that nothing can be remembered. */
function driveLine({ id }: Edition): string {
  const ratings = `skill:${between(1, 9)} handling:${between(2, 6)} reaction:${between(2, 8)}`;
  return `/drive ${ratings} modifier:${between(1, 3)} terrain:tight conditions:${CONDITIONS[id]} edition:${id}`;
}

/** One row written to SQLite and flushed to the disk that the bots use. */
function bareCommit(database: DatabaseSyncInstance): () => Sample {
  database.exec('pragma journal_mode = wal; pragma synchronous = full; create table rows (body text)');
  const insert = database.prepare('insert into rows values (?)');
  return () => {
    const [started, cpu] = [performance.now(), process.cpuUsage()];
    insert.run('pong');
    const { user, system } = process.cpuUsage(cpu);
    return { answerMs: performance.now() - started, cpuMs: (user + system) / 1000, trips: 0 };
  };
}

const typing = (rig: Rig, line: () => string) => (): Promise<Sample> => rig.time(() => rig.person('gm').type(line()));

export const rolling = (roller: Rig): (() => Promise<Sample>) =>
  typing(roller, () => `/roll dice:${between(3, 15)}d6!!=6>=${between(4, 12)}`);

const cpuRow = (what: string, own: Sample[], baseline: number): string[] => [
  what,
  figure(cpuMs(own), ' ms'),
  figure(baseline, ' ms'),
];

export function drive(): Promise<Findings> {
  return withRigs(async (open) => {
    const [wheelman, roller] = [await open('wheelman'), await open('roller')];
    const samples = await alternate<string, Sample>(DRIVE_ROUNDS, {
      roller: rolling(roller),
      ...Object.fromEntries(EDITIONS.map((edition) => [edition.label, typing(wheelman, () => driveLine(edition))])),
    });
    const { roller: rolls = [], ...own } = samples;
    const drives = Object.entries(own).map(([label, all]) => ({ what: `\`/drive\`, ${label}`, all }));
    const against = { baseline: answerMs(rolls), unit: ' ms', against: 'dice bot', most: 1 };
    return {
      goals: drives.map(({ what, all }) => ({ what, own: answerMs(all), ...against })),
      tables: [
        markdownTable(
          ['CPU time', 'Wheelman', 'Dice bot'],
          drives.map(({ what, all }) => cpuRow(what, all, cpuMs(rolls))),
        ),
      ],
    };
  });
}

export function action(): Promise<Findings> {
  return withRigs(async (open) => {
    const [wheelman, crowded, pong] = [await open('wheelman'), await open('wheelman'), await open('pong')];
    await crowd(crowded);
    const database = new DatabaseSync(join(pong.server.config.dataDir, 'bare.db'));
    const [ping, commit] = [typing(pong, () => '/ping'), bareCommit(database)];
    const goals: Comparison[] = [];
    const rows: string[][] = [];
    for (const edition of EDITIONS) {
      const tapping = (rig: Rig, vehicles: number, turn: number): (() => Promise<Sample>) => {
        const scene = new Scene(rig, edition, { vehicles, turn });
        return () => scene.take([`alice: click ${ACTIONS[edition.id]}`]);
      };
      const shapes = { six: [6, 1], late: [6, 200], two: [2, 1], twenty: [20, 1] } as const;
      const inShapes = (rig: Rig) =>
        Object.entries(shapes).map(([name, [vehicles, turn]]) => [name, tapping(rig, vehicles, turn)] as const);
      const samples = await alternate<string, Sample>(ACTION_ROUNDS, {
        ping,
        commit,
        ...Object.fromEntries(inShapes(wheelman)),
        // The crowded bot gets the same inputs, so that it is as warm as the other.
        ...Object.fromEntries(inShapes(crowded).map(([name, take]) => [`crowded ${name}`, take])),
      });
      const ms = (name: string): number => answerMs(samples[name] ?? []);
      const compare = (what: string, own: string, baseline: number, against: string, most: number): void => {
        goals.push({ what: `${what}, ${edition.label}`, own: ms(own), baseline, unit: ' ms', against, most });
      };
      compare('Stored action, 6 vehicles', 'six', ms('ping') + ms('commit'), 'pong + commit', 2);
      compare('… in turn 200', 'late', ms('six'), 'turn 1', 1.2);
      compare('… among 10,000 chases', 'crowded six', ms('six'), 'none', 1.2);
      compare('… with 20 vehicles', 'twenty', ms('two'), '2 vehicles', 10);
      const floor = cpuMs(samples.ping ?? []) + cpuMs(samples.commit ?? []);
      rows.push(cpuRow(`Stored action and board edit, ${edition.label}`, samples.six ?? [], floor));
    }
    database.close();
    return { goals, tables: [markdownTable(['CPU time', 'Wheelman', 'Pong + commit'], rows)] };
  });
}
