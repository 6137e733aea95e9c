import type { AnyStep } from '../../engine/chase/model.ts';
import { netOf } from '../../engine/crew/rows.ts';
import type { CrewChoice, CrewResult } from '../../engine/edition/crew.ts';
import { type Result, refuse } from '../../refusal.ts';
import type { Sr5 } from '../schema.ts';
import {
  type Act,
  bareOdds,
  caution,
  defenseAsk,
  hackerAsk,
  type MatrixTest,
  payPrice,
  requireDeck,
  requireOnline,
} from './contest.ts';
import { marksOn } from './devices.ts';

export const MATRIX_TESTS = {
  sneak: { name: 'Hack on the Fly', skill: 'hacking', attribute: 'logic', limit: 'Sleaze', against: 'intuition' },
  force: { name: 'Brute Force', skill: 'cybercombat', attribute: 'logic', limit: 'Attack', against: 'willpower' },
  spike: { name: 'Data Spike', skill: 'cybercombat', attribute: 'logic', limit: 'Attack', against: 'intuition' },
  control: {
    name: 'Control Device',
    skill: 'electronicWarfare',
    attribute: 'intuition',
    limit: 'Sleaze',
    against: 'intuition',
  },
  spoof: { name: 'Spoof Command', skill: 'hacking', attribute: 'intuition', limit: 'Sleaze', against: 'logic' },
  jam: { name: 'Jam Signals', skill: 'electronicWarfare', attribute: 'logic', limit: 'Attack' },
} as const satisfies Record<string, MatrixTest>;

/** The option that each action alone reads. */
const OWN_OPTIONS: Readonly<Record<string, readonly MatrixTest[]>> = {
  marks: [MATRIX_TESTS.sneak, MATRIX_TESTS.force],
  order: [MATRIX_TESTS.control],
  stance: [MATRIX_TESTS.spoof],
};

export function requireOwnOptions({ options }: Act, test: MatrixTest): Result<void> {
  const idle = Object.keys(options).find((key) => OWN_OPTIONS[key]?.includes(test) === false);
  if (idle) return refuse(`${test.name} takes no ${idle}. Leave it out.`);
}

/** What sets one opposed action apart from the others. */
interface Hack extends Pick<CrewChoice<Sr5>, 'vary' | 'defaults' | 'may' | 'reason'> {
  promise: string;
  /** Dice that it costs. */
  extra?(act: Act): { label: string; value: number };
  /** Its worth if it works. */
  gain(act: Act): number;
  /** What so many net hits bring about. Without any steps, the net hits are all that it promises. */
  effects?(act: Act, net: number): AnyStep<Sr5>[];
  /** Counts and tells a success. */
  worked(act: Act, net: number, tell: CrewResult<Sr5>['tell']): void;
  /** Counts a try, whatever came of it. */
  tried?(act: Act): void;
}

export function opposedRow(
  test: MatrixTest,
  { extra, gain, effects, worked, tried, may, ...hack }: Hack,
): CrewChoice<Sr5> {
  return {
    name: test.name,
    aim: 'enemy',
    ...hack,
    cost: 'complex',
    may: (act) => requireDeck(act, test) ?? requireOwnOptions(act, test) ?? requireOnline(act) ?? may?.(act),
    worth(act) {
      const gained = gain(act);
      return gained > 0 ? gained * bareOdds(act, test, extra?.(act)) * caution(act, test) : 0;
    },
    roll(act) {
      const ask = hackerAsk(act, test, extra?.(act));
      if (effects?.(act, 1).length) return ask;
      return {
        ...ask,
        goal: { what: hack.promise, chance: (thrown) => netOf(thrown) > 0 },
        worth: (hits, rival) => Number(hits > rival),
      };
    },
    opposes: (act) => defenseAsk(act, test),
    effects: (act, thrown) => (netOf(thrown) > 0 && effects?.(act, netOf(thrown))) || [],
    after(act, result) {
      const net = result.hits - result.rivalHits;
      tried?.(act);
      if (net > 0) worked(act, net, result.tell);
      return payPrice(act, test, result);
    },
  };
}

export function about({ seat, target }: Act): { person: number; vehicle: number } {
  return { person: seat.person.id, vehicle: target };
}

export function marksHeld({ seat, targetSeat }: Act): number {
  return marksOn(seat.person, targetSeat.vehicle);
}
