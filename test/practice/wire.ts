/** A fresh stand-in for each test, and bare requests to it. */
import { REST } from '@discordjs/rest';
import { InteractionType } from 'discord-api-types/v10';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { FakeDiscord } from '../../src/practice/fake-discord/fake-discord.ts';

export let discord: FakeDiscord;
export let rest: REST;

async function open(options = {}) {
  discord = await FakeDiscord.start({ windowMs: 30_000, ...options });
  rest = new REST({ api: discord.apiUrl, retries: 0, rejectOnRateLimit: () => true }).setToken(discord.token);
}
export async function reopen(options) {
  await discord.close();
  await open(options);
}
beforeEach(() => open());
afterEach(() => discord.close());

export const refused = (request, code, status = 400) => expect(request).rejects.toMatchObject({ code, status });
export const post = (body, channel = discord.guild.general, files?) =>
  rest.post(`/channels/${channel.id}/messages`, { body, files });
export const edit = (message, body, files?) =>
  rest.patch(`/channels/${message.channel_id}/messages/${message.id}`, { body, files });
export const shown = () => discord.messages.in(discord.guild.general.id);

export function interact(type = InteractionType.ApplicationCommand, message?) {
  const { guild, gateway, interactions } = discord;
  const dispatch = vi.spyOn(gateway, 'dispatch');
  const answer = interactions.send({ type, user: guild.user('Kit'), channel: guild.general, data: {}, message });
  answer.catch(() => {});
  const { id, token } = dispatch.mock.lastCall[1];
  const webhook = `/webhooks/${guild.bot.id}/${token}`;
  return {
    id,
    event: dispatch.mock.lastCall[1],
    answer,
    respond: (type, data?) => rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, auth: false }),
    followUp: (body) => rest.post(webhook, { body, auth: false }),
    edit: (id, body) => rest.patch(`${webhook}/messages/${id}`, { body, auth: false }),
    get: (id) => rest.get(`${webhook}/messages/${id}`, { auth: false }),
  };
}
