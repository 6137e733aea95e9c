/** Puts the opposition of a lobby on a rung of the ladder. */

import { type Result, refused } from '../../refusal.ts';
import type { CommonFactOf } from '../chase/facts.ts';
import { fieldOf, setField, statFields } from '../chase/fields.ts';
import type { Chase, Entry, Seat, Values } from '../chase/model.ts';
import { remember } from '../chase/names.ts';
import { findSeat, isDriving, seatById } from '../chase/roster.ts';
import { newChase, seatVehicle } from '../chase/seats.ts';
import type { Game } from '../edition/edition.ts';
import type { Lever } from '../edition/ladder.ts';
import type { Party } from '../odds/party.ts';
import type { Actor, InputOf } from '../play/inputs.ts';
import { type Run, say } from '../play/run.ts';
import { type Cast, castAgainst, castOf, requireLobby } from './cast.ts';
import { addBackup, leftOutOn } from './extras.ts';
import { measure, valueOn } from './levers.ts';
import { ASPECTS, type Aspect, type Moved, TOP_RUNG } from './stored.ts';

/** The values with which a reserve, or one of its passengers, will enter. */
function holderOf({ reserve }: Chase, { id, passenger }: Moved): { values: Values } | undefined {
  const entry = reserve.find((one) => one.id === id);
  return passenger === undefined ? entry : entry?.passengers?.[passenger];
}

function write(game: Game, moved: Moved, value: unknown): void {
  const [holder, seat] = [holderOf(game.chase, moved), findSeat(game.chase, moved.id)];
  if (seat) setField(game, seat, moved.key, value);
  if (!holder) return;
  holder.values = { ...holder.values, [moved.key]: value };
  if (value === undefined) delete holder.values[moved.key];
}

/** Takes the last rung back. What the GM has set since then stays, and counts as cast. */
function stepOff(game: Game): void {
  const { edition, chase } = game;
  const { moved = [], added = [] } = chase.ladder ?? {};
  for (const one of moved.toReversed()) {
    const { of, get } = fieldOf(edition, one.key);
    const seat = findSeat(chase, one.id);
    if ((seat ? get(seat, chase) : holderOf(chase, one)?.values[one.key]) !== one.now) continue;
    write(game, one, seat || !one.assumed ? one.was : undefined);
    if (one.assumed) seat?.[of].assumed.push(one.key);
  }
  const backup = chase.reserve.filter(({ id = 0 }) => added.includes(id));
  remember(chase, backup);
  chase.reserve = chase.reserve.filter((entry) => !backup.includes(entry));
  chase.ladder = undefined;
}

/** An NPC whose fields can be read. A reserve is read from a seat in a chase of its own, and has `given` values. */
interface Member extends Pick<Moved, 'id' | 'passenger'> {
  chase: Chase;
  seat: Seat;
  given?: Values | undefined;
}

function membersInReserve({ edition, chase: { rules, mode } }: Game, entry: Entry): Member[] {
  const chase = { ...newChase(edition, rules, []), mode };
  const { vehicle } = seatVehicle({ edition, chase }, { ...entry, owner: undefined });
  return chase.people.map((person, place) => {
    const passenger = place === 0 ? undefined : place - 1;
    const given = (entry.passengers?.[place - 1] ?? entry).values;
    return { id: entry.id ?? 0, passenger, chase, seat: { person, vehicle }, given };
  });
}

function membersOf(game: Game, { vehicles, reserve }: Cast): Member[] {
  const { chase } = game;
  const seated = vehicles.flatMap((vehicle) =>
    chase.people
      .filter((person) => person.vehicle === vehicle.id)
      .map((person) => ({ id: person.id, chase, seat: { person, vehicle } })),
  );
  return [...seated, ...reserve.flatMap((entry) => membersInReserve(game, entry))];
}

