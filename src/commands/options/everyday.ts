/** Everyday words for weather and light, which no two editions name alike. */
import { looseName } from '../../rules/matching.ts';

const BAD = ['bad weather', 'bad conditions'];
const TERRIBLE = ['terrible weather', 'terrible conditions'];
const DARK = ['darkness', 'partial darkness', 'bad conditions'];

/** What people say, and the editions' words for it. The first that a roll or a field has is meant. The grades are ours. */
const EVERYDAY: readonly { said: readonly string[]; means: readonly string[] }[] = [
  { said: ['drizzle', 'light rain'], means: ['light rain', 'rain', ...BAD] },
  { said: ['rain', 'rainy', 'raining', 'wet', 'moderate rain'], means: ['moderate rain', 'rain', ...BAD] },
  { said: ['snow', 'snowy', 'snowing', 'sleet', ...BAD], means: [...BAD, 'moderate rain', 'rain'] },
  {
    said: ['storm', 'stormy', 'downpour', 'blizzard', 'heavy rain', ...TERRIBLE],
    means: ['heavy rain', ...TERRIBLE, 'rain'],
  },
  { said: ['ice', 'icy', 'black ice'], means: TERRIBLE },
  { said: ['mist', 'misty', 'haze', 'light fog'], means: ['light fog', 'fog', ...BAD] },
  { said: ['fog', 'foggy', 'smog', 'moderate fog'], means: ['moderate fog', 'fog', ...BAD] },
  { said: ['heavy fog', 'thick fog', 'dense fog'], means: ['heavy fog', 'fog', ...TERRIBLE] },
  { said: ['smoke', 'smoky'], means: ['moderate smoke', 'smog', ...BAD] },
  { said: ['dusk', 'dawn', 'twilight', 'partial light'], means: ['partial light', ...DARK] },
  { said: ['night', 'at night', 'nighttime', 'dark', 'darkness', 'dim light'], means: ['dim light', ...DARK] },
  { said: ['pitch black', 'pitch dark', 'total darkness'], means: ['total darkness', 'terrible conditions'] },
  { said: ['glare'], means: ['moderate glare'] },
  { said: ['wind', 'windy'], means: ['moderate wind'] },
];

const MEANINGS = new Map(EVERYDAY.flatMap(({ said, means }) => said.map((word) => [looseName(word), means])));

export function isEveryday(typed: string): boolean {
  return MEANINGS.has(looseName(typed));
}

/** The one of `words` that stands for what was typed. The value `bad` of the field `weather` is "bad weather". */
export function editionWord(typed: string, words: readonly string[], field = ''): string | undefined {
  const means = MEANINGS.get(looseName(typed)) ?? [];
  return means.flatMap((meant) => words.filter((word) => meant === word || meant === `${word} ${field}`))[0];
}

/** Those of `words` that stand for an everyday word that begins as typed. */
export function editionWordsBegun(typed: string, words: readonly string[]): string[] {
  const begun = looseName(typed);
  return [...MEANINGS.keys()].flatMap((said) => (said.startsWith(begun) && editionWord(said, words)) || []);
}
