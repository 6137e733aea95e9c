import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

const prose = (page) => readFileSync(page, 'utf8').replace(/^ *```.*?```/gms, '');

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));

it.each(['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...MANUAL])('%s has no dead link', (page) => {
  const isDead = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter(isDead)).toEqual([]);
});

it('links every page of the manual from the README', () => {
  expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(MANUAL));
});
