/** The two ways to get Wheelman without a checkout. Both work on a copy of the project, and leave the original alone. */
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const NOT_SOURCE = ['.git', '.env', 'node_modules', 'dist', 'data'];

/** What an earlier build of a file that has since been deleted would leave behind. */
export const STALE_FILE = 'dist/stale.js';

/** `npm run` puts the checkout's tools on the path, where they would cover for any that the package fails to bring. */
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

export async function runIn(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env: { ...process.env, PATH } })).stdout;
}

function copyProject(scratch: string) {
  const copy = join(scratch, 'source');
  cpSync(PROJECT, copy, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(PROJECT, path)) });
  return copy;
}

export async function tarball(scratch: string) {
  const copy = copyProject(scratch);
  symlinkSync(join(PROJECT, 'node_modules'), join(copy, 'node_modules'));
  mkdirSync(join(copy, 'dist'));
  writeFileSync(join(copy, STALE_FILE), '');
  await runIn(copy, 'npm', 'pack', '--pack-destination', scratch);
  const packed = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  return join(scratch, packed);
}

export async function gitUrl(scratch: string) {
  const copy = copyProject(scratch);
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await runIn(copy, 'git', 'init');
  await runIn(copy, 'git', 'add', '.');
  await runIn(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message', 'Copy');
  return `git+${pathToFileURL(copy)}`;
}

/** Installs the package into a new, empty project, and gives that project's folder. */
export async function install(scratch: string, source: string) {
  const home = join(scratch, 'home');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "private": true }');
  await runIn(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--allow-git=all', source);
  return home;
}
