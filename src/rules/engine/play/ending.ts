/** How a chase or a race is decided. */

import type { Verdict } from '../chase/facts.ts';
import type { Side } from '../chase/kinds.ts';
import { SIDES } from '../chase/kinds.ts';
import type { Chase, Vehicle } from '../chase/model.ts';
import { isAway, isIn } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import { hasHelpComing } from '../opposition/due.ts';
import type { Run } from './run.ts';
import { say } from './run.ts';

/** Notes a vehicle crossing the finish line as it moves, and how far into the turn it did. */
export function crossLine(chase: Chase, vehicle: Vehicle, fromMeters: number, toMeters: number): void {
  const { finish } = chase;
  if (finish?.unit !== 'meters' || toMeters < finish.amount || !isIn(vehicle)) return;
  if (chase.mode !== 'race' && vehicle.side !== 'fleeing') return;
  const share = fromMeters >= finish.amount ? 0 : (finish.amount - fromMeters) / (toMeters - fromMeters);
  vehicle.finishedAt = chase.turn - 1 + share;
  vehicle.status = chase.mode === 'race' ? 'finished' : 'escaped';
}

function outOfTime({ finish, turn, phase }: Chase): boolean {
  return finish?.unit === 'turns' && (turn > finish.amount || (turn === finish.amount && phase === 'between'));
}

/** Escorts do not count toward an ending, unless their side has nothing else. */
function contenders(chase: Chase, side?: Side): Vehicle[] {
  const all = chase.vehicles.filter((vehicle) => side === undefined || vehicle.side === side);
  const principals = all.filter((vehicle) => vehicle.owner === undefined);
  return principals.length > 0 ? principals : all;
}

function bestOf(vehicles: readonly Vehicle[], measure: (vehicle: Vehicle) => number): Vehicle[] {
  const best = Math.min(...vehicles.map(measure));
  return vehicles.filter((vehicle) => measure(vehicle) === best);
}

/** Who is first, once a race is over: several in a dead heat, and none if nobody is left. */
function raceWinners({ edition, chase }: Game): Vehicle[] | undefined {
  const racers = contenders(chase);
  const finishers = racers.filter((racer) => racer.status === 'finished');
  if (finishers.length > 0) return bestOf(finishers, (racer) => racer.finishedAt ?? 0);
  const running = racers.filter(isIn);
  if (running.length <= 1 && racers.length > running.length) return running;
  if (running.length === 0 || !outOfTime(chase)) return undefined;
  const { rows } = edition.display.board(chase, { gm: true, hideNpcs: false });
  return bestOf(running, (racer) => rows.find((row) => row.vehicle === racer.id)?.behind ?? 0);
}

/** The side that has no vehicle, in a chase that has sides. */
export function emptySide({ mode, vehicles }: Chase): Side | undefined {
  return mode === 'race' ? undefined : SIDES.find((side) => !vehicles.some((vehicle) => vehicle.side === side));
}

/** Whether there is nobody to run against. */
export function isOneSided(chase: Chase): boolean {
  return chase.mode === 'race' ? contenders(chase).length < 2 : emptySide(chase) !== undefined;
}

type Decided = Pick<Verdict, 'kind' | 'beaten'> & { about: Vehicle[] };

function raceVerdict(game: Game): Decided | undefined {
  const first = raceWinners(game);
  return first && { kind: first.length === 1 ? 'won' : 'draw', about: first };
}

/** It has got away by losing its pursuers, and not by crossing a finish line, so others could still pick it up. */
function hasSlippedAway({ side, status, finishedAt }: Vehicle): boolean {
  return side === 'fleeing' && status === 'escaped' && finishedAt === undefined;
}

/** Pursuers that come out of the reserve in a lull find the quarry that the others have lost. */
export function pickUpQuarry(chase: Chase): void {
  if (chase.outcome?.kind !== 'lull') return;
  for (const vehicle of chase.vehicles.filter(hasSlippedAway)) vehicle.status = 'in';
}

function chaseVerdict(chase: Chase): Decided | undefined {
  const quarry = contenders(chase, 'fleeing');
  const pursuers = contenders(chase, 'pursuing');
  if (quarry.length === 0) return undefined;
  const free = quarry.filter((vehicle) => isIn(vehicle) || isAway(vehicle));
  const pursued = pursuers.some(isIn);
  if (free.length === 0)
    return pursued ? { kind: 'caught', about: quarry, beaten: 'fleeing' } : { kind: 'draw', about: [] };
  if (!free.some(isIn) || outOfTime(chase)) return { kind: 'escaped', about: free };
  return pursuers.length > 0 && !pursued ? { kind: 'escaped', about: free, beaten: 'pursuing' } : undefined;
}

