/**
 * The harness of the play tests: the real bot on the stand-in, and people to use it.
 *
 *   const table = await openTable({ seed: 'x' });   // { child: true } runs dist/main.js, for table.kill()
 *   const { gm, user } = table.channel();           // a fresh channel; table.gm and table.user are in #general
 *   const lobby = await gm.type('/chase start');    // { text, private, message, all, messages, pings, buttons }
 *   await user('Alice').click('Join');              // the newest such button; click('Join', lobby) for an old one
 *   await user('Alice').select('Vehicle', 'Ford');
 *   await gm.complete('/chase add vehicle:wes');    // [{ name, value }]
 *   await gm.in(table.thread).type('/driver import file:a.json', { 'a.json': '{}' });   // also table.post, gm.dm()
 *   await gm.submit({ Name: 'Kit' });               // the open modal
 *   await gm.raw('chase set', { value: -1 });       // options that no client checked; gm.press(customId) likewise
 *   await gm.inFull(gm.type('/act ram'));           // all that it posted, and what Details then shows
 *   gm.sees();                                      // the whole channel as text
 *   gm.couldRead();                                 // that, and the typed options of each public first response
 *   await table.restart();
 *   await table.close();                            // fails if the stand-in refused anything
 *
 * The bot has 15 seconds for a first response, so that a busy machine fails no test. With `latency` it has Discord's 3,
 * unless `windowMs` says otherwise. To put requests in a certain order, hold them in `table.discord.intercept`.
 *
 * Begin simulates only a chase that was given a `challenge`, unless the table has `config: { autoFit: true }`.
 *
 * With TEST_DATABASE_URL set, each table gets a database of its own on that PostgreSQL server.
 *
 * `text`, `private` and `message` are the first response. `all`, `messages`, `pings` (names) and `buttons` (labels)
 * cover everything that the input posted or edited. Text is as a reader sees it, without markdown.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { ComponentType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { BotConfig } from '../../src/discord/bot.ts';
import { controlsOf, isButton, labelOf } from '../../src/practice/controls.ts';
import type { Channel } from '../../src/practice/fake-discord/guild.ts';
import type { Message } from '../../src/practice/fake-discord/messages.ts';
import type { GivenOption } from '../../src/practice/line.ts';
import type { Person, Reply } from '../../src/practice/person.ts';
import { PracticeServer, type PracticeServerOptions, type StartBot } from '../../src/practice/practice-server.ts';
import { nameOf, render } from '../../src/practice/render.ts';
import { Process } from '../faults/process.ts';
import { POSTGRES_URL, scratchDatabase } from '../state/databases.ts';

export type Seen = {
  text: string;
  private: boolean;
  /** For a modal, the modal. */
  message: Message;
  all: string;
  messages: Message[];
  pings: string[];
  buttons: string[];
};
export type Table = Awaited<ReturnType<typeof openTable>>;
export type Player = ReturnType<typeof player>;

type Files = Record<string, string | Uint8Array>;
type Values = Record<string, string | number | boolean>;

export type TableOptions = PracticeServerOptions & {
  /** Run the bot as a process: dist/main.js, or the script named here. */
  child?: boolean | string;
  nodeOptions?: string[];
  startBot?: StartBot;
  /** Stay on SQLite even where TEST_DATABASE_URL is set. */
  sqlite?: boolean;
  /** Read at each start. */
  config?: Partial<BotConfig>;
};

/** A child process cannot say when it is idle, so it is given this long after its first response. */
const CHILD_SETTLE_MS = 250;

