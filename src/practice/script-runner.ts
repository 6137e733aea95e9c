import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Latency } from './fake-discord/latency.ts';
import type { Person, Reply } from './person.ts';
import { PracticeServer, type StartBot } from './practice-server.ts';
import { render } from './render.ts';
import { type Action, type Step, tidy } from './script.ts';

type Setting = {
  startBot: StartBot;
  /** Overrides the script's own seed. */
  seed?: string;
  latency?: Latency;
  /** Where uploads are looked for. */
  directory: string;
  print(text: string): void;
};

/** Plays steps one by one and prints what the channel shows. The bot starts with the first input. */
export class ScriptRunner {
  #speaker = 'gm';
  readonly #setting: Setting;
  #scriptSeed?: string;
  #server?: PracticeServer;
  #lastOutput?: string;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  async play(step: Step): Promise<void> {
    switch (step.kind) {
      case 'seed':
        if (this.#server || this.#scriptSeed) throw new Error('A seed comes once, before the first input.');
        this.#scriptSeed = step.seed;
        return;
      case 'expect':
        if (this.#lastOutput === undefined) throw new Error('An expect needs an input before it.');
        if (!tidy(this.#lastOutput).includes(step.text)) throw new Error(`The bot's answer lacks "${step.text}".`);
        return;
      case 'input':
        this.#speaker = step.speaker ?? this.#speaker;
        return this.#input(step.action, step.said).finally(() => this.#server?.discord.assertNoRefusals());
    }
  }

  /** The table as it stands, with the bot started. */
  async server(): Promise<PracticeServer> {
    const { startBot, latency, seed = this.#scriptSeed } = this.#setting;
    this.#server ??= await PracticeServer.open(startBot, { seed, latency });
    return this.#server;
  }

  async close(): Promise<void> {
    await this.#server?.close();
  }

  async #input(action: Action, said: string): Promise<void> {
    const { print } = this.#setting;
    this.#lastOutput = undefined;
    const server = await this.server();
    const { discord } = server;
    const person = server.person(this.#speaker);
    print(`${person.user.name}: ${said}`);
    const { reply, messages } = await server.exchange(person, () => this.#act(person, action));
    const shown = (reply.kind === 'modal' ? [reply, ...messages] : messages).map((it) => {
      return `${it.kind === 'message' && it.edited ? '(edited)\n' : ''}${render(it, discord.guild)}`;
    });
    for (const text of shown) print(`${text.replace(/^/gm, '  | ')}\n`);
    this.#lastOutput = shown.join('\n');
  }

  #act(person: Person, action: Action): Promise<Reply> {
    const readFile = (name: string) => readFileSync(resolve(this.#setting.directory, name));
    switch (action.kind) {
      case 'type':
        return person.type(action.line, readFile);
      case 'click':
        return person.click(action.label);
      case 'select':
        return person.select(action.placeholder, [action.label]);
      case 'submit':
        return person.submit(action.answers, readFile);
    }
  }
}
