import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// The benchmark measures memory with the options of `npm start`.
const { start } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
const optionsIn = (line) => /node\b(.*?)\S*dist\/main\.js/.exec(line)[1].match(/--[\w=-]+/g);

it.each([
  ['Windows', start.split('&&')[1]],
  ['Docker', /^ENTRYPOINT.*/m.exec(readFileSync('Dockerfile', 'utf8'))[0]],
  ['systemd', /^ExecStart.*/m.exec(readFileSync('deploy/wheelman.service', 'utf8'))[0]],
])('gives Node the options of npm start under %s', (_, line) => {
  expect(optionsIn(line)).toEqual(optionsIn(start));
});

it.each([
  ['Docker', /^ENV .*/m.exec(readFileSync('Dockerfile', 'utf8'))[0]],
  ['systemd', /^Environment=.*/m.exec(readFileSync('deploy/wheelman.service', 'utf8'))[0]],
])("sets the allocator's variable of npm start under %s", (_, line) => {
  expect(line.split(' ')).toContain(/MALLOC\S+/.exec(start)[0]);
});
