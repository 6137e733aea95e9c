/** Hack on the Fly and Brute Force, which place marks. */

import { figure } from '../../engine/crew/rows.ts';
import type { CrewChoice } from '../../engine/edition/crew.ts';
import { refuse } from '../../refusal.ts';
import { count } from '../../words.ts';
import { rigOf } from '../driver.ts';
import type { Sr5 } from '../schema.ts';
import { type Act, bareOdds, type MatrixTest } from './contest.ts';
import { addMarks, MATRIX } from './devices.ts';
import { about, MATRIX_TESTS, marksHeld, opposedRow } from './rows.ts';

function steeredBy({ targetSeat }: Act): 'rigger' | 'autopilot' | undefined {
  if (targetSeat.person.autopilot) return 'autopilot';
  return rigOf(targetSeat) > 0 ? 'rigger' : undefined;
}

/** The marks that are of use: Control Device cannot override a rigger, and one mark is enough to spoof. */
function marksWanted(act: Act): number {
  return steeredBy(act) ? 1 : MATRIX.mostMarks;
}

/** The worth of the first, second and third mark. The second opens the brakes. */
const MARK_GAINS = [0.3, 0.34, 0.15];

export function markRow(test: MatrixTest, other: MatrixTest): CrewChoice<Sr5> {
  const penalty = (marks: number) => ({
    label: marks > 2 ? 'extra marks' : 'extra mark',
    value: MATRIX.marks[marks - 1] ?? 0,
  });
  const isBetter = (act: Act): boolean => {
    const lead = bareOdds(act, test) - bareOdds(act, other);
    return lead > 0 || (lead === 0 && test === MATRIX_TESTS.sneak);
  };
  return opposedRow(test, {
    vary: (act) => ({
      label: `${test.name}: get ${figure(act, 'marks') > 1 ? 'deep ' : ''}into`,
    }),
    promise: 'mark it',
    reason: 'to get into its systems',
    // Two marks at once are worth it at even odds or better, since two are what braking it takes.
    defaults: (act) => ({
      marks: marksHeld(act) === 0 && marksWanted(act) > 1 && bareOdds(act, test, penalty(2)) >= 0.5 ? 2 : 1,
    }),
    may(act) {
      const [held, { name }] = [marksHeld(act), act.targetSeat.vehicle];
      const room = MATRIX.mostMarks - held;
      if (room === 0)
        return refuse(`${name} bears ${count(held, 'mark')}, which is the most. Use Control Device or Data Spike.`);
      if (figure(act, 'marks') > room) return refuse(`${name} has room for ${count(room, 'more mark')}. Lower marks.`);
    },
    extra: (act) => penalty(figure(act, 'marks')),
    gain(act) {
      if (marksHeld(act) >= marksWanted(act) || !isBetter(act)) return 0;
      return (MARK_GAINS[marksHeld(act)] ?? 0) * Math.sqrt(figure(act, 'marks'));
    },
    worked(act, _, tell) {
      tell({
        kind: 'matrix-marks',
        ...about(act),
        marks: addMarks(act.seat.person, act.targetSeat.vehicle, figure(act, 'marks')),
        steered: steeredBy(act),
      });
    },
  });
}
