/** Resident memory with many live chases, against the pong bot after as many inputs in as many channels. */
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Findings } from '../figures.ts';
import { withRigs } from '../rig.ts';

const CHASES = 1000;
const MEGABYTE = 2 ** 20;

export function memory(): Promise<Findings> {
  return withRigs(async (open) => {
    const [wheelman, pong] = [await open('wheelman'), await open('pong')];
    for (let chase = 0; chase < CHASES; chase++) {
      const [gm, other] = [wheelman.person('gm', wheelman.addChannel()), pong.person('gm', pong.addChannel())];
      const lines = [
        `/chase start scene:patrol edition:${EDITIONS[chase % EDITIONS.length]?.id}`,
        '/chase join vehicle:Ford Americar skill:5',
        '/chase next',
        '/chase nudge',
      ];
      for (const line of lines)
        await Promise.all([wheelman.time(() => gm.type(line)), pong.time(() => other.type('/ping'))]);
    }
    const [own, baseline] = [await wheelman.settle(true), await pong.settle(true)];
    return {
      goals: [
        {
          what: 'Memory with 1,000 live chases',
          own: own.residentBytes / MEGABYTE,
          baseline: baseline.residentBytes / MEGABYTE,
          unit: ' MB',
          against: 'pong bot',
          most: 1.5,
        },
      ],
    };
  });
}
