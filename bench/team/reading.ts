/** How much a team reads and taps. */
import { startBot } from '../../src/discord/bot.ts';
import { controlsOf, labelOf } from '../../src/practice/controls.ts';
import type { Guild } from '../../src/practice/fake-discord/guild.ts';
import type { Message } from '../../src/practice/fake-discord/messages.ts';
import { PracticeServer } from '../../src/practice/practice-server.ts';
import { render } from '../../src/practice/render.ts';
import { phoneLines } from '../../src/views/text.ts';
import { type Played, playAsTeam, type TapKind, type TeamOptions } from './team.ts';

export const READING_GOALS = { linesPerAction: 20, keepShare: 0.1 };

/** Content, titles, descriptions, fields and footers, as a reader sees them. */
export function textLines(message: Message, guild: Guild): number {
  return phoneLines(render({ ...message, components: [], attachments: [] }, guild));
}

/** The labels of a message's buttons and selects, as if they were one paragraph. */
export function controlLines(message: Message): number {
  return phoneLines(controlsOf(message).map(labelOf).join('  '));
}

export interface Reading {
  actions: number;
  linesPerAction: number;
  /** What the labels of controls would add to that. */
  controlLinesPerAction: number;
  /** Of the players' taps. */
  keepShare: number;
}

export function readingOf(chases: readonly Played[], guild: Guild): Reading {
  const taps = chases.flatMap(({ taps }) => taps).filter(({ kind }) => kind !== 'gm');
  const tapped = (wanted: TapKind): number => taps.filter(({ kind }) => kind === wanted).length;
  const actions = tapped('action');
  const perAction = (lines: (message: Message) => number): number =>
    chases.flatMap(({ messages }) => messages).reduce((sum, message) => sum + lines(message), 0) / actions;
  return {
    actions,
    linesPerAction: perAction((message) => textLines(message, guild)),
    controlLinesPerAction: perAction(controlLines),
    keepShare: tapped('keep') / taps.length,
  };
}

/** Plays some chases on a bot of their own, whose dice follow from the seed. */
export async function teamChases(
  seed: string,
  count: number,
  options: TeamOptions,
): Promise<{ chases: Played[]; guild: Guild }> {
  const server = await PracticeServer.open(startBot, { seed });
  try {
    const chases: Played[] = [];
    while (chases.length < count) chases.push(await playAsTeam(server, options));
    return { chases, guild: server.discord.guild };
  } finally {
    await server.close();
  }
}
