// This runs before the version of Node.js is checked, so it keeps to syntax that Node.js 12 can read.
import { readFileSync } from 'node:fs';

const manifest: { version: string; engines: { node: string } } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

export const VERSION = manifest.version;

/** What to tell someone whose Node.js is too old. */
export function nodeProblem(): string | undefined {
  const least = manifest.engines.node.replace('>=', '');
  const running = process.versions.node;
  if (running.localeCompare(least, 'en', { numeric: true }) >= 0) return undefined;
  return `Wheelman needs Node.js ${least} or later, and ${process.execPath} is ${running}. Install the LTS release from https://nodejs.org.`;
}
