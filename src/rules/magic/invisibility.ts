/** Improved Invisibility, which each enemy vehicle's sharpest watcher resists. */

import type { Keeping } from '../engine/chase/effects.ts';
import type { Id } from '../engine/chase/kinds.ts';
import type { AnyStep, Person } from '../engine/chase/model.ts';
import { findVehicle, occupantsOf } from '../engine/chase/roster.ts';
import { figure, rowStep } from '../engine/crew/rows.ts';
import type { RollAsk, Thrown } from '../engine/edition/asks.ts';
import type { CrewAct, CrewResult, CrewRow } from '../engine/edition/crew.ts';
import type { Magical } from './magician.ts';
import type { Spell } from './spells.ts';
import { sustain } from './spells.ts';

const SPELL = 'Improved Invisibility';

/** How an edition's watchers see through it. The act's target is the watching vehicle. */
export interface Watching<T extends Magical> {
  keenness(person: Person<T>): number;
  /** With nobody aboard who can look, there is no `watcher`. */
  roll(act: CrewAct<T>, watcher: Person<T> | undefined, castingHits: number): RollAsk<T> & { needs: number };
  /** Called once a watcher has rolled. */
  watched?(act: CrewAct<T>): void;
  /** What it takes off the attacks of those whom it fools, and off their tests to find or follow it. */
  hinders: { attacks: number; searches: number };
  /** What else follows for a watcher who is fooled, `by` so many hits. */
  fooled?(act: CrewAct<T>, hidden: Id, by: number, fooled: readonly Id[]): AnyStep<T>[];
}

export function invisibility<T extends Magical>(
  watching: Watching<T>,
): { spell: Pick<Spell<T>, 'name' | 'effects'>; followUp: CrewRow<T> } {
  const roll = (act: CrewAct<T>): RollAsk<T> & { needs: number } => {
    const { vehicle } = act.targetSeat;
    const [watcher] = occupantsOf(act.chase, vehicle)
      .filter((person) => !act.rules.isDown({ person, vehicle }))
      .sort((a, b) => watching.keenness(b) - watching.keenness(a));
    return { ...watching.roll(act, watcher, figure(act, 'hits')), title: 'See through Improved Invisibility' };
  };
  const isFooled = (act: CrewAct<T>, { result }: Thrown): boolean => result < roll(act).needs;

  function after(act: CrewAct<T>, { hits, worked, tell }: CrewResult<T>): AnyStep<T>[] {
    watching.watched?.(act);
    const vehicle = figure(act, 'hidden');
    if (!findVehicle(act.chase, vehicle)) return [];
    tell({ kind: 'spell-watched', watcher: act.target, vehicle, fooled: worked });
    if (!worked) return [];
    const running = act.chase.effects.find(({ holder, label }) => holder === vehicle && label === SPELL);
    const fooled = [...(running?.keeping?.fooled ?? []), act.target];
    const { attacks, searches } = watching.hinders;
    const keeping: Partial<Keeping> = { fooled, inSearches: 0 - searches };
    const rest = watching.fooled?.(act, vehicle, figure(act, 'hits') - hits, fooled) ?? [];
    return [sustain(act, SPELL, vehicle, { on: 'sight', by: attacks }, keeping), ...rest];
  }

  const followUp: CrewRow<T> = { name: 'Watch for the invisible', roll, succeeds: isFooled, after };
  const effects: Spell<T>['effects'] = (act, { result: hits }) => {
    const watchers = hits > 0 ? act.rules.inSight(act.chase, act.targetSeat.vehicle) : [];
    return watchers.map(({ id }) => rowStep(followUp, act, { ...act.options, hits, hidden: act.target }, id));
  };
  return { spell: { name: SPELL, effects }, followUp };
}
