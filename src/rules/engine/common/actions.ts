import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import type { Chase, Seat, Types, Values, Vehicle } from '../chase/model.ts';
import { findSeat, isDriving, isIn } from '../chase/roster.ts';
import { takeControl } from '../chase/seats.ts';
import { builders, memoize, targetOption } from '../edition/define.ts';
import type { ActionRule, Edition, Plan } from '../edition/edition.ts';
import { type Run, type StepContext, say } from '../play/run.ts';

const { action } = builders<Types>();

/** An action that the engine carries out by itself, with no steps. */
interface CommonAction extends ActionRule {
  /** Does it, and says what to tell the table. */
  perform(run: Run, seat: Seat, options: Values): string;
}

function isCommon(rule: ActionRule): rule is CommonAction {
  return 'perform' in rule;
}

function forfeit(label: string): (chase: Chase, seat: Seat) => Plan {
  return (_, { person }) => ({ label, cost: person.half ? 'simple' : 'complex', steps: [] });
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

const commonActions = memoize(
  (edition: Edition): Record<string, CommonAction> => ({
    jump: {
      ...action({
        summary: 'Take control of a drone',
        options: { target: targetOption },
        rolls: false,
        plan(chase, seat, { target }) {
          const vehicle = jumpTarget(chase, seat, target);
          if (refused(vehicle)) return vehicle;
          if (!findSeat(chase, vehicle.id)?.person.autopilot) return refuse(`Someone else is driving ${vehicle.name}.`);
          const cost = edition.jumpIn(seat.person, vehicle);
          return refused(cost) ? cost : { label: `Jump into ${vehicle.name}`, cost, steps: [] };
        },
      }),
      perform({ chase }, seat, { target }) {
        const vehicle = jumpTarget(chase, seat, target);
        if (refused(vehicle)) throw new Error(vehicle.reason);
        const left = isDriving(seat) ? ` ${seat.vehicle.name} is on autopilot.` : '';
        takeControl(edition, chase, { person: seat.person, vehicle });
        return `${seat.person.name} takes control of ${vehicle.name}.${left}`;
      },
    },
    other: {
      ...action({
        summary: 'Do something else',
        options: { note: noteSchema },
        rolls: false,
        plan: forfeit('Something else'),
      }),
      perform: (_, { person }, { note }) => (note ? `${person.name}: ${note}` : `${person.name} does something else.`),
    },
    pass: {
      ...action({ summary: 'Give up one action', options: {}, rolls: false, plan: forfeit('Pass') }),
      perform: (_, { person }) => `${person.name} passes.`,
    },
    done: {
      ...action({
        summary: 'Give up the rest of the turn',
        options: {},
        rolls: false,
        plan: (chase, { person }) =>
          edition.lineUp(chase).some((slot) => slot.person === person)
            ? { label: 'Done', cost: 'free', steps: [] }
            : refuse(`${person.name} has no action left this turn. The GM can press Next turn.`),
      }),
      perform(_, { person }) {
        person.done = true;
        return `${person.name} is done for this turn.`;
      },
    },
  }),
);

/** Every `/act` subcommand of an edition. */
export const actionsOf = memoize(
  (edition: Edition): ReadonlyMap<string, ActionRule> =>
    new Map(Object.entries({ ...edition.actions, ...commonActions(edition), ...edition.actions })),
);

/** Carries out the action if it is one that every edition has, and the edition has not replaced it. */
export function performCommon(run: Run, seat: Seat, rule: ActionRule, options: Values, origin: StepContext): void {
  if (!isCommon(rule)) return;
  const text = rule.perform(run, seat, options);
  if (!origin.automatic) say(run, text, origin);
}
