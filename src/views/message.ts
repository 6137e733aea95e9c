import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import { clip, escapeMarkdown } from './text.ts';

/** Discord's limits on one message. */
export const MOST = {
  content: 2000,
  embeds: 10,
  embedTotal: 6000,
  title: 256,
  description: 4096,
  field: 1024,
  rows: 5,
  buttons: 5,
  buttonLabel: 80,
  options: 25,
  optionText: 100,
  customId: 100,
} as const;

export const COLORS = { success: 0x2e9e5b, failure: 0xd6403a, neutral: 0x5b7fbf, waiting: 0xe0a030 } as const;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;

export interface Attachment {
  name: string;
  data: Buffer | string;
  /** Alt text. */
  description?: string;
}

export interface Message {
  content?: string | undefined;
  embeds?: APIEmbed[];
  components?: Row[];
  /** The only users whom it notifies. */
  pings?: string[];
  files?: Attachment[];
  /** Drawn as the message is sent. If that fails, the message goes out without it. */
  picture?: () => Promise<Attachment>;
}

const STYLES = { main: ButtonStyle.Primary, plain: ButtonStyle.Secondary, danger: ButtonStyle.Danger } as const;

export function button(label: string, customId: string, style: keyof typeof STYLES = 'plain'): Button {
  return {
    type: ComponentType.Button,
    style: STYLES[style],
    label: clip(label, MOST.buttonLabel),
    custom_id: customId,
  };
}

export function buttonRow(buttons: readonly Button[]): Row[] {
  return buttons.length === 0 ? [] : [{ type: ComponentType.ActionRow, components: buttons.slice(0, MOST.buttons) }];
}

export function selectRow(placeholder: string, customId: string, options: readonly APISelectMenuOption[]): Row[] {
  if (options.length === 0) return [];
  const fitted = options.slice(0, MOST.options).map(({ label, description, ...option }) => ({
    ...option,
    label: clip(label, MOST.optionText),
    description: description ? clip(description, MOST.optionText) : undefined,
  }));
  const select = { type: ComponentType.StringSelect as const, custom_id: customId, placeholder, options: fitted };
  return [{ type: ComponentType.ActionRow, components: [select] }];
}

export function embedLength({ title = '', description = '', footer, fields = [] }: APIEmbed): number {
  const inFields = fields.reduce((sum, { name, value }) => sum + name.length + value.length, 0);
  return title.length + description.length + (footer?.text.length ?? 0) + inFields;
}

export function embedsLength(embeds: readonly APIEmbed[]): number {
  return embeds.reduce((sum, embed) => sum + embedLength(embed), 0);
}

export function customIds({ components }: Row): string[] {
  return components.flatMap((control) => ('custom_id' in control ? control.custom_id : []));
}

/** A few plain sentences. */
export function notice(text: string, color: number = COLORS.neutral): Message {
  return { embeds: [{ description: clip(escapeMarkdown(text), MOST.description), color }] };
}

/** Asks before something that is hard to take back. */
export function question(text: string, label: string, customId: string, instead: readonly Button[] = []): Message {
  return { ...notice(text, COLORS.waiting), components: buttonRow([...instead, button(label, customId, 'danger')]) };
}

/** One message that says what each of these says, in order. */
export function joined(...parts: Message[]): Message {
  const all = <T>(listOf: (part: Message) => T[] | undefined): T[] =>
    parts.reduce<T[]>((list, part) => list.concat(listOf(part) ?? []), []);
  return {
    content: clip(all(({ content }) => (content ? [content] : [])).join('\n'), MOST.content),
    embeds: all(({ embeds }) => embeds),
    components: all(({ components }) => components).slice(0, MOST.rows),
    pings: all(({ pings }) => pings),
    files: all(({ files }) => files),
    picture: parts.find(({ picture }) => picture)?.picture,
  };
}

/** The same message, notifying nobody. */
export function unpinged(message: Message): Message {
  return { ...message, pings: [] };
}

export function isEmpty({ content, embeds = [] }: Message): boolean {
  return !content && embeds.length === 0;
}
