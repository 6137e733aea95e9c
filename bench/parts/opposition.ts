/** Whether the ready scenes are a contest, and whether their NPCs have something to do. */
import { EDITIONS } from '../../src/rules/editions.ts';
import { percent } from '../../src/views/text.ts';
import { type Findings, figure, markdownTable, scaled } from '../figures.ts';
import { type Contest, contest, MOST_PASSED, PARTIES } from '../opposition/contests.ts';

/** For each scene and party. */
const RUNS = 100;

const HEAD = [
  'Scene',
  'A team of four wins',
  'Median turns',
  `Most actions passed, at most ${percent(MOST_PASSED)}: against a sports car`,
  'Against an armored van',
];

const judged = ({ name, passed }: { name: string; passed: number }): string =>
  `${percent(passed)}${passed > 0 ? ` (${name})` : ''}${passed <= MOST_PASSED ? '' : ': **missed**'}`;

/** Given part of a row's name, such as `sr5` or `patrol`, it plays only those scenes. */
export async function opposition(filter: string): Promise<Findings> {
  const rows = EDITIONS.flatMap((edition) =>
    Object.entries(edition.data.scenes)
      .filter(([key]) => `${edition.id} ${key}`.includes(filter))
      .map(([key, scene]) => {
        const against = (party: keyof typeof PARTIES): Contest => contest(edition, scene, PARTIES[party], scaled(RUNS));
        const team = against('team');
        return [
          `${edition.label} \`${key}\``,
          percent(team.won),
          figure(team.medianTurns),
          judged(against('sportsCar').idlest),
          judged(against('armoredVan').idlest),
        ];
      }),
  );
  return { blocks: [markdownTable(HEAD, rows)] };
}
