import type { Chase } from '../rules/engine/chase/model.ts';
import type { Edition } from '../rules/engine/edition/edition.ts';
import { rulesetName } from '../rules/engine/edition/rulesets.ts';
import { COLORS, type Message } from './message.ts';
import { escapeMarkdown } from './text.ts';

export interface SettingsInForce {
  edition: Edition;
  /** The edition whose rules are listed. */
  shown: Edition;
  rules: Chase['rules'];
  gmRole?: string | undefined;
  playerDice?: boolean | undefined;
  hideNpcs?: boolean | undefined;
  /** The scope that has just been changed. */
  saved: string | undefined;
}

export function settingsMessage({
  edition,
  shown,
  rules,
  gmRole,
  playerDice,
  hideNpcs,
  saved,
}: SettingsInForce): Message {
  const keys = Object.entries(shown.data.rulesetKeys).map(
    ([key, { values }]) => `\`${key}\` ${escapeMarkdown(`${rules[key]}: ${values[rules[key] ?? '']}`)}`,
  );
  const lines = [
    `**Edition** ${edition.label}`,
    `**GM role** ${gmRole ? `<@&${gmRole}>` : 'none'}`,
    `**Players' own dice in a chase** ${playerDice ? 'on' : 'off'}`,
    `**NPC numbers** ${hideNpcs ? 'hidden' : 'shown'}`,
    '',
    `**${shown.label} rules** ${rulesetName(shown, rules)}`,
    ...keys,
  ];
  const title = saved ? `Saved for this ${saved}. In force here:` : 'Settings in force here';
  const footer = { text: 'A running chase keeps the rules that it started with.' };
  return { embeds: [{ title, description: lines.join('\n'), color: COLORS.neutral, footer }] };
}
