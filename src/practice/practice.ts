import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { inPackage } from '../in-package.ts';
import { reasonOf } from './fake-discord/errors.ts';
import type { Latency } from './fake-discord/latency.ts';
import type { StartBot } from './practice-server.ts';
import { HELP, parseStep, tidy } from './script.ts';
import { ScriptRunner } from './script-runner.ts';
import { type Page, servePage } from './web/server.ts';

export type { StartBot };

const EXAMPLE = fileURLToPath(inPackage('examples/denver.txt'));

type Fronts = { script?: string; terminal?: boolean; web?: boolean; seed?: string; latency?: string };

/** At its slowest a request then takes half of the three seconds that a first response has. */
const MOST_LATENCY_MS = 1000;

/** Requests take from half to one and a half times the average that was asked for. */
function readLatency(text: string, seed: string | undefined): Latency | undefined {
  const ms = Number(/^\s*(\d+)\s*(ms)?\s*$/i.exec(text)?.[1]);
  return ms <= MOST_LATENCY_MS ? { leastMs: ms / 2, mostMs: ms * 1.5, seed } : undefined;
}

/** Runs the bot against the stand-in, and gives the exit code. A script is played first, and the terminal or the page takes over from it. */
export async function runPractice(fronts: Fronts, startBot: StartBot): Promise<number> {
  const { script, terminal, web, seed } = fronts;
  const latency = fronts.latency === undefined ? undefined : readLatency(fronts.latency, seed);
  if (fronts.latency !== undefined && !latency) {
    console.error(
      `--latency takes whole milliseconds from 0 to ${MOST_LATENCY_MS}, such as 250, not "${fronts.latency}".`,
    );
    return 1;
  }
  const attended = process.stdin.isTTY && process.stdout.isTTY;
  const served = web || (attended && script === undefined && !terminal);
  const file = script ?? (terminal || served ? undefined : EXAMPLE);
  const runner = new ScriptRunner({ startBot, seed, latency, directory: dirname(file ?? '.'), print: console.log });
  let page: Page | undefined;
  try {
    try {
      if (file !== undefined) await playFile(runner, file);
      if (served) page = await servePage(await runner.server());
      if (page)
        console.log(`The practice table is ready. Open this link, and press Ctrl-C here to stop:\n\n  ${page.url}\n`);
      if (terminal) return (await playTyped(runner)) ? 0 : 1;
      if (page) await interruption();
      return 0;
    } finally {
      await page?.close();
      await runner.close();
    }
  } catch (error) {
    console.error(reasonOf(error));
    return 1;
  }
}

/** The listeners stay, because under npm one Ctrl-C arrives twice, and the second would cut the clearing up short. */
function interruption(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}

/** Rejects at the first line that fails. */
export async function playFile(runner: ScriptRunner, file: string): Promise<void> {
  const lines = (await readScript(file)).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) await playLine(runner, line, `${file}, line ${index + 1}`);
}

async function readScript(file: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    throw new Error(`Cannot read ${file} as UTF-8 text: ${reasonOf(error)}`);
  }
}

async function playLine(runner: ScriptRunner, line: string, place: string): Promise<void> {
  try {
    const step = parseStep(line);
    if (step) await runner.play(step);
  } catch (error) {
    throw new Error(`${place}: ${reasonOf(error)}`);
  }
}

/** A bad line is reported and play goes on. It fails the run only when the lines are piped in. */
async function playTyped(runner: ScriptRunner): Promise<boolean> {
  const { stdin, stdout } = process;
  const lines = createInterface({ input: stdin, output: stdin.isTTY ? stdout : undefined });
  let [number, clean, open] = [0, true, true];
  lines.on('close', () => {
    open = false;
  });
  console.log(`${HELP}\n`);
  lines.prompt();
  for await (const line of lines) {
    if (/^(quit|exit)$/i.test(tidy(line))) break;
    number += 1;
    try {
      if (/^(help|\?)$/i.test(tidy(line))) console.log(HELP);
      else await playLine(runner, line, `Line ${number}`);
    } catch (error) {
      console.error(reasonOf(error));
      clean = false;
    }
    if (open) lines.prompt();
  }
  lines.close();
  return clean || stdin.isTTY === true;
}
