/** The actions that every edition has. */

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { memoize } from '../../memoize.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import type { CommonStep } from '../chase/common-steps.ts';
import type { Chase, Person, Seat, Types, Vehicle } from '../chase/model.ts';
import { findSeat, isIn } from '../chase/roster.ts';
import { crewActionsOf } from '../crew/actions.ts';
import { improviseAction } from '../crew/improvise.ts';
import { withThrownWeapons } from '../crew/thrown.ts';
import type { ActionRule, CommonActionName, Cost } from '../edition/actions.ts';
import { builders, targetOption } from '../edition/define.ts';
import type { Edition } from '../edition/edition.ts';
import type { Tip } from '../edition/topic.ts';

const { action } = builders<Types>();

/** Whatever is left of the present action. */
function restOfAction({ half }: Person): Cost {
  return half ? 'simple' : 'complex';
}

export const noteSchema = z.string().max(LIMITS.noteLength);

function jumpTarget(chase: Chase, { person, vehicle }: Seat, target: unknown): Result<Vehicle> {
  const own = chase.vehicles.filter(
    (one) => one !== vehicle && isIn(one) && (one.owner === person.id || one.id === person.vehicle),
  );
  const only = own.length === 1 ? own[0] : undefined;
  const wanted = typeof target === 'number' ? findSeat(chase, target)?.vehicle : only;
  if (own.length === 0) return refuse(`${person.name} has no drone to jump into. Add one with /chase join vehicle:.`);
  if (wanted && own.includes(wanted)) return wanted;
  return refuse(`Give target, one of: ${own.map(({ name }) => name).join(', ')}.`);
}

const commonActions = (edition: Edition): Record<CommonActionName, ActionRule> => ({
  jump: action({
    summary: 'Take control of a drone',
    options: { target: targetOption },
    rolls: false,
    plan(chase, seat, { target }) {
      const vehicle = jumpTarget(chase, seat, target);
      if (refused(vehicle)) return vehicle;
      if (!findSeat(chase, vehicle.id)?.person.autopilot) return refuse(`Someone else is driving ${vehicle.name}.`);
      const cost = edition.seats.jumpIn(seat.person, vehicle);
      const step: CommonStep = { kind: 'jump', person: seat.person.id, vehicle: vehicle.id };
      return refused(cost) ? cost : { label: 'Jump into', target: vehicle.id, cost, steps: [step] };
    },
  }),
  other: action({
    summary: 'Do something else',
    options: { note: noteSchema },
    rolls: false,
    plan: (_, { person }, { note }) => ({
      label: 'Something else',
      cost: restOfAction(person),
      steps: [{ kind: 'other', person: person.id, note } satisfies CommonStep],
    }),
  }),
  pass: action({
    summary: 'Give up one action',
    options: {},
    rolls: false,
    plan: (_, { person }) => ({
      label: 'Pass',
      cost: restOfAction(person),
      steps: [{ kind: 'forfeit', person: person.id, wholeTurn: false } satisfies CommonStep],
    }),
  }),
  done: action({
    summary: 'Give up the rest of the turn',
    options: {},
    rolls: false,
    plan: (chase, { person }) =>
      edition.turn.lineUp(chase).some((slot) => slot.person === person)
        ? {
            label: 'Done',
            cost: 'free',
            steps: [{ kind: 'forfeit', person: person.id, wholeTurn: true } satisfies CommonStep],
          }
        : refuse(`${person.name} has no action left this turn. The GM can press Next turn.`),
  }),
});

/** Every action of an edition: its own first, and then the common ones that it has not replaced. */
export const actionsOf = memoize((edition: Edition): ReadonlyMap<string, ActionRule> => {
  const common = Object.entries(commonActions(edition)).filter(([name]) => !(name in edition.actions));
  const actions = new Map([...Object.entries(edition.actions), ...crewActionsOf(edition)]);
  const { shoot } = edition.actions;
  if (shoot) actions.set('shoot', withThrownWeapons(edition, shoot));
  return new Map([...actions, ['improvise', improviseAction(edition)], ...common]);
});

export const COMMON_TIPS: Readonly<Record<string, Tip>> = {
  jump: {
    about: 'Takes control of a drone of yours, or of your own vehicle again. The other goes on autopilot.',
    example: '',
  },
  improvise: {
    about: 'Rolls for an idea that has no action of its own. The GM then picks what comes of it.',
    example: 'note:I tip the crates off the back dice:6',
    topic: 'Improvising',
  },
  other: { about: 'Spends an action on something that the GM rules on.', example: 'note:I call our fixer' },
  pass: { about: 'Gives up one action, and keeps those that come later in the turn.', example: '' },
  done: { about: 'Gives up every action that you have left in this turn.', example: '' },
} satisfies Record<CommonActionName | 'improvise', Tip>;
