/** Whether the choices of the road matter. It prints the tables of docs/road.md. */
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Edition } from '../../src/rules/engine/edition/edition.ts';
import { type Findings, markdownTable, scaled } from '../figures.ts';
import { bikeRace, winsBy } from '../road/choices.ts';

/** Six scenes make 2,400 runs for each edition and way of choosing. */
const RUNS = { scene: 400, race: 2000 };
const GOALS = { leadPoints: 5, mostWins: 0.65, leastMishaps: 0.2 };
const ORDERS = ['ask', 'safe', 'bold'] as const;

const share = (value: number): string => `${(100 * value).toFixed(1)}%`;
const verdict = (met: boolean): string => (met ? 'met' : '**missed**');

function rowsOf(edition: Edition): { total: string[]; scenes: string[][] } {
  const scenes = Object.entries(edition.data.scenes).map(([key, scene]) => {
    return { key, wins: ORDERS.map((order) => winsBy(order, { edition, scene }, scaled(RUNS.scene))) };
  });
  const means = ORDERS.map((_, index) => scenes.reduce((sum, { wins }) => sum + (wins[index] ?? 0), 0) / scenes.length);
  const [byOdds = 0, ...others] = means;
  const lead = 100 * (byOdds - Math.max(...others));
  return {
    total: [edition.label, ...means.map(share), `${lead.toFixed(1)} points: ${verdict(lead >= GOALS.leadPoints)}`],
    scenes: scenes.map(({ key, wins }) => [`${edition.label} \`${key}\``, ...wins.map(share)]),
  };
}

function raceTable(): string {
  const [empty, downtown] = [bikeRace(undefined, scaled(RUNS.race)), bikeRace('downtown', scaled(RUNS.race))];
  const met = Math.max(...downtown.wins.values()) <= GOALS.mostWins && downtown.mishaps >= GOALS.leastMishaps;
  return markdownTable(
    ['Three bikes in SR3', ...empty.wins.keys(), 'A crash or damage', 'None over 65%, a mishap in 20%'],
    [
      ['An empty road', ...[...empty.wins.values(), empty.mishaps].map(share), ''],
      ['Downtown', ...[...downtown.wins.values(), downtown.mishaps].map(share), verdict(met)],
    ],
  );
}

/** Given an edition, such as `sr5`, or `race`, it plays only that. */
export async function road(filter: string): Promise<Findings> {
  const played = EDITIONS.filter(({ id }) => id.includes(filter)).map(rowsOf);
  const head = ['By the odds', 'Always safe', 'Always bold'];
  const totals = played.map(({ total }) => total);
  return {
    blocks: [
      ...(played.length > 0 ? [markdownTable(['All ready scenes', ...head, 'Lead, at least 5 points'], totals)] : []),
      ...('race'.includes(filter) ? [raceTable()] : []),
    ],
    details: played.map(({ scenes }) => markdownTable(['Scene', ...head], scenes)),
  };
}
