/*! Bundled with @skyra/discord-components-core (MIT), discord-api-types (MIT), discord-markdown-parser (Apache-2.0) and Lit (BSD-3-Clause). */
import '@skyra/discord-components-core';
import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Input, Seat, ShownMessage, View } from '../protocol.ts';
import { fetchSuggestions, fetchView, STOPPED, sendInput } from './api.ts';
import { Composer } from './composer.ts';
import { openForm } from './form.ts';
import { messageView } from './message.ts';

const FIRST_STEPS = ['/help', '/drive skill:4 handling:3', '/chase start'];

let seat: Seat = 'GM';
let view: View = { seats: [], names: {}, messages: [] };
let problem = '';
let pending = 0;
let latestRefresh = 0;
const dismissed = new Set<string>();

const composer = new Composer({
  suggest: (line) => fetchSuggestions(seat, line),
  type: (line, files) => send({ kind: 'type', line }, files),
  redraw,
});

function report(reason: string): void {
  problem = reason;
  redraw();
}

async function refresh(): Promise<void> {
  const turn = ++latestRefresh;
  const fresh = await fetchView(seat);
  if (turn === latestRefresh) view = fresh;
  redraw();
}

/** Does something at the table, then shows the newest messages. Resolves with whether it worked. */
async function attempt(work: () => Promise<void>): Promise<boolean> {
  pending++;
  report('');
  try {
    await work();
    await refresh();
    document.querySelector('main')?.scrollTo({ top: 0 });
    return true;
  } catch (error) {
    problem = error instanceof Error ? error.message : String(error);
    return false;
  } finally {
    pending--;
    redraw();
  }
}

function send(input: Input, files: File[] = []): Promise<boolean> {
  return attempt(async () => {
    const { form } = await sendInput(seat, input, files);
    if (form) openForm(form, send);
  });
}

function sit(chosen: Seat): void {
  seat = chosen;
  void attempt(async () => {});
}

const mentions = (message: ShownMessage | undefined, id?: string): boolean => !!message?.content.includes(`<@${id}>`);

function seatsView(): TemplateResult[] {
  const newest = view.messages.findLast((message) => !message.private);
  return view.seats.map(
    ({ seat: one, id }) =>
      html`<button aria-pressed=${one === seat} class=${mentions(newest, id) ? 'called' : ''} @click=${() => sit(one)}>${one}</button>`,
  );
}

function messagesView(): TemplateResult {
  const me = view.seats.find((it) => it.seat === seat)?.id;
  const one = (message: ShownMessage): TemplateResult => {
    const dismiss = (): void => {
      dismissed.add(message.id);
      redraw();
    };
    const reader = { names: view.names, mentioned: mentions(message, me), send, dismiss };
    return html`${guard([JSON.stringify(message), reader.mentioned], () => messageView(message, reader))}`;
  };
  const messages = view.messages.filter(({ id }) => !dismissed.has(id));
  return html`<discord-messages no-background>${repeat(messages, ({ id }) => id, one)}</discord-messages>`;
}

function redraw(): void {
  const page = html`<header>
      <h1># practice</h1>
      <nav aria-label="Play as">${seatsView()}</nav>
    </header>
    <main aria-busy=${pending > 0}>
      <div>
        <section>
          <h2>The practice table</h2>
          <p>This is the real bot, without Discord. Switch seats at the top. Nothing is kept once you stop it.</p>
          ${FIRST_STEPS.map((line) => html`<button @click=${() => send({ kind: 'type', line })}>${line}</button> `)}
        </section>
        ${messagesView()}
      </div>
    </main>
    ${problem ? html`<p role="alert">${problem}</p>` : nothing} ${composer.view(seat)}`;
  render(page, document.body);
}

const changes = new EventSource('changes');
changes.onmessage = () => refresh().catch(({ message }: Error) => report(message));
changes.onerror = () => report(STOPPED);
redraw();
