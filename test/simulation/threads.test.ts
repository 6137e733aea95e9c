import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { Effort } from '../../src/commands/simulation/simulator.ts';
import { Threads, threadsFor } from '../../src/commands/simulation/threads.ts';
import { batchOf, tallyOf } from '../../src/rules/engine/odds/forecast.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { Table } from '../rules/kit.ts';

const lobby = new Table(SR3, { finish: { unit: 'turns', amount: 3 } })
  .add('Fox', 'fleeing', { user: 'ann', stock: 'Ford Americar', skill: 3 })
  .add('Hound', 'pursuing', { stock: 'Ford Americar', skill: 6, stance: 'kill' });
const ample = (urgent = false) => new Effort({ budgetMs: Number.POSITIVE_INFINITY, urgent });

const errors = [];
afterEach(() => void errors.splice(0));

function threadsWith(options) {
  const threads = new Threads({ onError: (error) => errors.push(error), ...options });
  onTestFinished(() => threads.close());
  return threads;
}

/** The real worker, which first does this. */
async function workerThat(code) {
  const folder = await mkdtemp(join(tmpdir(), 'wheelman-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const real = new URL('../../dist/commands/simulation/worker.js', import.meta.url);
  const source = `import fs from 'node:fs'; import play from '${real}';
    const mark = new URL('mark', import.meta.url);
    export default (batch) => { ${code}; return play(batch); };`;
  await writeFile(join(folder, 'worker.mjs'), source);
  return pathToFileURL(join(folder, 'worker.mjs'));
}

it('gives the same tallies on any number of threads as on none', async () => {
  const batches = [batchOf(lobby, 90), batchOf(lobby, 7)];
  const inline = batches.map((batch) => tallyOf(SR3, batch));
  expect(inline[0].losses.size).toBeGreaterThan(0);
  for (const count of [1, 3]) {
    const threads = threadsWith({ threads: count });
    expect(await threads.play(batches, ample())).toEqual(inline);
    expect(await threads.size()).toBe(count);
  }
});

it.each([
  { cores: 2, megabytes: 0, threads: 2 },
  { cores: 16, megabytes: 0, threads: 4 },
  { cores: 16, megabytes: 256, threads: 1 },
  { cores: 16, megabytes: 384, threads: 3 },
  { cores: 1, megabytes: 4096, threads: 1 },
])('uses $threads threads with $cores cores and a limit of $megabytes MB', ({ cores, megabytes, threads }) => {
  expect(threadsFor(cores, megabytes * 2 ** 20)).toBe(threads);
});

it('starts no thread until one is needed, and lets them go when they are idle', async () => {
  const threads = threadsWith({ threads: 2, keepWarmMs: 50 });
  expect(await threads.size()).toBe(0);
  for (const _ of ['first', 'again']) {
    expect(await threads.play([batchOf(lobby, 20)], ample())).toMatchObject([{ runs: 20 }]);
    await vi.waitFor(async () => expect(await threads.size()).toBe(0), 30_000);
  }
  expect(errors).toEqual([]);
});

it('stops once the effort is spent, with the runs that it has', async () => {
  const effort = new Effort({ budgetMs: 0.001 });
  const [{ runs }] = await threadsWith({ threads: 1 }).play([batchOf(lobby, 3000)], effort);
  expect(runs).toBeGreaterThan(0);
  expect(runs).toBeLessThan(3000);
  expect(effort.runs).toBe(runs);
});

it('gives other work no new share while urgent work is waiting', async () => {
  const threads = threadsWith({ threads: 1 });
  const patient = ample();
  const counted = vi.spyOn(patient, 'count');
  const forecast = threads.play([batchOf(lobby, 3000)], patient);
  await threads.play([batchOf(lobby, 200)], ample(true));
  expect(counted).toHaveBeenCalledTimes(1);
  patient.abandon();
  await forecast;
});

it('plays a share again on a new thread if its own has died', async () => {
  const worker = await workerThat("if (!fs.existsSync(mark)) { fs.writeFileSync(mark, ''); process.exit(1); }");
  const batch = batchOf(lobby, 20);
  expect(await threadsWith({ threads: 1, worker }).play([batch], ample())).toEqual([tallyOf(SR3, batch)]);
  expect(errors).toHaveLength(1);
});

it('fails if that happens again, and serves the next work', async () => {
  const worker = await workerThat("if (batch.seeds.includes('bad')) throw new Error('A bug')");
  const threads = threadsWith({ threads: 2, worker });
  await expect(threads.play([{ ...batchOf(lobby, 0), seeds: ['bad'] }], ample(true))).rejects.toThrow('A bug');
  expect(await threads.play([batchOf(lobby, 20)], ample())).toMatchObject([{ runs: 20 }]);
});

it('fails, and does not hang, if no thread can start', async () => {
  const threads = threadsWith({ threads: 2, worker: new URL('missing.js', import.meta.url) });
  await expect(threads.play([batchOf(lobby, 20)], ample(true))).rejects.toThrow('missing.js');
});
