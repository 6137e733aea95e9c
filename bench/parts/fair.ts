/** Whether `challenge` gives every common party the chase that it promises, in every ready scene. */
import { EDITIONS } from '../../src/rules/editions.ts';
import { percent } from '../../src/views/text.ts';
import { type Findings, figure, markdownTable, median, QUICK } from '../figures.ts';
import { joinedBy } from '../opposition/contests.ts';
import { type Checked, COMMON_PARTIES, checker } from '../opposition/fairness.ts';

/** On other dice than the fit's. `easy` and `hard` are only compared with `fair`. */
const RUNS = { judged: 200, compared: 50 };
/** Less than this between two shares of so many runs may be chance. */
const NOISE = 0.15;
/** A sample is every so manyth pairing. It is prime to the count of parties, so that all of them come up. */
const EVERY = QUICK ? 181 : 7;

interface Pairing {
  edition: string;
  name: string;
  easy: Checked;
  fair: Checked;
  hard: Checked;
  none: Checked;
}

const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;

/** What is asked of a pairing, and of what share of all the pairings. */
const GOALS: readonly { what: string; least?: number; holds(pairing: Pairing): boolean }[] = [
  { what: '50% to 80% at `fair`', least: 0.9, holds: ({ fair }) => within(fair.share, 0.5, 0.8) },
  { what: '25% to 92% with no `challenge`', least: 0.9, holds: ({ none }) => within(none.share, 0.25, 0.92) },
  {
    what: '`easy`, `fair` and `hard` on rungs in that order',
    least: 1,
    holds: ({ easy, fair, hard }) => easy.fit.rung <= fair.fit.rung && fair.fit.rung <= hard.fit.rung,
  },
  {
    what: `Their shares in that order, to ${100 * NOISE} points`,
    least: 1,
    holds: ({ easy, fair, hard }) => easy.share + NOISE >= fair.share && fair.share + NOISE >= hard.share,
  },
  { what: 'A median of 4 to 10 turns at `fair`', holds: ({ fair }) => within(fair.medianTurns, 4, 10) },
  { what: 'Fitted at `fair`, by what the GM is told', holds: ({ fair }) => !fair.fit.missed },
];

function summary(pairings: readonly Pairing[]): string {
  const editions = [...new Set(pairings.map(({ edition }) => edition))];
  const groups = [...editions.map((label) => pairings.filter(({ edition }) => edition === label)), pairings];
  const goals = GOALS.map(({ what, least, holds }) => {
    const met = pairings.filter(holds).length >= (least ?? 0) * pairings.length;
    const goal = least ? `${percent(least)}: ${met ? 'met' : '**missed**'}` : '';
    return [what, ...groups.map((group) => `${group.filter(holds).length} of ${group.length}`), goal];
  });
  const middle = (what: string, show: (value: number) => string, of: (pairing: Pairing) => number): string[] => [
    `Median ${what}`,
    ...groups.map((group) => show(median(group.map(of)))),
    '',
  ];
  return markdownTable(
    ['Pairings with', ...editions, 'All', 'Goal'],
    [
      ...goals,
      ...(['easy', 'fair', 'hard'] as const).map((key) =>
        middle(`share at \`${key}\``, percent, (one) => one[key].share),
      ),
      middle('turns at `fair`', figure, ({ fair }) => fair.medianTurns),
      middle('runs to fit `fair`', figure, ({ fair }) => fair.fit.runs),
    ],
  );
}

function shortfalls(pairings: readonly Pairing[]): string {
  const cell = ({ share, fit }: Checked): string =>
    `${percent(share)} on ${fit.rung}${fit.missed ? `, told ${fit.missed}` : ''}`;
  const rows = pairings
    .filter((pairing) => GOALS.some(({ holds }) => !holds(pairing)))
    .map(({ name, easy, fair, hard, none }) => [name, ...[easy, fair, hard, none].map(cell), figure(fair.medianTurns)]);
  return markdownTable(['Falls short', '`easy`', '`fair`', '`hard`', 'None', 'Turns at `fair`'], rows);
}

/** Given words, such as `sr3 scoot`, it plays the pairings that have them all. With `sample` it plays every seventh. */
export async function fair(filter: string): Promise<Findings> {
  const words = filter.toLowerCase().split(' ');
  const all = EDITIONS.flatMap((edition) =>
    Object.entries(edition.data.scenes).flatMap(([key, scene]) =>
      COMMON_PARTIES.map((party) => {
        const crew = party.passengers.length > 0 ? 'with a crew' : 'alone';
        return {
          edition,
          scene,
          party,
          name: `${edition.label} \`${key}\`, ${party.vehicle}, ${party.driver} ${crew}`,
        };
      }),
    ),
  );
  const every = QUICK || words.includes('sample') ? EVERY : 1;
  const pairings = all
    .filter(({ name }) => words.every((word) => word === 'sample' || name.toLowerCase().includes(word)))
    .filter((_, place) => place % every === 0)
    .map(({ edition, scene, party, name }): Pairing => {
      const check = checker(joinedBy(edition, scene, party));
      const [easy, hard] = [check('easy', RUNS.compared), check('hard', RUNS.compared)];
      return {
        edition: edition.label,
        name,
        easy,
        hard,
        fair: check('fair', RUNS.judged),
        none: check(undefined, RUNS.judged),
      };
    });
  if (pairings.length === 0) throw new Error(`No pairing has all of "${filter}" in its name`);
  return { blocks: [summary(pairings)], details: [shortfalls(pairings)] };
}
