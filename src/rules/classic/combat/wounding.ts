import { z } from 'zod';
import { type Part, terms } from '../../dice/check.ts';
import { id } from '../../engine/chase/kinds.ts';
import type { Person } from '../../engine/chase/model.ts';
import type { PoolOffer, RollAsk, Rolled } from '../../engine/edition/asks.ts';
import { takeWound } from './harm.ts';
import { levelSchema, showCode, stage, successesToShrugOff } from './monitor.ts';
import type { Armed } from './weapons.ts';

/** A hit that a person has yet to resist. `successes` are the attacker's. */
export const hitShape = { person: id, power: z.int(), level: levelSchema, successes: z.int(), stun: z.boolean() };
type Hit = z.infer<z.ZodObject<typeof hitShape>>;

/** Body and Combat Pool against Power less ballistic armor. Wounds never count against resistance. */
export function resistShotAsk<T extends Armed>(
  who: Person<T>,
  hit: Hit,
  { page, pool, extra = [] }: { page: string; pool: PoolOffer | undefined; extra?: Part[] },
): RollAsk<T> {
  const armor = { label: 'ballistic armor', value: -who.stats.ballistic };
  return {
    kind: 'roll',
    who,
    subject: 'person',
    title: `Resist ${showCode(hit)}${hit.stun ? ' Stun' : ''}`,
    check: {
      kind: 'target',
      page,
      dice: [{ label: 'Body', value: who.stats.body }],
      target: terms({ label: 'Power', value: hit.power }, armor, ...extra),
    },
    pool,
    needs: hit.successes + successesToShrugOff(hit.level),
    unmodified: true,
    uses: ['driverBody', 'ballistic'],
  };
}

/** Stages the hit by net successes, fills the boxes and adds the outcome to the roll. */
export function sufferShot({ who, roll, outcome }: Rolled<Armed>, hit: Hit): void {
  outcome.push(takeWound(who, stage(hit.level, hit.successes - roll.result), hit.stun ? 'stun' : 'physical'));
}
