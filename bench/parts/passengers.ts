/** Whether everyone in a team of four has something worth doing, in every ready scene. */
import { EDITIONS } from '../../src/rules/editions.ts';
import { capital } from '../../src/rules/words.ts';
import { percent } from '../../src/views/text.ts';
import { type Findings, markdownTable, scaled } from '../figures.ts';
import { CREW_GOALS, crewFigures, isPassenger, type Ping, pingsOf } from '../team/passengers.ts';
import { teamChases } from '../team/reading.ts';
import { PASSENGERS } from '../team/team.ts';

/** Of each scene. */
const CHASES = 5;

const HEAD = [
  'A team of four',
  'Empty pings',
  "Passengers' pings",
  `With a button of ${CREW_GOALS.fairChance}% or better, at least ${percent(CREW_GOALS.fairShare)}`,
  ...PASSENGERS.map(({ archetype }) => capital(archetype)),
];

function rowOf(name: string, pings: readonly Ping[]): string[] {
  const { empty, pings: count, fairShare } = crewFigures(pings);
  const each = PASSENGERS.map(({ user }) => crewFigures(pings, [user])).map((one) =>
    one.pings > 0 ? percent(one.fairShare) : '-',
  );
  const verdict = empty === 0 && fairShare >= CREW_GOALS.fairShare ? 'met' : '**missed**';
  return [name, `${empty}`, `${count}`, count > 0 ? `${percent(fairShare)}: ${verdict}` : '-', ...each];
}

/** Given an edition, such as `sr5`, it plays only that one, scene by scene, and lists the pings that fall short. */
export async function passengers(filter: string): Promise<Findings> {
  const rows: string[][] = [];
  const details: string[] = [];
  for (const edition of EDITIONS.filter(({ id }) => id.includes(filter))) {
    const all: Ping[] = [];
    for (const scene of Object.keys(edition.data.scenes)) {
      const pings = pingsOf((await teamChases('crew', scaled(CHASES), { edition, scene })).chases);
      all.push(...pings);
      if (!filter) continue;
      rows.push(rowOf(`${edition.label} ${scene}`, pings));
      const poor = pings.filter(
        ({ user, moves, best }) => moves.length === 0 || (best < CREW_GOALS.fairChance && isPassenger(user)),
      );
      details.push(poor.map(({ user, moves }) => `${scene}, ${user}: ${moves.join(' | ')}`).join('\n'));
    }
    rows.push(rowOf(edition.label, all));
  }
  return { blocks: [markdownTable(HEAD, rows)], details };
}
