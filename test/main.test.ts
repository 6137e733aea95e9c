import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { MAIN } from './practice/command.ts';

/** With no environment and no `.env` in reach, so that no mistake here can start a bot. */
function wheelman(...args: string[]) {
  return spawnSync(process.execPath, [MAIN, ...args], {
    encoding: 'utf8',
    env: {},
    cwd: new URL('.', import.meta.url),
  });
}

it.each(['--help', '-h', 'bot --help'])('wheelman %s names every command', (line) => {
  const { status, stdout } = wheelman(...line.split(' '));

  expect(status).toBe(0);
  for (const command of ['bot', 'practice', 'doctor', 'backup', 'restore'])
    expect(stdout).toContain(`wheelman ${command}`);
});

it.each(['--version', '-v'])("wheelman %s gives the package's version", (flag) => {
  expect(wheelman(flag)).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

it('fails with its usage when it is given no command', () => {
  expect(wheelman()).toMatchObject({ status: 1, stdout: expect.stringContaining('Usage:') });
});

it.each([
  'dance',
  'practice now',
  'backup',
  'restore',
  'restore a b',
  'bot --web',
  'practice --fast',
  'practice --script',
])('refuses wheelman %s, and shows its usage', (line) => {
  const { status, stdout, stderr } = wheelman(...line.split(' '));

  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(`Cannot make sense of: wheelman ${line}`);
  expect(stderr).toContain('Usage:');
});
