import { afterAll, describe, expect, it } from 'vitest';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'tests' });
afterAll(() => table.close());

const ROGER = '/drive skill:3 handling:2 rig:2 pool:3 autonav:4 terrain:tight';
const roger = () => table.channel().user('Roger');

describe('/drive', () => {
  it("plays Roger's spin with every modifier and its page (SR3 p. 134)", async () => {
    const { text, private: hidden } = await roger().type(
      `${ROGER} conditions:terrible weather rolled:1 2 2 3 4 5 5 5 7 10`,
    );
    expect(hidden).toBe(false);
    expect(text).toContain('2 successes: 10 dice vs TN 7 (84% for one or more)'); // 1 - (5/6)^10
    expect(text).toContain('Skill 3 + Control Pool 3 + Autonav 4');
    expect(text).toContain('Handling 2, VCR 2 -2, terrible weather +4, tight terrain +3');
    expect(text).toContain('10 7 5 5 5 4 3 2 2 1 (entered)');
    expect(text).toContain('SR3 p. 134');
  });

  it.each([
    'Terrible Weather',
    ' terrible   weather ,',
    'terrible-weather',
    'TERRIBLE\u00a0WEATHER',
    'terrible weather; terrible weather',
  ])('reads conditions:%s as the clean word', async (conditions) => {
    const given = { skill: 3, handling: 2, conditions };
    expect((await roger().raw('drive', given)).text).toContain('3 dice vs TN 6');
  });

  it('marks what it had to assume, and colours a failure red without relying on it', async () => {
    const { text, message } = await roger().type('/drive skill:2 handling:5 rolled:1 1');
    expect(text).toContain('0 successes, failure, all ones: a disaster');
    expect(text).toContain('Assumed terrain normal');
    const won = await roger().type('/drive skill:2 handling:5 rolled:5 1');
    expect(won.message.embeds[0].color).not.toBe(message.embeds[0].color);
  });

  it('takes Handling from a stock vehicle, by part of its name', async () => {
    expect((await roger().type('/drive skill:4 vehicle:rapier')).text).toContain('4 dice vs TN 3');
  });

  it('keeps a secret roll private, and shows odds without rolling', async () => {
    const player = roger();
    expect((await player.type('/drive skill:3 handling:4 show:secret')).private).toBe(true);
    const odds = await player.type('/drive skill:3 handling:4 show:odds');
    expect(odds).toMatchObject({
      private: true,
      text: expect.stringContaining('3 dice vs TN 4 (88% for one or more)'),
    });
    expect(odds.text).not.toMatch(/success/);
    expect(await player.click('Roll', odds)).toMatchObject({
      private: false,
      text: expect.stringMatching(/success.*3 dice vs TN 4/),
    });
    expect(await player.click('Roll', odds)).toMatchObject({
      private: true,
      text: expect.stringContaining('rolled already'),
    });
  });

  it('keeps a secret roll secret through its Roll and Karma buttons', async () => {
    const { user } = table.channel();
    const [player, other] = [user('Roger'), user('Eve')];
    await player.type('/drive skill:1 handling:20 modifier:20 karma:1 show:odds');
    const failed = await player.click('Roll in secret');
    expect(failed.buttons).toContain('Keep the roll');
    expect(failed.private).toBe(true);
    expect((await player.click('Karma')).text).toContain('1 die vs TN 40');
    expect(other.sees()).toBe('');
  });

  it('offers Karma on a failure, by button or command, to its roller alone', async () => {
    const { user } = table.channel();
    const failed = await user('Roger').type('/drive skill:2 handling:6 karma:1 rolled:2 3');
    expect((await user('Eve').click('Keep', failed)).text).toContain('not yours to control');
    expect((await user('Roger').type('/act answer choice:keep')).text).toContain('The maneuver fails');
    expect((await user('Roger').click('Keep', failed)).text).toContain('out of date');
  });

  it('works in a direct message', async () => {
    expect((await roger().dm().type('/drive skill:4 handling:3')).text).toContain('4 dice vs TN 3');
  });

  it('is offered in direct messages and to user installs, unlike a chase', () => {
    const reach = (name) => table.discord.commands.find((command) => command.name === name);
    expect(reach('drive')).toMatchObject({ contexts: [0, 1, 2], integration_types: [0, 1] });
    expect(reach('chase')).toMatchObject({ contexts: [0], integration_types: [0] });
  });
});

describe('/crash', () => {
  it('plays the test, the impact and each occupant in one message', async () => {
    // One die cannot stage damage down, so the car takes Serious and an unbelted occupant faces Moderate.
    const { text, messages } = await roger().type(
      '/crash skill:3 handling:4 reaction:4 body:1 speed:120 occupants:Roger 1/3, Jess body 1 armor 4 belted rolled:1 2 3',
    );
    expect(messages).toHaveLength(1);
    expect(text).toContain('3 dice vs TN 6'); // Handling 4, 30 × Reaction +2
    expect(text).toContain('impact 12S, 120 -> 0 m/turn');
    expect(text).toContain('Serious damage: 0 -> 6 of 10 boxes');
    expect(text).toMatch(/Resist 12M: Roger\n.*1 die vs TN 9.*\n.*Moderate wound/);
    expect(text).toMatch(/Resist 12L: Jess\n.*1 die vs TN 8.*\n.*Light wound/);
  });

  it('fits a full bus, with the outcome first and the rest attached', async () => {
    const { text, message } = await roger().type('/crash skill:1 handling:4 body:1 speed:500 occupants:40 rolled:1');
    expect(text).toContain('impact 50D');
    expect(message.attachments).toHaveLength(1);
  });
});

