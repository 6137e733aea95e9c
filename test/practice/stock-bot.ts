/** A small ordinary discord.js bot, to exercise the stand-in without Wheelman. */
import { once } from 'node:events';
import { Client, Events, MessageFlags, Routes } from 'discord.js';

const described = (name, type, more = {}) => ({ name, type, description: name, ...more });
const row = (...components) => ({ type: 1, components });
const button = (label, custom_id) => ({ type: 2, style: 1, label, custom_id });

const COMMANDS = [
  described('say', 1, { options: [described('text', 3, { required: true, autocomplete: true })] }),
  described('greet', 1, { options: [described('who', 6), described('role', 8), described('where', 7)] }),
  described('read', 1, { options: [described('file', 11)] }),
  described('admin', 1, { default_member_permissions: '32', contexts: [0] }),
  ...['counter', 'slow', 'secret', 'whoami', 'broken'].map((name) => described(name, 1)),
];

const counter = (count) => ({
  content: `Count ${count}`,
  components: [
    row(button(`Add to ${count}`, `add:${count}`), button('Rename', 'rename')),
    row({ type: 3, custom_id: 'car', placeholder: 'Vehicle', options: [{ label: 'Ford Americar', value: 'ford' }] }),
  ],
});

const HANDLERS = {
  say: (it) => it.reply(String(it.options.get('text').value)),
  greet: (it) => {
    const named = [it.options.getUser('who'), it.options.getRole('role'), it.options.getChannel('where')];
    return it.reply(`Hello ${named.filter(Boolean).join(' ')}`);
  },
  read: async (it) => it.reply(await (await fetch(it.options.getAttachment('file').url)).text()),
  admin: (it) => it.reply('Done'),
  counter: (it) => it.reply({ ...counter(0), withResponse: true }),
  slow: async (it) => {
    await it.deferReply();
    await it.editReply({ content: 'First', files: [{ name: 'board.png', attachment: Buffer.from('png') }] });
    await it.followUp(`Your go, ${it.user}`);
  },
  secret: (it) => it.reply({ ...counter(100), flags: MessageFlags.Ephemeral }),
  whoami: (it) => it.reply(`${it.member?.displayName ?? it.user.displayName} in ${it.channel?.name ?? 'a DM'}`),
  broken: async (it) => {
    await it.reply('Fine so far');
    await it.followUp('x'.repeat(2001)).catch(() => {});
  },
  add: (it, count) => it.update(counter(Number(count) + 1)),
  car: (it) => it.reply(`Chose ${it.values}`),
  rename: (it) =>
    it.showModal({
      custom_id: 'renamed',
      title: 'Rename',
      components: [{ type: 18, label: 'Name', component: { type: 4, style: 1, custom_id: 'name' } }],
    }),
  renamed: (it) => it.update(`Now ${it.fields.getTextInputValue('name')}`),
};

function handle(it) {
  if (it.isAutocomplete())
    return it.respond([{ name: `${it.options.getFocused().slice(0, 9)}twind`, value: 'westwind' }]);
  const [name, argument] = (it.commandName ?? it.customId).split(':');
  return HANDLERS[name](it, argument);
}

export async function startStockBot({ token, apiUrl }) {
  const client = new Client({ intents: ['Guilds'], rest: { api: apiUrl } });
  let work: Promise<unknown> = Promise.resolve();
  client.on(Events.InteractionCreate, (interaction) => {
    work = Promise.all([work, handle(interaction)]);
  });
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: COMMANDS });
  return {
    stop: () => client.destroy(),
    idle: async () => {
      await work;
    },
  };
}
