/** The dice, against a stock library. */
import type { Findings } from '../figures.ts';
import { samplesFrom } from '../launch.ts';

export async function dice(): Promise<Findings> {
  const { own = [], baseline = [] } = await samplesFrom('dice');
  return { goals: [{ what: '8 exploding dice', own, baseline, unit: ' µs', against: 'rpg-dice-roller', most: 0.1 }] };
}
