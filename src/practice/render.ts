import { type Control, isButton, labelOf } from './controls.ts';
import type { Guild } from './fake-discord/guild.ts';
import type { Embed } from './fake-discord/message-limits.ts';
import { plainText } from './markdown.ts';
import type { Reply } from './person.ts';

/** The name of the user, role or channel with this id. */
export function nameOf(guild: Guild, id: string): string | undefined {
  return (guild.users.get(id) ?? guild.roles.get(id) ?? guild.channels.get(id))?.name;
}

/** A message or modal as plain text, with all that a reader sees of it. */
export function render(reply: Reply, guild: Guild): string {
  if (reply.kind === 'modal') {
    return [`Form: ${reply.title}`, ...reply.components.map(({ label }) => `${label}: ____`)].join('\n');
  }
  const rich = (markdown: string) => plainText(markdown, (id) => nameOf(guild, id));
  return [
    rich(reply.content),
    ...reply.embeds.flatMap((embed) => embedLines(embed, rich)),
    ...reply.attachments.map(({ filename }) => `(file: ${filename})`),
    ...reply.components.map((row) => row.components.map(controlText).join(' ')),
    reply.onlyFor && '(only you can see this)',
  ]
    .filter(Boolean)
    .join('\n');
}

/** Mentions work only in descriptions and field values, and an author or a footer takes no markdown. */
function embedLines(
  { author, title, description, fields, footer }: Embed,
  rich: (markdown: string) => string,
): (string | null | undefined)[] {
  const fieldLines = (fields ?? []).map(({ name, value }) => {
    return `${plainText(name)}:${value.includes('\n') ? '\n' : ' '}${rich(value)}`;
  });
  return [author?.name, plainText(title ?? ''), rich(description ?? ''), ...fieldLines, footer?.text];
}

function controlText(control: Control): string {
  const label = `${labelOf(control)}${control.disabled ? ' (disabled)' : ''}`;
  if (isButton(control)) return `[${label}]`;
  const options = control.options.map((option) => (option.default ? `(${option.label})` : option.label));
  return `<${label}: ${options.join(' | ')}>`;
}
