/** The unnamed extras, of whom the low rungs have fewer and the high rungs more. */

import { LIMITS } from '../../limits.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Entry } from '../chase/model.ts';
import { freeName } from '../chase/names.ts';
import { findPerson, namesIn } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import { entriesOf } from '../edition/scenes.ts';
import { sceneOf } from '../encounter/capture.ts';
import type { Cast } from './cast.ts';
import { unnumbered, wavesOf } from './waves.ts';

/** Extras leave one by one between these rungs. */
const THINNING = { first: -4, last: -60 };
/** From each of these rungs on, one more pursuer joins in that turn. */
const BACKUP = [
  { rung: 60, turn: 4 },
  { rung: 84, turn: 3 },
  { rung: 108, turn: 5 },
];

/**
 * An extra is a numbered copy of another that comes with it, such as Ganger 3, with a driver who is one too and no
 * drone. The first of each wave is none, so every cue stays, and with it the length of the chase. Those of the largest
 * waves are listed first.
 */
function extrasOf(chase: Chase, cast: Cast): Id[] {
  const units = wavesOf(chase, cast);
  const owners = units.map(({ owner }) => findPerson(chase, owner)?.vehicle);
  return units
    .map(({ id, name, wave }, place) => ({ id, name, ahead: units.slice(0, place).filter((one) => one.wave === wave) }))
    .filter(({ id, name, ahead }) => ahead.length > 0 && name !== unnumbered(name) && !owners.includes(id))
    .reverse()
    .sort((a, b) => b.ahead.length - a.ahead.length)
    .map(({ id }) => id);
}

/** A quarry is the goal, and so is no extra. */
export function leftOutOn(chase: Chase, cast: Cast, rung: number): Id[] {
  const extras = cast.role === 'fleeing' ? [] : extrasOf(chase, cast);
  const share = Math.max(0, (rung - THINNING.first) / (THINNING.last - THINNING.first));
  return extras.slice(0, Math.floor(share * extras.length)).sort((a, b) => a - b);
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
