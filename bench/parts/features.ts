/** Every command, control and autocomplete in every edition, small and large. */
import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import type { Command, Option } from '../../src/practice/fake-discord/command-limits.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { CONTROL_NAMES, parseControlId } from '../../src/views/controls.ts';
import { FEATURES, type Feature } from '../features.ts';
import { alternate, complain, type Findings, markdownTable, scaled, spread } from '../figures.ts';
import { type Case, holdGoal, worstFirst } from '../holds.ts';
import { answers, cpuTimes, holds, type Sample, withRigs } from '../rig.ts';
import { bothSizes, type Takes } from '../sizes.ts';

/** For the cases that are shown. The others are taken once, to find those. */
const ROUNDS = 6;
/** Each take of these is slow, or needs a new chase. They are taken only once. */
const SLOW = /chase (end|forecast|log)|click End|import/;
/** If a filter leaves no more than these, all get every round. */
const FEW_FEATURES = 5;
const SLOWEST_SHOWN = 5;
const LONGEST_HOLDS_SHOWN = 3;

/** One feature in one edition. Its `samples` are the large ones. */
interface Timed extends Case {
  feature: Feature;
  small: Sample[];
  takes: Takes;
}

const lastLine = (script: string): string => script.replace(/.* > /, '').replace(/^\w+: /, '');

function titleOf({ script, note }: Feature): string {
  return `\`${lastLine(script).replace(/ \S*EDITION\S*/, '')}\`${note ? `, ${note}` : ''}`;
}

/** Each option with suggestions, after one common letter, which leaves much to match and much to offer. */
function autocompletes(path: string, options: readonly Option[] = []): Feature[] {
  return options.flatMap(({ name, autocomplete, options: inner }): Feature[] => {
    if (!autocomplete) return autocompletes(`${path} ${name}`, inner);
    const script = `${path} ${name}:r…`;
    const saved = { script: `carol: ${script}`, stage: 'turn', note: 'with saved names' } as const;
    return [{ script, stage: 'turn' }, ...(/^(vehicle|driver|name)$/.test(name) ? [saved] : [])];
  });
}

function untimed(commands: readonly Command[], cases: readonly Timed[]): string[] {
  const paths = commands.flatMap(({ name, options = [] }) => {
    const branches = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    return branches.length > 0 ? branches.map((branch) => `/${name} ${branch.name}`) : `/${name}`;
  });
  const used = new Set(cases.map(({ samples }) => parseControlId(samples[0]?.customId ?? '')?.name));
  return [
    ...paths.filter((path) => !FEATURES.some(({ script }) => `${lastLine(script)} `.startsWith(`${path} `))),
    ...CONTROL_NAMES.filter((name) => !used.has(name)).map((name) => `The control "${name}"`),
  ];
}

function tableOf(title: string, cases: readonly Timed[]): string {
  const rows = cases.map(({ what, small, samples }) => [
    what,
    ...[answers(small), answers(samples), cpuTimes(samples), holds(samples)].map((times) => spread(times, ' ms')),
  ]);
  return markdownTable([title, 'Small', 'Large', 'CPU time, large', 'Hold, large'], rows);
}

/** The worst few features by one measure, each in its worst edition. */
function worst(cases: readonly Timed[], measure: typeof answers | typeof holds, most: number): Timed[] {
  const sorted = worstFirst(cases, measure);
  return sorted.filter((one) => sorted.find(({ feature }) => feature === one.feature) === one).slice(0, most);
}

const roundsOf = ({ script }: Feature): number => (SLOW.test(script) ? 1 : scaled(ROUNDS));

/** Times the worst cases properly, until all that are then the worst have been. */
async function slowest(cases: readonly Timed[]): Promise<Timed[]> {
  for (;;) {
    const shown = new Set([...worst(cases, answers, SLOWEST_SHOWN), ...worst(cases, holds, LONGEST_HOLDS_SHOWN)]);
    const rough = [...shown].find(({ feature, samples }) => samples.length < roundsOf(feature));
    if (!rough) return [...shown];
    const { small, large } = await alternate(roundsOf(rough.feature), rough.takes);
    Object.assign(rough, { small, samples: large });
  }
}

export function features(filter: string): Promise<Findings> {
  return withRigs(async (open) => {
    const { rigs, takesOf } = await bothSizes(open);
    const { commands } = rigs.small.server.discord;
    const all = [...FEATURES, ...commands.flatMap(({ name, options }) => autocompletes(`/${name}`, options))];
    const cases: Timed[] = [];
    const wanted = all.filter(({ script, note }) => new RegExp(filter).test(`${script} ${note ?? ''}`));
    for (const feature of wanted) {
      const { script, editions } = feature;
      for (const edition of EDITIONS.filter(({ id }) => editions?.includes(id) ?? true)) {
        try {
          const takes = takesOf(edition, feature);
          const { small, large } = await alternate(wanted.length <= FEW_FEATURES ? roundsOf(feature) : 1, takes);
          cases.push({ what: `${titleOf(feature)}, ${edition.label}`, feature, takes, small, samples: large });
        } catch (error) {
          complain(`${edition.label}, ${script}: ${error}`);
        }
      }
    }
    if (!filter) for (const what of untimed(commands, cases)) complain(`${what} has no entry in bench/features.ts.`);
    const shown = await slowest(cases);
    return {
      goals: await holdGoal(rigs.small, 'Longest hold of any large input', cases),
      blocks: [tableOf(`The slowest of ${cases.length} cases`, shown)],
      details: [tableOf('Every case', cases)],
    };
  });
}
