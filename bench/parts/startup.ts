/** The command line, from the start of the process. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { alternate, type Findings, figure, markdownTable, median } from '../figures.ts';
import { inProject } from '../launch.ts';
import { Rig } from '../rig.ts';

const ROUNDS = 4;

const running =
  (...words: string[]) =>
  async (): Promise<number> => {
    const started = performance.now();
    await promisify(execFile)(process.execPath, words);
    return performance.now() - started;
  };

const loggingIn = (name: 'wheelman' | 'pong') => async (): Promise<number> => {
  const started = performance.now();
  const rig = await Rig.open(name);
  const took = performance.now() - started;
  await rig.close();
  return took;
};

export async function startup(): Promise<Findings> {
  const main = inProject('dist/main.js');
  const samples = await alternate(ROUNDS, {
    'Node doing nothing': running('--eval', ''),
    '`wheelman --help`': running(main, '--help'),
    'The pong bot, until logged in': loggingIn('pong'),
    'Wheelman, until logged in': loggingIn('wheelman'),
    '`wheelman practice`, the whole example': running(main, 'practice'),
  });
  const rows = Object.entries(samples).map(([what, all]) => [what, figure(median(all), ' ms')]);
  return { tables: [markdownTable(['Start-up', 'Time'], rows)] };
}
