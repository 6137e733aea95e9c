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

describe('the examples in the manual and beside it', () => {
  it.each([...BLOCKS, ...FILES])(
    '$file, block $index, is refused nowhere unless it expects to be',
    async ({ script }) => {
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
    },
  );
});
