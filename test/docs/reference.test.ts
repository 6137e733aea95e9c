/** Generates docs/commands.md from the declarations that the bot itself runs on. `npm run docs` writes it anew. */
import { expect, it } from 'vitest';
import { COMMANDS } from '../../src/commands/core/catalog.ts';
import { describeOption } from '../../src/commands/core/descriptions.ts';
import { optionsAcrossEditions, registration } from '../../src/commands/core/registration.ts';
import { describeValues } from '../../src/commands/help.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { typedFields } from '../../src/rules/engine/chase/fields.ts';
import { kebab } from '../../src/rules/words.ts';

const table = (head, rows) => [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const labels = (editions) => editions.map(({ label }) => label).join(', ');

/** What an option takes, by edition where they differ. */
function takes(command, key, editions) {
  const having = editions.filter((edition) => key in command.options(edition));
  const byText = new Map();
  for (const edition of having) {
    const text = key === 'conditions' ? 'words from the list' : describeValues(command.options(edition)[key]) || 'text';
    byText.set(text, [...(byText.get(text) ?? []), edition]);
  }
  if (byText.size === 1 && having.length === editions.length) return [...byText.keys()][0];
  return [...byText].map(([text, those]) => `${labels(those)}: ${text}`).join('. ');
}

function section(command) {
  const { path, summary, required, options } = command;
  const editions = EDITIONS.filter((edition) => options(edition));
  const rows = [...optionsAcrossEditions(command).keys()].map((key) => [
    `\`${kebab(key)}\`${required.includes(key) ? ' (needed)' : ''}`,
    describeOption(path, key),
    takes(command, key, editions),
  ]);
  const only = editions.length < EDITIONS.length ? ` ${labels(editions)} only.` : '';
  return [
    `### /${path}`,
    `${summary}.${only}`,
    ...(rows.length > 0 ? [table(['Option', 'Meaning', 'Takes'], rows)] : []),
  ];
}

function fields(edition) {
  const rows = typedFields(edition).map(([key, { of, schema }]) => [
    `\`${kebab(key)}\``,
    of,
    describeValues(schema) || 'text',
  ]);
  return [`### ${edition.label} fields`, table(['Field', 'Of', 'Takes'], rows)];
}

it('docs/commands.md is up to date', async () => {
  const page = [
    '# Command reference',
    'Generated from the commands themselves by `npm run docs`. In Discord, `/help` with a command as its topic shows the same for the edition in force, and lists the words of `conditions`.',
    '## Commands',
    ...COMMANDS.flatMap(section),
    '## Fields',
    'These are the names that `/chase set` and the `stats` option take.',
    ...EDITIONS.flatMap(fields),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/commands.md');
});

const size = ({ name, description = '', value = '', options = [], choices = [] }) =>
  [...options, ...choices].reduce((sum, part) => sum + size(part), name.length + description.length + value.length);

it.each(registration(COMMANDS))("/$name fits Discord's 8,000 characters", (command) => {
  expect(size(command)).toBeLessThanOrEqual(8000);
});
