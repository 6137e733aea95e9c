import { hidersAudience } from '../../rules/engine/chase/audience.ts';
import { mayKnow, seesNumbersOf } from '../../rules/engine/chase/events.ts';
import type { Person, Seat } from '../../rules/engine/chase/model.ts';
import { seatOf } from '../../rules/engine/chase/roster.ts';
import { commonMove } from '../../rules/engine/edition/actions.ts';
import type { LikelyMoves } from '../../rules/engine/odds/moves.ts';
import { cautionFor, type LegalMove, likelyMoves } from '../../rules/engine/odds/moves.ts';
import { isHalted } from '../../rules/engine/play/ending.ts';
import { peopleUp } from '../../rules/engine/play/initiative.ts';
import { isSealed, openPrompts, type Prompt } from '../../rules/engine/play/prompts.ts';
import { titleOf } from '../../rules/engine/play/rolls.ts';
import { count } from '../../rules/words.ts';
import { type ChaseView, controlId, fitsId, makeMove, seatTicket } from '../controls.ts';
import { button, buttonRow, COLORS, embedLength, type Message, type Row } from '../message.ts';
import { clip, escapeMarkdown, fitLines, mention, withChance } from '../text.ts';
import { sentence } from '../wording/index.ts';
import { lobbyControls, turnControls } from './board.ts';
import { choiceRows, isOpenTo, readyCount, rollPrompt } from './prompts.ts';

const ONE_TAP_MOVES = 3;
/** More people than this share one button, which opens each one's own panel. */
const MOST_WITH_OWN_ROW = 3;
const PROMPT_EMBED_ROOM = 2500;
const THINK_TWICE = 'Think twice before doing anything but drive.';
const CAPTION_ROOM = 2000;
const NAMES_ROOM = 1200;

/** Names those who are awaited, with their users to notify. What no player controls falls to the first GM. */
function addressed(
  { chase }: ChaseView,
  people: readonly (Person | undefined)[],
): Required<Pick<Message, 'content' | 'pings'>> {
  const userFor = (who: Person | undefined): string | undefined => who?.user ?? chase.gms[0];
  const names = [...new Set(people)].map((who) => {
    const user = userFor(who);
    return `**${escapeMarkdown(who?.name ?? 'GM')}**${user ? ` (${mention(user)})` : ''}`;
  });
  return {
    content: fitLines(names, NAMES_ROOM, ', '),
    pings: [...new Set(people.flatMap((who) => userFor(who) ?? []))],
  };
}

/** "Accelerate (+3) · 84%", with three pool dice. */
export function moveLabel({ names }: ChaseView, { plan, move, chance }: LegalMove, withNumbers = true): string {
  const label = names.label(plan);
  if (!withNumbers) return label;
  return withChance(clip(label, 40) + (move.options?.pool ? ` (+${move.options.pool})` : ''), chance);
}

/** The moves of a hidden vehicle would give it away, so they are left to its own side and to More. */
function likeliest(view: ChaseView, person: Person): LikelyMoves {
  const seat = seatOf(view.chase, person);
  const known = mayKnow(view.viewer, hidersAudience(view, seat.vehicle));
  return likelyMoves(view, seat, known ? ONE_TAP_MOVES : 0);
}

function seatRow(view: ChaseView, person: Person, moves: readonly LegalMove[], named: boolean): Row[] {
  const { chase, viewer } = view;
  const ticket = seatTicket(chase, person);
  const withNumbers = seesNumbersOf(viewer, person);
  const prefix = named ? `${clip(person.name, 20)}: ` : '';
  const taps = moves
    .map((legal) =>
      button(
        prefix + moveLabel(view, legal, withNumbers),
        controlId(view, 'act', ticket, makeMove(legal.move)),
        'main',
      ),
    )
    .filter(fitsId);
  // With half a pass left and more to come, Done would give up too much.
  const later = view.edition.turn.lineUp(chase).filter((slot) => slot.person === person).length > 1;
  if (person.half && later && taps.length < ONE_TAP_MOVES) {
    taps.push(button(`${prefix}Pass`, controlId(view, 'act', ticket, makeMove(commonMove('pass')))));
  }
  return buttonRow([
    ...taps,
    button(`${taps.length === 0 ? prefix : ''}More`, controlId(view, 'more', ticket)),
    button('Done', controlId(view, 'act', ticket, makeMove(commonMove('done')))),
  ]);
}

function actionsLeft({ half }: Person, actions: number): string {
  if (!half) return `${count(actions, 'action')} left`;
  return actions > 1 ? `a Simple Action and ${actions - 1} more left` : 'a Simple Action left';
}

/** "2 actions left, Control Pool 7", with the pools that these moves can draw on. */
export function resources({ edition, chase }: ChaseView, person: Person, moves: readonly LegalMove[]): string {
  const actions = edition.turn.lineUp(chase).filter((slot) => slot.person === person).length;
  const pools = Object.entries(person.pools)
    .filter(([name, dice]) => dice > 0 && moves.some(({ roll }) => roll?.ask.pool?.name === name))
    .map(([name, dice]) => `${name} ${dice}`);
  const points = edition.luck.points(person);
  const luck = points > 0 ? [`${edition.luck.name} ${points}`] : [];
  return [actionsLeft(person, actions), ...(person.user ? [...pools, ...luck] : [])].join(', ');
}

