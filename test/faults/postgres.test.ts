import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { checkDatabase } from '../../src/host/check-database.ts';
import { withDatabase } from '../../src/state/connect.ts';
import { Store } from '../../src/state/store.ts';
import { emptyDatabase, rudePort, wheelman } from '../host/kit.ts';
import { openTable, type Table } from '../play/table.ts';
import { POSTGRES_URL, scratchDatabase } from '../state/databases.ts';
import { LATE, posted, ROLL, times, underWay, until } from './kit.ts';

/** A line to PostgreSQL that can be cut: at once, or just before or after the next COMMIT reaches the server. */
async function openLine(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    if (line.down) return void near.destroy();
    const far = connect(target);
    let committing = false;
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => undefined).on('close', () => [near, far].map((end) => end.destroy()));
    }
    near.on('data', (data) => {
      line.sent += data;
      committing = data.includes('commit');
      if (committing && line.cutAtCommit === 'before') line.cut();
      else far.write(data);
    });
    far.on('data', (data) => (committing && line.cutAtCommit === 'after' ? line.cut() : near.write(data)));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  url.host = `127.0.0.1:${server.address().port}`;
  const line = {
    url: url.href,
    sent: '',
    down: false,
    cutAtCommit: undefined,
    cut() {
      Object.assign(line, { down: true, cutAtCommit: undefined });
      for (const socket of sockets) socket.destroy();
    },
    close: () => server.close(),
  };
  return line;
}

describe.skipIf(!POSTGRES_URL)('PostgreSQL going away and coming back', () => {
  let database: Awaited<ReturnType<typeof scratchDatabase>>;
  let line: Awaited<ReturnType<typeof openLine>>;
  let table: Table;
  beforeAll(async () => {
    database = await scratchDatabase();
    line = await openLine(database.url);
    table = await openTable({ child: true, config: { databaseUrl: line.url } });
  });
  afterAll(async () => {
    await table.close();
    line.close();
    await database.drop();
  });

  it('between inputs: they do not count until it is back', async () => {
    const { alice } = await underWay(table);
    line.cut();
    expect((await alice.click('Accelerate')).text).toContain('nothing was changed');
    expect(table.process().output).toMatch(/An input failed/);
    await expect(Store.open(table.config())).rejects.toThrow(/^Cannot use the database at DATABASE_URL: \w/);
    line.down = false;
    expect((await alice.click('Accelerate')).text).toContain(ROLL);
  });

  it('after a commit that it never confirmed: the result is posted', async () => {
    const { room, alice, ping } = await underWay(table);
    line.cutAtCommit = 'after';
    expect((await alice.click('Accelerate')).text).toContain('cannot tell yet whether it counted');
    line.down = false;
    await until(() => times(posted(table, room), LATE));
    expect((await alice.click('Accelerate', ping)).text).toContain('out of date');
    expect(times(posted(table, room), ROLL)).toBe(1);
  });

  it('before a commit reached it: the author is told to try again', async () => {
    const { room, alice, ping } = await underWay(table);
    line.cutAtCommit = 'before';
    expect((await alice.click('Accelerate')).text).toContain('cannot tell yet whether it counted');
    line.down = false;
    await until(() => alice.sees().includes('did not count'));
    expect(times(posted(table, room), ROLL)).toBe(0);
    expect((await alice.click('Accelerate', ping)).text).toContain(ROLL);
  });
});

describe.skipIf(!POSTGRES_URL)('PostgreSQL as it is hosted', () => {
  it('is left no setting or lock in a session, which a pooler would refuse or hand to another', async () => {
    const config = await emptyDatabase();
    const line = await openLine(config.databaseUrl);
    onTestFinished(() => void line.close());
    await (await Store.open({ ...config, databaseUrl: line.url })).close();
    expect(line.sent).toContain('create table');
    expect(line.sent).not.toMatch(/\0idle_in_transaction|pg_advisory_lock/);

    const timeout = async (db) =>
      Object.values((await sql`show idle_in_transaction_session_timeout`.execute(db)).rows[0]);
    const seen = await withDatabase(config, async (db) => [await db.transaction().execute(timeout), await timeout(db)]);
    expect(seen).toEqual([['10s'], ['0']]);
  });

  it('is migrated once when several processes start together', async () => {
    const config = await emptyDatabase();
    const opened = await Promise.allSettled([1, 2, 3, 4].map(async () => (await Store.open(config)).close()));
    expect(opened.filter(({ status }) => status === 'rejected')).toEqual([]);
  });

  it.each([
    ['a wrong password', () => ({ password: 'wrong' }), 'Check the user and password'],
    ['a wrong name', () => ({ pathname: 'nowhere' }), 'Create that database'],
    ['a wrong port', async () => ({ port: await rudePort() }), 'the host and port'],
    ['a missing CA file', () => ({ search: 'sslrootcert=absent.pem' }), 'Correct the path'],
    ['a replica', () => ({ search: 'options=-c default_transaction_read_only=on' }), 'at the primary server'],
    ['a user who owns nothing', () => ({ search: 'options=-c role=pg_monitor' }), 'the owner of the database'],
  ])('has its fix named by the doctor: %s', async (_, change, fix) => {
    const config = await emptyDatabase();
    await withDatabase(config, (db) => sql`revoke create on schema public from public`.execute(db));
    const databaseUrl = Object.assign(new URL(config.databaseUrl), await change()).href;
    expect(await checkDatabase({ ...config, databaseUrl })).toMatchObject({
      verdict: 'FAIL',
      text: expect.stringContaining(fix),
    });
  });

  it('is refused without TLS under sslmode=require, with the fix and no warning from the driver', async () => {
    const config = await emptyDatabase();
    const { output } = await wheelman({ ...config, databaseUrl: `${config.databaseUrl}?sslmode=require` }, ['doctor']);
    expect(output).toContain('Switch TLS on');
    expect(output).not.toContain('WARNING');
  });
});
