import type { View } from '../protocol.ts';
import type { Seat } from '../seats.ts';
import { fetchUpdate } from './api.ts';
import { pauseTaps } from './taps.ts';

const POLL_MS = 300;

/**
 * The messages as one seat sees them, kept fresh by asking again and again. A browser allows a server only six
 * connections among all its tabs, so none is held open.
 */
export class Channel {
  view: View = { called: [], names: {}, messages: [] };
  /** The last request for the messages failed. */
  cutOff = false;
  /** The view is the whole of what this seat sees. */
  loaded = false;
  #seat: Seat;
  #version = '';
  #asked = 0;
  #answered = 0;
  readonly #redraw: () => void;

  constructor(seat: Seat, redraw: () => void) {
    this.#seat = seat;
    this.#redraw = redraw;
  }

  async follow(): Promise<void> {
    if (!document.hidden) await this.refresh();
    setTimeout(() => this.follow(), POLL_MS);
  }

  /** The last seat's private messages go at once, and so does any answer that is still on its way to it. */
  readAs(seat: Seat): void {
    this.#seat = seat;
    this.view = { ...this.view, messages: this.view.messages.filter((message) => !message.private) };
    this.loaded = false;
    this.#version = '';
    this.#answered = this.#asked;
  }

  async refresh(): Promise<void> {
    const request = ++this.#asked;
    const update = await fetchUpdate(this.#seat, this.#version).catch(() => undefined);
    if (request <= this.#answered) return;
    this.#answered = request;
    if (this.cutOff && update) reloadBrokenPictures();
    if (!update?.view && this.cutOff === !update) return;
    this.cutOff = !update;
    if (update?.view) {
      this.view = update.view;
      this.#version = update.version;
      this.loaded = true;
    }
    pauseTaps();
    this.#redraw();
  }
}

function reloadBrokenPictures(): void {
  for (const picture of document.images) if (picture.naturalWidth === 0) picture.setAttribute('src', picture.src);
}
