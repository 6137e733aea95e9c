import type { Finish } from '../../rules/engine/chase/model.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import { quote } from '../../rules/words.ts';

const MOST_TURNS = 1000;
const FINISH = /^(\d+(?:[., ]\d+)?) ?(t|turns?|rounds?|m|meters?|metres?|km|kilomet(?:er|re)s?)?\.?$/i;

/** "6 turns", "2000 m", "2,000 m" or "2.5 km". A bare number could be either, and so could "1,500 km". */
export function readFinish(text: string): Result<Finish> {
  const [, digits = '', word] = FINISH.exec(text) ?? [];
  const unit = word?.charAt(0).toLowerCase();
  if (!unit) return refuse(`finish needs a number and its unit, such as "6 turns" or "2000 m", not ${quote(text)}.`);
  const grouped = /^\d{1,3}[., ]\d{3}$/.test(digits);
  if (grouped && unit === 'k') return refuse(`${quote(text)} could be a fraction or thousands. Give finish in metres.`);
  const number = Number(grouped ? digits.replace(/\D/, '') : digits.replace(',', '.'));
  const amount = unit === 'k' ? Math.round(number * 1000) : number;
  const inTurns = unit === 't' || unit === 'r';
  const most = inTurns ? MOST_TURNS : LIMITS.meters;
  if (Number.isInteger(amount) && amount >= 1 && amount <= most) return { unit: inTurns ? 'turns' : 'meters', amount };
  return refuse(
    `finish must be a whole number of ${inTurns ? 'turns' : 'metres'} from 1 to ${most}, not ${quote(text)}.`,
  );
}

export function suggestFinish(typed: string): string[] {
  const number = /^\d+/.exec(typed)?.[0];
  return number ? [`${number} turns`, `${number} m`, `${number} km`] : ['6 turns', '10 turns', '1000 m', '2000 m'];
}
