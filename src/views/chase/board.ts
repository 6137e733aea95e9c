import type { APIEmbed } from 'discord-api-types/v10';
import * as z from 'zod';
import { chaseFieldsOf } from '../../rules/engine/chase/fields.ts';
import { FIELD } from '../../rules/engine/chase/kinds.ts';
import { newChase } from '../../rules/engine/chase/seats.ts';
import { showValue } from '../../rules/engine/chase/values.ts';
import type { Edition, Game } from '../../rules/engine/edition/edition.ts';
import { rulesetName } from '../../rules/engine/edition/rulesets.ts';
import { roadAhead } from '../../rules/engine/road/ahead.ts';
import { memoize } from '../../rules/memoize.ts';
import { kebab } from '../../rules/words.ts';
import { type ChaseView, controlId, turnTicket } from '../controls.ts';
import { type Button, button, buttonRow, COLORS, type Message, MOST, type Row, selectRow } from '../message.ts';
import { boardPicture } from '../pictures/board.ts';
import { clip, escapeMarkdown } from '../text.ts';
import { verdictText } from '../wording/verdict.ts';
import { rideButton } from './ride.ts';
import { hazardSelect } from './road.ts';
import { briefOrderOfPlay, orderOfPlay, standingsText } from './standings.ts';

const untouched = memoize((edition: Edition) => newChase(edition, {}, []));

/** "tight terrain, finish 6 turns": the terrain, and whatever else the GM has chosen for the whole chase. */
function setting({ edition, chase }: Game): string {
  const chosen = [...chaseFieldsOf(edition)].flatMap(([key, { get }]) => {
    const shown = key !== FIELD.name && key !== FIELD.terrain && get(chase) !== get(untouched(edition));
    return shown ? `${kebab(key)} ${showValue(get(chase))}` : [];
  });
  const next = chase.nextTerrain ? ` (next turn ${chase.nextTerrain})` : '';
  return [`${chase.terrain} terrain${next}`, ...chosen].join(', ');
}

/** What stands above the vehicles. */
function topLines(view: ChaseView, full: boolean): string[] {
  const { name, phase, terrain, outcome } = view.chase;
  if (phase === 'lobby') return [escapeMarkdown(setting(view))];
  const leg = roadAhead(view).leg?.name;
  const parts = full ? [name, leg, setting(view)] : [leg ?? name, `${terrain} terrain`];
  const where = escapeMarkdown(parts.filter(Boolean).join(' · '));
  const verdict = outcome ? [`**${clip(escapeMarkdown(`${verdictText(outcome, view.names)}.`), 400)}**`] : [];
  return [`-# ${where}`, ...verdict];
}

/** The channel gets a short board each turn. The lobby, and a board that someone asks for in private, say it all. */
function boardEmbed(view: ChaseView): APIEmbed {
  const { edition, chase, viewer } = view;
  const board = edition.display.board(chase, viewer);
  const lobby = chase.phase === 'lobby';
  const full = lobby || viewer.user !== undefined;
  const acting = chase.phase === 'acting' && !chase.outcome;
  const top = [...topLines(view, full), ...(full && board.about ? [board.about] : [])].join('\n');
  const order = acting && !full ? briefOrderOfPlay(view) : '';
  const body =
    standingsText(view, board, MOST.description - top.length - order.length - 3, full ? 'full' : 'brief') ||
    (lobby ? 'Nobody has joined yet.' : 'Nobody is in the chase.');
  return {
    title: lobby ? `Lobby: ${escapeMarkdown(chase.name)}` : `Turn ${chase.turn}`,
    description: clip([top, body, order].filter(Boolean).join(full ? '\n\n' : '\n'), MOST.description),
    fields: acting && full ? [{ name: 'Order of play', value: orderOfPlay(view) }] : [],
    color: COLORS.neutral,
    footer: { text: `${board.page} · ${rulesetName(edition, chase.rules)}` },
  };
}

/** Next turn and the terrain that it will be in. The button stands out only once it is `due`. */
export function turnControls(view: ChaseView, due: boolean, beside: Button[] = []): Row[] {
  const { edition, chase } = view;
  const ticket = turnTicket(chase);
  const terrains = edition.terrain instanceof z.ZodEnum ? edition.terrain.options.map(String) : [];
  const options = terrains.map((terrain) => ({ label: terrain, value: terrain }));
  const end = chase.outcome ? [button('End', controlId(view, 'end'), 'danger')] : [];
  const next = button('Next turn', controlId(view, 'next', ticket), due ? 'main' : 'plain');
  return [
    // In a lull the reserve is still to come, so playing on comes first.
    ...buttonRow([...(chase.outcome?.kind === 'lull' ? [next, ...end] : [...end, next]), ...beside]),
    ...(chase.outcome
      ? []
      : selectRow('Terrain for the next turn (GM only)', controlId(view, 'terrain', ticket), options)),
    ...(chase.outcome ? [] : hazardSelect(view)),
  ];
}

export function lobbyControls(view: ChaseView): Row[] {
  return buttonRow([
    button('Join', controlId(view, 'join'), 'main'),
    rideButton(view),
    button('Add NPC', controlId(view, 'add')),
    button('Begin', controlId(view, 'next', turnTicket(view.chase))),
  ]);
}

/** The lobby or the leaderboard. */
export function boardMessage(view: ChaseView): Message {
  const { chase } = view;
  const rolls = button('Rolls', controlId(view, 'rolls', `${chase.turn}`));
  return {
    embeds: [boardEmbed(view)],
    components: chase.phase === 'lobby' ? lobbyControls(view) : turnControls(view, false, [rolls, rideButton(view)]),
    picture: chase.phase === 'lobby' ? undefined : () => boardPicture(view, view.viewer),
  };
}
