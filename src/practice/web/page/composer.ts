import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Suggestions } from '../protocol.ts';
import { pauseTaps } from './taps.ts';

type Table = {
  suggest(line: string, signal: AbortSignal): Promise<Suggestions>;
  /** Resolves with whether the line was taken. */
  type(line: string, files: File[]): Promise<boolean>;
  redraw(): void;
};

const NONE: Suggestions = { items: [] };

/** The line where commands are typed, with its list of suggestions. */
export class Composer {
  readonly #table: Table;
  readonly #box = createRef<HTMLInputElement>();
  #line = '';
  #lastSent = '';
  #files: File[] = [];
  #offer = NONE;
  #marked = -1;
  #asking = new AbortController();
  /** Set while the suggestions for the line as it stands are on their way. */
  #offered?: Promise<void>;

  constructor(table: Table) {
    this.#table = table;
  }

  #write(line: string): void {
    this.#line = line;
    this.#show(line ? this.#offer : NONE);
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#offered = line ? this.#ask(line, this.#asking.signal) : undefined;
  }

  async #ask(line: string, signal: AbortSignal): Promise<void> {
    const offer = await this.#table.suggest(line, signal).catch(({ message }: Error) => ({ hint: message, items: [] }));
    if (signal.aborted) return;
    this.#offered = undefined;
    this.#show(offer);
  }

  /** Tab can come before the suggestions for the last letters typed, and must not take an older one. */
  async #takeFirst(): Promise<void> {
    const line = this.#line;
    await this.#offered;
    const [first] = this.#offer.items;
    if (first && line === this.#line) this.#take(first.line);
  }

  /** Puts a line in the box, ready to be typed on. */
  #take(line: string): void {
    pauseTaps();
    this.#offer = NONE;
    this.#write(line);
    this.#box.value?.focus();
    this.#box.value?.scrollTo({ left: this.#box.value.scrollWidth });
  }

  view(seat: string): TemplateResult {
    const { hint, items, wantsFile } = this.#offer;
    const keepFocus = (event: Event): void => event.preventDefault();
    const form = html`<form class="composer" @submit=${this.#submit}>
      <div id="suggestions" role="listbox" aria-label="Suggestions" ?hidden=${items.length === 0} @mousedown=${keepFocus}>
        ${items.map(
          ({ label, about, line }, at) =>
            html`<div id="suggestion-${at}" role="option" aria-selected=${at === this.#marked} @click=${() => this.#take(line)}>
              <b>${label}</b> <span>${about}</span>
            </div>`,
        )}
      </div>
      ${hint ? html`<small>${hint}</small>` : nothing}
      ${wantsFile ? html`<label>Choose a file <input type="file" @change=${this.#attach} /></label>` : nothing}
      <p>
        <input
          ${ref(this.#box)}
          role="combobox"
          aria-label="Command"
          aria-controls="suggestions"
          aria-expanded=${items.length > 0}
          aria-activedescendant=${this.#marked < 0 ? nothing : `suggestion-${this.#marked}`}
          placeholder="Type / to give a command as ${seat}"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(this.#line)}
          @input=${() => this.#write(this.#box.value?.value ?? '')}
          @keydown=${this.#press}
        />
        <button class="main">Send</button>
      </p>
    </form>`;
    // Each seat gets a box of its own, so that nothing the browser keeps in one, such as a chosen file, passes on.
    return html`${keyed(this, form)}`;
  }

  #show(offer: Suggestions, marked = -1): void {
    this.#offer = offer;
    this.#marked = marked;
    this.#table.redraw();
    document.getElementById(`suggestion-${Math.max(0, marked)}`)?.scrollIntoView({ block: 'nearest' });
  }

  readonly #attach = ({ target }: Event): void => {
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file) return;
    this.#files = [file, ...this.#files.filter(({ name }) => this.#line.includes(name))];
    this.#take(`${this.#line}${file.name} `);
  };

  /** A line that is not taken comes back, to be put right. */
  readonly #submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const line = this.#line;
    if (!line.trim()) return;
    this.#lastSent = line;
    this.#write('');
    const files = this.#files.filter(({ name }) => line.includes(name));
    if (!(await this.#table.type(line, files)) && !this.#line) this.#write(line);
  };

  readonly #press = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const { items } = this.#offer;
    const isTab = key === 'Tab' && !shiftKey;
    const marked = (isTab || key === 'Enter') && items[this.#marked];
    if (marked) this.#take(marked.line);
    else if (isTab && (items.length > 0 || this.#offered)) void this.#takeFirst();
    else if (key === 'ArrowUp' && !this.#line) this.#take(this.#lastSent);
    else if (key === 'ArrowUp') this.#show(this.#offer, (this.#marked > 0 ? this.#marked : items.length) - 1);
    else if (key === 'ArrowDown' && items.length > 0) this.#show(this.#offer, (this.#marked + 1) % items.length);
    else if (key === 'Escape') this.#show(NONE);
    else return;
    event.preventDefault();
  };
}
