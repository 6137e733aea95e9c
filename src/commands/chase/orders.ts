import { fieldsOf } from '../../rules/engine/chase/fields.ts';
import { personOfUser, seatById } from '../../rules/engine/chase/roster.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import { requireControl } from '../../rules/engine/play/inputs.ts';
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
  run(context, { as, ...values }) {
    const { chase, actor } = context;
    const own = personOfUser(chase, actor.user);
    const seat = as === undefined && own ? seatById(chase, own.id) : seatFor(context, as);
    if (refused(seat)) return seat;
    if (Object.keys(values).length > 0) return play(context, { kind: 'orders', seat: seat.person.id, values });
    return requireControl(actor, seat.person) ?? privately(ordersSheet(context, seat));
  },
});
