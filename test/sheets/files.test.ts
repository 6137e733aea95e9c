import { describe, expect, it } from 'vitest';
import { refuse } from '../../src/rules/refusal.ts';
import { readSheet } from '../../src/sheets/read.ts';
import { importSheet, readApart } from '../../src/sheets/read-in-worker.ts';
import { chummerExport, chummerSave, generated, sizedSave } from './fixtures.ts';
import { bomb, packed } from './packing.ts';

const read = (file) => readSheet(Buffer.from(file));
const SAVE = chummerSave();
const EXPORT = JSON.stringify(chummerExport(), null, 2);

describe.each([
  ['a save', SAVE],
  ['an export', EXPORT],
  ['SRCharacter.json', generated()],
])('%s', (_, file) => {
  it('reads the same with a byte order mark, Windows line ends or a blank first line', () => {
    expect(read(file).name).toBeDefined();
    for (const variant of [`\ufeff${file}`, file.replaceAll('\n', '\r\n'), `\n${file}`]) {
      expect(read(variant)).toEqual(read(file));
    }
  });

  it('reads the same as UTF-16, in either byte order', () => {
    const little = Buffer.from(`\ufeff${file}`, 'utf16le');

    expect(read(little)).toEqual(read(file));
    expect(read(little.swap16())).toEqual(read(file));
  });

  it('is refused wherever it is cut', () => {
    for (let length = 1; length < file.trimEnd().length; length += 37) {
      expect(read(file.slice(0, length)).reason).toMatch(/cut short/);
    }
  });
});

describe('a packed save', () => {
  it('reads as the save does', () => {
    expect(read(packed(SAVE))).toEqual(read(SAVE));
  });

  it('is refused as cut short wherever it is cut', () => {
    const whole = packed(SAVE);
    for (let length = 1; length < whole.length - 16; length += 23) {
      expect(read(whole.subarray(0, length)).reason).toMatch(/cut short/);
    }
  });

  it('is refused once it unpacks to more than 32 MiB, or says that it will', () => {
    const honest = Buffer.from(packed(SAVE));
    honest.writeBigUInt64LE(2n ** 33n, 5);

    expect(read(bomb()).reason).toMatch(/more than 32 MiB/);
    expect(read(honest).reason).toMatch(/more than 32 MiB/);
  });
});

it('reads past a portrait of several MB', () => {
  expect(read(chummerSave({ mugshots: { mugshot: 'QUJD'.repeat(2_000_000) } }))).toEqual(read(SAVE));
});

it('reads past the control characters in the notes of an old save', () => {
  expect(read(SAVE.replace('<alias>', '<notes>a&#x1E;b&#30;c&#x0;d\u000be</notes><alias>'))).toEqual(read(SAVE));
});

it.each([
  ['a name in a Windows code page', Buffer.from(SAVE, 'latin1'), /not UTF-8/],
  [
    'a Chummer 4 save in UTF-16',
    Buffer.from('\ufeff<character><name>Old</name></character>', 'utf16le'),
    /no SR5 character/,
  ],
  ['nothing', '', /empty/],
  ['a picture', [0x89, 0x50, 0x4e, 0x47, 0xff], /no character file/],
  ['prose', 'Dear GM,', /neither XML nor JSON/],
  ['other JSON', '{"name":"wheelman"}', /holds no character/],
  ['other XML', '<settings><a>1</a></settings>', /holds no character/],
  ['a DOCTYPE', SAVE.replace('<character>', '<!DOCTYPE character><character>'), /DOCTYPE/],
  ['a Chummer 4 save', '<character><name>Old</name></character>', /recent Chummer5a/],
  ['two characters', JSON.stringify({ characters: { character: [{}, {}] } }), /2 characters/],
  ['another edition', generated({ edition: 'SR4' }), /SR3 and SR2 only/],
  ['an attribute that is no number', generated({ attributes: { Body: 'four' } }), /Body/],
  ['endless nesting in XML', '<a>'.repeat(100), /64 levels/],
  ['endless nesting in JSON', '['.repeat(100), /64 levels/],
  ['endless entries', `[${'0,'.repeat(600_000)}0]`, /500,000 entries/],
])('refuses %s by its cause', (_, file, cause) => {
  expect(read(file).reason).toMatch(cause);
});

describe('reading apart from the main thread', () => {
  it('gives the same sheet, or the same refusal', async () => {
    expect(await readApart(Buffer.from(SAVE))).toEqual(read(SAVE));
    expect(await readApart(Buffer.from('Dear GM,'))).toStrictEqual(read('Dear GM,'));
  });

  it('stops at its caps', async () => {
    const large = () => Buffer.from(sizedSave(10));

    expect((await readApart(large(), { seconds: 0, heapMiB: 256 })).reason).toMatch(/more than 0 seconds/);
    expect((await readApart(large(), { seconds: 50, heapMiB: 8 })).reason).toMatch(/8 MiB of memory/);
  });

  it('fetches two files at a time, one for each user, and refuses a long line', async () => {
    let open: (result: unknown) => void;
    const gate = new Promise((resolve) => {
      open = resolve;
    });
    let fetching = 0;
    const fetch = () => ++fetching && gate;
    const line = Array.from({ length: 32 }, (_, user) => importSheet(`${user}`, fetch));

    expect((await importSheet('0', fetch)).reason).toMatch(/one file at a time/);
    expect((await importSheet('late', fetch)).reason).toMatch(/32 files/);
    expect(fetching).toBe(2);
    open(refuse('gone'));
    await Promise.all(line);
    expect((await importSheet('0', fetch)).reason).toBe('gone');
  });
});
