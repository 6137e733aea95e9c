import {
  FATIGUE,
  showKm,
  showSpeed,
  TRAVEL_MODES,
  TRAVEL_PAGE,
  type TravelMode,
  type TravelModeName,
  travelTime,
} from '../rules/travel/modes.ts';
import { capital } from '../rules/words.ts';
import type { Message } from './message.ts';
import { COLORS } from './message.ts';
import { escapeMarkdown } from './text.ts';

const ROUTES = {
  'straight line': 'Measure the distance in a straight line.',
  road: 'Measure the distance by road.',
  waterway: 'Measure the distance along the waterway.',
} as const satisfies Record<TravelMode['route'], string>;

function travelMessage(title: string, lines: string[]): Message {
  const description = lines.map(escapeMarkdown).join('\n');
  return { embeds: [{ title, description, color: COLORS.neutral, footer: { text: TRAVEL_PAGE } }] };
}

export function byMode(name: TravelModeName, km: number | undefined): Message {
  const { kmh, route, tiring }: TravelMode = TRAVEL_MODES[name];
  const lines = [`${capital(name)}: ${showSpeed(kmh)} on average.`, ROUTES[route], ...(tiring ? [FATIGUE] : [])];
  return travelMessage(km === undefined ? 'Travel speed' : `${showKm(km)}: ${travelTime(km, kmh)}`, lines);
}

export function atSpeed(kmh: number, km: number | undefined): Message {
  return travelMessage(km === undefined ? 'Speed' : `${showKm(km)}: ${travelTime(km, [kmh])}`, [showSpeed([kmh])]);
}

export function byEveryMode(km: number): Message {
  const times = Object.entries(TRAVEL_MODES).map(([name, { kmh }]) => `${capital(name)}: ${travelTime(km, kmh)}`);
  return travelMessage(showKm(km), times);
}
