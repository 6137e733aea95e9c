/** Discord's markdown as templates. Text only ever becomes a text node, and links are shown but lead nowhere. */
import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import type { View } from '../protocol.ts';

type Node = ReturnType<typeof parse>[number];
type Shown = TemplateResult | string;

function show(node: Node, names: View['names']): Shown {
  const inner: Shown[] | string = Array.isArray(node.content)
    ? node.content.map((child: Node) => show(child, names))
    : (node.content ?? '');
  switch (node.type) {
    case 'br':
    case 'newline':
      return html`<br />`;
    case 'strong':
      return html`<b>${inner}</b>`;
    case 'em':
      return html`<i>${inner}</i>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'blockQuote':
      return html`<discord-quote>${inner}</discord-quote>`;
    case 'spoiler':
      return html`<discord-spoiler>${inner}</discord-spoiler>`;
    case 'heading':
      return html`<discord-header level=${node.level}>${inner}</discord-header>`;
    case 'subtext':
      return html`<small>${inner}</small>`;
    case 'user':
    case 'role':
    case 'channel':
      return html`<discord-mention type=${node.type}>${names[node.id] ?? 'unknown'}</discord-mention>`;
    case 'everyone':
    case 'here':
      return html`<discord-mention>${node.type}</discord-mention>`;
    case 'slashCommand':
      return html`<discord-mention type="slash">${node.fullName}</discord-mention>`;
    case 'emoji':
    case 'twemoji':
      return node.name;
    default:
      return html`${inner}`;
  }
}

export function markup(markdown: string, names: View['names']): TemplateResult {
  return html`<span class="markup">${parse(markdown, 'extended').map((node) => show(node, names))}</span>`;
}
