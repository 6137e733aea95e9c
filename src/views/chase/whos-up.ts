/** The ping: whom the chase waits for, how it stands for them, and their buttons. */

import type { APIEmbed } from 'discord-api-types/v10';
import type { Person } from '../../rules/engine/chase/model.ts';
import { isHalted } from '../../rules/engine/play/ending.ts';
import { heldPeople, maySend } from '../../rules/engine/play/held.ts';
import { peopleUp } from '../../rules/engine/play/initiative.ts';
import { isSealed, openPrompts, type Prompt } from '../../rules/engine/play/prompts.ts';
import { titleOf } from '../../rules/engine/play/rolls.ts';
import { addressed } from '../call/addressed.ts';
import { choiceHands, crowdChoice, readyCount } from '../call/choices.ts';
import { luckLeft, seatCall } from '../call/moves.ts';
import { isOpenTo, rollPrompt } from '../call/prompts.ts';
import { CALL_ROWS, handRows, tapsEach } from '../call/rows.ts';
import { restingEmbed, shortName, situationEmbed } from '../call/situation.ts';
import { type ChaseView, controlId } from '../controls.ts';
import { button, buttonRow, embedLength, type Message, type Row } from '../message.ts';
import { clip, escapeMarkdown } from '../text.ts';
import { lobbyControls, turnControls } from './board.ts';
import { menuRow } from './improvise.ts';

const TITLE_ROOM = 600;
const PROMPT_EMBEDS = { most: 4, room: 2500 };

/** The buttons and lines of people who may act, in at most so many rows. */
function seatCalls(
  view: ChaseView,
  people: readonly Person[],
  rows: number,
  alone: boolean,
): { rows: Row[]; lines: string[] } {
  const calls = people.map((person) => seatCall(view, person, tapsEach(people.length, rows)));
  const more = button('More', controlId(view, 'more'));
  return {
    rows: handRows(
      calls.map(({ hand }) => hand),
      more,
      rows,
      alone,
    ),
    lines: [...new Set(calls.flatMap(({ lines }) => lines))],
  };
}

function actionCall(view: ChaseView, up: readonly Person[]): Message {
  const { content, pings } = addressed(view, up);
  const alone = up.length === 1;
  const { rows, lines } = seatCalls(view, up, CALL_ROWS, alone);
  return {
    content: alone ? `${content} is up.` : `Waiting on ${content}.`,
    pings,
    embeds: [situationEmbed(view, up, lines)],
    components: rows,
  };
}

/** What play has stopped for, by the first prompt that the viewer may see, and for `whom`. */
function headline(view: ChaseView, prompts: readonly Prompt[], whom: string): string {
  const prompt = prompts.find((one) => isOpenTo(view, one));
  if (!prompt) return `A roll: waiting on ${whom}.`;
  const { ask } = prompt;
  const title = clip(
    escapeMarkdown(ask.kind === 'choose' ? ask.title : (ask.plight ?? view.names.label(titleOf(ask)))),
    TITLE_ROOM,
  );
  if (prompt.kind === 'luck') return `${title}: ${whom}, spend ${view.edition.luck.name}?`;
  return `${title}: ${prompts.some(isSealed) ? `${readyCount(view, prompts.length)}. Waiting` : 'waiting'} on ${whom}.`;
}

/** As many of the rolls as there is room for. Answer shows anyone their own. */
function fitting(embeds: readonly APIEmbed[]): APIEmbed[] {
  let { room } = PROMPT_EMBEDS;
  return embeds.slice(0, PROMPT_EMBEDS.most).filter((embed) => {
    room -= embedLength(embed);
    return room >= 0;
  });
}

