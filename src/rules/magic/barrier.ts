/** Physical Barrier: an Average hazard for one vehicle. Once that is past it, the caster lets it go. */

import type { CrewAct } from '../engine/edition/crew.ts';
import { refuse } from '../refusal.ts';
import type { Magical } from './magician.ts';
import type { Spell } from './spells.ts';

/** `strengthOf` gives its Structure and Armor, or its Barrier Rating. */
export function barrier<T extends Magical>(
  strengthOf: (act: CrewAct<T>, hits: number) => number,
): Pick<Spell<T>, 'name' | 'may' | 'effects'> {
  return {
    name: 'Physical Barrier',
    may: ({ rules, chase, targetSeat: { vehicle } }) =>
      rules.guard?.holds(chase, vehicle)
        ? refuse(`A spirit guards ${vehicle.name}, and would steer it clear of a barrier. Cast something else.`)
        : undefined,
    effects(act, { result }) {
      if (result === 0) return [];
      const rating = strengthOf(act, result);
      const material = { structure: rating, armor: rating, rating };
      const hazard = { name: 'Barrier', grade: 'average', price: 'average barrier', barrier: material } as const;
      return [{ kind: 'sudden-hazard', hazard, vehicle: act.target }];
    },
  };
}
