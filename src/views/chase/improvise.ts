/** The Improvise button, its form, and the select from which the GM picks what comes of it. */

import type { Seat } from '../../rules/engine/chase/model.ts';
import { isIn, opponentsOf } from '../../rules/engine/chase/roster.ts';
import type { ChooseAsk } from '../../rules/engine/edition/asks.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type ChaseView, controlId, seatTicket } from '../controls.ts';
import { type Form, form } from '../form.ts';
import { type Button, button, type Row, selectRow } from '../message.ts';

export function improviseButton(view: ChaseView, { person }: Seat): Button {
  return button('Improvise', controlId(view, 'improvise', seatTicket(view.chase, person)));
}

/** The targets are the opponents in sight, the nearest first, and then the seat's own side. */
export function improviseForm(view: ChaseView, { person, vehicle }: Seat): Form {
  const { edition, chase } = view;
  const foes = opponentsOf(chase, vehicle);
  const friends = chase.vehicles.filter((one) => isIn(one) && !foes.includes(one));
  const options = [...edition.crew.inSight(chase, vehicle), ...friends].map(({ id, name }) => ({
    label: name,
    value: `${id}`,
  }));
  return form('Improvise', controlId(view, 'idea', seatTicket(chase, person)), [
    { key: 'note', label: 'What you do', example: 'I tip the crates off the back', longest: LIMITS.noteLength },
    { key: 'dice', label: 'How many dice', example: '6', longest: 3 },
    ...(options.length > 0 ? [{ key: 'target', label: 'Target', optional: true, options }] : []),
  ]);
}

/** The select of a choice that has a `menu`. */
export function menuRow(view: ChaseView, promptId: string, { menu, options }: ChooseAsk): Row[] {
  const choices = options.map(({ id, label }) => ({ label, value: id }));
  return menu === undefined ? [] : selectRow(menu, controlId(view, 'answer', promptId), choices);
}
