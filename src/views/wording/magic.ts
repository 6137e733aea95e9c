/** What spells and spirits tell. */

import type { MagicFact } from '../../rules/engine/crew/magic-facts.ts';
import { count } from '../../rules/words.ts';
import type { Names, Wording } from './names.ts';

/** What a spell that works does to its target, where "casts it on" would say less. */
const SPELL_DEEDS: Readonly<Record<string, (target: string) => string>> = {
  'Ice Sheet': (target) => `ices the road ahead of ${target}`,
  'Physical Barrier': (target) => `raises a barrier ahead of ${target}`,
  Chaos: (target) => `floods the senses of ${target} with Chaos`,
  'Improved Invisibility': (target) => `bends the light around ${target}`,
};

const POWER_DEEDS: Readonly<Record<string, (target: string) => string>> = {
  Accident: (target) => `brings an Accident on ${target}`,
  Guard: (target) => `guards ${target}`,
  Movement: (target) => `takes hold of ${target}`,
  Concealment: (target) => `conceals ${target}`,
};

const GUARDED = { glitch: 'a glitch', Accident: 'an Accident', hazard: 'the hazard' };

export function spellDeed({ spell, target, works }: Extract<MagicFact, { kind: 'spell' }>, names: Names): string {
  const victim = names.of(target);
  if (!works) return `casts ${spell} on ${victim} in vain`;
  return SPELL_DEEDS[spell]?.(victim) ?? `hits ${victim} with ${spell}`;
}

export function drainDeed({ felt, working }: Extract<MagicFact, { kind: 'drain' }>): string {
  return `${felt ? 'suffers' : 'shrugs off'} the Drain${working ? ` of Force ${working.force}` : ''}`;
}

export const MAGIC_WORDING: Wording<MagicFact> = {
  spell: (fact, names) => `${names.of(fact.person)} ${spellDeed(fact, names)}`,
  drain: (fact, names) => `${names.of(fact.person)} ${drainDeed(fact)}`,
  'spell-watched': ({ watcher, vehicle, fooled }, names) =>
    `${names.of(watcher)} ${fooled ? 'cannot see' : 'still sees'} ${names.of(vehicle)}`,
  summoning: ({ person }, names) => `${names.of(person)} calls a spirit`,
  summoned({ person, answers, working }, names) {
    if (!answers) return `No spirit answers ${names.of(person)}`;
    if (!working) return `A spirit answers ${names.of(person)}`;
    return `A spirit (Force ${working.force}) owes ${names.of(person)} ${count(working.services, 'task')}`;
  },
  'spirit-power'({ person, power, target, works }, names) {
    const deed = works ? POWER_DEEDS[power]?.(names.of(target)) : undefined;
    return `${names.of(person)}'s spirit ${deed ?? `tries ${power} on ${names.of(target)} in vain`}`;
  },
  'services-left': ({ working }) =>
    working
      ? `It owes ${working.services === 0 ? 'no more tasks' : count(working.services, 'more task')}`
      : 'That was a service',
  'spirit-pace': ({ vehicle, faster, speed }, names) =>
    `${names.of(vehicle)} ${faster ? 'surges' : 'slows'} to ${speed} m/turn`,
  guarded: ({ person, vehicle, from }, names) =>
    `${names.of(person)}'s spirit guards ${names.of(vehicle)} from ${GUARDED[from]}, and its Guard is spent`,
  'action-lost': ({ person }, names) => `${names.of(person)} loses an action`,
};
