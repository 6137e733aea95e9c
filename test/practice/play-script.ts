import { dirname } from 'node:path';
import { playFile } from '../../src/practice/practice.ts';
import { ScriptRunner } from '../../src/practice/script-runner.ts';

/** Plays a script file and returns its transcript. */
export async function playScript(file, startBot, seed?) {
  const transcript: string[] = [];
  const runner = new ScriptRunner({ startBot, seed, directory: dirname(file), print: (text) => transcript.push(text) });
  try {
    await playFile(runner, file);
  } finally {
    await runner.close();
  }
  return transcript.join('\n');
}
