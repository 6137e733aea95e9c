import { STANCES } from '../../engine/chase/kinds.ts';
import { effectOn } from '../../engine/crew/rows.ts';
import { judgeOrder, ORDER_OPTIONS } from '../../engine/opposition/orders.ts';
import { refused } from '../../refusal.ts';
import { capital } from '../../words.ts';
import { requireCanAct } from '../driver.ts';
import { action } from '../schema.ts';

const ORDERS = STANCES.map((stance) => ({ label: capital(stance), options: { stance } }));

/** A short command is a Simple Action. That a Pilot always understands one of these is our ruling. */
export const orderAction = action({
  summary: 'Give a drone an order',
  options: ORDER_OPTIONS,
  rolls: false,
  choice: () => ({ label: 'Order', variants: ORDERS }),
  plan(chase, seat, options) {
    const given = requireCanAct(chase, seat) ?? judgeOrder(chase, seat.person, options);
    if (refused(given)) return given;
    const { stance, ...label } = given;
    return { ...label, cost: 'simple', steps: [effectOn(label.target, 'Order', { kind: 'stop', stance })] };
  },
});
