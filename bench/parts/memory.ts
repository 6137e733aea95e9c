/** Resident memory while many chases are played at once. */
import pLimit from 'p-limit';
import { EDITIONS } from '../../src/rules/editions.ts';
import { type Comparison, type Findings, figure, megabytes, scaled } from '../figures.ts';
import { type Rig, refusalIn, withRigs } from '../rig.ts';
import { Table } from '../table.ts';

const CHASES = 1000;
/** The last of these is Begin. */
const OPENING_INPUTS = 4;
const TAPS_EACH = 6;
const AT_ONCE = 16;
const MOST_MEGABYTES = 256;

/** Each table makes so many inputs. */
async function play(rig: Rig, tables: readonly Table[], inputs: number): Promise<void> {
  const limit = pLimit(AT_ONCE);
  for (let round = 0; round < inputs; round++) {
    await limit.map(tables, async (table) => {
      const refusal = refusalIn(await table.next()());
      if (refusal !== undefined) throw new Error(`Refused: ${refusal}`);
    });
    await rig.settle();
  }
}

async function peak(rig: Rig, what: string): Promise<Comparison> {
  const own = [megabytes((await rig.settle()).peakBytes)];
  return { what, own, baseline: [MOST_MEGABYTES], unit: ' MB', against: 'the allowance', most: 1 };
}

/** To fit every chase would take a quarter of an hour. The threads are the same for any number, so a few are fitted. */
export function memory(): Promise<Findings> {
  return withRigs(async (open) => {
    const rig = await open('wheelman', { watched: true, keepMessages: 12, autoFit: false });
    const tables = Array.from({ length: scaled(CHASES) }).flatMap((_, index) => {
      const edition = EDITIONS[index % EDITIONS.length];
      return edition ? new Table(rig, edition) : [];
    });
    await play(rig, tables, OPENING_INPUTS + TAPS_EACH);
    const busy = await peak(rig, `Peak resident memory, ${figure(tables.length)} busy chases`);
    const fitted = EDITIONS.map((edition) => new Table(rig, edition, 'challenge:fair'));
    await play(rig, fitted, OPENING_INPUTS - 1);
    await play(rig, [...fitted, ...tables], 1);
    return { goals: [busy, await peak(rig, `… while ${fitted.length} more are fitted at Begin`)] };
  });
}
