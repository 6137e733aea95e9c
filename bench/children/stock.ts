import { once } from 'node:events';
import { type ChatInputCommandInteraction, Client, Events, GatewayIntentBits, SlashCommandBuilder } from 'discord.js';
import type { StartBot } from '../../src/practice/practice-server.ts';

/** A discord.js bot with one command and default settings, written as its guide would have it. */
export function stockBot(name: string, answer: (interaction: ChatInputCommandInteraction) => string): StartBot {
  return async ({ token, apiUrl }) => {
    const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
    let replying: Promise<unknown> = Promise.resolve();
    client.on(Events.InteractionCreate, (interaction) => {
      if (interaction.isChatInputCommand()) replying = interaction.reply(answer(interaction));
    });
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    const command = new SlashCommandBuilder()
      .setName(name)
      .setDescription(name)
      .addStringOption((option) => option.setName('dice').setDescription('What to roll'));
    await client.application?.commands.set([command]);
    return { stop: () => client.destroy(), idle: () => replying.then(() => undefined) };
  };
}
