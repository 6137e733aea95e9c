/** What a thread does with its share of a batch. */
import { editionById } from '../../rules/editions.ts';
import { type Batch, type Tally, tallyOf } from '../../rules/engine/odds/forecast.ts';

/** A thread comes back after this long, so that urgent work can get ahead and the time that is left can be counted. */
const SLICE_MS = 100;

export interface Slice {
  /** Of the first seeds, and at least one. */
  tally: Tally;
  ms: number;
}

export default function playSlice(batch: Batch): Slice {
  const started = performance.now();
  const tally = tallyOf(editionById(batch.chase.edition), batch, () => performance.now() - started > SLICE_MS);
  return { tally, ms: performance.now() - started };
}
