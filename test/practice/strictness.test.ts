import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { discord, edit, interact, post, refused, reopen, rest, shown } from './wire.ts';

const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const row = (...components) => ({ type: 1, components });
const button = (custom_id, label = 'Go') => ({ type: 2, style: 1, label, custom_id });
const select = (count) => ({ type: 3, custom_id: 's', options: times(count, (i) => ({ label: 'o', value: `${i}` })) });
const file = (name) => ({ name, data: Buffer.from(name) });

describe('messages', () => {
  const embed = (fields) => ({ embeds: [fields] });
  it.each([
    ['content', 2000, (n) => ({ content: x(n) })],
    ['embeds', 10, (n) => ({ embeds: times(n, () => ({ title: 't' })) })],
    ['title', 256, (n) => embed({ title: x(n) })],
    ['description', 4096, (n) => embed({ description: x(n) })],
    ['fields', 25, (n) => embed({ fields: times(n, () => ({ name: 'n', value: 'v' })) })],
    ['field value', 1024, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })],
    ['footer', 2048, (n) => embed({ footer: { text: x(n) } })],
    ['all embeds', 6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
    ['rows', 5, (n) => ({ components: times(n, (i) => row(button(`${i}`))) })],
    ['buttons in a row', 5, (n) => ({ components: [row(...times(n, (i) => button(`${i}`)))] })],
    ['custom_id', 100, (n) => ({ components: [row(button(x(n)))] })],
    ['button label', 80, (n) => ({ components: [row(button('a', x(n)))] })],
    ['select options', 25, (n) => ({ components: [row(select(n))] })],
  ])('holds %s to %i', async (_, limit, make) => {
    await post(make(limit));
    await refused(post(make(limit + 1)), 50035);
    expect(shown()).toHaveLength(1);
    expect(discord.refusals).toMatchObject([{ code: 50035 }]);
  });

  it.each([
    ['a repeated custom_id', { components: [row(button('a')), row(button('a'))] }, 50035],
    ['a select beside a button', { components: [row(select(1), button('a'))] }, 50035],
    ['an empty row', { content: 'a', components: [row()] }, 50035],
    ['an empty field', embed({ fields: [{ name: 'n', value: '' }] }), 50035],
    ['users both parsed and listed', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }, 50035],
    ['a user listed twice', { content: 'a', allowed_mentions: { users: ['1', '1'] } }, 50035],
    ['a blank message', { content: ' ', embeds: [] }, 50006],
  ])('refuses %s', (_, body, code) => refused(post(body), code));

  it('refuses a wrong token, and an unknown channel or message', async () => {
    await refused(post({ content: 'a' }, { id: '1' }), 10003, 404);
    await refused(edit({ channel_id: discord.guild.general.id, id: '1' }, { content: 'a' }), 10008, 404);
    await refused(rest.setToken('wrong').get('/applications/@me'), 0, 401);
    expect(() => discord.assertNoRefusals()).toThrow(/10003.*10008.*Unauthorized/s);
  });

  it('posts an enforced nonce once', async () => {
    const body = { content: 'a', nonce: 'n', enforce_nonce: true };
    expect((await post(body)).id).toBe((await post(body)).id);
    await post({ ...body, enforce_nonce: false });
    expect(shown()).toHaveLength(2);
  });

  it('appends files on an edit, unless attachments lists those to keep', async () => {
    const names = (message) => message.attachments.map((it) => it.filename);
    const message = await post({}, undefined, [file('a.png')]);
    expect(names(await edit(message, {}, [file('b.png')]))).toEqual(['a.png', 'b.png']);
    const replaced = await edit(message, { attachments: [message.attachments[0], { id: 0 }] }, [file('c.png')]);
    expect(names(replaced)).toEqual(['a.png', 'c.png']);
    expect(await (await fetch(replaced.attachments[1].url)).text()).toBe('c.png');
    await refused(edit(message, { attachments: [] }), 50006);
  });

  it('enforces the permissions of a channel and its threads, but not on a response', async () => {
    const { general, thread } = discord.guild;
    general.appPermissions = Permission.ViewChannel | Permission.SendMessages;
    await post({ content: 'a' });
    await refused(post(embed({ title: 't' })), 50013, 403);
    await refused(post({}, general, [file('a.png')]), 50013, 403);
    await refused(post({ content: 'a' }, thread), 50013, 403);
    general.appPermissions = 0n;
    await refused(post({ content: 'a' }), 50001, 403);
    await interact().respond(4, embed({ title: 't' }));
  });

  it('refuses edits in an archived thread until a send opens it', async () => {
    const { thread } = discord.guild;
    const message = await post({ content: 'a' }, thread);
    thread.archived = true;
    await refused(edit(message, { content: 'b' }), 50083);
    await post({ content: 'c' }, thread);
    await edit(message, { content: 'b' });
  });

  it('pings whom the content names and allowed_mentions lets through', async () => {
    const content = '<@1> <@2> <@&3> @everyone';
    await post({ content });
    await interact().respond(4, { content });
    await post({ content, allowed_mentions: { parse: [], users: ['2', '9'] } });
    await post(embed({ description: content }));
    expect(shown().map((it) => it.pings)).toEqual([['1', '2', '3', 'everyone'], ['1', '2'], ['2'], []]);
  });

  it('keeps only the newest when asked', async () => {
    await reopen({ keepMessages: 2 });
    for (const content of 'abc') await post({ content });
    expect(shown().map((it) => it.content)).toEqual(['b', 'c']);
  });

  it('lets a hook answer in its place', async () => {
    discord.intercept = ({ method }) => (method === 'POST' ? { status: 503 } : undefined);
    await expect(post({ content: 'a' })).rejects.toMatchObject({ status: 503 });
    expect(await rest.get('/oauth2/applications/@me')).toMatchObject({ id: discord.guild.bot.id });
    expect([shown(), discord.refusals]).toEqual([[], []]);
  });
});

