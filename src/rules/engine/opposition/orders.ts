/** Judges an order to a drone. Each edition says what giving it takes. */

import * as z from 'zod';
import { type Result, refuse } from '../../refusal.ts';
import { list } from '../../words.ts';
import type { Label } from '../chase/events.ts';
import type { Id, Stance } from '../chase/kinds.ts';
import { STANCES } from '../chase/kinds.ts';
import type { Chase, Person } from '../chase/model.ts';
import { driverOf, findSeat } from '../chase/roster.ts';
import { targetOption } from '../edition/define.ts';
import { DRONE_ORDERS, dronesOf } from './drones.ts';

export const ORDER_OPTIONS = { target: targetOption, stance: z.enum(STANCES).meta({ aliases: DRONE_ORDERS }) };

export interface WantedOrder {
  target?: Id | undefined;
  stance?: Stance | undefined;
}

/** An order that has been judged, with the label, target and detail of its plan. */
export interface Order extends Label {
  target: Id;
  stance: Stance;
}

/** Which drone is to get which order. With only one drone, `target` may be left out. */
export function judgeOrder(chase: Chase, person: Person, { target, stance }: WantedOrder): Result<Order> {
  const drones = dronesOf(chase, person);
  if (drones.length === 0) {
    return refuse(`${person.name} has no drone on autopilot. The GM can change any stance with /chase set.`);
  }
  const drone = target === undefined && drones.length === 1 ? drones[0] : findSeat(chase, target)?.vehicle;
  const names = drones.map(({ name }) => name);
  if (!drone || !drones.includes(drone)) return refuse(`Give target: ${list(names, 'or')}.`);
  if (!stance) return refuse(`Give the order in stance: ${list(STANCES, 'or')}.`);
  if (driverOf(chase, drone).stance === stance)
    return refuse(`${drone.name} has the order ${stance} already. Give another stance.`);
  return { label: 'Order', target: drone.id, detail: `: ${stance}`, stance };
}
