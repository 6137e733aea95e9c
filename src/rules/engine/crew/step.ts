/** The one step that plays every crew row, and the exact chance of what a row promises. */

import { passMark } from '../../dice/check.ts';
import { memoize } from '../../memoize.ts';
import { refused } from '../../refusal.ts';
import type { CommonStep, CommonStepOf } from '../chase/common-steps.ts';
import type { Fact } from '../chase/facts.ts';
import type { Step, Types } from '../chase/model.ts';
import { planEffect } from '../common/effects.ts';
import type { Later, RollAsk, Rolled, Thrown } from '../edition/asks.ts';
import type { CrewAct, CrewChoice, CrewRow, CrewRules } from '../edition/crew.ts';
import type { Edition, Game, StepRule } from '../edition/edition.ts';
import { ROAD_STEPS } from '../road/steps.ts';
import { actOf, actorOf } from './rows.ts';

type CrewStep = CommonStepOf<'crew'>;
type AnyRow = CrewRow & Pick<Partial<CrewChoice>, 'attack'>;

const rowsOf = memoize((rules: CrewRules): ReadonlyMap<string, AnyRow> => {
  const rows = Object.values(rules.actions).flatMap(({ rows, followUps = [] }) => [...rows, ...followUps]);
  return new Map(rows.map((row) => [row.name, row]));
});

interface Played {
  row: AnyRow;
  act: CrewAct;
  own: RollAsk | undefined;
  rival: RollAsk | undefined;
}

function begun({ edition: { crew }, chase }: Game, step: CrewStep): Pick<Played, 'row' | 'act'> {
  const row = rowsOf(crew).get(step.row);
  if (!row) throw new Error(`There is no crew row ${step.row}`);
  return { row, act: actOf(actorOf(crew, chase, step.person), step.target, step.options) };
}

function played(game: Game, step: CrewStep): Played {
  const { row, act } = begun(game, step);
  const own = row.roll?.(act);
  const rival = row.opposes?.(act);
  if (!own || !rival) return { row, act, own, rival: undefined };
  const winsTies = own.against?.winsTies ?? false;
  own.against = { who: rival.who, winsTies };
  rival.against = { who: own.who, winsTies: !winsTies };
  return { row, act, own, rival };
}

const HAZARD_STEPS: Edition['steps'] = ROAD_STEPS;

const NO_ROLL: Thrown = { result: 0 };

function isKind<Kind extends CommonStep['kind']>(step: Step, kind: Kind): step is CommonStepOf<Kind> {
  return step.kind === kind;
}

/** The chance that the victim of a step fails their roll against it. With no roll to make, they do. */
function chanceOfFailing(game: Game, step: Step, later: Later): number {
  const [ask] =
    (game.edition.steps[step.kind] ?? HAZARD_STEPS[step.kind])?.asks?.(game.chase, step, game.edition) ?? [];
  if (ask?.kind !== 'roll') return 1;
  const needed = ask.needs ?? passMark(ask.check) ?? 0;
  return 1 - later(ask, (thrown) => ask.goal?.chance(thrown, later) ?? thrown.result >= needed);
}

function chanceOfOne(game: Game, step: Step, later: Later): number {
  if (isKind(step, 'crew')) {
    const { row, act, own, rival } = played(game, step);
    const chance = (thrown: Thrown): number | boolean =>
      row.succeeds?.(act, thrown) ?? chanceToTakeHold(game, row.effects?.(act, thrown) ?? [], later);
    return own ? later(own, chance, rival) : Number(chance(NO_ROLL));
  }
  if (!isKind(step, 'effect')) return chanceOfFailing(game, step, later);
  return chanceOfAny(step.targets, (target) => {
    const steps = planEffect(game, target, step.effect, step.label);
    if (refused(steps)) return 0;
    return steps[0] ? chanceOfFailing(game, steps[0], later) : 1;
  });
}

function chanceOfAny<Item>(items: readonly Item[], chanceOf: (item: Item) => number): number {
  return 1 - items.reduce((none, item) => none * (1 - chanceOf(item)), 1);
}

/** The chance that at least one of these steps takes hold. */
export function chanceToTakeHold(game: Game, steps: readonly Step[], later: Later): number {
  return chanceOfAny(steps, (step) => chanceOfOne(game, step, later));
}

/** Many throws lead to the same steps, so each answer is kept. It also depends on the luck that people have left. */
function withPromise(game: Game, { row, act }: Played, ask: RollAsk): RollAsk {
  if (ask.goal || !row.promise || game.chase.unread) return ask;
  const known = new Map<string, number>();
  const chance = (thrown: Thrown, later: Later): number => {
    if (row.succeeds) return Number(row.succeeds(act, thrown));
    const steps = row.effects?.(act, thrown) ?? [];
    if (steps.length === 0) return 0;
    const key = JSON.stringify([steps, act.targetSeat.person.luckSpent]);
    const found = known.get(key) ?? chanceToTakeHold(game, steps, later);
    known.set(key, found);
    return found;
  };
  ask.goal = { what: row.promise, chance };
  return ask;
}

function thrownBy(rolled: Rolled | undefined, rival?: Thrown): Thrown {
  return { result: rolled?.roll.result ?? 0, mishap: rolled?.roll.mishap, rival };
}

export const crewStep: StepRule<Types, CrewStep> = {
  asks(chase, step, edition: Edition) {
    const game = { edition, chase };
    const seen = played(game, step);
    const { own, rival } = seen;
    if (!own) return [];
    return rival ? [withPromise(game, seen, own), rival] : [withPromise(game, seen, own)];
  },
  resolve({ edition, chase, step, rolls: [own, rival], say }) {
    const { row, act } = begun({ edition, chase }, step);
    const thrown = thrownBy(own, rival && thrownBy(rival));
    const effects = row.effects?.(act, thrown) ?? [];
    if (row.attack) act.rules.attacked?.(chase, act.seat, act.targetSeat.vehicle);
    const tell = own ? (fact: Fact): void => void own.outcome.push(fact) : say;
    const worked = row.succeeds?.(act, thrown) ?? effects.length > 0;
    const [hits, rivalHits] = [thrown.result, thrown.rival?.result ?? 0];
    const price = row.after?.(act, { own, rival, hits, rivalHits, worked, tell });
    return [...effects, ...(price ?? [])];
  },
};
