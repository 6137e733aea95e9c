import * as z from 'zod';
import { type Part, terms } from '../../dice/check.ts';
import { id } from '../../engine/chase/kinds.ts';
import type { Person } from '../../engine/chase/model.ts';
import type { PoolOffer } from '../../engine/edition/asks.ts';
import type { ClassicFact } from '../facts.ts';
import type { ClassicAsk } from '../types.ts';
import { takeWound } from './harm.ts';
import { levelSchema, stage } from './monitor.ts';
import { bodilyAsk, type Threat } from './resistance.ts';
import type { Armed } from './weapons.ts';

/** A hit that a person has yet to resist. `successes` are the attacker's. */
export const hitShape = { person: id, power: z.int(), level: levelSchema, successes: z.int(), stun: z.boolean() };

/** Body and Combat Pool against Power less ballistic armor. */
export function resistShotAsk<T extends Armed>(
  who: Person<T>,
  hit: Threat,
  { page, pool, extra = [] }: { page: string; pool: PoolOffer | undefined; extra?: Part[] },
): ClassicAsk<T> {
  const dice = [{ label: 'Body', value: who.stats.body }];
  const armor = { label: 'ballistic armor', value: -who.stats.ballistic };
  const target = terms({ label: 'Power', value: hit.power }, armor, ...extra);
  const ask = bodilyAsk(who, 'person', hit, { page, dice, target });
  ask.pool = pool;
  ask.uses = ['driverBody', 'ballistic'];
  return ask;
}

/** Stages the hit by net successes and fills the boxes. */
export function sufferHit(who: Person<Armed>, { level, successes = 0, stun }: Threat, resisted: number): ClassicFact {
  return takeWound(who, stage(level, successes - resisted), stun ? 'stun' : 'physical');
}
