/** `/crew hack`: the six Matrix actions that matter in a chase, and what a hacker is shown of their marks. */

import * as z from 'zod';
import { isIn, opponentsOf, seatById } from '../../engine/chase/roster.ts';
import type { OptionChoice } from '../../engine/edition/actions.ts';
import type { CrewAction } from '../../engine/edition/crew.ts';
import { range } from '../../engine/edition/define.ts';
import { count, keysOf } from '../../words.ts';
import type { Chase, Seat, Sr5 } from '../schema.ts';
import { CONVERGENCE } from './contest.ts';
import { controlDevice, falseOrder, ORDERS, spoofCommand } from './control.ts';
import { isDeckBricked, MATRIX, marksOn, matrixBoxes } from './devices.ts';
import { jamSignals } from './jam.ts';
import { markRow } from './marks.ts';
import { MATRIX_TESTS } from './rows.ts';
import { DEAD_ENGINE, dataSpike, MATRIX_DAMAGE } from './spike.ts';

function statusOf(chase: Chase, { person }: Seat): string {
  if (isDeckBricked(person)) return 'deck bricked';
  const { overwatch = 0, deckDamage, noise } = person.track;
  const marked = chase.vehicles.filter(isIn).flatMap((vehicle) => {
    const [marks, boxes] = [marksOn(person, vehicle), vehicle.track.matrixDamage ?? 0];
    const spiked = boxes > 0 && opponentsOf(chase, seatById(chase, person.id).vehicle).includes(vehicle);
    const state = [marks > 0 && count(marks, 'mark'), spiked && count(boxes, 'Matrix box', 'Matrix boxes')].filter(
      Boolean,
    );
    return state.length > 0 ? `${state.join(' and ')} on ${vehicle.name}` : [];
  });
  return [
    overwatch > 0 && `Overwatch ${overwatch}/${MATRIX.convergence}`,
    deckDamage && `deck ${deckDamage}/${matrixBoxes(person.stats.deck ?? 0)}`,
    noise && `Noise ${noise}`,
    ...marked,
  ]
    .filter(Boolean)
    .join(', ');
}

const BLANK = { marks: undefined, order: undefined, stance: undefined };

/** Each action, with each value of its own option. The panel leaves out those that would be refused. */
const VARIANTS: OptionChoice['variants'] = [
  ...[MATRIX_TESTS.sneak, MATRIX_TESTS.force].flatMap(({ name }) =>
    MATRIX.marks.map((_, more) => ({
      label: `${name}: ${count(more + 1, 'mark')}`,
      options: { ...BLANK, action: name, marks: more + 1 },
    })),
  ),
  { label: MATRIX_TESTS.spike.name, options: { ...BLANK, action: MATRIX_TESTS.spike.name } },
  ...keysOf(ORDERS).map((order) => ({
    label: `Control Device: ${order}`,
    options: { ...BLANK, action: MATRIX_TESTS.control.name, order },
  })),
  ...falseOrder.options.map((stance) => ({
    label: `Spoof Command: ${stance}`,
    options: { ...BLANK, action: MATRIX_TESTS.spoof.name, stance },
  })),
];

export const HACK: CrewAction<Sr5> = {
  summary: 'Hack or jam with a deck',
  tip: {
    about:
      'Mark a vehicle, and then brake it, swerve it or spoof its orders; or brick it with Data Spike. It needs a deck. Every defense adds to your Overwatch Score.',
    example: 'action:Hack on the Fly marks:2',
    topic: 'The Matrix',
  },
  pick: 'action',
  options: { marks: range(1, MATRIX.mostMarks), order: z.enum(keysOf(ORDERS)), stance: falseOrder },
  rows: [
    markRow(MATRIX_TESTS.sneak, MATRIX_TESTS.force),
    markRow(MATRIX_TESTS.force, MATRIX_TESTS.sneak),
    dataSpike,
    controlDevice,
    spoofCommand,
    jamSignals,
  ],
  followUps: [MATRIX_DAMAGE, DEAD_ENGINE, CONVERGENCE],
  able: ({ person }) => person.stats.deck !== undefined,
  unable: ({ person }) =>
    `${person.name} has no cyberdeck. Ride as a Decker, or the GM can give one with /chase set field:deck.`,
  choice: () => ({ label: 'Matrix action', variants: VARIANTS }),
  status: (chase, seat) => statusOf(chase, seat) || undefined,
};
