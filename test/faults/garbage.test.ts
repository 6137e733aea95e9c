import { ComponentType, InteractionType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { controlsOf } from '../../src/practice/controls.ts';
import { isBranch } from '../../src/practice/fake-discord/command-limits.ts';
import { Person } from '../../src/practice/person.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { readSheet } from '../../src/sheets/read.ts';
import { isRefusal } from '../play/stage.ts';
import { openTable } from '../play/table.ts';
import { chummerExport, chummerSave, generated } from '../sheets/fixtures.ts';
import { packed } from '../sheets/packing.ts';

/** GARBAGE=20 tries twenty times as many inputs. */
const SCALE = Number(process.env.GARBAGE ?? 1);
const table = await openTable({ seed: 'garbage' });
const { discord } = table;
afterAll(() => table.close());

const WORDS = ['', ' ', '-1', '0', '1', '6', '99', '1e9', 'NaN', '0x10', '1.5', '\0', '\ud800', '@everyone', '**', '%'];
const KEYS = [
  '__proto__',
  'constructor',
  'toString',
  'length',
  'armor',
  'speed',
  'pool',
  'all',
  'max',
  'Getaway',
  'gm',
];
const word = fc.oneof(fc.constantFrom(...WORDS, ...KEYS), fc.string({ unit: 'binary', maxLength: 8 }));
const glued = (...glues) =>
  fc
    .array(fc.tuple(word, fc.constantFrom(...glues)), { maxLength: 5 })
    .map((parts) => parts.flat().slice(0, -1).join(''));
/** Lists such as `conditions`, `stats` and `rolled` take, and any other text. */
const text = fc.oneof(
  word,
  glued(', ', '='),
  glued(' '),
  glued('/', ':', '?', '&', '='),
  word.map((it) => it.repeat(400)),
);
const number = fc.oneof(
  fc.integer({ min: -2, max: 12 }),
  fc.maxSafeInteger(),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);

/** Mostly of the option's own kind, so that it gets past the first check. */
function valueFor({ type, choices = [], min_value: min = 0, max_value: max = 20 }, suggested: string[]) {
  const known = [...choices.map(({ value }) => value), ...suggested];
  const inRange = fc.oneof(fc.constantFrom(min, max), fc.integer({ min: Math.ceil(min), max: Math.floor(max) }));
  const own = { [OptionType.Integer]: inRange, [OptionType.Number]: inRange, [OptionType.Boolean]: fc.boolean() }[type];
  return fc.oneof(
    { weight: 4, arbitrary: known.length > 0 ? fc.constantFrom(...known) : (own ?? text) },
    text,
    fc.oneof(number, fc.boolean()),
  );
}

const LEAVES = discord.commands.flatMap(({ name, options = [] }) =>
  options.some(isBranch)
    ? options.map((sub) => ({ name, sub: sub.name, options: sub.options ?? [] }))
    : { name, sub: undefined, options },
);
const nested = (sub, options) => (sub ? [{ name: sub, type: OptionType.Subcommand, options }] : options);

async function chaseIn({ id }) {
  const room = table.channel();
  await room.gm.type(`/chase start edition:${id} scene:patrol`);
  await room.gm.click('Add NPC');
  await room.user('Alice').click('Join');
  await room.gm.type('/chase join name:Getaway vehicle:Ford Americar skill:5');
  await room.gm.type('/chase next');
  return new Person(discord, discord.guild.user('gm'), room);
}

function expectAnswer(reply, input) {
  expect(JSON.stringify(reply.embeds), JSON.stringify(input)).not.toMatch(/went wrong/);
  discord.assertNoRefusals();
}

describe.each(EDITIONS)('$label', (edition) => {
  const sample = (arbitrary, numRuns, round) =>
    fc.sample(arbitrary, { seed: round * 10 + EDITIONS.indexOf(edition), numRuns });

  it('answers every command, whatever its options', { timeout: 60_000 * SCALE }, async () => {
    let gm = await chaseIn(edition);
    const suggestions = new Map();
    const suggest = async ({ name, sub }, option, value = '') => {
      const data = { id: '0', name, type: 1, options: nested(sub, [{ ...option, value, focused: true }]) };
      const input = { type: InteractionType.ApplicationCommandAutocomplete, user: gm.user, channel: gm.channel, data };
      return (await discord.interactions.send(input)).choices.map((choice) => choice.value);
    };
    const outcomes = { refused: 0, accepted: 0 };
    for (let round = 0; round < 2 * SCALE; round++) {
      for (const [index, leaf] of LEAVES.entries()) {
        const seed = round * LEAVES.length + index;
        const [extra] = sample(
          fc.subarray(
            leaf.options.filter(({ required }) => !required),
            { maxLength: Math.min(3, leaf.options.filter(({ required }) => !required).length) },
          ),
          1,
          seed,
        );
        const options = [];
        for (const option of [...leaf.options.filter(({ required }) => required), ...extra]) {
          const key = `${leaf.name} ${leaf.sub} ${option.name}`;
          if (option.autocomplete && !suggestions.has(key)) suggestions.set(key, await suggest(leaf, option));
          const [value] = sample(valueFor(option, suggestions.get(key) ?? []), 1, seed * 7 + options.length);
          if (option.autocomplete) await suggest(leaf, option, value);
          options.push({ name: option.name, type: option.type, value });
        }
        const reply = await gm.sendRaw(leaf.name, nested(leaf.sub, options));
        expectAnswer(reply, [leaf.name, leaf.sub, options]);
        outcomes[isRefusal(reply) ? 'refused' : 'accepted']++;
      }
      gm = await chaseIn(edition);
    }
    expect(Math.min(outcomes.refused, outcomes.accepted)).toBeGreaterThan(10);
  });

  it('answers every button and select, whatever is done to its id or value', { timeout: 60_000 * SCALE }, async () => {
    let gm = await chaseIn(edition);
    const tampering = fc.record({ pick: fc.nat(), donor: fc.nat(), part: fc.nat(5), how: fc.nat(3), junk: text });
    for (const [index, { pick, donor, part, how, junk }] of sample(tampering, 100 * SCALE, 0).entries()) {
      if (index % 100 === 99) gm = await chaseIn(edition);
      const shown = discord.messages.in(gm.channel.id).filter(({ components }) => components.length > 0);
      const controls = shown
        .slice(-6)
        .flatMap((message) => controlsOf(message).map((control) => ({ message, control })));
      const { message, control } = controls[pick % controls.length];
      const parts = control.custom_id.split(':');
      // A part is kept, replaced, lengthened, or taken from another control.
      const borrowed = controls[donor % controls.length].control.custom_id.split(':')[part];
      if (part < parts.length) parts[part] = [parts[part], junk, parts[part] + junk, borrowed][how];
      const values =
        control.type === ComponentType.StringSelect
          ? [how % 2 ? junk : control.options[donor % control.options.length].value]
          : undefined;
      const data = { custom_id: parts.join(':').slice(0, 100), component_type: control.type, values };
      const user = message.onlyFor ?? gm.user;
      expectAnswer(await new Person(discord, user, gm.channel).use(message, data), data);
    }
    await table.idle();
  });
});

describe('a damaged sheet', () => {
  const SHEETS = [chummerSave(), JSON.stringify(chummerExport()), generated()];
  /** One of its values, in XML or in JSON, is replaced. */
  const withOddValue = fc
    .tuple(fc.constantFrom(...SHEETS), fc.nat(), fc.oneof(text, number, fc.jsonValue({ maxDepth: 2 })))
    .map(([sheet, pick, value]) => {
      const spots = [
        ...sheet.matchAll(sheet.includes('</') ? /(?<=>)[^<\s][^<]*/g : /(?<=": ?)("[^"]*"|[\d.]+|true|false)/g),
      ];
      const { index, 0: old } = spots[pick % spots.length];
      return Buffer.from(
        sheet.slice(0, index) +
          (sheet.includes('</') ? value : JSON.stringify(value)) +
          sheet.slice(index + old.length),
      );
    });
  const files = [...SHEETS.map((sheet) => Buffer.from(sheet)), Buffer.from(packed(SHEETS[0]))];
  const withOddBytes = fc
    .tuple(fc.constantFrom(...files), fc.nat(), fc.nat(200), fc.uint8Array({ maxLength: 8 }))
    .map(([file, at, cut, bytes]) =>
      Buffer.concat([file.subarray(0, at % file.length), bytes, file.subarray((at % file.length) + cut)]),
    );

  it('is read or refused', { timeout: 60_000 * SCALE }, () => {
    const results = fc
      .sample(fc.oneof(withOddValue, withOddBytes), { seed: 1, numRuns: 200 * SCALE })
      .map((file) => readSheet(file));
    expect(new Set(results.map((result) => ('reason' in result ? 'refused' : 'read')))).toEqual(
      new Set(['read', 'refused']),
    );
  });

  it('gets a private answer from /driver import', { timeout: 60_000 * SCALE }, async () => {
    const player = table.channel().user('Importer');
    for (const file of fc.sample(withOddValue, { seed: 2, numRuns: 3 * SCALE })) {
      const { message } = await player.type('/driver import file:sheet', { sheet: file });
      expect(message.onlyFor).toBe(player.account);
      expectAnswer(message, file.toString());
    }
  });
});
