import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

it('names only files that exist', () => {
  const page = readFileSync(inProject('docs/architecture.md'), 'utf8');
  const paths = [...page.matchAll(/`((?:rules|commands|views|state|discord|test)\/[\w./-]+)`/g)].map(
    ([, path]) => path,
  );
  expect(paths.length).toBeGreaterThan(30);
  expect(paths.filter((path) => !existsSync(inProject(path)) && !existsSync(inProject(`src/${path}`)))).toEqual([]);
});
