/** Whether the passengers of a team have something worth doing when they are pinged. */
import { controlsOf, isButton, labelOf } from '../../src/practice/controls.ts';
import type { Button } from '../../src/practice/fake-discord/component-limits.ts';
import { parseControlId, parseMove } from '../../src/views/controls.ts';
import { PASSENGERS, type Played, type Tap } from './team.ts';

export const CREW_GOALS = { fairChance: 20, fairShare: 0.8 };

function actionOf({ custom_id = '' }: Button): string | undefined {
  const control = parseControlId(custom_id);
  return control?.name === 'act' ? parseMove(control.detail).action : undefined;
}

export const isPassenger = (user: string): boolean => PASSENGERS.some((one) => one.user === user);

/** Improvise and More are controls of their own. To pass is a move for a driver alone, who drives on by it. */
function isMoveFor(user: string, button: Button): boolean {
  const action = actionOf(button) ?? 'done';
  return action !== 'done' && !(action === 'pass' && isPassenger(user));
}

/** A label without a percentage is no evidence of a chance, and counts as none. */
function printedChance(button: Button): number {
  return Number(/· >?(\d+)%$/.exec(labelOf(button))?.[1] ?? 0);
}

export interface Ping {
  user: string;
  /** The labels of its moves. */
  moves: string[];
  /** The highest percentage among them. */
  best: number;
}

function pingOf({ user, call }: Tap): Ping {
  const moves = controlsOf(call)
    .filter(isButton)
    .filter((button) => isMoveFor(user, button));
  return { user, moves: moves.map(labelOf), best: Math.max(0, ...moves.map(printedChance)) };
}

/** Every ping on which a player was up to act. Prompts, as for Karma or a hazard, always have answers and are left out. */
export function pingsOf(chases: readonly Played[]): Ping[] {
  const isUp = ({ call }: Tap): boolean =>
    controlsOf(call)
      .filter(isButton)
      .some((button) => actionOf(button) === 'done');
  return chases.flatMap(({ taps }) => taps.filter(isUp).map(pingOf));
}

export interface CrewFigures {
  /** Of anyone's pings, those with no move at all. */
  empty: number;
  /** The passengers' pings, and the share of them with a fair chance. */
  pings: number;
  fairShare: number;
}

export function crewFigures(pings: readonly Ping[], users = PASSENGERS.map(({ user }) => user)): CrewFigures {
  const own = pings.filter(({ user }) => users.includes(user));
  return {
    empty: pings.filter(({ moves }) => moves.length === 0).length,
    pings: own.length,
    fairShare: own.filter(({ best }) => best >= CREW_GOALS.fairChance).length / own.length,
  };
}
