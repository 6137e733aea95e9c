/*! Bundled with @skyra/discord-components-core (MIT), discord-api-types (MIT), discord-markdown-parser (Apache-2.0) and Lit (BSD-3-Clause). */
import '@skyra/discord-components-core';
import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Input, ShownMessage } from '../protocol.ts';
import { SEATS, type Seat, TEAM, TEAM_EDITIONS } from '../seats.ts';
import { Channel } from './channel.ts';
import { formView } from './form.ts';
import { messageView } from './message.ts';
import { Player } from './player.ts';
import { pauseTapsOnResize } from './taps.ts';

const FIRST_STEPS = ['/help', '/drive skill:4 handling:3', '/chase start'];
const CUT_OFF = 'No connection to the practice table. Trying again… If you have restarted it, open the new link.';

/** The tab that started the ready game plays every seat of it. */
const FOLLOWING = 'following';

const players = new Map<Seat, Player>();
let player = playerAt(wantedSeat());
const channel = new Channel(player.seat, redraw);

/** A tab keeps its seat in its address. A new tab takes the seat that was last picked in this browser. */
function wantedSeat(): Seat {
  const named = (name: string | null): Seat | undefined => SEATS.find((it) => it.toLowerCase() === name?.toLowerCase());
  return named(location.hash.slice(1)) ?? named(localStorage.getItem('seat')) ?? 'GM';
}

function playerAt(seat: Seat): Player {
  const catchUp = async (after: Input): Promise<void> => {
    if (after.kind === 'team') sessionStorage.setItem(FOLLOWING, 'yes');
    await channel.refresh();
    if (player.seat !== seat) return;
    scrollToNewest();
    if (after.kind !== 'type' && !player.form) followPlay();
  };
  const found = players.get(seat) ?? new Player(seat, { redraw, catchUp });
  players.set(seat, found);
  return found;
}

/** Moves to whoever is up, unless this seat is up too or has a private reply to read. */
function followPlay(): void {
  const { called, messages } = channel.view;
  const [next] = called;
  if (!sessionStorage.getItem(FOLLOWING) || called.includes(player.seat) || messages.at(-1)?.private) return;
  if (next) sit(next);
}

function scrollToNewest(): void {
  document.querySelector('main')?.scrollTo({ top: 0 });
}

function sit(seat: Seat): void {
  history.replaceState(null, '', `#${seat}`);
  localStorage.setItem('seat', seat);
  player = playerAt(seat);
  channel.readAs(seat);
  redraw();
  scrollToNewest();
  void channel.refresh();
}

function seatView(seat: Seat): TemplateResult {
  const called = channel.view.called.includes(seat) ? 'called' : '';
  return html`<button aria-pressed=${seat === player.seat} class=${called} @click=${() => sit(seat)}>${seat}</button>`;
}

function firstStepView(line: string): TemplateResult {
  const busy = player.waiting.has(line);
  return html`<button ?disabled=${busy} aria-busy=${busy} @click=${() => player.send({ kind: 'type', line })}>${line}</button> `;
}

function teamView(): TemplateResult {
  const sent = player.waiting.get('team');
  const buttons = TEAM_EDITIONS.map((edition, index) => {
    const busy = sent?.kind === 'team' && sent.edition === edition;
    const label = index === 0 ? 'Play a chase' : `In ${edition.toUpperCase()}`;
    const start = (): unknown => player.send({ kind: 'team', edition });
    return html`<button class=${index === 0 ? 'main' : ''} ?disabled=${!!sent} aria-busy=${busy} @click=${start}>${label}</button> `;
  });
  const team = TEAM.map(({ seat, role }) => `${seat} the ${role}`).join(', ');
  return html`${buttons}
    <p>The police are after a team of four: ${team}. You play them all, and the page takes you to whoever is up.</p>`;
}

function messagesView(): TemplateResult {
  const { names, messages } = channel.view;
  const { seat, send, waiting } = player;
  const one = (message: ShownMessage): TemplateResult => {
    const reader = { names, send, mentioned: message.mentions.includes(seat), waiting: waiting.get(message.id) };
    return html`${guard([JSON.stringify(message), seat, reader.waiting], () => messageView(message, reader))}`;
  };
  return html`<discord-messages no-background>${repeat(messages, ({ id }) => id, one)}</discord-messages>`;
}

function redraw(): void {
  const { seat, composer, problem, form, send, closeForm } = player;
  const waiting = player.waiting.size > 0;
  const alert = channel.cutOff ? CUT_OFF : problem;
  const page = html`<header>
      <h1># practice</h1>
      <nav aria-label="Play as">${SEATS.map(seatView)}</nav>
    </header>
    <main aria-busy=${waiting || !channel.loaded}>
      <div>
        <section>
          <h2>The practice table</h2>
          <p>This is the real bot, without Discord. Nothing is kept once you stop it.</p>
          ${teamView()}
          <p>Or pick a seat at the top, and give commands:</p>
          ${FIRST_STEPS.map(firstStepView)}
        </section>
        ${messagesView()}
      </div>
    </main>
    <small role="status">${waiting ? 'Waiting for Wheelman…' : ''}</small>
    ${alert && !form ? html`<p role="alert">${alert}</p>` : nothing} ${composer.view(seat)}
    ${form ? keyed(form, formView(form, { send, close: closeForm, waiting: player.waiting.has('form'), problem })) : nothing}`;
  render(page, document.body);
}

addEventListener('hashchange', () => sit(wantedSeat()));
sit(player.seat);
pauseTapsOnResize(document.querySelectorAll('main, main > div'));
void channel.follow();
