import { FIELD } from '../engine/chase/kinds.ts';
import type { Chase, Person, Types } from '../engine/chase/model.ts';
import { type PoolOffer, poolOffer } from '../engine/edition/asks.ts';
import { builders, range } from '../engine/edition/define.ts';
import type { Field, FieldTable } from '../engine/edition/fields.ts';
import { riggedReaction } from './rig.ts';

export const CONTROL_POOL = 'Control Pool';
export const COMBAT_POOL = 'Combat Pool';

/** SR3 p. 44, SR2 p. 84. */
export function combatPoolSize(stats: { quickness: number; intelligence: number; willpower: number }): number {
  return Math.floor((stats.quickness + stats.intelligence + stats.willpower) / 2);
}

/** SR3 p. 44, SR2 pp. 84-85. */
export function controlPoolSize(naturalReaction: number, rig: number): number {
  return rig > 0 ? riggedReaction(naturalReaction, rig) : 0;
}

type Pooled = Types & { personStats: Parameters<typeof combatPoolSize>[0] & { rig: number } };

/** A rigger's Control Pool is filled wherever they sit, since they may jump into a drone during the turn. */
export function fillPools(person: Person<Pooled>, naturalReaction: number): void {
  if (person.autopilot) return;
  const { stats } = person;
  person.pools = { [CONTROL_POOL]: controlPoolSize(naturalReaction, stats.rig), [COMBAT_POOL]: combatPoolSize(stats) };
}

/** Control Pool for one test: the dice left, up to `cap`. Outside a chase the pool is always full. */
export function controlPoolOffer(chase: Chase, person: Person, size: number, cap: number): PoolOffer {
  if (size === 0) return poolOffer(CONTROL_POOL, 0, 'only a rigged driver has the pool (give rig)');
  if (!chase.loose) return offerOf(CONTROL_POOL, person.pools[CONTROL_POOL] ?? 0, cap);
  // A Reaction that nobody gave is no ground for refusing the dice that they say they have.
  return offerOf(CONTROL_POOL, person.assumed.includes(FIELD.reaction) ? Math.max(size, cap) : size, cap);
}

/** Combat Pool for one roll: the dice left, up to `cap`. To resist damage there is no cap. */
export function combatPoolOffer(person: Person, cap = Number.POSITIVE_INFINITY): PoolOffer {
  return offerOf(COMBAT_POOL, person.pools[COMBAT_POOL] ?? 0, cap);
}

function offerOf(name: string, left: number, cap: number): PoolOffer {
  if (cap === 0) return poolOffer(name, 0, 'no pool backs a roll without the skill');
  return poolOffer(name, Math.min(left, cap), left < cap ? 'that is all that is left' : 'the skill rating caps it');
}

export interface PoolValues {
  controlPool: number;
  combatPool: number;
}

/** The dice left in each pool, for the GM to set. */
export function poolFields<T extends Types>(): FieldTable<T, PoolValues> {
  const left = (name: string): Field<T, number> =>
    builders<T>().field({
      of: 'person',
      schema: range(0, 50),
      perTurn: true,
      get: ({ person }) => person.pools[name],
      set: ({ person }, dice) => {
        person.pools[name] = dice;
      },
    });
  return { controlPool: left(CONTROL_POOL), combatPool: left(COMBAT_POOL) };
}
