import { fieldsOf } from '../../rules/engine/chase/fields.ts';
import { personOfUser, seatById } from '../../rules/engine/chase/roster.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import { checkControl } from '../../rules/engine/play/inputs.ts';
import { refused } from '../../rules/refusal.ts';
import { ordersSheet } from '../../views/chase/sheet.ts';
import { seatFor } from '../act/seating.ts';
import { chaseCommand } from '../core/command.ts';
import { play } from '../core/play.ts';
import { privately } from '../core/request.ts';
import { fieldOptions, stanceOption } from '../options/common.ts';

export const orders = chaseCommand({
  path: 'chase orders',
  summary: 'Set standing orders, or see them',
  options(edition) {
    const keys = [...fieldsOf(edition)].flatMap(([key, { order }]) => (order ? key : []));
    return { ...fieldOptions(edition, keys), stance: stanceOption, as: targetOption };
  },
  run(desk, { as, ...values }) {
    const { chase, actor } = desk;
    const own = personOfUser(chase, actor.user);
    const seat = as === undefined && own ? seatById(chase, own.id) : seatFor(desk, as);
    if (refused(seat)) return seat;
    if (Object.keys(values).length > 0) return play(desk, { kind: 'orders', seat: seat.person.id, values });
    return checkControl(actor, seat.person) ?? privately(ordersSheet(desk, seat));
  },
});
