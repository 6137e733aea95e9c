/** Every feature in every edition, small and large. */
import type { Option } from '../../src/practice/standin/command-limits.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Edition } from '../../src/rules/engine/edition.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { FEATURES, type Feature } from '../features.ts';
import { alternate, type Comparison, type Findings, figure, markdownTable } from '../figures.ts';
import { answerMs, type Rig, type Sample, withRigs } from '../rig.ts';
import { crowd, Scene } from '../scene.ts';

const ROUNDS = 6;
/** These take a new chase every time, or seconds. */
const SLOW = /chase end|chase forecast/;
const AUTOCOMPLETE_ROUNDS = 20;
const STORED_CHASES = 10_000;
/** An answer that takes a second request by design. */
const DEFERRED = /chase forecast|import/;
/** These add a vehicle, so their large chase leaves room for one. */
const ADDING = /chase (add|join)|Join|Add NPC/;

type Size = 'small' | 'large';
type Rigs = Record<Size, Rig> & { roller: Rig };

/** Each line that reaches an option with suggestions, with nothing typed yet and so with the most to offer. */
function autocompletes(path: string, options: readonly Option[] = []): string[] {
  return options.flatMap(({ name, autocomplete, options: inner }) =>
    autocomplete ? `${path} ${name}:…` : autocompletes(`${path} ${name}`, inner),
  );
}

function paths(path: string, options: readonly Option[] = []): string[] {
  const branches = options.filter(({ type }) => type === 1);
  return branches.length > 0 ? branches.map(({ name }) => `${path} ${name}`) : [path];
}

const lastLine = (script: string): string => script.replace(/.* > /, '').replace(/^\w+: /, '');

function sceneFinder(rigs: Rigs): (edition: Edition, size: Size, feature: Feature) => Scene {
  const scenes = new Map<string, Scene>();
  return (edition, size, { stage, script }) => {
    const vehicles = size === 'small' ? 2 : LIMITS.vehicles - Number(ADDING.test(script));
    const turn = stage === 'lobby' ? 0 : size === 'small' ? 1 : 200;
    const key = `${edition.id} ${size} ${stage} ${vehicles}`;
    const scene = scenes.get(key) ?? new Scene(rigs[size], edition, stage === 'empty' ? undefined : { vehicles, turn });
    scenes.set(key, scene);
    return scene;
  };
}

async function timeAll(rigs: Rigs, filter: string): Promise<Findings> {
  const sceneOf = sceneFinder(rigs);
  const { commands } = rigs.small.venue.standIn;
  const roll = (): Promise<Sample> => rigs.roller.time(() => rigs.roller.person('gm').type('/roll dice:8d6!!=6>=9'));
  const sized = (edition: Edition, feature: Feature): Record<Size, () => Promise<Sample>> => ({
    small: () => sceneOf(edition, 'small', feature).take(feature.script.split(' > ')),
    large: () => sceneOf(edition, 'large', feature).take(feature.script.split(' > ')),
  });
  const rows: string[][] = [];
  let trips = 0;
  for (const feature of FEATURES.filter(({ script }) => script.includes(filter))) {
    const { script, stage, editions } = feature;
    const cells: string[] = [];
    for (const edition of EDITIONS) {
      if (editions && !editions.includes(edition.id)) cells.push('');
      else {
        const { small, large } = await alternate(SLOW.test(script) ? 1 : ROUNDS, sized(edition, feature)).catch(
          (error) => {
            console.error(`${edition.label}, ${script}: ${error.message}`);
            process.exitCode = 1;
            return { small: [], large: [] };
          },
        );
        if (!DEFERRED.test(script)) trips = Math.max(trips, ...[...small, ...large].map((sample) => sample.trips));
        cells.push(small.length > 0 ? `${figure(answerMs(small))} / ${figure(answerMs(large))}` : 'failed');
      }
    }
    rows.push([`\`${lastLine(script)}\`${stage === 'empty' ? ', no chase' : ''}`, ...cells]);
  }
  const goals: Comparison[] = [
    { what: 'Most round trips to an answer', own: trips, baseline: 1, unit: '', against: 'the least', most: 1 },
  ];

  const lines = commands.flatMap(({ name, options }) => autocompletes(`/${name}`, options));
  const completions: (Record<Size | 'roller', number> & { what: string })[] = [];
  for (const edition of EDITIONS) {
    const wanted = lines.filter((line) => line.includes(filter));
    const contenders = wanted.flatMap((script) =>
      Object.entries(sized(edition, { script, stage: 'turn' })).map(([size, take]) => [`${size} ${script}`, take]),
    );
    const rolls = wanted.map((script) => [`roller ${script}`, roll]);
    const samples = await alternate<string, Sample>(AUTOCOMPLETE_ROUNDS, Object.fromEntries([...contenders, ...rolls]));
    const roller = answerMs(rolls.flatMap(([name]) => samples[`${name}`] ?? []));
    for (const line of wanted) {
      const [small, large] = [answerMs(samples[`small ${line}`] ?? []), answerMs(samples[`large ${line}`] ?? [])];
      completions.push({ what: `${edition.label} \`${line}\``, small, large, roller });
    }
  }
  for (const size of ['small', 'large'] as const) {
    const [worst] = completions.toSorted((a, b) => b[size] / b.roller - a[size] / a.roller);
    const what = `Slowest of ${completions.length} autocompletes, ${size}: ${worst?.what}`;
    if (worst)
      goals.push({ what, own: worst[size], baseline: worst.roller, unit: ' ms', against: 'dice bot', most: 1 });
  }

  const untimed = commands
    .flatMap(({ name, options }) => paths(`/${name}`, options))
    .filter((path) => !FEATURES.some(({ script }) => `${lastLine(script)} `.startsWith(`${path} `)));
  if (untimed.length > 0) console.error(`No entry in bench/features.ts for: ${untimed.join(', ')}`);
  const head = ['Answer in ms, small / large', ...EDITIONS.map(({ label }) => label)];
  return { goals, tables: [markdownTable(head, rows)] };
}

export function features(filter: string): Promise<Findings> {
  return withRigs(async (open) => {
    const rigs = { small: await open('wheelman'), large: await open('wheelman'), roller: await open('roller') };
    for (const edition of EDITIONS) {
      await crowd(rigs.large, { edition, vehicles: 6, turn: 1 }, STORED_CHASES / EDITIONS.length);
    }
    return timeAll(rigs, filter);
  });
}
