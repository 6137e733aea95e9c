/** The story of a chase that is over: how it ended, what turned it, and who was hurt. */

import { chanceOfAtLeast } from '../../rules/dice/odds.ts';
import type { ChaseEvent, EventOf, Viewer } from '../../rules/engine/chase/events.ts';
import { factsOf, mayKnow, project } from '../../rules/engine/chase/events.ts';
import { standings } from '../../rules/engine/play/standings.ts';
import { count } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { COLORS, type Message, MOST } from '../message.ts';
import { recapPicture } from '../pictures/recap.ts';
import { casualties, fateLines, howWon } from '../recap/fates.ts';
import { TurningPoints } from '../recap/turning-points.ts';
import { rollTitle } from '../rolls/roll.ts';
import { clip, escapeMarkdown, fitLines, percent } from '../text.ts';
import { verdictText } from '../wording/verdict.ts';
import type { LoggedInput } from './log.ts';

/** The most characters of each part. The fates of the vehicles have what is left. */
const ROOM = { verdict: 300, turningPoint: 280, hurt: 400, figures: 250 };

/** A success is worth a line if its chance was less than this. */
const LONG_ODDS = 0.25;

/** What a recap keeps of a log. */
interface Digest {
  rolls: number;
  /** The success of a player's against the longest odds, among the attempts that everyone saw. */
  longShot?: { event: EventOf<'roll'>; chance: number };
  turns: EventOf<'turn'>[];
  turningPoints: TurningPoints;
}

function digestRoll(digest: Digest, event: EventOf<'roll'>): void {
  digest.rolls++;
  const { roll, needed, opposed, npc, who } = event;
  if (opposed || npc || who.subject || needed === undefined || roll.result < needed) return;
  // Karma and Edge make a roll a better bet than its dice say.
  const chance = roll.luck ? 1 : chanceOfAtLeast(roll.check, needed);
  if (chance < (digest.longShot?.chance ?? LONG_ODDS)) digest.longShot = { event, chance };
}

/** An input is logged with the turn that it left the chase in. What came before that turn opened may be of the last. */
function digestStory(digest: Digest, { summary, events, turn }: LoggedInput, was: number, viewer: Viewer): void {
  const opens = (event: ChaseEvent): boolean =>
    event.kind === 'turn' || factsOf(event).some(({ kind }) => kind === 'hazard-passed' || kind === 'leg-entered');
  const at = turn > was ? events.findIndex(opens) : -1;
  const answers = summary.kind === 'input' && summary.input === 'answer';
  const before = project(at < 0 ? events : events.slice(0, at), viewer);
  digest.turningPoints.add(Math.max(1, Math.min(was, turn)), before, answers);
  if (at >= 0) digest.turningPoints.add(turn, project(events.slice(at), viewer), false);
}

async function digestOf(log: AsyncIterable<LoggedInput>, viewer: Viewer): Promise<Digest> {
  const digest: Digest = { rolls: 0, turns: [], turningPoints: new TurningPoints() };
  let turn = 0;
  for await (const input of log) {
    const { summary, undone, events } = input;
    if (undone || (summary.kind === 'input' && summary.input === 'test')) continue;
    digestStory(digest, input, turn, viewer);
    turn = input.turn;
    for (const event of events) {
      if (event.kind === 'turn') digest.turns.push(event);
      if (event.kind === 'roll' && mayKnow(viewer, event.audience)) digestRoll(digest, event);
    }
  }
  return digest;
}

function figuresLine({ chase, names }: ChaseView, { rolls, longShot }: Digest): string {
  const best =
    longShot &&
    ` Longest shot: ${rollTitle(longShot.event, names.in(longShot.event), ' by ')}, at ${percent(longShot.chance)}.`;
  return `-# ${clip(escapeMarkdown(`${count(chase.turn, 'turn')}, ${count(rolls, 'roll')}.${best ?? ''}`), ROOM.figures)}`;
}

/** By now a hider's place is no secret, though what it did out of sight still is. */
export async function recap(view: ChaseView, log: AsyncIterable<LoggedInput>): Promise<Message> {
  const { edition, chase, viewer, names } = view;
  const digest = await digestOf(log, viewer);
  const { turns, turningPoints } = digest;
  const verdict = chase.outcome
    ? verdictText({ ...chase.outcome, fates: [] }, names) + howWon(chase)
    : 'The GM called it before it was decided';
  const story = turningPoints
    .told(names)
    .map(({ turn, text }) => `**Turn ${turn}** ${clip(escapeMarkdown(text), ROOM.turningPoint)}`);
  const hurt = casualties(view);
  const top = [`**${clip(escapeMarkdown(`${verdict}.`), ROOM.verdict)}**`, ...story].join('\n');
  const bottom = [
    hurt.length > 0 ? `**Hurt** ${fitLines(hurt, ROOM.hurt, ', ')}` : 'Nobody was hurt.',
    figuresLine(view, digest),
  ].join('\n');
  const fates = fitLines(fateLines(view), MOST.description - top.length - bottom.length - 3);
  return {
    embeds: [
      {
        title: `Recap: ${escapeMarkdown(chase.name)}`,
        description: `${top}\n\n${[fates, bottom].filter(Boolean).join('\n')}`,
        color: COLORS.neutral,
        footer: { text: `${edition.label} · /chase log has every roll` },
      },
    ],
    picture: turns.length === 0 ? undefined : () => recapPicture(view, [...turns, { ...standings(view), final: true }]),
  };
}
