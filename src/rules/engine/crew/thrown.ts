/** Joins an edition's `shoot` to the crew's rows of that name, so that a grenade is one more `weapon`. */

import * as z from 'zod';
import { refuse } from '../../refusal.ts';
import { kebab, list } from '../../words.ts';
import type { ActionRule } from '../edition/actions.ts';
import type { Edition } from '../edition/edition.ts';
import { ruleFor } from './actions.ts';

export function withThrownWeapons(edition: Edition, shoot: ActionRule): ActionRule {
  const thrown = edition.crew.actions.shoot;
  const guns = shoot.options.weapon;
  if (!thrown || !(guns instanceof z.ZodEnum)) return shoot;
  const rule = ruleFor(edition, thrown);
  const throwing = edition.crew.adapt?.(rule) ?? rule;
  const names = thrown.rows.map(({ name }) => name);
  const gunOnly = [...Object.keys(shoot.options), 'conditions'].filter((key) => !(key in rule.options));
  return {
    ...shoot,
    options: { ...shoot.options, weapon: z.enum([...guns.options.map(String), ...names]).meta(guns.meta() ?? {}) },
    plan(chase, seat, options) {
      if (options.weapon === undefined || !names.some((name) => name === options.weapon))
        return shoot.plan(chase, seat, options);
      const idle = gunOnly.filter((key) => options[key] !== undefined).map(kebab);
      return idle.length > 0
        ? refuse(`A ${options.weapon} is thrown, so leave out ${list(idle)}.`)
        : throwing.plan(chase, seat, options);
    },
  };
}
