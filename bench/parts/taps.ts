/** Real play over a slow network, against the pong bot over the same. */
import { EDITIONS } from '../../src/rules/editions.ts';
import { type Findings, scaled } from '../figures.ts';
import { answers, type Rig, type Sample, withRigs } from '../rig.ts';
import { type Play, Table } from '../table.ts';

const LATENCY_MS = 150;
/** For each bot. */
const INPUTS = 70;
const FEWEST_INPUTS = 15;

async function sampled(rig: Rig, next: () => Play): Promise<Sample[]> {
  const samples: Sample[] = [];
  while (samples.length < Math.max(FEWEST_INPUTS, scaled(INPUTS))) samples.push(await rig.time(next()));
  return samples;
}

export function taps(): Promise<Findings> {
  return withRigs(async (open) => {
    const slow = { latency: { leastMs: LATENCY_MS, mostMs: LATENCY_MS } };
    const pong = await open('pong', slow);
    const tables = [];
    for (const edition of EDITIONS) {
      const rig = await open('wheelman', slow);
      tables.push({ rig, table: new Table(rig, edition) });
    }
    // Each bot spends nearly all its time waiting, so they can play at once.
    const [pongs, ...played] = await Promise.all([
      sampled(pong, () => () => pong.person('gm').type('/ping')),
      ...tables.map(({ rig, table }) => sampled(rig, () => table.next())),
    ]);
    const tapped = played.flat().filter(({ customId }) => customId !== undefined);
    const against = { baseline: answers(pongs), unit: ' ms', against: 'pong bot' };
    const own = (pictured: boolean): number[] => answers(tapped.filter(({ upload }) => upload === pictured));
    return {
      goals: [
        { what: `A tap, with ${LATENCY_MS} ms on each request`, own: own(false), ...against, most: 1.1 },
        { what: '… that brings a picture', own: own(true), ...against, most: 2.2 },
      ],
    };
  });
}
