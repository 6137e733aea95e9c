/** Every feature in every edition, small and large. */
import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import type { Command } from '../../src/practice/fake-discord/command-limits.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { FEATURES } from '../features.ts';
import { alternate, type Findings, figure, markdownTable } from '../figures.ts';
import { answerMs, withRigs } from '../rig.ts';
import { bothSizes } from '../sizes.ts';

const ROUNDS = 5;
/** Each take of these is slow, or needs a new chase. They get one round. */
const SLOW = /chase (end|forecast|log)|import|Erase/;
/** These may take a second request by design. */
const DEFERRED = /chase forecast|import/;

const lastLine = (script: string): string => script.replace(/.* > /, '').replace(/^\w+: /, '');

function untimed(commands: readonly Command[]): string[] {
  const paths = commands.flatMap(({ name, options = [] }) => {
    const branches = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    return branches.length > 0 ? branches.map((branch) => `/${name} ${branch.name}`) : `/${name}`;
  });
  return paths.filter((path) => !FEATURES.some(({ script }) => `${lastLine(script)} `.startsWith(`${path} `)));
}

function complain(text: string): void {
  console.error(text);
  process.exitCode = 1;
}

export function features(filter: string): Promise<Findings> {
  return withRigs(async (open) => {
    const { commands, takesOf } = await bothSizes(open);
    for (const path of untimed(commands)) complain(`${path} has no entry in bench/features.ts.`);
    const rows: string[][] = [];
    let trips = 0;
    for (const feature of FEATURES.filter(({ script }) => script.includes(filter))) {
      const { script, note, editions } = feature;
      const row = [`\`${lastLine(script).replace(/ \S*EDITION\S*/, '')}\`${note ? `, ${note}` : ''}`];
      for (const edition of EDITIONS) {
        if (editions?.includes(edition.id) === false) {
          row.push('');
          continue;
        }
        try {
          const { small, large } = await alternate(SLOW.test(script) ? 1 : ROUNDS, takesOf(edition, feature));
          if (!DEFERRED.test(script)) trips = Math.max(trips, ...[...small, ...large].map((sample) => sample.trips));
          row.push(`${figure(answerMs(small))} / ${figure(answerMs(large))}`);
        } catch (error) {
          complain(`${edition.label}, ${script}: ${error}`);
          row.push('failed');
        }
      }
      rows.push(row);
    }
    return {
      goals: [
        { what: 'Most round trips to an answer', own: trips, baseline: 1, unit: '', against: 'the least', most: 1 },
      ],
      tables: [markdownTable(['Answer in ms, small / large', ...EDITIONS.map(({ label }) => label)], rows)],
    };
  });
}
