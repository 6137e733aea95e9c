export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** With under a hundred values this is the largest. */
export function percentile99(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(0.99 * values.length) - 1] ?? Number.NaN;
}

/** A quick run shows that every part works. Its figures mean little. */
export const QUICK = process.argv.includes('--quick');

/** A number of rounds or of chases, which a quick run cuts to a twentieth. */
export const scaled = (full: number): number => (QUICK ? Math.ceil(full / 20) : full);

/** The share of the rounds that is played first, to let the JIT compiler settle, and thrown away. */
const WARM_UP = 0.5;

/** Samples every contender once a round, in a shuffled order, so that a busy machine treats them alike. */
export async function alternate<Name extends string, Sample>(
  rounds: number,
  contenders: Record<Name, () => Sample | Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const lanes = Object.entries<() => Sample | Promise<Sample>>(contenders).map(([name, take]) => {
    const samples: Sample[] = [];
    return { name, take, samples, place: 0 };
  });
  for (let round = -Math.floor(rounds * WARM_UP); round < rounds; round++) {
    for (const lane of lanes) lane.place = Math.random();
    for (const { take, samples } of lanes.toSorted((a, b) => a.place - b.place)) {
      const sample = await take();
      if (round >= 0) samples.push(sample);
    }
  }
  return Object.fromEntries(lanes.map(({ name, samples }) => [name, samples])) as Record<Name, Sample[]>;
}

const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
export const figure = (value: number, unit = ''): string => `${digits.format(value)}${unit}`;

/** The median, with the 99th percentile in brackets. */
export function spread(values: readonly number[], unit = ''): string {
  return `${figure(median(values), unit)}${values.length > 1 ? ` (${figure(percentile99(values))})` : ''}`;
}

export const megabytes = (bytes: number): number => bytes / 2 ** 20;

export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** One row of the table of goals, which is judged by the medians. */
export interface Comparison {
  what: string;
  own: readonly number[];
  baseline: readonly number[];
  unit: string;
  /** What the baseline is. */
  against: string;
  /** The highest ratio that meets the goal. */
  most: number;
}

export function goalTable(comparisons: readonly Comparison[]): string {
  const rows = comparisons.map(({ what, own, baseline, unit, against, most }) => {
    const ratio = median(own) / median(baseline);
    const goal = `${most}x: ${ratio <= most ? 'met' : '**missed**'}`;
    return [what, spread(own, unit), `${spread(baseline, unit)}, ${against}`, figure(ratio, 'x'), goal];
  });
  return markdownTable(['What', 'Wheelman', 'Against', 'Ratio', 'Goal, at most'], rows);
}

/** What one part of the benchmark found. */
export interface Findings {
  goals?: Comparison[];
  /** Tables and paragraphs. */
  blocks?: string[];
  /** Printed only when the part is run by itself. */
  details?: string[];
}

/** Fails the benchmark, but lets it go on. */
export function complain(text: string): void {
  console.error(text);
  process.exitCode = 1;
}
