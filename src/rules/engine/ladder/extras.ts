/** The unnamed extras, of whom the low rungs have fewer and the high rungs more. */

import { LIMITS } from '../../limits.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Entry, Vehicle } from '../chase/model.ts';
import { freeName } from '../chase/names.ts';
import { driverOf, findPerson, namesIn } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import { entriesOf } from '../edition/scenes.ts';
import { sceneOf } from '../encounter/capture.ts';
import type { Cast } from './cast.ts';

/** Extras leave one by one, the last of them on this rung. */
const ALL_LEFT_OUT = { reserve: -8, seated: -22 };
/** From each of these rungs on, one more pursuer joins in that turn. */
const BACKUP = [
  { rung: 10, turn: 4 },
  { rung: 16, turn: 3 },
  { rung: 21, turn: 5 },
];

const unnumbered = (name: string): string => name.replace(/ \d+$/, '');

/** An extra is a numbered copy of another, such as Ganger 3, with a driver who is one too, and with no drone. */
function extrasOf(chase: Chase, { vehicles, reserve }: Cast): Id[] {
  const units = [
    ...vehicles.map((vehicle) => ({ ...vehicle, driver: driverOf(chase, vehicle) })),
    ...reserve.map(({ driver, ...entry }) => ({ ...entry, driver: { name: driver.name ?? entry.name } })),
  ];
  const kinds = units.map(({ name, driver }) => `${unnumbered(name)}\n${unnumbered(driver.name)}`);
  const owners = units.map(({ owner }) => findPerson(chase, owner)?.vehicle);
  return units.flatMap(({ id = 0, name }, place) =>
    name !== unnumbered(name) && kinds.indexOf(kinds[place] ?? '') < place && !owners.includes(id) ? id : [],
  );
}

/** The reserves go before those who are on the road already. A quarry is the goal, and so is no extra. */
export function leftOutOn(chase: Chase, cast: Cast, rung: number): Id[] {
  if (rung >= 0 || cast.role === 'fleeing') return [];
  const extras = extrasOf(chase, cast);
  const lastOf = (units: readonly (Vehicle | Entry)[], from: number, to: number): Id[] => {
    const ids = extras.filter((extra) => units.some(({ id }) => id === extra));
    const share = Math.max(0, Math.min(1, (rung - from) / (to - from)));
    return ids.slice(ids.length - Math.floor(share * ids.length));
  };
  const { seated, reserve } = ALL_LEFT_OUT;
  return [...lastOf(cast.vehicles, reserve, seated), ...lastOf(cast.reserve, 0, reserve)];
}

/** Puts copies of the first pursuer in reserve, as far as there is room. */
export function addBackup(game: Game, { role, vehicles }: Cast, rung: number): Entry[] {
  const { chase } = game;
  const turns = BACKUP.filter((one) => one.rung <= rung).map(({ turn }) => turn);
  const first = vehicles.find(({ owner }) => owner === undefined);
  if (role !== 'pursuing' || !first || turns.length === 0) return [];
  const unit = sceneOf(game).cast.find(({ name }) => name === first.name);
  const room = Math.max(0, LIMITS.vehicles - chase.vehicles.length - chase.reserve.length);
  return turns.slice(0, room).flatMap((cue) => {
    if (!unit) return [];
    const name = freeName('Backup', [...namesIn(chase).keys(), ...chase.reserve.map((entry) => entry.name)]);
    const passengers = unit.passengers?.map((one) => ({ ...one, name: 'Backup crew' }));
    const copies = entriesOf(game, { ...unit, name, driverName: 'Backup driver', passengers, cue });
    const entries = copies.map((entry) => ({ ...entry, id: ++chase.lastId }));
    chase.reserve.push(...entries);
    return entries;
  });
}
