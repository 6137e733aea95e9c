/** The GM's view of the road: the whole route, and the select that places a hazard. */

import type { Game } from '../../rules/engine/edition/edition.ts';
import { roadAhead } from '../../rules/engine/road/ahead.ts';
import { formOf, leadMedium, rowOf } from '../../rules/engine/road/facing.ts';
import { priceName } from '../../rules/engine/road/hazards.ts';
import { goingOf, legName, turnsOf, waysOf } from '../../rules/engine/road/legs.ts';
import type { Hazard, Leg } from '../../rules/engine/road/route.ts';
import { hazardsOnOffer } from '../../rules/engine/road/rulings.ts';
import { capital, count } from '../../rules/words.ts';
import { type ChaseView, controlId, turnTicket } from '../controls.ts';
import { COLORS, type Message, type Row, selectRow } from '../message.ts';
import { escapeMarkdown, fitLines } from '../text.ts';

/** It can stand beside a board in one message. */
const ROUTE_ROOM = 3500;

/** "Hard; risk: scrape". */
function stakesOf(hazard: Hazard): string {
  const { grade, prices } = rowOf(hazard);
  return `${capital(grade)}; risk: ${prices.map(priceName).join(', ')}`;
}

function legText({ edition }: Game, leg: Leg): string {
  const { terrain, environment } = goingOf(leg);
  const going = [
    `${edition.road.terrains[terrain]} terrain`,
    ...(edition.chaseFields.environment ? [environment] : []),
  ];
  const hazard = leg.hazard ? ` Hazard: ${formOf(leg.hazard, 'road')[0]} (${stakesOf(leg.hazard)}).` : '';
  const about = [count(turnsOf(leg), 'turn'), ...going].join(', ');
  return `**${escapeMarkdown(legName(leg))}**: ${escapeMarkdown(`${about}.${hazard}`)}`;
}

/** For a GM alone: the table is shown no more than this leg and the next. */
export function routeMessage(game: Game): Message {
  const { route = [], setting } = game.chase.road ?? {};
  const { leg } = roadAhead(game);
  const now = game.chase.road?.leg && leg ? [`Now: ${escapeMarkdown(leg.name)}`] : [];
  const stages = route.map((stage, index) => {
    const ways = waysOf(stage).map((way) => legText(game, way));
    return `${index + 1}\\. ${ways.join('\nor ')}`;
  });
  const rest = setting
    ? `After that, more legs are drawn from the ${setting} setting.`
    : 'After that, the road is clear.';
  const lines = stages.length > 0 || setting ? [...stages, rest] : ['No leg is to come.'];
  const description = fitLines([...now, ...lines], ROUTE_ROOM);
  const footer = { text: 'Only GMs see this. Change it with /chase leg.' };
  return { embeds: [{ title: 'The route', description, color: COLORS.neutral, footer }] };
}

export function hazardSelect(view: ChaseView): Row[] {
  const medium = leadMedium(view);
  const kinds = hazardsOnOffer(view).map((key) => {
    return { label: formOf(key, medium)[0], value: key, description: stakesOf(key) };
  });
  const clear = roadAhead(view).hazard ? [{ label: 'None', value: 'none', description: 'Clears the road ahead' }] : [];
  return selectRow('Hazard for the next turn (GM only)', controlId(view, 'hazard', turnTicket(view.chase)), [
    { label: 'Random', value: 'random', description: 'Draws one that fits' },
    ...clear,
    ...kinds,
  ]);
}
