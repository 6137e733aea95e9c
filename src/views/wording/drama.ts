/** How much each kind of fact matters to the story of a chase, from 0 to 100. The recap tells those that matter most. */

import { MONITOR_BOXES } from '../../rules/classic/combat/monitor.ts';
import type { Fact as AnyFact, CommonFact } from '../../rules/engine/chase/facts.ts';
import type { Sr2 } from '../../rules/sr2/schema.ts';
import type { Fact as Sr3Fact } from '../../rules/sr3/schema.ts';
import type { Fact as Sr5Fact } from '../../rules/sr5/facts.ts';

type Fact = CommonFact | Sr2['fact'] | Sr3Fact | Sr5Fact;
type Drama = { [Kind in Fact['kind']]?: (fact: Extract<Fact, { kind: Kind }>) => number };

/** A vehicle is out of the chase, or has got away. */
const DECISIVE = 90;
const BIG = 50;
const NOTABLE = 25;
/** Worth telling only of a chase in which little else happened. */
const SLIGHT = 8;

/** By the share of a monitor that is filled at one blow. */
function harm(from: number, to: number, boxes: number, most: number): number {
  if (to <= from) return 0;
  return to >= boxes ? most : SLIGHT + ((most - 2 * SLIGHT) * (to - from)) / boxes;
}

const SR5_NEWS: Partial<Record<string, number>> = {
  ...{ lost: BIG, escaped: DECISIVE, stops: DECISIVE, 'engine-dies': DECISIVE, 'pulls-over': BIG },
  ...{ 'out-of-sight': BIG, runaway: BIG },
};
const SR5_RESULTS: Partial<Record<string, number>> = {
  ...{ crashes: DECISIVE, 'wreck-crashes': BIG, uncontrolled: NOTABLE, 'stunt-works': NOTABLE, 'stunt-fails': NOTABLE },
};

/** A kind that has no row does not matter. */
const DRAMA: Drama = {
  'hazard-passed'({ how, steps }) {
    if (how === 'failed' || how === 'rammed') return NOTABLE + SLIGHT;
    return how === 'safe' || how === 'free' ? SLIGHT * Math.abs(steps) : NOTABLE;
  },
  'hazard-price': () => NOTABLE + SLIGHT,
  'effect-given': () => SLIGHT,
  'new-stance': () => NOTABLE,
  'death-ruled': () => DECISIVE,
  'tire-shot': () => NOTABLE,

  spell: ({ works }) => (works ? NOTABLE : 0),
  'spirit-power': ({ works }) => (works ? NOTABLE : 0),
  guarded: () => BIG,
  'crew-dropped': ({ caught }) => (caught.length > 0 ? NOTABLE : 0),
  'crew-eased': ({ worked }) => (worked ? SLIGHT : 0),
  'crew-first-aid': ({ worked }) => (worked ? 2 * SLIGHT : 0),
  'crew-repair': ({ worked }) => (worked ? 2 * SLIGHT : 0),
  'crew-host': ({ how }) => (how === 'failed' ? 0 : NOTABLE),
  'crew-signal': ({ boxes, filled }) => harm(filled - boxes, filled, MONITOR_BOXES, BIG),
  'matrix-damage': ({ bricked, boxes }) => (bricked ? DECISIVE : Math.min(NOTABLE, 3 * boxes)),
  'matrix-controlled': () => NOTABLE,
  'matrix-converged': () => BIG,

  'classic-damage': ({ before, after }) => harm(before, after, MONITOR_BOXES, DECISIVE),
  'classic-wound': ({ before, after, monitor }) => harm(before, after, MONITOR_BOXES, monitor === 'stun' ? BIG : 70),
  'classic-harm': ({ before, after }) => harm(before, after, MONITOR_BOXES, 70),
  'classic-wheel-taken': () => BIG,
  'classic-ground': () => 2 * SLIGHT,

  'sr3-crash': () => DECISIVE,
  'sr3-dropped-out': () => DECISIVE,
  'sr3-hide': ({ result }) => (result === 'hidden' ? BIG : 0),
  'sr3-relocate': ({ found }) => (found ? BIG : 0),
  'sr3-contact-broken': ({ breaks }) => (breaks === 'sight' ? BIG : SLIGHT),
  'sr3-ram': ({ hit }) => (hit ? NOTABLE : 0),
  'sr3-barrier-broken': () => NOTABLE,
  'sr3-speed': ({ before, after }) => Math.min(2 * SLIGHT, Math.abs(after - before) / 5),

  'sr2-crashed': () => DECISIVE,
  'sr2-out': () => DECISIVE,
  'sr2-escape': ({ away }) => (away ? DECISIVE : 0),
  'sr2-contact': ({ kept }) => (kept ? 0 : BIG),
  'sr2-out-of-sight': () => BIG,
  'sr2-ram-hit': () => NOTABLE,
  'sr2-gap': ({ before, after }) => Math.min(NOTABLE, Math.abs(after - before) / 10),

  'sr5-crash': () => DECISIVE,
  'sr5-vehicle': ({ news }) => SR5_NEWS[news] ?? 0,
  'sr5-result': ({ result }) => SR5_RESULTS[result] ?? 0,
  'sr5-damage': ({ from, to, length }) => harm(from, to, length, DECISIVE),
  'sr5-wounds': ({ boxes, state }) => (state ? 70 : Math.min(BIG, 5 * boxes)),
  'sr5-part-destroyed': () => NOTABLE,
  'sr5-loses': () => BIG,
  'sr5-overtakes': () => BIG,
  'sr5-ram-hit': () => NOTABLE,
  'sr5-cut-off': ({ net }) => (net > 0 ? NOTABLE : 0),
  'sr5-range': ({ from, to }) => SLIGHT * Math.abs(to - from),
  'sr5-takes-wheel': () => BIG,
};

/** As a method, it takes each row although that is for one kind of fact. */
interface Row {
  weigh(fact: AnyFact): number;
}
const BY_KIND = new Map<string, Row['weigh'] | undefined>(Object.entries(DRAMA));

export function dramaOf(fact: AnyFact): number {
  return BY_KIND.get(fact.kind)?.(fact) ?? 0;
}
