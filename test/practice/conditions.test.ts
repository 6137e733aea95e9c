import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { discord, edit, interact, post, refused, reopen, rest, shown } from './wire.ts';

const contents = () => shown().map(({ content }) => content);

function later(ms) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
  onTestFinished(() => clock.mockRestore());
}

describe('a slow way', () => {
  it('lets requests overtake each other', async () => {
    await reopen({ latency: { leastMs: 0, mostMs: 200 } });
    const sent = [...'abcdefghijkl'];
    await Promise.all(sent.map((content) => interact().respond(4, { content })));
    expect(contents()).not.toEqual(sent);
    expect(contents().toSorted()).toEqual(sent);
  });

  it('can hold one request until another is through', async () => {
    const [first, second] = [interact(), interact()];
    discord.intercept = ({ body }) => (body.data.content === 'a' ? second.answer.then(() => undefined) : undefined);
    await Promise.all([first.respond(4, { content: 'a' }), second.respond(4, { content: 'b' })]);
    expect(contents()).toEqual(['b', 'a']);
  });
});

describe('a rate limit', () => {
  it('is told in headers, and kept for each channel over all routes, for public messages only', async () => {
    await reopen({ rateLimit: { posts: 2, perMs: 600_000 } });
    const remaining = [];
    rest.on('response', (_, { headers }) => remaining.push(headers.get('x-ratelimit-remaining')));
    await post({ content: 'a' });
    await interact().respond(4, { content: 'b' });
    const third = interact();
    await expect(third.respond(4, { content: 'c' })).rejects.toSatisfy(({ retryAfter }) => retryAfter > 500_000);
    await third.respond(4, { content: 'private', flags: 64 });
    await expect(third.followUp({ content: 'd' })).rejects.toMatchObject({ scope: 'shared' });
    await post({ content: 'elsewhere' }, discord.guild.thread);
    expect(remaining).toEqual(['1', '0', '0', null, '0', '1']);
    expect([contents(), discord.rateLimits.turnedAway, discord.refusals]).toEqual([['a', 'b', 'private'], 2, []]);
  });
});

describe('a message', () => {
  it('is blocked for a word, in a post or an edit, unless it is private', async () => {
    discord.guild.blockedWords.push('frag');
    await refused(post({ embeds: [{ description: 'frag it' }] }), 200000);
    await refused(edit(await post({ content: 'a' }), { content: 'frag' }), 200000);
    await interact().respond(4, { content: 'frag', flags: 64 });
    expect(contents()).toEqual(['a', 'frag']);
  });

  it('notifies nobody if it is private', async () => {
    await interact().respond(4, { content: '<@1>', flags: 64 });
    expect(shown()[0].pings).toEqual([]);
  });

  it('is posted again for a nonce that is minutes old', async () => {
    const body = { content: 'a', nonce: 'n', enforce_nonce: true };
    await post(body);
    later(300_000);
    await post(body);
    expect(contents()).toEqual(['a', 'a']);
  });
});

it('calls a repeated first response unknown once the window has passed', async () => {
  const interaction = interact();
  await interaction.respond(4, { content: 'a' });
  later(60_000);
  await refused(interaction.respond(4, { content: 'a' }), 10062, 404);
});

describe('the application', () => {
  const put = (...body) => rest.put(`/applications/${discord.guild.bot.id}/commands`, { body });
  const go = { name: 'go', description: 'd' };

  it('gets no interaction through the gateway while it has an endpoint', async () => {
    await reopen({ windowMs: 1 });
    discord.application.interactionsEndpointUrl = 'https://example.com/';
    expect(await rest.get('/applications/@me')).toMatchObject({ interactions_endpoint_url: 'https://example.com/' });
    const dispatch = vi.spyOn(discord.gateway, 'dispatch');
    const input = { type: 2, user: discord.guild.user('Kit'), channel: discord.guild.general, data: {} };
    await expect(discord.interactions.send(input)).rejects.toThrow('did not respond');
    expect(dispatch).not.toHaveBeenCalled();
  });

  it('takes only the kinds of install that it allows', async () => {
    await put({ ...go, integration_types: [0, 1] });
    discord.application.installs = [0];
    expect((await rest.get('/applications/@me')).integration_types_config).toEqual({ 0: {} });
    await refused(put({ ...go, integration_types: [0, 1] }), 50035);
  });

  it('keeps its Entry Point command', async () => {
    discord.application.enableActivities();
    await refused(put(go), 50240);
    expect((await put(go, ...discord.commands)).map(({ type }) => type)).toEqual([1, 4]);
  });

  it.each([
    ['user', '1', 5],
    ['commands', '0', 6],
  ])('has no bot in the server when installed as %s', async (install, owner, followUps) => {
    expect(await rest.get('/users/@me/guilds')).toMatchObject([{ id: discord.guild.id }]);
    discord.guild.install = install;
    expect(await rest.get('/users/@me/guilds')).toEqual([]);
    await refused(post({ content: 'a' }), 50001, 403);
    const interaction = interact();
    expect(Object.keys(interaction.event.authorizing_integration_owners)).toEqual([owner]);
    await interaction.respond(4, { content: 'first' });
    await Promise.allSettled([...'abcdef'].map((content) => interaction.followUp({ content })));
    expect(shown()).toHaveLength(1 + followUps);
  });
});

it('knows a channel and its threads until it is deleted, and takes the question for no mistake', async () => {
  const { general, thread, post: elsewhere } = discord.guild;
  expect(await rest.get(`/channels/${thread.id}`)).toMatchObject({ parent_id: general.id });
  discord.deleteChannel(general);
  for (const { id } of [general, thread]) await refused(rest.get(`/channels/${id}`), 10003, 404);
  expect(await rest.get(`/channels/${elsewhere.id}`)).toMatchObject({ name: 'post' });
  expect(discord.refusals).toEqual([]);
});
