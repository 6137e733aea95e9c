import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { Threads } from '../../src/commands/simulation/threads.ts';
import { startBot as startAnyBot } from '../../src/discord/bot.ts';
import { parseStep } from '../../src/practice/script.ts';
import { ScriptRunner } from '../../src/practice/script-runner.ts';
import { isRefusal } from '../play/stage.ts';
import { playScript } from '../practice/play-script.ts';

const simulator = new Threads({
  onError(error) {
    throw error;
  },
});
afterAll(() => simulator.close());
const startBot = (config) => startAnyBot({ ...config, simulator });

const filesIn = (directory) => readdirSync(directory).map((name) => `${directory}/${name}`);

it.each(filesIn('examples'))('%s plays to its recap', async (file) => {
  expect(await playScript(file, startBot)).toContain('Recap: ');
});

const BLOCKS = ['README.md', ...filesIn('docs').filter((file) => file.endsWith('.md'))].flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/^ *```wheelman\n(.*?)```/gms)].map(([, script], index) => ({
    file,
    index,
    script,
  })),
);

const FILES = filesIn('examples').map((file) => ({ file, index: 0, script: readFileSync(file, 'utf8') }));

async function expectToPlay(script) {
  const steps = script.split('\n').flatMap((line) => parseStep(line) ?? []);
  const seed = steps[0].kind === 'seed' ? steps.shift().seed : 'manual';
  const runner = new ScriptRunner({ startBot, seed, directory: 'docs', print: () => {} });
  const refusals = [];
  try {
    (await runner.server()).discord.messages.watch(
      (message) => isRefusal(message) && refusals.push(message.embeds[0].description),
    );
    for (const [index, step] of steps.entries()) {
      await runner.play(step);
      if (steps[index + 1]?.kind === 'expect') refusals.length = 0;
      expect(refusals, step.said).toEqual([]);
    }
  } finally {
    await runner.close();
  }
}

describe('the examples in the manual and beside it', () => {
  it.each([...BLOCKS, ...FILES])('$file, block $index, is refused nowhere unless it expects to be', ({ script }) =>
    expectToPlay(script),
  );
});

// Rows of the changelog's table of upgrade steps.
const WORDING = 'Keep a practice script';
const READY_SCENE = 'Play a ready scene in a script';

const inDetails = (text) => [WORDING, `expect ${text}`, `click Details\nexpect ${text}`];

/** What a user must change in a script of 0.1.0: the step that says so, the old text and the new. */
const UPGRADES = {
  'example-go-gang.txt': [
    [READY_SCENE, 'target:Boss', 'target:Ganger'],
    [READY_SCENE, 'rush:seize', 'rush:seize hazards:safe'],
    [READY_SCENE, 'gm: /chase next\n', 'gm: /chase next\n'.repeat(7)],
    [READY_SCENE, 'expect Banshee escaped', 'expect The chase is decided'],
  ],
  'example-sr2-getaway.txt': [inDetails('Crash Test'), [WORDING, 'expect Give up', 'expect gives up']],
  'sr3-4.txt': [inDetails('Comprehension Test')],
  'sr5-2.txt': [[WORDING, 'Short range to Kit', 'Chasing Kit at Short range']],
  'sr5-3.txt': [inDetails('Defense')],
};

// The folder holds that release's scripts and the blocks of its manual, unchanged.
describe('the examples of release 0.1.0', () => {
  it.each(readdirSync('test/docs/0.1.0'))('%s plays as it is, or after the upgrade steps', (name) => {
    let script = readFileSync(`test/docs/0.1.0/${name}`, 'utf8');
    for (const [step, before, after] of UPGRADES[name] ?? []) {
      expect(readFileSync('CHANGELOG.md', 'utf8')).toContain(`| ${step} `);
      expect(script).toContain(before);
      script = script.replace(before, after);
    }
    return expectToPlay(script);
  });
});
