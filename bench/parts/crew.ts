/** Whether each passenger helps the team, and whether any one crew button decides too much. */
import { EDITIONS } from '../../src/rules/editions.ts';
import { memoizeByName } from '../../src/rules/memoize.ts';
import { percent } from '../../src/views/text.ts';
import { BALANCE_SCENES, crewButtons, firstUse, MOST_DECISIVE, PASSENGERS } from '../crew/balance.ts';
import { type Findings, markdownTable, scaled } from '../figures.ts';
import { asBegun, contest, hardPressed, type Party } from '../opposition/contests.ts';

const RUNS = 2000;

const tenths = (share: number): string => `${(100 * share).toFixed(1)}%`;
const judged = (shown: string, met: boolean): string => (met ? shown : `${shown}: **missed**`);

/** Given an edition, such as `sr5`, it plays only that one. The details list every button. */
export async function crew(filter: string): Promise<Findings> {
  const runs = scaled(RUNS);
  const rows: string[][] = [];
  const every: string[][] = [];
  for (const edition of EDITIONS.filter(({ id }) => id.includes(filter))) {
    for (const [key, scene] of Object.entries(edition.data.scenes).filter(([key]) => BALANCE_SCENES.includes(key))) {
      const where = `${edition.label} \`${key}\``;
      const rigger = hardPressed(edition, scene);
      const joined = (passenger: string): Party => ({ ...rigger, passengers: [passenger] });
      const alone = contest(edition, scene, rigger, runs).won;
      const helped = PASSENGERS.map((passenger) => contest(edition, scene, joined(passenger), runs).won);
      const begun = memoizeByName((passenger: string) => asBegun(edition, scene, joined(passenger)));
      const buttons = crewButtons(edition)
        .map(({ row, passenger }) => ({ row, ...firstUse(edition, scene, row, begun(passenger), runs) }))
        .filter(({ uses }) => uses > 0)
        .sort((a, b) => b.decisive - a.decisive);
      const [top = { row: 'none', decisive: 0 }] = buttons;
      rows.push([
        where,
        tenths(alone),
        ...helped.map((chance) => judged(tenths(chance), chance > alone)),
        judged(`${top.row} ${percent(top.decisive)}`, top.decisive <= MOST_DECISIVE),
      ]);
      every.push([
        where,
        buttons.map(({ row, uses, decisive }) => `${row} ${percent(decisive)} of ${uses}`).join(', '),
      ]);
    }
  }
  const head = ['The team wins', 'Alone', ...PASSENGERS.map((name) => `With a ${name}`), 'Most decisive first use'];
  return { blocks: [markdownTable(head, rows)], details: [markdownTable(['Scene', 'Every button'], every)] };
}
