import * as z from 'zod';
import { refuse, refused } from '../rules/refusal.ts';
import { TRAVEL_ALIASES, TRAVEL_MODES, UNTIMED_MODES } from '../rules/travel/modes.ts';
import { keysOf, quote } from '../rules/words.ts';
import { atSpeed, byEveryMode, byMode } from '../views/travel.ts';
import { command } from './core/command.ts';
import { publicly } from './core/request.ts';
import { option } from './options/kinds.ts';
import { convert, readQuantity, UNITS, type Unit } from './options/quantities.ts';

const LEAST = 0.001;
const MOST = 100_000;

/** Any amount, not only a whole one. A bare number is in `unit`. */
function amountOption(what: string, unit: Unit, examples: string): z.ZodType<number> {
  return option({
    about: `a ${what}, such as ${examples}`,
    read(text) {
      const quantity = readQuantity(text, unit);
      if (refused(quantity)) return quantity;
      const amount = quantity && convert(quantity, unit);
      if (amount === undefined) return refuse(`${quote(text)} is no ${what}. Give one such as ${examples}.`);
      return amount >= LEAST && amount <= MOST
        ? amount
        : refuse(`Give a ${what} from ${LEAST} to ${MOST} ${unit.name}.`);
    },
  });
}

const OPTIONS = {
  distance: amountOption('distance', UNITS.km, '120, 12.5 km or 80 miles'),
  mode: z.enum([...keysOf(TRAVEL_MODES), ...UNTIMED_MODES]).meta({ aliases: TRAVEL_ALIASES }),
  speed: amountOption('speed', UNITS.kmh, '90 km/h, 55 mph or 75 m/turn'),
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
