import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Control, isButton, labelOf } from '../../controls.ts';
import type { Select } from '../../fake-discord/component-limits.ts';
import type { Embed } from '../../fake-discord/message-limits.ts';
import { plainText } from '../../markdown.ts';
import type { Input, ShownFile, ShownMessage, View } from '../protocol.ts';
import { markup } from './markup.ts';

export type Reader = {
  names: View['names'];
  mentioned: boolean;
  /** The input from this message that the bot has yet to answer. */
  waiting?: Input;
  send(input: Input): Promise<unknown>;
};

const BUTTON_STYLES = ['primary', 'secondary', 'success', 'danger'];

/** The library's own avatars are on Discord's servers. */
function avatar(name: string, color: string): string {
  const letter = `<text x="20" y="28" text-anchor="middle" font-family="sans-serif" font-size="22" fill="white">${name[0]}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path d="M0 0h40v40H0z" fill="${color}"/>${letter}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function selectOptions({ options, placeholder }: Select): TemplateResult {
  return html`<option value="" hidden>${placeholder ?? 'Make a selection'}</option>
    ${options.map(
      ({ label, value, description, default: chosen }) =>
        html`<option value=${value} ?selected=${chosen}>${label}${description ? ` (${description})` : ''}</option>`,
    )}`;
}

/** The library's own buttons have a fixed height, too small for a finger. */
function controlView(control: Control, message: string, { send, waiting }: Reader): TemplateResult {
  const use = async (values?: string[]): Promise<unknown> =>
    control.custom_id && send({ kind: 'use', message, control: control.custom_id, values });
  const busy = waiting?.kind === 'use' && waiting.control === control.custom_id;
  const disabled = control.disabled || waiting !== undefined;
  if (isButton(control)) {
    const style = BUTTON_STYLES[control.style - 1] ?? 'secondary';
    return html`<button class=${style} ?disabled=${disabled} aria-busy=${busy} @click=${() => use()}>${labelOf(control)}</button>`;
  }
  // As in Discord, a select shows the pick until the bot answers, and then the bot's default or its placeholder.
  const choose = async ({ target }: Event): Promise<void> => {
    if (!(target instanceof HTMLSelectElement)) return;
    await use([...target.selectedOptions].map(({ value }) => value));
    target.form?.reset();
  };
  const select = html`<form aria-busy=${busy}>
    <select aria-label=${labelOf(control)} ?multiple=${control.max_values > 1} ?disabled=${disabled} @change=${choose}>
      ${selectOptions(control)}
    </select>
  </form>`;
  return html`${keyed(JSON.stringify(control), select)}`;
}

function fileView({ name, url, description, text }: ShownFile, slot: string): TemplateResult {
  return text
    ? html`<div slot=${slot} class="file"><pre>${text.preview}</pre><a href=${text.page} target="_blank">${name}</a></div>`
    : html`<a slot=${slot} class="picture" href=${url} target="_blank"><img src=${url} alt=${description ?? name} /></a>`;
}

function privateNote(message: string, { send }: Reader): TemplateResult {
  return html`<small slot="components" class="private-note">
    Only you can see this · <button @click=${() => send({ kind: 'dismiss', message })}>Dismiss message</button>
  </small>`;
}

const shows = ({ image }: Embed, { name }: ShownFile): boolean => image?.url === `attachment://${name}`;

function embedView(embed: Embed, files: ShownFile[], { names }: Reader): TemplateResult {
  const { color, author, title, description, fields, footer } = embed;
  return html`<discord-embed
    slot="embeds"
    .color=${color ? `#${color.toString(16).padStart(6, '0')}` : undefined}
    .authorName=${author?.name}
    .embedTitle=${plainText(title ?? '')}
  >
    ${description ? html`<discord-embed-description slot="description">${markup(description, names)}</discord-embed-description>` : nothing}
    <discord-embed-fields slot="fields">
      ${fields?.map(
        ({ name, value }) =>
          html`<discord-embed-field field-title=${plainText(name)}>${markup(value, names)}</discord-embed-field>`,
      )}
    </discord-embed-fields>
    ${files.filter((file) => shows(embed, file)).map((file) => fileView(file, 'fields'))}
    ${footer ? html`<discord-embed-footer slot="footer">${footer.text}</discord-embed-footer>` : nothing}
  </discord-embed>`;
}

export function messageView(message: ShownMessage, reader: Reader): TemplateResult {
  const { id, cause, content, embeds, files, components } = message;
  const loose = files.filter((file) => !embeds.some((embed) => shows(embed, file)));
  return html`<discord-message
    author="Wheelman"
    bot
    avatar=${avatar('Wheelman', '#5865f2')}
    ?edited=${message.edited}
    class=${message.private ? 'private' : ''}
    .highlight=${reader.mentioned}
  >
    ${cause ? html`<discord-command slot="reply" author=${cause.seat} avatar=${avatar(cause.seat, '#3b7d5b')} command=${cause.command}></discord-command>` : nothing}
    ${markup(content, reader.names)} ${loose.map((file) => fileView(file, 'attachments'))}
    ${embeds.map((embed) => embedView(embed, files, reader))}
    ${components.map(
      (row) =>
        html`<discord-action-row slot="components">${row.components.map((it) => controlView(it, id, reader))}</discord-action-row>`,
    )}
    ${message.private ? privateNote(id, reader) : nothing}
  </discord-message>`;
}
