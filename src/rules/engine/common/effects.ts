/** Plays effects. The engine keeps help and hindrance itself, and asks the edition what each other effect means. */

import { LIMITS } from '../../limits.ts';
import type { Result } from '../../refusal.ts';
import { refuse, refused } from '../../refusal.ts';
import type { CommonStepOf } from '../chase/common-steps.ts';
import type { Effect, EffectOf, Running } from '../chase/effects.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, CommonTypes, Step } from '../chase/model.ts';
import { findSeat, isIn, requireInChase, seatById } from '../chase/roster.ts';
import { isTwin } from '../chase/running.ts';
import type { Game, StepRule } from '../edition/edition.ts';

function damage({ edition, chase }: Game, target: Id, { harm }: EffectOf<'damage'>): Result<Step[]> {
  if ('code' in harm) return edition.effects.damage(chase, target, harm.code);
  const plan = edition.damage.plan(chase, seatById(chase, target), { target, boxes: harm.boxes });
  return refused(plan) ? plan : plan.steps;
}

/** Only a vehicle can be seen, so what hides a person hides theirs. */
function holderOf(chase: Chase, target: Id, on: Running['on']): Id {
  return on === 'sight' ? seatById(chase, target).vehicle.id : target;
}

function requireEffectRoom(chase: Chase, target: Id, on: Running['on'], label: string): Result<void> {
  const holder = holderOf(chase, target, on);
  const others = chase.effects.filter((one) => one.holder === holder && !isTwin(one, { holder, label, on }));
  if (others.length < LIMITS.effectsPerSeat) return;
  return refuse(`A seat holds at most ${LIMITS.effectsPerSeat} running effects. End one first.`);
}

/** The edition's steps for an effect on one target, or why it cannot apply there. It changes nothing. */
export function planEffect(game: Game, target: Id, effect: Effect, label: string): Result<Step[]> {
  const { edition, chase } = game;
  const { person, vehicle } = seatById(chase, target);
  if (effect.kind === 'damage') return damage(game, target, effect);
  const out = requireInChase(vehicle);
  if (refused(out)) return out;
  switch (effect.kind) {
    case 'help':
    case 'hinder':
      return requireEffectRoom(chase, target, effect.on, label) ?? [];
    case 'test':
      return edition.effects.test(chase, vehicle, effect);
    case 'ground':
      return edition.effects.ground(chase, [vehicle], effect.steps);
    case 'contact':
      return edition.effects.contact(chase, vehicle, effect.breaks);
    case 'stop':
      if (!effect.stance) return edition.effects.stop(chase, vehicle);
      return person.autopilot
        ? []
        : refuse(`${vehicle.name} is not on autopilot, so it takes no stance. Leave it out.`);
  }
}

/** The turn that is under way counts toward an effect's length. */
function lastTurn({ chase }: Game, turns: number): number {
  const underWay = chase.phase === 'opening' || chase.phase === 'acting';
  return chase.turn + turns - (underWay ? 1 : 0);
}

function isKeptApart(one: Running, other: Running): boolean {
  return one.keeping !== undefined && other.keeping !== undefined && one.keeping.keeper !== other.keeping.keeper;
}

function startRunning(
  game: Game,
  target: Id,
  effect: EffectOf<'help' | 'hinder'>,
  { label, keeping }: CommonStepOf<'effect'>,
): void {
  const { chase } = game;
  const { on, by, lasts, teamwork } = effect;
  const until = typeof lasts === 'number' ? lastTurn(game, lasts) : lasts;
  const running = {
    holder: holderOf(chase, target, on),
    label,
    on,
    help: effect.kind === 'help' ? by : -by,
    until,
    teamwork,
    keeping,
  };
  // The later takes the place of the earlier, unless someone else keeps that up: it must outlast the end of this one.
  const stays = (one: Running): boolean => !isTwin(one, running) || isKeptApart(one, running);
  chase.effects = [...chase.effects.filter(stays), running];
}

/** One target for each vehicle, unless the effect can fall on each person apart. */
function distinctTargets(chase: Chase, targets: readonly Id[], { kind }: Effect): Id[] {
  const present = targets.flatMap((target) => (findSeat(chase, target) ? target : []));
  if (kind === 'damage' || kind === 'help' || kind === 'hinder') return present;
  return [...new Set(present.map((target) => seatById(chase, target).vehicle.id))];
}

export const effectStep: StepRule<CommonTypes, CommonStepOf<'effect'>> = {
  resolve({ edition, chase, step, say }) {
    const game = { edition, chase };
    const { effect, label } = step;
    const [target, ...others] = distinctTargets(chase, step.targets, effect);
    if (target === undefined) return [];
    // Ground is won and lost by all at once. Anything else is played to its end for one target after another.
    const together = effect.kind === 'ground';
    const rest = together || others.length === 0 ? [] : [{ ...step, targets: others }];
    const movers = [target, ...others].map((id) => seatById(chase, id).vehicle).filter(isIn);
    const steps = together
      ? edition.effects.ground(chase, movers, effect.steps)
      : planEffect(game, target, effect, label);
    if (refused(steps)) {
      say({ kind: 'no-effect', target });
      return rest;
    }
    if (effect.kind === 'help' || effect.kind === 'hinder') startRunning(game, target, effect, step);
    if (effect.kind === 'stop' && effect.stance) {
      seatById(chase, target).person.stance = effect.stance;
      say({ kind: 'new-stance', vehicle: target, stance: effect.stance });
    }
    return [...steps, ...rest];
  },
};