/** The best that a vehicle of the party, or its driver, has in a lever's field. */
function partyBest({ edition, chase }: Game, { party }: Cast, lever: Lever): number | undefined {
  const { get } = fieldOf(edition, lever.key);
  const values = party.vehicles.flatMap((id) => measure(lever, get(seatById(chase, id), chase)) ?? []);
  return values.length === 0 ? undefined : (lever.falls ? Math.min : Math.max)(...values);
}

function hasHold({ edition }: Game, lever: Lever, { chase, seat, given }: Member): boolean {
  const { of } = fieldOf(edition, lever.key);
  if (of === 'person' && seat.person.autopilot) return false;
  if ((of === 'vehicle' || lever.aspect === 'driving') && !isDriving(seat)) return false;
  // A drone starts beside its owner, and a reserve with no place of its own wherever the chase has got to.
  if (lever.aspect === 'start' && seat.vehicle.owner !== undefined) return false;
  if (given && given[lever.key] === undefined && !lever.fromZero && !statFields(edition).has(lever.key)) return false;
  const has = (key: string): boolean => Boolean(fieldOf(edition, key).get(seat, chase));
  return (!lever.given || has(lever.given)) && !(lever.unless && has(lever.unless));
}

type Change = Moved & { aspect: Aspect };

function changesOn(game: Game, cast: Cast, rung: number, seated: Chase): Change[] {
  const { edition } = game;
  const levers = edition.data.ladder[cast.role].map((lever) => ({
    lever,
    party: partyBest({ edition, chase: seated }, cast, lever),
  }));
  return membersOf(game, cast).flatMap((member, row) =>
    levers.flatMap(({ lever, party }, column) => {
      const { key, aspect } = lever;
      const { id, passenger, chase, seat, given } = member;
      const { of, get, schema } = fieldOf(edition, key);
      const was = given?.[key] ?? get(seat, chase);
      const now = hasHold(game, lever, member)
        ? valueOn(lever, schema, { rung, place: row + column, given: was, party })
        : undefined;
      const assumed = (given ? given[key] === undefined : seat[of].assumed.includes(key)) || undefined;
      return now === undefined ? [] : { id, passenger, key, was, now, assumed, aspect };
    }),
  );
}

/** It starts from the cast, whatever rung that is on, and gives what has changed. Rung 0 is the cast itself. */
export function stepOn(game: Game, rung: number, party: Party, seated = game.chase): CommonFactOf<'rung'> {
  const { chase } = game;
  stepOff(game);
  const cast = castAgainst(chase, party);
  const changes = changesOn(game, cast, rung, seated);
  for (const change of changes) write(game, change, change.now);
  const leftOut = leftOutOn(chase, cast, rung);
  const backup = addBackup(game, cast, rung);
  const moved = changes.map(({ aspect: _, ...change }) => change);
  if (rung !== 0) chase.ladder = { rung, moved, leftOut, added: backup.map(({ id = 0 }) => id) };
  const [first] = changes;
  const own = changes.filter(({ id, passenger }) => id === first?.id && passenger === first.passenger);
  return {
    kind: 'rung',
    rung,
    aspects: ASPECTS.filter((aspect) => changes.some((change) => change.aspect === aspect)),
    example: first && {
      vehicle: findSeat(chase, first.id)?.vehicle.id ?? first.id,
      moved: own.map(({ key, was, now }) => ({ key, was, now })),
    },
    leftOut,
    added: backup.map(({ id = 0, cue }) => ({ vehicle: id, turn: Number(cue) })),
  };
}

/** Only the GM is told, and not that an opposition which was as cast stays so. */
export function setRung(
  run: Run,
  { rung, seated = run.chase }: Omit<InputOf<'rung'>, 'kind'>,
  actor: Actor,
): Result<void> {
  if (!Number.isInteger(rung) || Math.abs(rung) > TOP_RUNG) throw new Error(`The ladder has no rung ${rung}`);
  const cast = requireLobby(run.chase) ?? castOf(seated);
  if (refused(cast)) return cast;
  if (rung !== 0 || run.chase.ladder) say(run, stepOn(run, rung, cast.party, seated), [actor.user]);
}
