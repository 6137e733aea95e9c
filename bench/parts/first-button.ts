/** Whether someone who always taps the first button does as well as the NPC policy in the same seat. */
import { EDITIONS } from '../../src/rules/editions.ts';
import { percent } from '../../src/views/text.ts';
import { MOST_POINTS_APART, winShares } from '../buttons/first-button.ts';
import { type Findings, markdownTable, scaled } from '../figures.ts';
import { PARTIES } from '../opposition/contests.ts';

/** For each scene and party. */
const RUNS = 200;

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
        const shares = [PARTIES.alone, PARTIES.team].map((party) => winShares(edition, scene, party, scaled(RUNS)));
        const met = shares.every(({ tapped, npc }) => 100 * Math.abs(tapped - npc) <= MOST_POINTS_APART);
        const cells = shares.map(({ tapped, npc }) => `${percent(tapped)}, ${percent(npc)}`);
        return [`${edition.label} \`${key}\``, ...cells, met ? 'met' : '**missed**'];
      }),
  );
  return { blocks: [markdownTable(HEAD, rows)] };
}
