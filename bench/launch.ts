import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build, type Plugin } from 'esbuild';
import { QUICK } from './figures.ts';

export const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const { scripts } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
/** The options that `npm start` gives to Node. */
export const START_OPTIONS = [...new Set<string>(scripts.start.match(/--\S+/g))];
/** The variables that it sets. */
export const START_VARIABLES: Record<string, string> = Object.fromEntries(
  Array.from<RegExpMatchArray, string[]>(scripts.start.matchAll(/([A-Z_]{2,})=(\S+)/g), (match) => match.slice(1)),
);

const fromDist: Plugin = {
  name: 'from-dist',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/src\/.*\.ts$/ }, ({ path }) => ({
      path: path.replace(/^.*\/src\/(.*)\.ts$/, '../../dist/$1.js'),
      external: true,
    })),
};

/**
 * The arguments with which plain Node runs one of `children/`, on the built bot and with no TypeScript loader.
 * With BENCH_PROFILE set to a directory, it leaves a CPU profile there.
 */
export async function childArguments(name: string): Promise<string[]> {
  const outfile = inProject(`bench/dist/${name}.js`);
  await build({
    entryPoints: [inProject(`bench/children/${name}.ts`)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [fromDist],
  });
  const directory = process.env.BENCH_PROFILE;
  return directory
    ? ['--cpu-prof', '--cpu-prof-interval=200', `--cpu-prof-dir=${directory}/${name}`, outfile]
    : [outfile];
}

/** Runs one of `children/` that prints its samples as JSON. */
export async function samplesFrom(name: string, ...given: string[]): Promise<Record<string, number[]>> {
  const command = [...(await childArguments(name)), ...given, ...(QUICK ? ['--quick'] : [])];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
}
