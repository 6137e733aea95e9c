/** The command line, from the start of the process. */
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { alternate, type Findings, figure, markdownTable, scaled, spread } from '../figures.ts';
import { inProject } from '../launch.ts';
import { type Rig, timed, withRigs } from '../rig.ts';
import { crowd } from '../scene.ts';

const ROUNDS = 2;
const STORED_CHASES = [100, 1000];
const MAIN = inProject('dist/main.js');

/** It runs in the rig's folder with only these settings, so that no .env or variable of the machine's reaches it. */
function settingsOf({ server: { config } }: Rig, dataDir = config.dataDir) {
  return {
    cwd: config.dataDir,
    env: { DISCORD_TOKEN: config.token, DISCORD_API_URL: config.apiUrl, DATA_DIR: dataDir },
  };
}

function running(rig: Rig, words: string[], dataDir?: string): Promise<number> {
  return timed(() => promisify(execFile)(process.execPath, [MAIN, ...words], settingsOf(rig, dataDir)));
}

/** For a job that goes on, the time until it prints this text. */
async function starting(rig: Rig, words: string[], text: string): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, [MAIN, ...words], { ...settingsOf(rig), stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  let took: number | undefined;
  child.stdout.on('data', (printed) => {
    if (took !== undefined || !String(printed).includes(text)) return;
    took = performance.now() - started;
    child.kill();
  });
  await exited;
  if (took === undefined) throw new Error(`wheelman ${words.join(' ')} stopped before it said "${text}"`);
  return took;
}

async function jobsOn(rig: Rig): Promise<Record<string, number[]>> {
  const unused = (): string => join(rig.server.config.dataDir, randomUUID());
  const backup = unused();
  await running(rig, ['backup', backup]);
  return alternate(scaled(ROUNDS), {
    '`doctor`': () => running(rig, ['doctor']),
    '`backup`': () => running(rig, ['backup', unused()]),
    '`restore`': () => running(rig, ['restore', backup], unused()),
    '`bot`, until logged in': () => starting(rig, ['bot'], 'is running'),
  });
}

export function commandLine(): Promise<Findings> {
  return withRigs(async (open) => {
    const sizes: Record<string, number[]>[] = [];
    for (const chases of STORED_CHASES) {
      const rig = await open('wheelman');
      await crowd(rig, scaled(chases));
      sizes.push(await jobsOn(rig));
    }
    const rig = await open('pong');
    const others = await alternate(scaled(ROUNDS), {
      '`--help`': () => running(rig, ['--help']),
      '`practice`, the whole example': () => running(rig, ['practice']),
      '`practice --web`, until ready': () => starting(rig, ['practice', '--web'], 'ready'),
    });
    const rows = [
      ...Object.keys(sizes[0] ?? {}).map((job) => [job, ...sizes.map((size) => spread(size[job] ?? [], ' ms'))]),
      ...Object.entries(others).map(([job, times]) => [job, spread(times, ' ms'), '']),
    ];
    const head = ['`wheelman …`', ...STORED_CHASES.map((chases) => `${figure(scaled(chases))} chases stored`)];
    return { blocks: [markdownTable(head, rows)] };
  });
}
