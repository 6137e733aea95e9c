/** What a passenger adds to a team, and how often one crew button decides a chase by itself. NPCs play every seat. */

import { klona } from 'klona/json';
import { seededDice } from '../../src/rules/dice/dice.ts';
import type { Chase, Seat } from '../../src/rules/engine/chase/model.ts';
import { WORTH } from '../../src/rules/engine/crew/moves.ts';
import type { CrewAction, CrewChoice } from '../../src/rules/engine/edition/crew.ts';
import type { Edition } from '../../src/rules/engine/edition/edition.ts';
import { horizonOf } from '../../src/rules/engine/odds/forecast.ts';
import { awaitsCue } from '../../src/rules/engine/opposition/due.ts';
import type { Scene } from '../../src/rules/engine/opposition/scene.ts';
import type { Run } from '../../src/rules/engine/play/run.ts';
import { nextTurn, playOn } from '../../src/rules/engine/play/turn.ts';
import { lobbyOf, PARTIES, type Party, PLAYERS, playersWin } from '../opposition/contests.ts';

export const BALANCE_SCENES = ['patrol', 'courier'];
export const PASSENGERS = PARTIES.team.passengers;
/** No button may decide the chase more often than this on its first use. */
export const MOST_DECISIVE = 1 / 3;

/** The crew buttons of an edition, each with the passenger who is seated to press it. A summoning touches no vehicle. */
export function crewButtons({ crew }: Edition): { row: string; passenger: string }[] {
  return Object.entries(crew.actions).flatMap(([action, { rows }]) =>
    rows
      .filter(({ name }) => name !== 'Summon')
      .map(({ name }) => ({ row: name, passenger: action === 'cast' || action === 'spirit' ? 'mage' : 'decker' })),
  );
}

const isOurs = ({ person }: Seat): boolean => person.name.startsWith('Our ');

/** The edition in which our passenger presses `name` as soon as it is a button, and no crew button after it. */
function pressing(edition: Edition, name: string, pressed: { turn?: number | undefined }): Edition {
  const steered = (row: CrewChoice): CrewChoice => ({
    ...row,
    worth(act) {
      const worth = row.worth(act);
      if (act.seat.vehicle.name !== PLAYERS) return worth;
      if (pressed.turn !== undefined || !isOurs(act.seat)) return 0;
      return row.name === name && worth >= WORTH.least ? 1 + worth : worth;
    },
    after(act, result) {
      if (row.name === name && isOurs(act.seat)) pressed.turn ??= act.chase.turn;
      return row.after?.(act, result);
    },
  });
  const actions = Object.entries(edition.crew.actions).map(([key, action]): [string, CrewAction] => [
    key,
    { ...action, rows: action.rows.map(steered) },
  ]);
  // Nothing after the turn of the press is looked at, so it is not played.
  const isPast = ({ turn }: Chase): boolean => turn > (pressed.turn ?? turn);
  const turn: Edition['turn'] = {
    ...edition.turn,
    open: (chase) => (isPast(chase) ? [] : edition.turn.open(chase)),
    lineUp: (chase) => (isPast(chase) ? [] : edition.turn.lineUp(chase)),
  };
  return { ...edition, turn, crew: { ...edition.crew, actions: Object.fromEntries(actions) } };
}

/** These get every run. Any other button is dropped after a tenth of them, if it is `CLEAR` of the limit by then. */
const WATCHED = /ice sheet|accident|oil/i;
const CLEAR = 0.15;
/** A row that is a button in none of so many runs is taken to be none in that scene. */
const LOOKS = 40;

export interface FirstUse {
  /** The runs in which it was a button, and so was pressed. */
  uses: number;
  /** The share of those in which the team had won by the end of that turn, whatever the cause. */
  decisive: number;
}

/** The car carries all that can be dropped. A press in the last turn is left out, since the finish ends that one. */
export function firstUse(edition: Edition, scene: Scene, row: string, party: Party, runs: number): FirstUse {
  const pressed: { turn?: number | undefined } = {};
  const steered = pressing(edition, row, pressed);
  const { chase: start } = lobbyOf(steered, scene, party);
  const car = start.vehicles.find(({ name }) => name === PLAYERS);
  if (car) Object.assign(car.stats, { smoke: 6, oil: 6, strips: 6 });
  const last = start.finish?.amount ?? horizonOf(start);
  const dice = seededDice(`${edition.id} ${scene.name} ${row}`);
  let [uses, wins] = [0, 0];
  for (let played = 0; played < runs; played++) {
    if (uses === 0 && played >= LOOKS) break;
    if (played === Math.max(LOOKS, runs / 10) && wins < CLEAR * uses && !WATCHED.test(row)) break;
    const run: Run = { edition: steered, chase: klona(start), dice, events: [], unattended: true };
    const { chase } = run;
    const isOver = (): boolean => chase.outcome !== undefined && !awaitsCue(chase);
    pressed.turn = undefined;
    while (!isOver() && chase.turn < last && chase.turn <= (pressed.turn ?? last)) {
      nextTurn(run);
      playOn(run, false);
    }
    if (pressed.turn === undefined || pressed.turn === last) continue;
    uses++;
    if (playersWin(chase, scene) && chase.outcome?.turn === pressed.turn) wins++;
  }
  return { uses, decisive: wins / Math.max(1, uses) };
}
