import { targetOption } from '../../rules/engine/define.ts';
import { fieldsOf } from '../../rules/engine/fields.ts';
import { checkControl } from '../../rules/engine/inputs.ts';
import { personOfUser, seatById } from '../../rules/engine/roster.ts';
import { refused } from '../../rules/refusal.ts';
import { ordersSheet } from '../../views/sheet.ts';
import { chaseCommand } from '../command.ts';
import { fieldOptions, stanceOption } from '../options/common.ts';
import { play } from '../play.ts';
import { privately } from '../request.ts';
import { seatFor } from '../seating.ts';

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
