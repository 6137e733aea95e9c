import { appliesTo } from '../../rules/engine/chase/skills.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { isOfUnknownKind, type Model, type SavedDriver, type SavedVehicle, seatedIn } from '../../rules/saved.ts';
import { kindsIn, typeOf } from '../../sheets/kinds.ts';

/** Any vehicle can be driven from outside, so this one always has a use. */
const REMOTE = /^remote op/i;

function stockAndKinds(edition: Edition): Model[] {
  const kinds = kindsIn(edition.id).map((kind) => typeOf(kind, edition.id));
  return [
    ...Object.entries(edition.data.stock).map(([name, values]) => ({ name, values, knownAs: [] })),
    ...kinds.map(({ type, knownAs }) => ({ name: '', values: { type }, knownAs: [...knownAs] })),
  ];
}

/**
 * A sentence on each specialization that would never count: it covers none of the driver's vehicles for its skill or,
 * where they have none, no vehicle that Wheelman knows.
 */
export function idleSpecializations(edition: Edition, driver: SavedDriver, garage: readonly SavedVehicle[]): string[] {
  const skills = driver.skills?.filter(({ specializations }) => specializations.length > 0) ?? [];
  if (skills.length === 0) return [];
  const [own = [], known = []] = [garage.filter((one) => !isOfUnknownKind(one)), stockAndKinds(edition)].map((models) =>
    models.map((model) => seatedIn(edition, driver, model).seat),
  );
  return skills.flatMap(({ name, specializations }) => {
    const [ridden = [], possible = []] = [own, known].map((seats) =>
      seats.filter(({ vehicle }) => edition.skills.driving(vehicle).includes(name)),
    );
    const seats = ridden.length > 0 ? ridden : possible;
    const idle = specializations.filter(
      (one) => !REMOTE.test(one.name) && !seats.some((seat) => appliesTo(edition, seat, one)),
    );
    const which = ridden.length > 0 ? 'none of your vehicles' : 'no vehicle yet';
    return idle.map(
      (one) => `${name} (${one.name}) covers ${which}. Give it to one with specialization in /garage add.`,
    );
  });
}