/** The rolls that play has stopped for, and the buttons that answer these prompts. */
function answers(view: ChaseView, prompts: readonly Prompt[], rows: number): { embeds: APIEmbed[]; rows: Row[] } {
  const [item] = view.chase.queue;
  const isOwnRoll = ({ kind, who }: Prompt): boolean =>
    kind === 'roll' && who?.user !== undefined && who.user === view.viewer.user;
  const open = prompts.filter((prompt) => isOpenTo(view, prompt) || isOwnRoll(prompt));
  const rolls = open.flatMap((prompt) =>
    item && prompt.kind !== 'choose' ? rollPrompt(view, item, prompt, prompts.length > 1) : [],
  );
  const choices = open.filter((prompt) => prompt.kind === 'choose');
  // A step that has a menu asks nothing else.
  const menus = choices.flatMap(({ id, ask }) => menuRow(view, id, ask));
  if (menus.length > 0) return { embeds: [], rows: menus };
  const crowd = crowdChoice(view, choices, rows);
  const hands = [...(crowd ? [crowd.hand] : choiceHands(view, choices)), ...rolls.map(({ hand }) => hand)];
  const all = rolls.flatMap(({ embed }) => embed ?? []);
  const embeds = fitting(all);
  const answer = button('Answer', controlId(view, 'more', '', 'answer'));
  const unshown = open.length < prompts.length || embeds.length < all.length;
  const own = handRows(hands, answer, rows - Number(unshown && hands.length <= rows));
  return {
    embeds: crowd ? [crowd.embed, ...embeds] : embeds,
    rows:
      unshown && !own.flatMap(({ components }) => components).includes(answer) ? [...own, ...buttonRow([answer])] : own,
  };
}

function luckLines(view: ChaseView, prompts: readonly Prompt[]): string[] {
  return prompts.flatMap((prompt) =>
    prompt.kind === 'luck' && isOpenTo(view, prompt)
      ? luckLeft(view, prompt.ask.who).map((left) => `**${shortName(prompt.ask.who)}**: ${left}`)
      : [],
  );
}

/** In free order others may send their move while a prompt is open, in the rows that its answers leave. */
function meanwhile(view: ChaseView, rows: number): { rows: Row[]; lines: string[] } {
  const [free, held] = [maySend(view), heldPeople(view.chase)];
  const waiting = held.length > 0 ? [`Held: ${held.map(shortName).join(', ')}`] : [];
  const calls = seatCalls(view, free, rows, false);
  return {
    rows: calls.rows,
    lines: [...(free.length > 0 ? ['Others may act meanwhile:'] : []), ...calls.lines, ...waiting],
  };
}

function promptCall(view: ChaseView, prompts: readonly Prompt[]): Message {
  const asked = prompts.map(({ who, forGm }) => (forGm ? undefined : who));
  const { content, pings } = addressed(view, asked);
  const shared = maySend(view).length > 0;
  const own = answers(view, prompts, shared ? CALL_ROWS / 2 : CALL_ROWS);
  const others = meanwhile(view, CALL_ROWS - own.rows.length);
  const people = asked.filter((who) => who !== undefined);
  const situation = view.chase.loose
    ? []
    : [situationEmbed(view, people, [...luckLines(view, prompts), ...others.lines])];
  return {
    content: headline(view, prompts, content),
    pings,
    embeds: [...own.embeds, ...situation],
    components: [...own.rows, ...others.rows],
  };
}

function gmCall(view: ChaseView): Message {
  const { outcome } = view.chase;
  const { content, pings } = addressed(view, [undefined]);
  const decided = outcome?.kind === 'lull' ? 'Play rests' : 'The chase is decided';
  return {
    content: `${outcome ? `${decided}. ` : ''}Over to the ${content}.`,
    pings,
    embeds: [restingEmbed(view)],
    components: turnControls(view, !outcome || outcome.kind === 'lull'),
  };
}

/** It ends the newest message, so that nobody has to scroll. */
export function whosUp(view: ChaseView, prompts = openPrompts(view)): Message {
  const { chase } = view;
  if (prompts.length > 0) return promptCall(view, prompts);
  if (chase.loose) return {};
  if (chase.phase === 'lobby') return { components: lobbyControls(view) };
  const up = isHalted(chase) ? [] : peopleUp(view);
  return up.length > 0 ? actionCall(view, up) : gmCall(view);
}
