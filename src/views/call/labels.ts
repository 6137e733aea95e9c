/** What a move's button says: the deed, its pool dice, what it does and the chance of that. */

import { seesNumbersOf } from '../../rules/engine/chase/events.ts';
import type { Seat } from '../../rules/engine/chase/model.ts';
import { findPerson } from '../../rules/engine/chase/roster.ts';
import type { LegalMove } from '../../rules/engine/odds/moves.ts';
import { DRONE_ORDERS } from '../../rules/engine/opposition/drones.ts';
import { count } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { clip, withChance } from '../text.ts';

const LABEL_ROOM = 40;

/** What an order tells a drone to do, by the stance that it gives. */
const ORDERS: Record<string, (drone: string) => string> = {
  [DRONE_ORDERS.attack]: (drone) => `Attack: ${drone} goes after them`,
  [DRONE_ORDERS.recall]: (drone) => `Recall: ${drone} returns, holds fire`,
  flee: (drone) => `Order ${drone}: stay by you and fire`,
  stop: (drone) => `Order ${drone}: stay by you and fire`,
  race: (drone) => `Order ${drone}: drive flat out`,
  manual: (drone) => `Order ${drone}: wait for commands`,
};

function deedOf({ names }: ChaseView, { plan, move }: LegalMove): string {
  const order = move.action === 'order' ? ORDERS[String(move.options?.stance)] : undefined;
  return order && plan.target !== undefined
    ? order(clip(names.of(plan.target), LABEL_ROOM / 2))
    : clip(names.label(plan), LABEL_ROOM);
}

/** For the crew's rows that name no promise of their own. */
const SURE_GAINS: Record<string, string> = {
  Concealment: 'harder to see',
  Guard: 'wards off a mishap',
  Movement: 'changes its speed',
  'Jam Signals': 'hinders hackers and drones',
};

/** A spell, a power or a Matrix action goes by a name that says nothing to a newcomer, so its promise follows it. */
function crewGain({ edition }: ChaseView, { move, plan, roll }: LegalMove): string | undefined {
  const actions: Readonly<Record<string, { pick?: string }>> = edition.crew.actions;
  const pick = actions[move.action]?.pick;
  const row = pick && move.options?.[pick];
  if (typeof row !== 'string' || ![row, `${row} on`].includes(plan.label)) return undefined;
  return SURE_GAINS[row] && !plan.goal ? SURE_GAINS[row] : (roll?.ask.goal ?? plan.goal)?.what.replace(/^do /, '');
}

/** A shot at a person or a tire is for something other than the vehicle's damage. */
function shotGain({ chase }: ChaseView, { move, plan }: LegalMove): string | undefined {
  if (move.action !== 'shoot') return undefined;
  if (plan.detail?.includes('tire')) return 'blow it';
  return findPerson(chase, plan.target) && 'wound';
}

/** "Hide (spend 3 dice): break contact · 84%". The dice are from a pool. */
export function moveLabel(view: ChaseView, seat: Seat, legal: LegalMove): string {
  const { action, options = {} } = legal.move;
  const promised = crewGain(view, legal);
  const gain =
    promised ?? shotGain(view, legal) ?? view.edition.display.briefing.gain(view.chase, seat, action, options);
  const open = seesNumbersOf(view.viewer, seat.person);
  const pool = open && options.pool ? ` (spend ${count(Number(options.pool), 'die', 'dice')})` : '';
  // A spell or a power that takes no roll is certain.
  const chance = legal.chance ?? (promised && !legal.roll ? 1 : undefined);
  return withChance(deedOf(view, legal) + pool + (gain ? `: ${gain}` : ''), open ? chance : undefined);
}
