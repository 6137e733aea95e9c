/** Turns the ids in events into the names that people and vehicles have now. */

import type { Label, Roller, ShownEvent } from '../../rules/engine/chase/events.ts';
import type { Fact } from '../../rules/engine/chase/facts.ts';
import type { Id, UserId } from '../../rules/engine/chase/kinds.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { namesById } from '../../rules/engine/chase/names.ts';
import { list } from '../../rules/words.ts';

const UNKNOWN = 'someone';

export class Names {
  readonly #seats: Readonly<Record<string, string>>;
  readonly #members: Chase['members'];

  static of(chase: Chase): Names {
    return new Names(namesById(chase), chase.members);
  }

  private constructor(seats: Readonly<Record<string, string>>, members: Chase['members']) {
    this.#seats = seats;
    this.#members = members;
  }

  /** For an event that brings names of its own. */
  in({ names }: Pick<ShownEvent, 'names'>): Names {
    return names ? new Names(names, this.#members) : this;
  }

  /** The vehicle of a one-off test may have no name. */
  of(id: Id): string {
    return (this.#seats[id] ?? UNKNOWN) || 'the vehicle';
  }

  list(ids: readonly Id[]): string {
    return list(ids.map((id) => this.of(id)));
  }

  user(id: UserId, otherwise = UNKNOWN): string {
    return this.#members[id] ?? otherwise;
  }

  /** "Roger in Benny", or one name where the driver has none of their own. */
  seat(person: Id, vehicle: Id): string {
    const one = this.#seats[vehicle] === '' || this.of(person) === this.of(vehicle);
    return one ? this.of(person) : `${this.of(person)} in ${this.of(vehicle)}`;
  }

  /** A person as apart from their vehicle: "Roger", or "the driver of Benny". */
  occupant(person: Id, vehicle: Id): string {
    return this.of(person) === this.of(vehicle) ? `the driver of ${this.of(vehicle)}` : this.of(person);
  }

  roller({ person, vehicle, subject }: Roller): string {
    switch (subject) {
      case 'vehicle':
        return this.of(vehicle);
      case 'person':
        return this.of(person);
      case 'occupant':
        return this.occupant(person, vehicle);
      case 'autopilot':
        return `${this.of(vehicle)} on autopilot`;
      case undefined:
        return this.seat(person, vehicle);
    }
  }

  /** "Ram Benny". */
  label({ label, target, detail = '' }: Label): string {
    return `${label}${target === undefined ? '' : ` ${this.of(target)}`}${detail}`;
  }
}

/** A sentence of plain text for each kind of fact, without its closing full stop. A forgotten kind fails to compile. */
export type Wording<F extends Fact> = {
  [Kind in F['kind']]: (fact: Extract<F, { kind: Kind }>, names: Names) => string;
};
