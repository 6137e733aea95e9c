/** Whether someone who always taps the first button does as well as the NPC policy in the same seat. */
import { EDITIONS } from '../../src/rules/editions.ts';
import { percent } from '../../src/views/text.ts';
import { MOST_POINTS_APART, winShares } from '../buttons/first-button.ts';
import { type Findings, markdownTable, scaled } from '../figures.ts';
import { hardPressed, PARTIES } from '../opposition/contests.ts';

/** For each scene and party. */
const RUNS = 200;
/** So few runs are off by 10 points now and then by chance, so a wider gap is measured again with these. */
const MORE_RUNS = 800;

const isClose = ({ tapped, npc }: { tapped: number; npc: number }): boolean =>
  100 * Math.abs(tapped - npc) <= MOST_POINTS_APART;

const HEAD = [
  'Scene',
  'A rigger: first button, NPC',
  'A team of four: first button, NPC',
  `Within ${MOST_POINTS_APART} points`,
];

/** Given words, such as `sr5 patrol`, it plays only the scenes that match. */
export async function firstButton(filter: string): Promise<Findings> {
  const rows = EDITIONS.flatMap((edition) =>
    Object.entries(edition.data.scenes)
      .filter(([key]) => `${edition.id} ${key}`.includes(filter))
      .map(([key, scene]) => {
        const shares = [hardPressed(edition, scene), PARTIES.team].map((party) => {
          const first = winShares(edition, scene, party, scaled(RUNS));
          return isClose(first) ? first : winShares(edition, scene, party, scaled(MORE_RUNS));
        });
        const met = shares.every(isClose);
        const cells = shares.map(({ tapped, npc }) => `${percent(tapped)}, ${percent(npc)}`);
        return [`${edition.label} \`${key}\``, ...cells, met ? 'met' : '**missed**'];
      }),
  );
  return { blocks: [markdownTable(HEAD, rows)] };
}
