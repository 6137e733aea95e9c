import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';

/** Each request takes a time between these two. The same seed gives the same series of times. */
export type Latency = { leastMs: number; mostMs: number; seed?: string };

/** The whole delay comes before a request takes effect, which is the worse case for order and for deadlines. */
export function delays({ leastMs, mostMs, seed = 'latency' }: Latency): () => Promise<void> {
  const random = seedrandom(seed);
  return () => sleep(leastMs + random() * (mostMs - leastMs));
}
