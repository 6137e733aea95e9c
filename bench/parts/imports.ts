/** Character imports through the real bot, and what a heavy one costs everyone else. */
import { setTimeout as sleep } from 'node:timers/promises';
import { chummerSave, sizedSave } from '../../test/sheets/fixtures.ts';
import { bomb } from '../../test/sheets/packing.ts';
import { type Findings, figure, markdownTable, median } from '../figures.ts';
import { type Rig, withRigs } from '../rig.ts';

const ROUNDS = 5;
const MEGABYTE = 2 ** 20;
const PAUSE_MS = 20;
/** Long enough for an idle V8 to collect its garbage. */
const REST_MS = 30_000;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** One import, with `/drive` typed again and again in another channel for as long as it lasts. */
async function round(rig: Rig, file: Uint8Array, expected: string): Promise<{ ms: number; drives: number[] }> {
  const [importer, driver] = [rig.person('importer', rig.addChannel()), rig.person('driver', rig.addChannel())];
  const drives: number[] = [];
  let running = true;
  const importing = timed(async () => {
    await importer.type('/driver import file:sheet', () => file);
    await rig.settle();
  }).finally(() => {
    running = false;
  });
  while (running) {
    drives.push(await timed(() => driver.type('/drive skill:4 handling:3')));
    await sleep(PAUSE_MS);
  }
  const ms = await importing;
  if (!JSON.stringify(importer.sees().map(({ embeds }) => embeds)).includes(expected))
    throw new Error(`The import did not say "${expected}"`);
  return { ms, drives };
}

export function imports(): Promise<Findings> {
  const files: [what: string, file: Uint8Array, expected: string][] = [
    ['A usual sheet', Buffer.from(sizedSave(1)), '4 vehicles'],
    ['Ten times larger', Buffer.from(sizedSave(10)), '40 vehicles'],
    ['With a large portrait', Buffer.from(chummerSave({ mugshot: 'QUJD'.repeat(2_600_000) })), '2 vehicles'],
    ['LZMA bomb, refused', bomb(), '32 MiB'],
  ];
  return withRigs(async (open) => {
    const rig = await open('wheelman');
    const resident = async (): Promise<string> => figure((await rig.settle(true)).residentBytes / MEGABYTE, ' MB');
    const rows: string[][] = [];
    for (const [what, file, expected] of files) {
      const before = await resident();
      const rounds = [];
      for (let count = 0; count < ROUNDS; count++) rounds.push(await round(rig, file, expected));
      const drives = rounds.flatMap((one) => one.drives);
      rows.push([
        what,
        figure(file.length / 1024, ' KB'),
        figure(median(rounds.map(({ ms }) => ms)), ' ms'),
        `${figure(median(drives), ' ms')}, at worst ${figure(Math.max(...drives), ' ms')}`,
        `${before}, ${await resident()}`,
      ]);
    }
    await sleep(REST_MS);
    const table = markdownTable(['Import', 'File', 'Time', '`/drive` meanwhile', 'Memory before, after'], rows);
    return { tables: [table, `After ${REST_MS / 1000} s of rest the bot holds ${await resident()}.`] };
  });
}
