/** How lines are marked up: as Discord markdown, or not at all for a file. */
export interface Style {
  /** Anything that a user may have typed goes through this. */
  text(plain: string): string;
  bold(marked: string): string;
  /** A whole line, in smaller print. */
  small(marked: string): string;
  /** The word that heads a line, such as "Dice". */
  tag(word: string): string;
}

const ZERO_WIDTH_SPACE = '\u200b';
const MARKUP = /[\\*_~`|[\]<]|:(?=\/\/|\w+:)|[>#+-](?=[\s>#])(?<=^\s*.)|\.(?=\s)(?<=^\s*\d+.)/gm;

/** Text that Discord shows exactly as it is: no markdown, link, emoji code or mention. */
export function escapeMarkdown(text: string): string {
  // Most text has nothing to escape, and to look is quicker than to replace.
  const plain = text.search(MARKUP) < 0 ? text : text.replace(MARKUP, '\\$&');
  return plain.includes('@') ? plain.replaceAll('@', `@${ZERO_WIDTH_SPACE}`) : plain;
}

export const MARKDOWN: Style = {
  text: escapeMarkdown,
  bold: (marked) => `**${marked}**`,
  small: (marked) => `-# ${marked}`,
  tag: (word) => `\`${word}\``,
};
export const PLAIN: Style = {
  text: (text) => text,
  bold: (marked) => marked,
  small: (marked) => `  ${marked}`,
  tag: (word) => `${word}:`,
};

/** Cuts text to a length without splitting a character or leaving half an escape. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$|\\+$/, '')}…`;
}

/** A closing number stays, as it is all that tells "Patrol car 1" from "Patrol car 2". */
export function shortName(name: string, most = 24): string {
  const [tail = ''] = / \d{1,2}$/.exec(name) ?? [];
  return clip(name.slice(0, name.length - tail.length), most - tail.length) + tail;
}

/** As many whole lines as fit, and how many did not. */
export function fitLines(lines: readonly string[], most: number, separator = '\n'): string {
  const whole = lines.join(separator);
  if (whole.length <= most) return whole;
  const room = most - 24;
  let text = clip(lines[0] ?? '', room);
  let shown = 1;
  for (const line of lines.slice(1)) {
    if (text.length + separator.length + line.length > room) break;
    text += separator + line;
    shown++;
  }
  return shown < lines.length ? `${text}${separator}… and ${lines.length - shown} more` : text;
}

const PHONE_WIDTH = 40;

/** How many lines plain text takes on a phone. A blank line takes room too. */
export function phoneLines(text: string): number {
  if (text === '') return 0;
  return text.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil([...line].length / PHONE_WIDTH)), 0);
}

/** A chance that is neither certain nor impossible is never rounded to look so. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

const BAR_CELLS = 10;

export function progressBar(share: number): string {
  return '▰'.repeat(Math.floor(BAR_CELLS * share)).padEnd(BAR_CELLS, '▱');
}

/** "Accelerate · 84%", or "Weave · 84% to pass". */
export function withChance(label: string, chance: number | undefined, to?: string): string {
  return chance === undefined ? label : `${label} · ${percent(chance)}${to ? ` to ${to}` : ''}`;
}

export function mention(userId: string): string {
  return `<@${userId}>`;
}