describe('interactions', () => {
  it('have ids that carry their time, in order', () => {
    const before = Date.now();
    const [first, second] = [BigInt(interact().id), BigInt(interact().id)];
    expect(second).toBeGreaterThan(first);
    expect(Number(first >> 22n) + Date.UTC(2015, 0)).toBeGreaterThanOrEqual(before);
  });

  it('take one acknowledgement, and no follow-up before it', async () => {
    const interaction = interact();
    await refused(interaction.followUp({ content: 'a' }), 10015, 404);
    await interaction.respond(4, { content: 'a' });
    await refused(interaction.respond(4, { content: 'b' }), 40060);
  });

  it('are unknown once the window has passed', async () => {
    await reopen({ windowMs: 1 });
    const interaction = interact();
    await expect(interaction.answer).rejects.toThrow('did not respond');
    await sleep(5);
    await refused(interaction.respond(4, { content: 'a' }), 10062, 404);
  });

  it.each([
    ['an update of a command', InteractionType.ApplicationCommand, 7],
    ['suggestions for a command', InteractionType.ApplicationCommand, 8],
    ['a deferred autocomplete', InteractionType.ApplicationCommandAutocomplete, 5],
    ['a modal after a modal', InteractionType.ModalSubmit, 9],
  ])('refuse %s', async (_, type, callback) => {
    const interaction = interact(type);
    await refused(interaction.respond(callback, { content: 'a', choices: [] }), 50035);
    await expect(interaction.answer).rejects.toThrow('cannot answer');
  });

  it('take at most 25 suggestions', async () => {
    const suggest = (count) =>
      interact(InteractionType.ApplicationCommandAutocomplete).respond(8, {
        choices: times(count, () => ({ name: 'a', value: 'a' })),
      });
    await suggest(25);
    await refused(suggest(26), 50035);
  });

  it('make a private follow-up public when it fills a public defer', async () => {
    const interaction = interact();
    await interaction.respond(5);
    await interaction.followUp({ content: 'first', flags: 64 });
    await interaction.followUp({ content: 'second', flags: 64 });
    expect(await interaction.answer).toMatchObject({ content: 'first', onlyFor: undefined });
    expect(shown().map((it) => it.onlyFor?.name)).toEqual([undefined, 'Kit']);
  });

  it('alone can edit an ephemeral message, and only their own', async () => {
    const interaction = interact();
    await interaction.respond(4, { content: 'a', flags: 64 });
    await refused(edit(await interaction.get('@original'), { content: 'b' }), 10008, 404);
    expect(await interaction.edit('@original', { content: 'b', flags: 0 })).toMatchObject({ content: 'b', flags: 64 });
    await refused(interaction.edit((await post({ content: 'c' })).id, { content: 'd' }), 10008, 404);
  });

  it("edit a button's message as the original after a silent defer", async () => {
    await post({ content: 'a' });
    const interaction = interact(InteractionType.MessageComponent, shown()[0]);
    await interaction.respond(6);
    await interaction.edit('@original', { content: 'b' });
    expect(shown()).toEqual([await interaction.answer]);
  });
});

describe('registration', () => {
  const route = () => `/applications/${discord.guild.bot.id}/commands`;
  const put = (command) => rest.put(route(), { body: [{ name: 'go', description: 'd', ...command }] });
  const option = (name, more = {}) => ({ type: 3, name, description: 'd', ...more });
  const choices = [{ name: 'a', value: 'a' }];

  it.each([
    ['an upper-case name', { name: 'Go' }],
    ['a space in a name', { options: [option('top speed')] }],
    ['a long description', { description: x(101) }],
    ['26 options', { options: times(26, (i) => option(`o${i}`)) }],
    ['a repeated name', { options: [option('a'), option('a')] }],
    ['required after optional', { options: [option('a'), option('b', { required: true })] }],
    ['choices with autocomplete', { options: [option('a', { choices, autocomplete: true })] }],
    ['text choices for a number', { options: [option('a', { type: 4, choices })] }],
    ['a subcommand in a subcommand', { options: [option('a', { type: 1, options: [option('b', { type: 1 })] })] }],
  ])('refuses %s', (_, command) => refused(put(command), 50035));

  it('allows 8000 characters a command', async () => {
    // Two options of 2 characters, each with 20 choices of 199: 7964. With the name, 7966.
    const wide = (name) => option(name, { choices: times(20, () => ({ name: x(100), value: x(99) })) });
    await put({ description: x(34), options: [wide('a'), wide('b')] });
    await refused(put({ description: x(35), options: [wide('a'), wide('b')] }), 50035);
  });

  it('lists commands with defaults, and changes a version only with the command', async () => {
    const [first] = await put({ options: [option('a', { required: false })] });
    await put({ options: [option('a', { required: false })] });
    expect(await rest.get(route())).toEqual([first]);
    expect(first).toMatchObject({ type: 1, nsfw: false, default_member_permissions: null });
    expect(first.options).toEqual([option('a')]);
    const [changed] = await put({});
    expect([changed.id === first.id, changed.version === first.version]).toEqual([true, false]);
  });
});
