import type { ModalForm } from '../../fake-discord/component-limits.ts';
import type { Input } from '../protocol.ts';
import type { Seat } from '../seats.ts';
import { fetchSuggestions, sendInput } from './api.ts';
import { Composer } from './composer.ts';
import { pauseTaps } from './taps.ts';

type Page = {
  redraw(): void;
  /** Resolves once the page shows the newest messages. */
  catchUp(after: Input): Promise<void>;
};

/** What an input comes from. Each of these sends one input at a time. */
function sourceOf(input: Input): string {
  if (input.kind === 'submit') return 'form';
  if (input.kind === 'team') return 'team';
  return input.kind === 'type' ? input.line.trim() : input.message;
}

/** All that one seat has typed, sent or been told in this tab. No other seat is shown any of it. */
export class Player {
  readonly seat: Seat;
  readonly composer: Composer;
  /** The inputs that the bot has yet to answer, by the message, line, `form` or `team` button that sent them. */
  readonly waiting = new Map<string, Input>();
  problem = '';
  form?: ModalForm;
  readonly #page: Page;

  constructor(seat: Seat, page: Page) {
    this.seat = seat;
    this.#page = page;
    this.composer = new Composer({
      suggest: (line, signal) => fetchSuggestions(seat, line, signal),
      type: (line, files) => this.send({ kind: 'type', line }, files),
      redraw: page.redraw,
    });
  }

  /** Resolves with whether the input was taken. */
  readonly send = async (input: Input, files: File[] = []): Promise<boolean> => {
    const source = sourceOf(input);
    if (this.waiting.has(source)) return false;
    this.waiting.set(source, input);
    this.problem = '';
    this.#show();
    try {
      const { form } = await sendInput(this.seat, input, files);
      if (input.kind === 'submit') this.form = undefined;
      else this.form ??= form;
      await this.#page.catchUp(input);
      return true;
    } catch (error) {
      this.problem = error instanceof Error ? error.message : String(error);
      return false;
    } finally {
      this.waiting.delete(source);
      this.#show();
    }
  };

  readonly closeForm = (): void => {
    this.form = undefined;
    this.problem = '';
    this.#show();
  };

  #show(): void {
    pauseTaps();
    this.#page.redraw();
  }
}
