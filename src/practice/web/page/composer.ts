import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Suggestions } from '../protocol.ts';

type Table = {
  suggest(line: string): Promise<Suggestions>;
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

  constructor(table: Table) {
    this.#table = table;
  }

  async #write(line: string): Promise<void> {
    this.#line = line;
    this.#marked = -1;
    this.#table.redraw();
    const asked = line ? this.#table.suggest(line) : Promise.resolve(NONE);
    const offer = await asked.catch(({ message }: Error) => ({ hint: message, items: [] }));
    if (line === this.#line) this.#show(offer);
  }

  /** Puts a line in the box, ready to be typed on. */
  #take(line: string): void {
    void this.#write(line);
    this.#box.value?.focus();
    this.#box.value?.scrollTo({ left: this.#box.value.scrollWidth });
  }

  view(seat: string): TemplateResult {
    const { hint, items, wantsFile } = this.#offer;
    return html`<form class="composer" @submit=${this.#submit}>
      <div id="suggestions" role="listbox" aria-label="Suggestions" ?hidden=${items.length === 0}>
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
    await this.#write('');
    const files = this.#files.filter(({ name }) => line.includes(name));
    if (!(await this.#table.type(line, files)) && !this.#line) await this.#write(line);
  };

  readonly #press = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const { items } = this.#offer;
    const chosen =
      key === 'Tab' && !shiftKey ? items[Math.max(0, this.#marked)] : key === 'Enter' && items[this.#marked];
    if (chosen) this.#take(chosen.line);
    else if (key === 'ArrowUp' && !this.#line) this.#take(this.#lastSent);
    else if (key === 'ArrowUp') this.#show(this.#offer, (this.#marked > 0 ? this.#marked : items.length) - 1);
    else if (key === 'ArrowDown' && items.length > 0) this.#show(this.#offer, (this.#marked + 1) % items.length);
    else if (key === 'Escape') this.#show(NONE);
    else return;
    event.preventDefault();
  };
}
