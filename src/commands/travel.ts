import { z } from 'zod';
import { refuse } from '../rules/refusal.ts';
import { parseKm, parseKmh } from '../rules/sr5/measures.ts';
import {
  FATIGUE,
  showKm,
  showSpeed,
  TRAVEL_ALIASES,
  TRAVEL_MODES,
  TRAVEL_PAGE,
  type TravelMode,
  type TravelModeName,
  travelTime,
  UNTIMED_MODES,
} from '../rules/sr5/travel.ts';
import { capital, keysOf } from '../rules/words.ts';
import { COLORS } from '../views/message.ts';
import { plain } from '../views/text.ts';
import { command } from './command.ts';
import { option } from './options/kinds.ts';
import type { Reply } from './request.ts';

const OPTIONS = {
  distance: option({ about: 'a distance, such as 120, 12.5 km or 80 miles', read: parseKm }),
  mode: z.enum([...keysOf(TRAVEL_MODES), ...UNTIMED_MODES]).meta({ aliases: TRAVEL_ALIASES }),
  speed: option({ about: 'a speed, such as 90 km/h or 75 m/turn', read: parseKmh }),
};

const ROUTES = {
  'straight line': 'Measure the distance in a straight line.',
  road: 'Measure the distance by road.',
  waterway: 'Measure the distance along the waterway.',
} as const satisfies Record<TravelMode['route'], string>;

function answer(title: string, lines: string[]): Reply {
  const embed = {
    title,
    description: lines.map(plain).join('\n'),
    color: COLORS.neutral,
    footer: { text: TRAVEL_PAGE },
  };
  return { response: { message: { embeds: [embed] } } };
}

function byMode(name: TravelModeName, km: number | undefined): Reply {
  const { kmh, route, tiring }: TravelMode = TRAVEL_MODES[name];
  const lines = [`${capital(name)}: ${showSpeed(kmh)} on average.`, ROUTES[route], ...(tiring ? [FATIGUE] : [])];
  return answer(km === undefined ? 'Travel speed' : `${showKm(km)}: ${travelTime(km, kmh)}`, lines);
}

export const travel = command({
  path: 'travel',
  summary: 'Work out a travel time, or convert a speed',
  options: () => OPTIONS,
  aside: true,
  run(_, { distance: km, mode, speed }) {
    const timed = keysOf(TRAVEL_MODES).find((name) => name === mode);
    if (timed) return speed === undefined ? byMode(timed, km) : refuse('Give mode or speed, not both.');
    if (mode && speed === undefined) return refuse(`The book gives a ${mode} no speed. Give speed, such as 5000 km/h.`);
    if (speed !== undefined) {
      return answer(km === undefined ? 'Speed' : `${showKm(km)}: ${travelTime(km, [speed])}`, [showSpeed([speed])]);
    }
    if (km === undefined) return refuse('Give distance, with a mode or a speed. A speed alone is converted to m/turn.');
    const times = Object.entries(TRAVEL_MODES).map(([name, { kmh }]) => `${capital(name)}: ${travelTime(km, kmh)}`);
    return answer(showKm(km), times);
  },
});
