/** Screens every registered autocomplete in every edition, and then times the slowest few properly. */
import type { Option } from '../../src/practice/fake-discord/command-limits.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { alternate, type Comparison, type Findings } from '../figures.ts';
import { answerMs, type Sample, withRigs } from '../rig.ts';
import { bothSizes } from '../sizes.ts';
import { rolling } from './answers.ts';

const SCREENING_ROUNDS = 5;
const FINALISTS = 4;
const FINAL_ROUNDS = 150;
const ROLLER = 'roller';

type Contenders = Record<string, () => Promise<Sample>>;

/** Each option with suggestions, after one common letter, which leaves much to match and much to offer. */
function lines(path: string, options: readonly Option[] = []): string[] {
  return options.flatMap(({ name, autocomplete, options: inner }) =>
    autocomplete ? `${path} ${name}:r…` : lines(`${path} ${name}`, inner),
  );
}

/** The slowest first, and the dice bot's time in the same rounds. */
async function ranked(rounds: number, contenders: Contenders, roll: () => Promise<Sample>) {
  // One roll for each autocomplete keeps the dice bot as warm as Wheelman.
  const rollers = Object.keys(contenders).map((name) => [`${ROLLER} ${name}`, roll]);
  const samples = await alternate<string, Sample>(rounds, { ...contenders, ...Object.fromEntries(rollers) });
  const times = Object.entries(contenders).map(([name, take]) => ({ name, take, ms: answerMs(samples[name] ?? []) }));
  const rolls = Object.entries(samples).flatMap(([name, all]) => (name.startsWith(ROLLER) ? all : []));
  return { slowest: times.sort((a, b) => b.ms - a.ms), rollerMs: answerMs(rolls) };
}

export function autocomplete(filter: string): Promise<Findings> {
  return withRigs(async (open) => {
    const { commands, takesOf } = await bothSizes(open);
    const roll = rolling(await open('roller'));
    const all = commands.flatMap(({ name, options }) => lines(`/${name}`, options)).filter((it) => it.includes(filter));
    const cases = [
      { size: 'small', who: 'gm', about: 'small', own: all },
      { size: 'large', who: 'gm', about: 'large', own: all },
      { size: 'large', who: 'carol', about: 'full garage', own: all.filter((it) => /(vehicle|driver|name):/.test(it)) },
    ] as const;
    const goals: Comparison[] = [];
    for (const { size, who, about, own } of cases) {
      const contenders = EDITIONS.flatMap((edition) =>
        own.map((line) => [
          `${edition.label} \`${line}\``,
          takesOf(edition, { script: `${who}: ${line}`, stage: 'turn' })[size],
        ]),
      );
      const screened = await ranked(SCREENING_ROUNDS, Object.fromEntries(contenders), roll);
      const finalists = screened.slowest.slice(0, FINALISTS).map(({ name, take }) => [name, take]);
      const { slowest, rollerMs } = await ranked(FINAL_ROUNDS, Object.fromEntries(finalists), roll);
      const what = `Slowest of ${contenders.length} autocompletes, ${about}: ${slowest[0]?.name}`;
      if (slowest[0])
        goals.push({ what, own: slowest[0].ms, baseline: rollerMs, unit: ' ms', against: 'dice bot', most: 1 });
    }
    return { goals };
  });
}
