/** How much a team of four reads for each action that it takes, and how often it is stopped for nothing. */
import { render } from '../../src/practice/render.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { percent } from '../../src/views/text.ts';
import { type Findings, figure, markdownTable, scaled } from '../figures.ts';
import { READING_GOALS, readingOf, teamChases } from '../team/reading.ts';

/** In each edition. */
const CHASES = 20;

const HEAD = [
  'A team of four in `patrol`',
  'Actions',
  `Lines for each action, at most ${READING_GOALS.linesPerAction}`,
  'Lines of button labels besides',
  `Taps that are Keep, at most ${percent(READING_GOALS.keepShare)}`,
];

const judged = (shown: string, met: boolean): string => `${shown}: ${met ? 'met' : '**missed**'}`;

/** Given an edition, such as `sr5`, it plays only that one and also prints its first chase. */
export async function reading(filter: string): Promise<Findings> {
  const rows: string[][] = [];
  const details: string[] = [];
  for (const edition of EDITIONS.filter(({ id }) => id.includes(filter))) {
    const { chases, guild } = await teamChases('reading', scaled(CHASES), { edition });
    const { actions, linesPerAction, controlLinesPerAction, keepShare } = readingOf(chases, guild);
    rows.push([
      edition.label,
      `${actions}`,
      judged(figure(linesPerAction), linesPerAction <= READING_GOALS.linesPerAction),
      figure(controlLinesPerAction),
      judged(percent(keepShare), keepShare <= READING_GOALS.keepShare),
    ]);
    if (filter) details.push(...(chases[0]?.messages ?? []).map((message) => render(message, guild)));
  }
  return { blocks: [markdownTable(HEAD, rows)], details };
}
