/** How the players lose, in a forecast. */

import { commonestLosses, type Losses, type Tally, turnReached } from '../../rules/engine/odds/forecast.ts';
import type { Cause, Way } from '../../rules/engine/odds/losses.ts';
import { percent } from '../text.ts';

const MOST_WAYS = 4;
/** A way that is rarer than this is not worth a line, unless it is the commonest. */
const LEAST_SHARE = 0.02;

const CAUSES: Record<Cause, string> = {
  ram: 'a ram',
  gunfire: 'gunfire',
  'cut-off': 'a cut-off',
  hazard: 'a hazard',
  driving: 'a failed maneuver',
  cast: 'a spell',
  spirit: 'a spirit',
  hack: 'a hack',
  drop: 'something dropped on the road',
};

/** The words for it, and the one that leads to its cause. */
const WAYS: Record<Way, readonly [string, string?]> = {
  wrecked: ['wrecked', 'by'],
  crashed: ['crashed', 'after'],
  stopped: ['stopped', 'by'],
  'gave up': ['gave up', 'after'],
  outlasted: ['out of time'],
  'shaken off': ['shaken off'],
  outrun: ['outrun'],
  'dead heat': ['a dead heat'],
};

/** "wrecked by a ram, turn 2". The turn is the middle one of those runs. */
export function lossText(losses: Losses): string {
  const [what, link] = WAYS[losses.way];
  const how = link && losses.cause ? `${what} ${link} ${CAUSES[losses.cause]}` : what;
  return `${how}, turn ${turnReached(losses, 0.5)}`;
}

/** Each share is of all the runs, so that they add up to the chance of losing. */
export function lossLines(tally: Tally): string[] {
  const all = commonestLosses(tally);
  const told = all.slice(0, MOST_WAYS).filter(({ runs }, place) => place === 0 || runs / tally.runs >= LEAST_SHARE);
  const others = all.slice(told.length).reduce((sum, { runs }) => sum + runs, 0);
  return [
    ...told.map((losses) => `${percent(losses.runs / tally.runs)} ${lossText(losses)}`),
    ...(others > 0 ? [`${percent(others / tally.runs)} in other ways`] : []),
  ];
}
