/** The goal that nothing holds the main thread for longer than five new boards take. */
import { EDITIONS } from '../src/rules/editions.ts';
import { alternate, type Comparison, median, scaled } from './figures.ts';
import { answers, holds, type Rig, type Sample } from './rig.ts';
import { Scene } from './scene.ts';
import { USUAL } from './stages.ts';

const ROUNDS = 30;

export interface Case {
  what: string;
  samples: Sample[];
}

export function worstFirst<T extends Case>(cases: readonly T[], measure: (samples: Sample[]) => number[]): T[] {
  return cases.toSorted((a, b) => median(measure(b.samples)) - median(measure(a.samples)));
}

/** Compares the worst of these cases with posting the board of a usual chase, picture and all, on this bot. */
export async function holdGoal(rig: Rig, what: string, cases: readonly Case[]): Promise<Comparison[]> {
  const posting = EDITIONS.map((edition) => {
    const scene = new Scene(rig, edition, USUAL);
    return [edition.id, () => scene.take(['/chase status public:true'])];
  });
  const boards = Object.values(await alternate<string, Sample>(scaled(ROUNDS), Object.fromEntries(posting))).flat();
  const against = { baseline: answers(boards), unit: ' ms', against: 'a new board', most: 5 };
  return worstFirst(cases, holds)
    .slice(0, 1)
    .map((worst) => ({ what: `${what}: ${worst.what}`, own: holds(worst.samples), ...against }));
}
