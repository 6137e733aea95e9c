import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Person, Reply } from './person.ts';
import { type StartBot, Venue } from './practice-server.ts';
import { render } from './render.ts';
import { type Action, type Step, tidy } from './script.ts';

type Setting = {
  startBot: StartBot;
  /** Overrides the script's own seed. */
  seed?: string;
  /** Where uploads are looked for. */
  directory: string;
  print(text: string): void;
};

/** Plays steps one by one and prints what the channel shows. The bot starts with the first input. */
export class Rehearsal {
  #speaker = 'gm';
  readonly #setting: Setting;
  #scriptSeed?: string;
  #venue?: Venue;
  #lastOutput?: string;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  async play(step: Step): Promise<void> {
    switch (step.kind) {
      case 'seed':
        if (this.#venue || this.#scriptSeed) throw new Error('A seed comes once, before the first input.');
        this.#scriptSeed = step.seed;
        return;
      case 'expect':
        if (this.#lastOutput === undefined) throw new Error('An expect needs an input before it.');
        if (!tidy(this.#lastOutput).includes(step.text)) throw new Error(`The bot's answer lacks "${step.text}".`);
        return;
      case 'input':
        this.#speaker = step.speaker ?? this.#speaker;
        return this.#input(step.action, step.said).finally(() => this.#venue?.standIn.assertNoRefusals());
    }
  }

  /** The table as it stands, with the bot started. */
  async venue(): Promise<Venue> {
    const { startBot, seed = this.#scriptSeed } = this.#setting;
    this.#venue ??= await Venue.open(startBot, { seed });
    return this.#venue;
  }

  async close(): Promise<void> {
    await this.#venue?.close();
  }

  async #input(action: Action, said: string): Promise<void> {
    const { print } = this.#setting;
    this.#lastOutput = undefined;
    const venue = await this.venue();
    const { standIn } = venue;
    const person = venue.person(this.#speaker);
    print(`${person.user.name}: ${said}`);
    const { reply, messages } = await venue.exchange(person, () => this.#act(person, action));
    const shown = (reply.kind === 'modal' ? [reply, ...messages] : messages).map((it) => {
      return `${it.kind === 'message' && it.edited ? '(edited)\n' : ''}${render(it, standIn.guild)}`;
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
