import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { parseStep } from '../../src/practice/script.ts';
import { ScriptRunner } from '../../src/practice/script-runner.ts';
import { isRefusal } from '../play/stage.ts';
import { playScript } from '../practice/play-script.ts';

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

describe('the examples in the manual', () => {
  it.each(BLOCKS)('$file, block $index, is refused nowhere unless it expects to be', async ({ script }) => {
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
  });
});
