/** The stop before a player's character dies. It looks at wounds and not at their causes, so no rule can get past it. */

import { kebab, list } from '../../words.ts';
import type { CommonStepOf } from '../chase/common-steps.ts';
import type { FieldValue } from '../chase/facts.ts';
import { assumedValues } from '../chase/fields.ts';
import type { CommonTypes, Person } from '../chase/model.ts';
import { findPerson, isKeptAlive, seatOf } from '../chase/roster.ts';
import { showValue } from '../chase/values.ts';
import type { StepRule } from '../edition/edition.ts';
import { enqueue, type Run } from '../play/run.ts';

const DYING = 'dying';
const DEAD = 'dead';
const RULINGS = [
  { id: DYING, label: 'Leave dying' },
  { id: DEAD, label: 'Confirm death' },
];

/** The stats that nobody has given, among those that say how much they can take and those of their last roll. */
function assumedBehind(run: Run, person: Person): FieldValue[] {
  const roll = run.events.findLast((event) => event.kind === 'roll' && event.who.person === person.id);
  const resisted = roll?.kind === 'roll' && roll.outcome.some((fact) => 'person' in fact && fact.person === person.id);
  const own = assumedValues(run, seatOf(run.chase, person), run.edition.death.turnsOn(person));
  const all = [...own, ...((resisted && roll.assumed) || [])];
  return [...new Map(all.map((one) => [one.key, one])).values()];
}

/** Puts the GM's ruling ahead of all else, for each player's character whose wounds would kill. */
export function stopForDeaths(run: Run): void {
  const { edition, chase } = run;
  for (const person of chase.people.toReversed()) {
    if (person.user === undefined) continue;
    const lethal = edition.death.isLethal(person);
    // A ruling holds until they are healed. After that, the GM is asked anew.
    if (person.mayDie && !lethal && !chase.loose) person.mayDie = undefined;
    if (person.spared && !edition.death.isDying(person)) person.spared = undefined;
    if (person.spared && lethal) edition.death.spare(person);
    if (person.spared || !lethal || !isKeptAlive(person)) continue;
    if (chase.queue.some(({ step }) => step.kind === 'death' && step.person === person.id)) continue;
    const step: CommonStepOf<'death'> = { kind: 'death', person: person.id, assumed: assumedBehind(run, person) };
    enqueue(run, [step]);
  }
}

function titleOf({ name }: Person, assumed: readonly FieldValue[]): string {
  const stats = assumed.map(({ key, value }) => `${kebab(key)} ${showValue(value)}`);
  return `${name} would die${stats.length > 0 ? `, on stats that nobody gave (assumed: ${list(stats)})` : ''}`;
}

/** Whoever is skipped or runs out of patience leaves them dying. Only a GM's own answer kills. */
export const deathStep: StepRule<CommonTypes, CommonStepOf<'death'>> = {
  asks(chase, step, edition) {
    const person = findPerson(chase, step.person);
    // The GM may have healed them meanwhile, or put an assumed stat right.
    if (!person || !isKeptAlive(person) || !edition.death.isLethal(person)) return [];
    const title = titleOf(person, step.assumed);
    return [{ kind: 'choose', title, options: RULINGS, fallback: { choice: DYING, pool: 0 } }];
  },
  resolve({ edition, chase, step, choices: [ruling], say }) {
    const person = findPerson(chase, step.person);
    if (!person || !ruling) return [];
    const dies = ruling.choice === DEAD;
    person[dies ? 'mayDie' : 'spared'] = true;
    if (!dies) edition.death.spare(person);
    say({ kind: 'death-ruled', person: person.id, dies });
    return [];
  },
};
