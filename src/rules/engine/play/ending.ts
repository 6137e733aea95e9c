import { list } from '../../words.ts';
import type { Chase, Outcome, Side, Vehicle } from '../chase/model.ts';
import { isIn } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';

type Verdict = Omit<Outcome, 'turn'>;

function names(vehicles: readonly Vehicle[]): string {
  return list(vehicles.map(({ name }) => name));
}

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
export function raceWinners({ edition, chase }: Game): Vehicle[] | undefined {
  const racers = contenders(chase);
  const finishers = racers.filter((racer) => racer.status === 'finished');
  if (finishers.length > 0) return bestOf(finishers, (racer) => racer.finishedAt ?? 0);
  const running = racers.filter(isIn);
  if (running.length <= 1 && racers.length > running.length) return running;
  if (running.length === 0 || !outOfTime(chase)) return undefined;
  const { rows } = edition.board(chase, { gm: true, hideNpcs: false });
  return bestOf(running, (racer) => rows.find((row) => row.vehicle === racer.id)?.behind ?? 0);
}

function raceVerdict(game: Game): Verdict | undefined {
  const first = raceWinners(game);
  if (!first) return undefined;
  if (first.length === 1) return { kind: 'won', text: `${names(first)} wins the race.` };
  return {
    kind: 'draw',
    text: first.length > 0 ? `A dead heat between ${names(first)}.` : 'Nobody is left in the race.',
  };
}

function chaseVerdict(chase: Chase): Verdict | undefined {
  const quarry = contenders(chase, 'fleeing');
  const pursuers = contenders(chase, 'pursuing');
  if (quarry.length === 0) return undefined;
  const free = quarry.filter((vehicle) => isIn(vehicle) || vehicle.status === 'escaped');
  if (free.length === 0) return { kind: 'caught', text: `The pursuit wins: ${names(quarry)} can run no further.` };
  const shaken = pursuers.length > 0 && !pursuers.some(isIn);
  if (!shaken && free.some(isIn) && !outOfTime(chase)) return undefined;
  return { kind: 'escaped', text: `${names(free)} escaped${shaken ? ': no pursuer is left' : ''}.` };
}

/** How the chase has ended, if it has. */
export function verdictOf(game: Game): Verdict | undefined {
  const { chase } = game;
  if (chase.loose || chase.phase === 'lobby') return undefined;
  return chase.mode === 'race' ? raceVerdict(game) : chaseVerdict(chase);
}

/** Play rests in the turn in which the chase was decided. The GM may still press on into another. */
export function isHalted(chase: Chase): boolean {
  return chase.outcome?.turn === chase.turn;
}