/** The players' vehicles and the quarry, as far as the verdict does not speak for them. */
export function fatesOf(chase: Chase, { kind, about }: Partial<Decided> = {}): Verdict['fates'] {
  const isPlayers = ({ id, broughtBy }: Vehicle): boolean =>
    broughtBy !== undefined || chase.people.some((person) => person.vehicle === id && person.user !== undefined);
  const isQuarry = ({ side }: Vehicle): boolean => chase.mode !== 'race' && side === 'fleeing';
  const principals =
    chase.mode === 'race' ? contenders(chase) : [...contenders(chase, SIDES[0]), ...contenders(chase, SIDES[1])];
  return principals
    .filter((vehicle) => (isPlayers(vehicle) || isQuarry(vehicle)) && (kind === 'caught' || !about?.includes(vehicle)))
    .map(({ id, status }) => ({ vehicle: id, status }));
}

/** The usual case, which is asked about after every action: both sides are in it, and there is time left. */
function isPlainlyOpen(chase: Chase): boolean {
  let fleeing = 0;
  let pursuing = 0;
  for (const { status, owner, side } of chase.vehicles) {
    if (status === 'finished') return false;
    if (status !== 'in' || owner !== undefined) continue;
    if (side === 'fleeing') fleeing++;
    else pursuing++;
  }
  return (chase.mode === 'race' ? fleeing + pursuing > 1 : fleeing > 0 && pursuing > 0) && !outOfTime(chase);
}

/** How the chase has ended, if it has. Unless it is `final`, a side is not beaten while help is coming. */
export function verdictOf(game: Game, final = false): Verdict | undefined {
  const { chase } = game;
  if (chase.loose || chase.phase === 'lobby' || isPlainlyOpen(chase)) return undefined;
  const decided = chase.mode === 'race' ? raceVerdict(game) : chaseVerdict(chase);
  if (!decided) return undefined;
  const { kind, about, beaten } = decided;
  const behind = beaten ?? (kind === 'escaped' && about.some(hasSlippedAway) ? 'pursuing' : undefined);
  if (!final && !outOfTime(chase) && hasHelpComing(chase, behind)) {
    return { kind: 'lull', vehicles: [], beaten: behind, fates: [] };
  }
  return { kind, vehicles: about.map(({ id }) => id), beaten, fates: fatesOf(chase, decided) };
}

function areAlike<Item>(some: readonly Item[], others: readonly Item[], same: (a: Item, b: Item) => boolean): boolean {
  return some.length === others.length && some.every((one, place) => same(one, others[place] as Item));
}

type Fate = Verdict['fates'][number];
const isSameFate = (a: Fate, b: Fate): boolean => a.vehicle === b.vehicle && a.status === b.status;

/** Keeps the outcome up to date and tells of any change. It says whether the chase has been decided just now. */
export function judge(run: Run, final = false): boolean {
  const { chase } = run;
  const verdict = verdictOf(run, final);
  if (!verdict) {
    if (chase.outcome && chase.outcome.kind !== 'lull') say(run, { kind: 'reopened' });
    chase.outcome = undefined;
    return false;
  }
  const before = chase.outcome;
  // A GM who has pressed on is not stopped again for a change in someone else's fate.
  const stands = before?.kind === verdict.kind && areAlike(before.vehicles, verdict.vehicles, Object.is);
  if (stands && before.beaten === verdict.beaten && areAlike(before.fates, verdict.fates, isSameFate)) return false;
  chase.outcome = { turn: stands ? before.turn : chase.turn, ...verdict };
  say(run, { kind: 'verdict', verdict });
  if (!final && !chase.unread) remindOfReserve(run);
  return !stands;
}

function remindOfReserve(run: Run): void {
  const waiting = run.chase.reserve.flatMap(({ id, cue }) => (cue === undefined && id) || []);
  if (waiting.length > 0) say(run, { kind: 'reserve-waits', vehicles: waiting }, []);
}

/** One vehicle can be driven alone, so a side that is empty decides nothing. The table is told. */
export function noteIfOneSided(run: Run): void {
  if (!isOneSided(run.chase)) return;
  say(run, { kind: 'one-sided', empty: emptySide(run.chase) });
  remindOfReserve(run);
}

/** Play rests in the turn in which the chase was decided. The GM may still press on into another. */
export function isHalted(chase: Chase): boolean {
  return chase.outcome?.turn === chase.turn;
}