describe('/sensor and /roll', () => {
  it('gives the contact level and the range', async () => {
    const { text } = await roger().type(
      '/sensor sensor:3 signature:4 terrain:tight conditions:urban, line of sight rolled:5 5 1',
    );
    expect(text).toContain('3 dice vs TN 5'); // 4 + 2 + 1 - 2
    expect(text).toContain('General contact');
    expect(text).toContain('Range 9 km');
  });

  it('rolls Intelligence against 4 for a passive test', async () => {
    expect((await roger().type('/sensor intelligence:5 passive:True')).text).toContain('5 dice vs TN 4');
  });

  it.each([
    { line: '/roll dice:1 target:14 rolled:15', says: '1 success: 1 die vs TN 14' },
    { line: '/roll dice:5 kind:open rolled:16, 8, 4, 3, 1', says: 'Result 16' },
    { line: '/roll dice:3 kind:initiative modifier:9 rolled:6 6 1', says: 'Result 22' },
    { line: '/roll dice:100 target:4', says: '100 dice vs TN 4' },
  ])('$line', async ({ line, says }) => {
    expect((await roger().type(line)).text).toContain(says);
  });
});

describe('bad input', () => {
  it.each([
    { path: 'roll', given: { dice: 9_999_999 }, says: 'from 1 to 100' },
    { path: 'roll', given: { dice: 0 }, says: 'from 1 to 100' },
    { path: 'roll', given: { dice: -3 }, says: 'from 1 to 100' },
    { path: 'roll', given: { dice: 2.5 }, says: 'whole number' },
    { path: 'crash', given: { skill: 3, handling: 4, speed: 5_000_000 }, says: 'from 0 to 10000' },
    { path: 'drive', given: { skill: 3 }, says: 'Give handling' },
    { path: 'drive', given: { handling: 3 }, says: 'Give skill' },
    {
      path: 'drive',
      given: { skill: 3, handling: 4, conditions: 'terible wether' },
      says: 'Did you mean "terrible weather"',
    },
    {
      path: 'drive',
      given: { skill: 3, handling: 4, conditions: 'bad weather, terrible weather' },
      says: 'cannot both apply',
    },
    { path: 'drive', given: { skill: 3, handling: 4, terrain: 'swamp' }, says: 'open, normal, restricted, tight' },
    { path: 'drive', given: { skill: 3, handling: 4, pool: 2 }, says: 'only a rigged driver' },
    { path: 'drive', given: { skill: 3, handling: 4, rig: 1, pool: 4 }, says: 'at most 3 Control Pool dice' },
    { path: 'drive', given: { skill: 3, handling: 4, rolled: '5 4' }, says: 'takes 3 dice' },
    { path: 'drive', given: { skill: 1, handling: 4, rolled: '6' }, says: 'No die can total 6' },
    { path: 'drive', given: { skill: 1, handling: 4, rolled: 'high' }, says: 'whole number' },
    {
      path: 'drive',
      given: { skill: 3, handling: 4, difficulty: 'hard' },
      says: '"difficulty" means nothing here in SR3',
    },
    { path: 'drive', given: { skill: 3, vehicle: 'westwind' }, says: 'could be' },
    { path: 'act accelerate', given: {}, says: 'Start one with /chase start' },
  ])('refuses $path $given', async ({ path, given, says }) => {
    expect(await roger().raw(path, given)).toMatchObject({ private: true, text: expect.stringContaining(says) });
  });
});

describe('autocomplete', () => {
  const names = async (line) => (await roger().complete(line)).map(({ value }) => value);

  it('completes a list one word at a time', async () => {
    expect(await names('/drive conditions:unfamiliar, terr')).toEqual(['unfamiliar, terrible weather']);
  });

  it('follows the edition that is asked for', async () => {
    expect(await names('/drive terrain:')).toEqual(['open', 'normal', 'restricted', 'tight']);
    expect(await names('/drive edition:sr5 terrain:')).toEqual(['open', 'light', 'restricted', 'tight']);
    expect(await names('/chase add vehicle:west')).toEqual(['Eurocar Westwind 2000', 'Eurocar Westwind 2000 Turbo']);
  });
});

describe('trust in the dice', () => {
  const faces = async (on) => /Roll (.*)/.exec((await on.gm.type('/roll dice:20')).text)[1];

  it('never repeats, even after a restart, unless it is given the same seed', async () => {
    const [fresh, first, second] = await Promise.all([
      openTable(),
      openTable({ seed: 'same' }),
      openTable({ seed: 'same' }),
    ]);
    const rolls = [await faces(fresh), await faces(fresh)];
    await fresh.restart();
    expect(new Set([...rolls, await faces(fresh)]).size).toBe(3);
    expect(await faces(first)).toBe(await faces(second));
    await Promise.all([fresh.close(), first.close(), second.close()]);
  });
});
