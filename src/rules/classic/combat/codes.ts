import { normalizeName } from '../../matching.ts';
import { type Result, refuse } from '../../refusal.ts';
import { quote } from '../../words.ts';
import { type DamageCode, LEVEL_TABLE } from './monitor.ts';

const MOST_POWER = 99;

/** Reads a damage code as people type it: "8S", "8 s", "8 Serious" or "6M Stun". */
export function readCode(typed: string): Result<DamageCode & { stun: boolean }> {
  const [, digits, word, kind] =
    /^(\d+) ?(\p{L}+?) ?\(?(stun|physical)?\)?\.?$/u.exec(
      typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' '),
    ) ?? [];
  const level = (['L', 'M', 'S', 'D'] as const).find((one) =>
    [one, LEVEL_TABLE[one].name].some((name) => normalizeName(name) === word),
  );
  const power = Number(digits);
  if (level && power >= 1 && power <= MOST_POWER) return { power, level, stun: kind === 'stun' };
  return refuse(
    `${quote(typed)} is no damage code. Give a Power from 1 to ${MOST_POWER} and a level (L, M, S or D), such as 8S or 6M Stun.`,
  );
}
