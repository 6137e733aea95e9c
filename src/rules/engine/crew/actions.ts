/** Makes an action of each subcommand of `/crew` that an edition has. */

import * as z from 'zod';
import type { Result } from '../../refusal.ts';
import { refuse, refused } from '../../refusal.ts';
import { list } from '../../words.ts';
import type { CrewOptions } from '../chase/common-steps.ts';
import { crewOptionsSchema } from '../chase/common-steps.ts';
import type { Values } from '../chase/model.ts';
import type { ActionRule, Plan } from '../edition/actions.ts';
import type { CrewAction, CrewChoice } from '../edition/crew.ts';
import { targetOption } from '../edition/define.ts';
import type { Edition } from '../edition/edition.ts';
import type { Actor, Use } from './rows.ts';
import { bestUse, judged, namedTarget, rowStep } from './rows.ts';
import { chanceToTakeHold } from './step.ts';

/** The options that a row reads. Pool dice go to the roll, like `rolled`. */
function rowOptions({ options: shape }: CrewAction, options: Values): CrewOptions {
  const given = Object.keys(shape).filter((key) => key !== 'pool' && options[key] !== undefined);
  return given.length === 0 ? {} : crewOptionsSchema.parse(Object.fromEntries(given.map((key) => [key, options[key]])));
}

function useOf(actor: Actor, row: CrewChoice, named: unknown, given: CrewOptions): Result<Use> {
  if (typeof named !== 'number') return bestUse(actor, row, given);
  const target = namedTarget(actor, row, named);
  const act = refused(target) ? target : judged(actor, row, target, given);
  return refused(act) ? act : { row, act, worth: row.worth(act) };
}

/** The row that was picked or, if none was, the one that is worth most. */
function pickedUse(actor: Actor, action: CrewAction, options: Values): Result<Use> {
  const { pick = '', rows } = action;
  const given = rowOptions(action, options);
  const picked = rows.length === 1 ? rows[0] : rows.find(({ name }) => name === options[pick]);
  if (picked) return useOf(actor, picked, options.target, given);
  const known = rows.filter((row) => row.known?.(actor.seat) ?? true);
  const uses = known.map((row) => useOf(actor, row, options.target, given));
  const [best] = uses.flatMap((use) => (refused(use) || use.worth <= 0 ? [] : use)).sort((a, b) => b.worth - a.worth);
  // With one row to speak of there is nothing to pick, so it is played or says why not.
  if (uses.length === 1 && uses[0]) return uses[0];
  const names = (known.length > 0 ? known : rows).map(({ name }) => name);
  return best ?? refuse(`Give ${pick}, one of: ${list(names, 'or')}.`);
}

function planOf(edition: Edition, { row, act }: Use): Result<Plan> {
  const { rules, chase, seat } = act;
  const overLimit = row.attack ? rules.requireAttack?.(chase, seat) : undefined;
  if (refused(overLimit)) return overLimit;
  const steps = [rowStep(row, act)];
  const { promise, aim, label } = row;
  const named = aim && (label !== undefined || aim !== 'friend' || act.target !== seat.vehicle.id);
  const varied = row.vary?.(act);
  return {
    label: varied?.label ?? row.label ?? (named ? `${row.name} on` : row.name),
    target: named ? act.target : undefined,
    detail: varied?.detail,
    cost: varied?.cost ?? row.cost,
    steps,
    barred: row.attack ? rules.barAttack?.(chase, seat) : undefined,
    goal: promise
      ? { what: promise, chance: (later) => chanceToTakeHold({ edition, chase }, steps, later) }
      : undefined,
  };
}

export function ruleFor(edition: Edition, action: CrewAction): ActionRule {
  const { summary, pick, rows, choice, able } = action;
  return {
    summary,
    command: 'crew',
    options: {
      ...(pick && { [pick]: z.enum(rows.map(({ name }) => name)) }),
      ...(rows.some(({ aim }) => aim) && { target: targetOption }),
      ...action.options,
    },
    rolls: !action.noRoll,
    choice,
    offered: able,
    plan(chase, seat, options) {
      if (!action.able(seat)) return refuse(action.unable(seat));
      const { crew: rules } = edition;
      const use = rules.requireCanAct(chase, seat) ?? pickedUse({ rules, chase, seat }, action, options);
      return refused(use) ? use : planOf(edition, use);
    },
  };
}

export function crewActionsOf(edition: Edition): [string, ActionRule][] {
  const own = Object.entries(edition.crew.actions).filter(([name]) => !(name in edition.actions));
  return own.map(([name, action]) => {
    const rule = ruleFor(edition, action);
    return [name, edition.crew.adapt?.(rule) ?? rule];
  });
}
