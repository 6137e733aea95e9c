/** Resident memory while many chases are played at once. */
import pLimit from 'p-limit';
import { EDITIONS } from '../../src/rules/editions.ts';
import { type Findings, figure, megabytes, scaled } from '../figures.ts';
import { refusalIn, withRigs } from '../rig.ts';
import { Table } from '../table.ts';

const CHASES = 1000;
/** Four of them start the chase. */
const INPUTS_EACH = 10;
const AT_ONCE = 16;
const MOST_MEGABYTES = 256;

export function memory(): Promise<Findings> {
  return withRigs(async (open) => {
    const rig = await open('wheelman', { watched: true, keepMessages: 12 });
    const tables = Array.from({ length: scaled(CHASES) }).flatMap((_, index) => {
      const edition = EDITIONS[index % EDITIONS.length];
      return edition ? new Table(rig, edition) : [];
    });
    const limit = pLimit(AT_ONCE);
    for (let round = 0; round < INPUTS_EACH; round++) {
      await limit.map(tables, async (table) => {
        const refusal = refusalIn(await table.next()());
        if (refusal !== undefined) throw new Error(`Refused: ${refusal}`);
      });
      await rig.settle();
    }
    const own = [megabytes((await rig.settle()).peakBytes)];
    const what = `Peak resident memory, ${figure(tables.length)} busy chases`;
    return { goals: [{ what, own, baseline: [MOST_MEGABYTES], unit: ' MB', against: 'the allowance', most: 1 }] };
  });
}
