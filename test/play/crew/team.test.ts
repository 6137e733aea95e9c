import { expect, it } from 'vitest';
import { CREW_GOALS, crewFigures, pingsOf } from '../../../bench/team/passengers.ts';
import { teamChases } from '../../../bench/team/reading.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';

it.each(EDITIONS)(
  'gives a team of four in $label something to do on every ping, in every ready scene',
  async (edition) => {
    const pings = [];
    for (const scene of Object.keys(edition.data.scenes)) {
      pings.push(...pingsOf((await teamChases('crew', 1, { edition, scene })).chases));
    }

    const { empty, pings: count, fairShare } = crewFigures(pings);

    expect(count).toBeGreaterThan(20);
    expect(empty).toBe(0);
    expect(fairShare).toBeGreaterThanOrEqual(CREW_GOALS.fairShare);
  },
  120_000,
);
