import { z } from 'zod';
import { refuse } from '../rules/refusal.ts';
import { parseKm, parseKmh } from '../rules/travel/measures.ts';
import { TRAVEL_ALIASES, TRAVEL_MODES, UNTIMED_MODES } from '../rules/travel/modes.ts';
import { keysOf } from '../rules/words.ts';
import { atSpeed, byEveryMode, byMode } from '../views/travel.ts';
import { command } from './core/command.ts';
import { publicly } from './core/request.ts';
import { option } from './options/kinds.ts';

const OPTIONS = {
  distance: option({ about: 'a distance, such as 120, 12.5 km or 80 miles', read: parseKm }),
  mode: z.enum([...keysOf(TRAVEL_MODES), ...UNTIMED_MODES]).meta({ aliases: TRAVEL_ALIASES }),
  speed: option({ about: 'a speed, such as 90 km/h or 75 m/turn', read: parseKmh }),
};

export const travel = command({
  path: 'travel',
  summary: 'Work out a travel time, or convert a speed',
  options: () => OPTIONS,
  unqueued: true,
  run(_, { distance: km, mode, speed }) {
    const timed = keysOf(TRAVEL_MODES).find((name) => name === mode);
    if (timed) return speed === undefined ? publicly(byMode(timed, km)) : refuse('Give mode or speed, not both.');
    if (mode && speed === undefined) return refuse(`The book gives a ${mode} no speed. Give speed, such as 5000 km/h.`);
    if (speed !== undefined) return publicly(atSpeed(speed, km));
    if (km === undefined) return refuse('Give distance, with a mode or a speed. A speed alone is converted to m/turn.');
    return publicly(byEveryMode(km));
  },
});