/** The warning for a seat whose present action had better go on driving. */
export function warningLines(view: ChaseView, seat: Seat): string[] {
  const caution = cautionFor(view, seat);
  return caution ? [`${THINK_TWICE} ${escapeMarkdown(sentence(caution, view.names))}`] : [];
}

function captionName({ name }: Person): string {
  return `**${escapeMarkdown(clip(name, 32))}**`;
}

/** What a person has to act with. It stands right above their buttons, since the ping is at the top of the message. */
function caption(view: ChaseView, person: Person, { useful: moves, futile }: LikelyMoves): string {
  // It says why a button is missing, where there is room for one.
  const missing = seesNumbersOf(view.viewer, person) ? futile.slice(0, ONE_TAP_MOVES - moves.length) : [];
  const risks = person.user ? moves.flatMap(({ roll }) => roll?.ask.risks ?? []) : [];
  return [
    `${captionName(person)}: ${resources(view, person, moves)}.`,
    ...warningLines(view, seatOf(view.chase, person)),
    ...missing.map((legal) => `No use: ${escapeMarkdown(moveLabel(view, legal))}.`),
    ...[...new Set(risks)].map((risk) => `${escapeMarkdown(risk)}.`),
  ].join('\n');
}

/** A crowd has no room for each one's warning, so it names those who have one. */
function crowdCall(view: ChaseView, up: readonly Person[]): Message {
  const warned = up.filter((person) => cautionFor(view, seatOf(view.chase, person))).map(captionName);
  const description = `Last action to drive with: ${fitLines(warned, CAPTION_ROOM, ', ')}. ${THINK_TWICE}`;
  return {
    embeds: warned.length > 0 ? [{ description, color: COLORS.waiting }] : [],
    components: buttonRow([button('More', controlId(view, 'more'), 'main')]),
  };
}

function actionCall(view: ChaseView, up: readonly Person[]): Message {
  const { content, pings } = addressed(view, up);
  const several = up.length > 1;
  const ping = { content: several ? `Waiting on ${content}.` : `${content} is up.`, pings };
  if (up.length > MOST_WITH_OWN_ROW) return { ...ping, ...crowdCall(view, up) };
  const seats = up.map((person) => ({ person, moves: likeliest(view, person) }));
  const description = fitLines(
    seats.map(({ person, moves }) => caption(view, person, moves)),
    CAPTION_ROOM,
  );
  return {
    ...ping,
    embeds: [{ description, color: COLORS.waiting }],
    components: seats.flatMap(({ person, moves }) => seatRow(view, person, moves.useful, several)),
  };
}

/** What play has stopped for, by the first prompt that the viewer may see. */
function subjectOf({ edition, names }: ChaseView, prompt: Prompt | undefined): string {
  if (!prompt) return 'A roll';
  const title = escapeMarkdown(prompt.kind === 'choose' ? prompt.ask.title : names.label(titleOf(prompt.ask)));
  return prompt.kind === 'luck' ? `${title}, keep it or spend ${edition.luck.name}` : title;
}

function promptCall(view: ChaseView, prompts: readonly Prompt[]): Message {
  const { content, pings } = addressed(
    view,
    prompts.map(({ who, forGm }) => (forGm ? undefined : who)),
  );
  const open = prompts.filter((prompt) => isOpenTo(view, prompt));
  const choices = open.flatMap((prompt) => (prompt.kind === 'choose' ? prompt.ask : []));
  const isOwnRoll = ({ kind, who }: Prompt): boolean =>
    kind === 'roll' && who?.user !== undefined && who.user === view.viewer.user;
  const rolls = prompts.flatMap((prompt) =>
    prompt.kind !== 'choose' && (open.includes(prompt) || isOwnRoll(prompt)) ? prompt : [],
  );
  const shown = rolls
    .slice(0, choices.length > 0 ? 1 : MOST_WITH_OWN_ROW)
    .map((prompt) => rollPrompt(view, prompt, rolls.length > 1));
  let room = PROMPT_EMBED_ROOM;
  const embeds = shown.flatMap(({ embed }) => {
    room -= embed ? embedLength(embed) : 0;
    return embed && room >= 0 ? embed : [];
  });
  const waiting = prompts.some(isSealed) ? `${readyCount(view, prompts.length)}. Waiting` : 'waiting';
  const hidden =
    shown.length + choices.length < prompts.length
      ? buttonRow([button('Answer', controlId(view, 'more', '', 'answer'))])
      : [];
  return {
    content: `${clip(subjectOf(view, open[0]), 300)}: ${waiting} on ${content}.`,
    pings,
    embeds,
    components: [
      ...(choices.length > 0 ? choiceRows(view, choices) : []),
      ...shown.flatMap(({ rows }) => rows),
      ...hidden,
    ],
  };
}

/** Whom the chase waits for, with their buttons. It ends the newest message, so that nobody has to scroll. */
export function whosUp(view: ChaseView, prompts = openPrompts(view)): Message {
  const { chase } = view;
  if (prompts.length > 0) return promptCall(view, prompts);
  if (chase.loose) return {};
  if (chase.phase === 'lobby') return { components: lobbyControls(view) };
  const up = isHalted(chase) ? [] : peopleUp(view);
  if (up.length > 0) return actionCall(view, up);
  const { content, pings } = addressed(view, [undefined]);
  const decided = chase.outcome?.kind === 'lull' ? 'Play rests' : 'The chase is decided';
  const state = chase.outcome ? decided : `Turn ${chase.turn} is played out`;
  return { content: `${state}. Over to the ${content}.`, pings, components: turnControls(view, !chase.outcome) };
}
