import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../../src/rules/limits.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { backUp } from '../../src/state/backup.ts';
import { restore } from '../../src/state/restore.ts';
import { fileText, isRefusal } from '../play/stage.ts';
import { openTable, type Table } from '../play/table.ts';
import { POSTGRES_URL, rowsIn, scratchDatabase } from '../state/databases.ts';
import { exported, handWritten, imported, typeAll } from './kit.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'keeping' });
});
afterAll(() => table.close());

const userInRoom = (name) => table.channel().user(name);
const offered = async (player, line) => (await player.complete(line)).map(({ value }) => value);

describe('saving', () => {
  const wordsOf = async (gm, name) => {
    const { about, goal, twist } = JSON.parse(await exported(table, gm, name));
    return { about, goal, twist };
  };

  it('keeps the words of a ready scene whose chase has another name, and gives none to a namesake', async () => {
    const gm = userInRoom('Ren');
    await typeAll(gm, ['/chase start scene:hijack name:Friday', '/encounter save', '/chase end confirm:True']);
    await typeAll(gm, ['/chase start name:Hijack', '/encounter save name:Own']);
    const { about, goal, twist } = SR3.data.scenes.hijack;

    expect(await wordsOf(gm, 'Friday')).toEqual({ about, goal, twist });
    expect(await wordsOf(gm, 'Own')).toEqual({ about: '', goal: '' });
  });

  it('keeps the words of an encounter in a copy of it', async () => {
    const gm = userInRoom('Cop');
    const words = { about: 'Night falls.', goal: 'Reach the pier.', twist: 'It is a trap.' };
    await imported(gm, handWritten(words));
    await typeAll(gm, ['/chase start scene:Run', '/encounter save name:Rerun']);

    expect(await wordsOf(gm, 'Rerun')).toEqual(words);
  });

  it("gives a second GM's copy no words of the owner's encounter, nor of their own namesake", async () => {
    const room = table.channel();
    const [owner, second] = ['Ona', 'Sec'].map(room.user);
    await imported(owner, handWritten({ goal: 'Reach the pier.', twist: 'It is a trap.' }));
    await imported(second, handWritten({ goal: 'Something else.' }));
    await typeAll(owner, ['/chase start scene:Run', '/chase gm user:@Sec']);
    await typeAll(second, ['/encounter save name:Copy']);

    expect(await wordsOf(second, 'Copy')).toEqual({ about: '', goal: '' });
  });

  it('saves an encounter again under its own name, not that on its board', async () => {
    const gm = userInRoom('Sam');
    await typeAll(gm, ['/chase start name:Docks', '/encounter save', '/encounter save name:Hard docks']);
    await typeAll(gm, ['/chase end confirm:True', '/chase start scene:Hard docks', '/chase add template:ganger']);
    await gm.type('/encounter save confirm:True');

    expect((await gm.type('/encounter list')).text).toMatch(/^Docks .* 0 NPC vehicles\nHard docks .* 1 NPC vehicle$/m);
  });

  it('leaves out the players, their drones and whoever rides with them, and says so', async () => {
    const room = table.channel();
    const [gm, alice, bob] = ['Sal', 'Alice', 'Bob'].map(room.user);
    await typeAll(gm, ['/chase start', '/chase add template:patrol cop name:Cop']);
    await typeAll(alice, ['/chase join name:Benny vehicle:Ford Americar skill:4']);
    await typeAll(bob, ['/chase ride vehicle:Cop']);
    const { text } = await typeAll(gm, [
      '/chase add template:drone name:Pet owner:Benny',
      '/chase add template:drone name:Spare owner:Benny reserve:True',
      '/chase ride vehicle:Benny name:Hostage npc:True',
      '/encounter save name:Run',
    ]);

    expect(text).toMatch(/1 NPC vehicle\..*Left out with the players' vehicles: Hostage\./s);
    expect(await exported(table, gm, 'Run')).not.toMatch(/Alice|Bob|Benny|Pet|Spare|Hostage|\d{15}/);
  });

  it.each([
    ['sr3', 'chase', 'distance', '70'],
    ['sr2', 'chase', 'distance', '70'],
    ['sr5', 'chase', 'range', 'extreme'],
    ['sr5', 'race', 'range', 'long'],
    ['sr5', 'tactical', 'distance', '70'],
  ])('keeps the place that an NPC was given beside a player, in %s %s mode', async (edition, mode, field, value) => {
    const [first, second] = [table.channel(), table.channel()];
    const join = (room) => typeAll(room.user('Alice'), ['/chase join vehicle:Ford Americar skill:4']);
    await typeAll(first.user('Rae'), [`/chase start edition:${edition} mode:${mode}`]);
    await join(first);
    await typeAll(first.user('Rae'), [
      '/chase add template:patrol cop name:Cop',
      `/chase set vehicle:Cop field:${field} value:${value}`,
      '/encounter save name:Run confirm:True',
    ]);
    await typeAll(second.user('Rae'), ['/chase start scene:Run']);
    await join(second);
    expect((await second.user('Rae').type('/chase status vehicle:Cop')).text).toContain(`${field} ${value}`);
  });

  it('is for a GM, and for a lobby', async () => {
    const room = table.channel();
    expect((await room.gm.type('/encounter save')).text).toContain('No chase is running');
    await typeAll(room.gm, ['/chase start scene:patrol']);
    expect((await room.user('Pat').type('/encounter save')).text).toContain('Only a GM');
    await typeAll(room.gm, ['/chase join vehicle:Ford Americar skill:4', '/chase next']);
    expect((await room.gm.type('/encounter save')).text).toContain('only a lobby can be saved');
  });

  it("keeps a saved NPC's skills after that NPC is deleted", async () => {
    const gm = userInRoom('Kit');
    await typeAll(gm, [
      '/driver save name:Kowalski npc:True skill:6 vehicle:Ford Americar',
      '/chase start',
      '/chase add vehicle:Kowalski name:Sedan',
      '/encounter save name:Run',
      '/driver delete name:Kowalski',
    ]);
    const { text } = await typeAll(gm.in(table.channel()), ['/chase start scene:Run', '/chase status vehicle:Sedan']);
    expect(text).toMatch(/Seat: Kowalski.*skill 6/s);
  });
});

describe('starting', () => {
  it('tells the players the goal, and the GM alone the twist and the reserve', async () => {
    const room = table.channel();
    const [gm, player] = ['Tia', 'Alice'].map(room.user);
    const reserves = [{ template: 'interceptor', name: 'Surprise', side: 'pursuing', cue: 3 }];
    await imported(gm, handWritten({ goal: 'Reach the pier.', twist: 'It is a trap.', reserves }));
    const { all } = await gm.type('/chase start scene:Run');

    expect(all).toMatch(/It is a trap\..*Surprise \(in turn 3\)/s);
    expect(player.couldRead()).toContain('Reach the pier.');
    expect(player.couldRead()).not.toMatch(/trap|Surprise/);
  });

  it('keeps what the GM wrote apart from what follows, though it has no full stop', async () => {
    const gm = userInRoom('Dot');
    await typeAll(gm, ['/chase start', '/chase add template:patrol cop']);
    const saved = await gm.type('/encounter save name:Run about:Night falls goal:Reach the pier twist:A trap');
    const shown = await gm.type('/encounter show name:Run');
    const started = await gm.in(table.channel()).type('/chase start scene:Run');

    for (const { text } of [saved, shown, started]) expect(text).toMatch(/^Night falls\nReach the pier$/m);
  });

  it("uses the encounter's edition and rules, unless a ruleset is given", async () => {
    const gm = userInRoom('Uma');
    await imported(gm, handWritten({ edition: 'sr2', rules: { 'ram-method': 'opposed' } }));
    expect((await gm.type('/chase start scene:Run edition:sr5')).text).toContain('That encounter is for SR2');
    const rulesWith = async (options) => {
      const there = gm.in(table.channel());
      await typeAll(there, [`/chase start scene:Run ${options}`, '/encounter save name:Copy confirm:True']);
      return JSON.parse(await exported(table, there, 'Copy')).rules['ram-method'];
    };
    expect([await rulesWith(''), await rulesWith('ruleset:standard')]).toEqual(['opposed', 'hit']);
  });
});

describe('privacy', () => {
  it('shows an encounter to its owner alone, in every reply and list of suggestions', async () => {
    const room = table.channel();
    const [owner, other] = [room.user('Vic'), room.gm];
    await imported(owner, handWritten({ name: 'Secret plan' }));
    for (const line of ['list', 'show name:Secret', 'export name:Secret', 'delete name:Secret'])
      expect(await owner.type(`/encounter ${line}`)).toMatchObject({
        private: true,
        text: expect.stringContaining('Secret plan'),
      });
    expect(await offered(owner, '/chase start scene:')).toEqual(expect.arrayContaining(['Secret plan', 'patrol']));
    expect(await offered(owner.dm(), '/encounter show name:sec')).toEqual(['Secret plan']);

    for (const line of [
      '/chase start scene:sec',
      '/encounter show name:',
      '/encounter export name:',
      '/encounter delete name:',
    ])
      expect(await offered(other, line)).not.toContain('Secret plan');
    for (const line of [
      '/chase start scene:Secret pla',
      '/encounter export name:Secret pla',
      '/encounter delete name:Secret pla confirm:True',
    ])
      expect(isRefusal((await other.type(line)).message)).toBe(true);
    await other.type('/encounter list');
    expect(other.sees()).not.toContain('Secret plan');
  });

  it("erases them with the rest of their owner's data, the one that waits for Replace too", async () => {
    const [wes, xan] = ['Wes', 'Xan'].map(userInRoom);
    await imported(xan, handWritten({ name: 'Stays' }));
    await imported(wes, handWritten({ name: 'Forgotten', values: { name: 'On the board' } }));
    await wes.type('/chase start scene:Forgotten');
    await imported(wes, handWritten({ name: 'Forgotten', goal: 'Later' }));
    await wes.type('/driver delete everything:True confirm:True');

    const rows = JSON.stringify(await rowsIn(table.config()));
    expect(rows).toContain('Stays');
    expect(rows).not.toMatch(new RegExp(`Forgotten|${wes.id}`));
  });

  it('erases the names of legs and hazards from a chase that was started from a file written by hand', async () => {
    const gm = userInRoom('Zed');
    const hazard = { name: 'Typed crane', grade: 'hard', price: 'scrape' };
    const route = [{ name: 'Typed pier', setting: 'docks', hazard }];
    await imported(gm, handWritten({ name: 'Quay', route, hazards: [{ hazard }] }));
    await gm.type('/chase start scene:Quay');
    const stored = async () => JSON.stringify(await rowsIn(table.config()));
    await gm.type('/encounter delete name:Quay confirm:True');
    expect(await stored()).toMatch(/Typed pier/);

    await gm.type('/driver delete everything:True confirm:True');

    expect(await stored()).not.toMatch(/Typed (pier|crane)/);
  });

  it('shows the names in a file as text', async () => {
    const gm = userInRoom('Yan');
    const name = '**@everyone** [a](b)';
    const cast = [{ template: 'ganger', side: 'pursuing', name: `<@${gm.id}>\n# _x_` }];
    const replies = [
      await imported(gm, handWritten({ name, goal: '||@here||', cast, route: [{ name: '`pier`', setting: 'docks' }] })),
    ];
    for (const line of ['/encounter list', '/encounter show name:everyone', '/chase start scene:everyone'])
      replies.push(await gm.type(line));

    expect(replies.flatMap(({ pings }) => pings)).toEqual([]);
    const texts = replies.map(({ all }) => all.replaceAll('\u200b', ''));
    for (const text of texts) expect(text).toContain(name);
    for (const part of [`<@${gm.id}> # _x_`, '||@here||', '`pier`']) expect(texts[2]).toContain(part);
    expect((await gm.type('/encounter export name:everyone')).message.attachments[0].filename).toBe(
      'everyone-a-b.json',
    );
  });
});

describe('losing nothing', () => {
  const goalOf = async (gm) => JSON.parse(await exported(table, gm, 'Run')).goal;

  it('asks before an import or a save replaces a name, and hands back what it replaces', async () => {
    const gm = userInRoom('Abe');
    await imported(gm, handWritten({ goal: 'First' }));
    const asked = await imported(gm, handWritten({ name: 'RUN', goal: 'Second' }));
    expect(await goalOf(gm)).toBe('First');
    await table.restart();
    expect(JSON.parse(fileText(table, await gm.click('Replace', asked))).goal).toBe('First');
    expect(await goalOf(gm)).toBe('Second');

    const again = await typeAll(gm, ['/chase start', '/encounter save name:run goal:Third']);
    expect([again.buttons, await goalOf(gm)]).toEqual([['Replace'], 'Second']);
  });

  it('lets no old button replace or delete a later version', async () => {
    const gm = userInRoom('Bea');
    await imported(gm, handWritten({ goal: 'First' }));
    const [replace, remove] = [
      await imported(gm, handWritten({ goal: 'Second' })),
      await gm.type('/encounter delete name:Run'),
    ];
    await imported(gm, handWritten({ goal: 'Third' }), 'confirm:True');

    expect((await gm.click('Delete', remove)).text).toContain('out of date');
    expect((await gm.click('Replace', replace)).text).toContain('Replace it?');
    expect(await goalOf(gm)).toBe('Third');
  });

  it('asks before deleting, and hands back a file that restores it', async () => {
    const gm = userInRoom('Cal');
    await imported(gm, handWritten());
    const before = await exported(table, gm, 'Run');
    const deleted = await gm.click('Delete', await gm.type('/encounter delete name:Run'));
    expect((await gm.type('/encounter list')).text).toContain('no encounter yet');

    await imported(gm, fileText(table, deleted));
    expect(await exported(table, gm, 'Run')).toBe(before);
  });

  it('stops at the limit, also for imports that come at once, and still lets one be replaced', async () => {
    const gm = userInRoom('Dee');
    const names = Array.from({ length: LIMITS.savedEncounters + 2 }, (_, index) => `Run ${index}`);
    await imported(gm, handWritten());
    const replies = await Promise.all(names.map((name) => imported(gm, handWritten({ name }))));

    expect(replies.filter(({ text }) => text.includes('at most 25 encounters'))).toHaveLength(3);
    expect((await gm.type('/encounter list')).text).toContain('25 of 25');
    expect((await imported(gm, handWritten({ goal: 'New' }), 'confirm:True')).text).toContain('Saved Run');
  });

  it('is in a backup, and plays after a restore', async () => {
    const source = await openTable({ sqlite: true });
    const database = POSTGRES_URL && (await scratchDatabase());
    onTestFinished(() => source.close().finally(() => database?.drop()));
    await imported(source.gm, handWritten({ goal: 'Survive a restore.' }));
    const copy = join(source.dataDir, 'copy.db');
    const target = { dataDir: join(source.dataDir, 'restored'), databaseUrl: database?.url };
    expect(backUp(source.dataDir, copy)).toBeUndefined();
    await restore(copy, target, new AbortController().signal);

    const { encounters } = await rowsIn(target);
    expect(encounters).toEqual((await rowsIn(source.config())).encounters);
    expect(encounters[0]).toContain('Survive a restore.');
  });
});

describe('the file', () => {
  const file = handWritten({
    name: 'Café',
    cast: [{ template: 'ganger', side: 'pursuing', name: 'Zoë', values: { skill: 5, body: 3 } }],
  });
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

  it.each([
    ['a byte order mark', `\ufeff${file}`],
    ['its values in another order', file.replace(/("skill": 5),(\s+)("body": 3)/, '$3,$2$1')],
    ['CRLF', file.replaceAll('\n', '\r\n')],
    ['UTF-16', utf16(file)],
    ['big-endian UTF-16', utf16(file).swap16()],
  ])('reads the same with %s', async (what, variant) => {
    const [clean, other] = [userInRoom(`Clean ${what}`), userInRoom(what)];
    await imported(clean, file);
    await imported(other, variant);
    expect(await exported(table, other, 'Café')).toBe(await exported(table, clean, 'Café'));
  });

  it('reads the same with its words in capitals, as the menus show them', async () => {
    const written = (word) =>
      handWritten({
        edition: word('sr5'),
        values: { terrain: word('tight') },
        rules: { 'crash-shelter': word('on') },
        route: [{ fork: [{ setting: word('docks'), hazard: word('oil') }, { setting: word('downtown') }] }],
        cast: [
          { template: word('patrol cop'), name: 'Lead car', side: word('pursuing'), values: { stance: word('tail') } },
          { template: word('drone'), side: word('pursuing'), owner: word('Lead car') },
        ],
        reserves: [{ template: word('ganger'), side: word('pursuing'), cue: word('first shot') }],
        targets: [{ seat: 'Ganger', field: word('quarry'), target: 'Lead car' }],
      });
    const [clean, other] = [userInRoom('Small letters'), userInRoom('Capitals')];
    expect((await imported(clean, written(String))).text).toContain('2 NPC vehicles');
    await imported(
      other,
      written((word) => word.toUpperCase()),
    );
    expect(await exported(table, other, 'Run')).toBe(await exported(table, clean, 'Run'));
  });

  it('plays the one that the manual prints', async () => {
    const gm = userInRoom('Ida');
    await imported(gm, /```json\n(.*?)```/s.exec(readFileSync('docs/encounters.md', 'utf8'))[1]);
    const { all } = await typeAll(gm, ['/chase start scene:Toll road']);
    expect(all).toMatch(/Last five turns\..*Patrol car 2.*Interceptor \(in turn 3\).*The toll gate/s);
  });

  it('takes a key as the commands spell it', async () => {
    const gm = userInRoom('Eve');
    await imported(gm, handWritten({ cast: [{ name: 'Van', side: 'pursuing', values: { 'top-speed': 77 } }] }));
    const { text } = await typeAll(gm, ['/chase start scene:Run', '/chase status vehicle:Van']);
    expect(text).toContain('top-speed 77');
  });

  const unit = (keys) => handWritten({ cast: [{ template: 'ganger', side: 'pursuing', ...keys }] });
  const leg = (keys) => handWritten({ route: [{ setting: 'docks', ...keys }] });

  it.each([
    ['a missing comma', file.replace('"sr3",', '"sr3"'), 'Line 4 is not valid JSON'],
    ['a comma before a bracket', file.replace('}\n  ]', '},\n  ]'), 'Line 15 is not valid JSON'],
    ['a word without quotes', file.replace('"pursuing"', 'pursuing'), 'Line 8 is not valid JSON'],
    ['a file that is cut short', file.slice(0, -1), 'cut short at line 15'],
    ['another encoding', Buffer.from(file, 'latin1'), 'Line 4 has a letter that is not UTF-8'],
    ['an empty file', ' ', 'The file is empty'],
    ['another kind of JSON', '{"street_name":"Torque"}', 'no encounter'],
    ['a later format', handWritten({ format: 2 }), 'format 2, from a newer release'],
    ['an unknown edition', handWritten({ edition: 'sr9' }), 'At edition:'],
    ['a misspelt key', handWritten({ reserve: [] }), 'At reserve: There is no such key'],
    ['a misspelt key of a leg', leg({ hazzard: 'oil' }), 'At route[0].hazzard: There is no such key'],
    ['an unknown hazard', leg({ hazard: 'lava' }), 'At route[0].hazard: Invalid option'],
    ['an unknown setting', leg({ setting: 'moon' }), 'At route[0].setting: Invalid option'],
    ['a fork of one way', handWritten({ route: [{ fork: [{ setting: 'docks' }] }] }), 'At route[0].fork: Too small'],
    ['a missing key', unit({ side: undefined }), 'At cast[0].side: It is missing'],
    ['an unknown template', unit({ template: 'constructor' }), 'At cast[0].template: Unknown template'],
    [
      'a misspelt field',
      unit({ values: { handlng: 3 } }),
      'At cast[0].values.handlng: Unknown field "handlng". Did you mean "handling"?',
    ],
    ['a value out of range', unit({ values: { skill: 99 } }), 'At cast[0].values.skill: Too big'],
    ['an unknown owner', unit({ template: 'drone', owner: 'Nobody' }), 'At cast[0]: Its owner "Nobody"'],
    [
      'an unknown cue',
      handWritten({ reserves: [{ side: 'pursuing', cue: 'dawn' }] }),
      'At reserves[0].cue: Give the number of a turn',
    ],
    ['a leg with no setting', leg({ setting: undefined }), 'At route[0].setting: It is missing'],
    [
      'a hazard of its own with no grade',
      leg({ hazard: { name: 'Crane' } }),
      'At route[0].hazard.grade: It is missing',
    ],
    [
      'a finish as it is typed',
      handWritten({ values: { finish: '5 turns' } }),
      'At values.finish: Give it as { "unit"',
    ],
    [
      'patience as it is typed',
      handWritten({ values: { patience: '1 hour' } }),
      'At values.patience: Give it as { "seconds"',
    ],
    [
      'a target in an edition that has none',
      handWritten({ targets: [{ seat: 'Ganger', field: 'quarry', target: 'Ganger' }] }),
      'At targets[0].field: No field of SR3 names a seat',
    ],
    ['an unknown house rule', handWritten({ rules: { pursuers: 'all' } }), 'At rules.pursuers: Invalid option'],
    [
      'a finish of no turns',
      handWritten({ values: { finish: { unit: 'turns', amount: 0 } } }),
      'At values.finish.amount',
    ],
    [
      'a modifier for nobody',
      handWritten({ modifiers: [{ seat: 'X', label: 'Ice', value: 1 }] }),
      'modifiers names "X"',
    ],
    [
      'too many vehicles',
      handWritten({ cast: [{ side: 'pursuing', count: 20 }, { side: 'pursuing' }] }),
      'At cast[1]: A chase holds at most 20',
    ],
    ['a file past the limit', file.padEnd(512 * 1024 + 1), 'larger than 512 KiB'],
    ['a file past the limit of any upload', file.padEnd(11 * 2 ** 20), 'larger than 512 KiB'],
  ])('refuses %s, and names the place', async (_, faulty, cause) => {
    const gm = table.user('Fay');
    expect((await imported(gm, faulty)).text).toContain(cause);
    expect((await gm.type('/encounter list')).text).toContain('no encounter yet');
  });
});
