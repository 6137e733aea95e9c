/** The two questions behind Ride: whose vehicle, and who you are. */

import type { Vehicle } from '../../rules/engine/chase/model.ts';
import { driverOf, isUnnamed, occupantsOf } from '../../rules/engine/chase/roster.ts';
import { normalizeName } from '../../rules/matching.ts';
import type { SavedDriver } from '../../rules/saved.ts';
import { capital, list } from '../../rules/words.ts';
import { type ChaseView, controlId } from '../controls.ts';
import { type Button, button, type Message, MOST, selectRow } from '../message.ts';
import { escapeMarkdown } from '../text.ts';

/** The archetypes that are made for a passenger's seat. They come before the others. */
const ROLES: Readonly<Record<string, string>> = {
  'street samurai': 'Shoots, and throws grenades',
  mage: 'Casts spells, and commands spirits',
  decker: 'Hacks and jams, and patches things up',
};

/** Marks a pick as a character's name. Any other pick is a passenger with nothing given. */
export const NAMED = 'named ';

export function rideButton(view: ChaseView): Button {
  return button('Ride', controlId(view, 'ride'));
}

export function vehiclePanel(view: ChaseView, vehicles: readonly Vehicle[]): Message {
  const options = vehicles.map((vehicle) => {
    const aboard = occupantsOf(view.chase, vehicle).filter((person) => !isUnnamed(person, vehicle));
    const description = aboard.length > 0 ? `With ${list(aboard.map(({ name }) => name))}` : undefined;
    return { label: vehicle.name, value: `${vehicle.id}`, description };
  });
  return { content: 'Pick a vehicle to ride in.', components: selectRow('Vehicle', controlId(view, 'ride'), options) };
}

/** Saved characters come first, and hide an archetype of the same name, as they do when a name is typed. */
export function riderPanel(view: ChaseView, vehicle: Vehicle, saved: readonly SavedDriver[]): Message {
  const roleOf = (name: string): string | undefined => ROLES[name.toLowerCase()];
  const archetypes = Object.keys(view.edition.data.archetypes).sort((a, b) => Number(!roleOf(a)) - Number(!roleOf(b)));
  const own = [...saved]
    .sort((a, b) => Number(b.active) - Number(a.active))
    .slice(0, MOST.options - archetypes.length - 1);
  const isFree = (name: string): boolean => saved.every((one) => normalizeName(one.name) !== normalizeName(name));
  const options = [
    ...own.map(({ name }) => ({ label: name, value: NAMED + name, description: 'Your saved character' })),
    ...archetypes
      .filter(isFree)
      .map((name) => ({ label: capital(name), value: NAMED + name, description: roleOf(name) })),
    { label: 'Just a passenger', value: 'nobody', description: 'Average numbers, and a pistol' },
  ];
  return {
    content: `Pick who you are, and you ride with ${escapeMarkdown(driverOf(view.chase, vehicle).name)}. For your own numbers, use /chase ride.`,
    components: selectRow('Who you are', controlId(view, 'rider', `${vehicle.id}`), options),
  };
}