export async function openTable(options: TableOptions = {}) {
  const { child, nodeOptions, startBot, sqlite, config, ...serverOptions } = options;
  let running: Process | undefined;
  let bot: Awaited<ReturnType<StartBot>>;
  const startChild = async (settings: BotConfig) => {
    const main = typeof child === 'string' ? child : undefined;
    const started = await Process.wheelman(settings, ['bot'], { main, nodeOptions }).ready();
    running = started;
    return { stop: async () => void (await started.end('SIGTERM')), idle: () => sleep(CHILD_SETTLE_MS) };
  };
  const start = child ? startChild : (startBot ?? (await import('../../src/discord/bot.ts')).startBot);
  const database = POSTGRES_URL && !sqlite ? await scratchDatabase() : undefined;
  const configured = (base: BotConfig): BotConfig => ({
    ...base,
    databaseUrl: database?.url,
    autoFit: false,
    ...config,
  });
  const server = await PracticeServer.open(async (base) => (bot = await start(configured(base))), serverOptions);
  const { guild } = server.discord;
  const room = (channel: Channel) => {
    const user = (name: string) => player(server, server.person(name, channel));
    return Object.assign(channel, { user, gm: user('gm') });
  };
  const { gm, user } = room(guild.general);
  return {
    gm,
    user,
    general: room(guild.general),
    thread: room(guild.thread),
    post: room(guild.post),
    channel: () => room(guild.addChannel()),
    groupDm: () => room(guild.groupDm()),
    discord: server.discord,
    dataDir: server.config.dataDir,
    config: () => configured(server.config),
    /** The newest process of a table opened with `child`. */
    process: () => running,
    kill: () => running.end('SIGKILL'),
    idle: () => bot.idle(),
    stop: () => server.stopBot(),
    restart: () => server.restart(),
    close: () => server.close().finally(() => database?.drop()),
  };
}

function player(server: PracticeServer, person: Person) {
  const { guild } = server.discord;
  const textOf = (replies: Reply[]) => replies.map((reply) => render(reply, guild)).join('\n\n');
  const among = (on?: Seen | Message) => on && ('messages' in on ? on.messages : [on]);
  const reader = (files: Files) => (name: string) => Buffer.from(files[name]);
  const moved = (channel: Channel) => player(server, server.person(person.user.name, channel));

  async function play(input: () => Promise<Reply>): Promise<Seen> {
    const { reply, messages, pings } = await server.exchange(person, input);
    return {
      text: textOf([reply]),
      private: reply.kind === 'modal' || reply.onlyFor !== undefined,
      message: reply as Message,
      all: textOf(reply.kind === 'modal' ? [reply, ...messages] : messages),
      messages,
      pings: pings.map((id) => nameOf(guild, id) ?? id),
      buttons: messages.flatMap(controlsOf).filter(isButton).map(labelOf),
    };
  }

  return {
    id: person.user.id,
    /** The stand-in's record: set its `permissions`, or push `discord.guild.role(name)` to its `roles`. */
    account: person.user,
    in: moved,
    dm: () => moved(guild.dm(person.user)),
    sees: () => textOf(person.sees()),
    couldRead: () => [textOf(person.sees()), ...person.sees().flatMap(({ typed }) => typed ?? [])].join('\n'),
    complete: (line: string) => person.complete(line),
    type: (line: string, files: Files = {}) => play(() => person.type(line, reader(files))),
    click: (label: string, on?: Seen | Message) => play(() => person.click(label, among(on))),
    select: (placeholder: string, labels: string | string[], on?: Seen | Message) =>
      play(() => person.select(placeholder, [labels].flat(), among(on))),
    submit: (answers: Record<string, string>, files: Files = {}) => play(() => person.submit(answers, reader(files))),
    raw: (path: string, values: Values = {}) => {
      const [name, ...branches] = path.replace(/^\//, '').split(' ');
      return play(() => person.sendRaw(name, rawOptions(branches, values)));
    },
    async inFull(seen: Seen | Promise<Seen>) {
      const { all, messages } = await seen;
      const told = messages.find((message) => controlsOf(message).some((one) => labelOf(one) === 'Details'));
      return told ? `${all}\n${(await play(() => person.click('Details', [told]))).text}` : all;
    },
    press: (customId: string, on = person.sees().at(-1)) =>
      play(() => person.use(on, { custom_id: customId, component_type: ComponentType.Button })),
  };
}

function rawOptions([branch, ...deeper]: string[], values: Values): GivenOption[] {
  if (branch) {
    const type = deeper.length > 0 ? OptionType.SubcommandGroup : OptionType.Subcommand;
    return [{ name: branch, type, options: rawOptions(deeper, values) }];
  }
  const types = { string: OptionType.String, number: OptionType.Number, boolean: OptionType.Boolean };
  return Object.entries(values).map(([name, value]) => {
    return { name, value, type: Number.isInteger(value) ? OptionType.Integer : types[typeof value] };
  });
}
