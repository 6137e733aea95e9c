/** What a GM is told, in private, of a fit and of the players' chance as a chase begins. */

import { type Fit, PLAYABLE } from '../../rules/engine/ladder/fit.ts';
import type { Challenge } from '../../rules/engine/ladder/stored.ts';
import { commonestLosses, type Tally } from '../../rules/engine/odds/forecast.ts';
import { COLORS, type Message, notice } from '../message.ts';
import { percent, progressBar } from '../text.ts';
import { lossText } from './losses.ts';

export const MAKE_IT_FAIR = 'Make it fair';

/** Why a fit has found no rung at all. */
export type Unfitted = 'too slow' | 'failed' | 'no cast';

const UNFITTED: Record<Unfitted, string> = {
  'too slow': 'This chase is too large to fit in time. Fewer vehicles or a nearer finish would help.',
  failed: 'Something went wrong on my side as I fitted the opposition.',
  'no cast': 'There was nothing to fit, which needs the players on one side and NPCs against them.',
};

const MISSED: Record<'too hard' | 'too easy', string> = {
  'too hard': 'Even the weakest opposition is too much. Take an NPC out, or give the party a better vehicle.',
  'too easy': 'Even the strongest opposition is too little. Add an NPC.',
};

const BACK_TO_LOBBY = '/chase undo goes back to the lobby';

export function fitProgress(played: number, most: number): Message {
  return notice(`Fitting the opposition to this party…\n${progressBar(played / most)}`, COLORS.waiting);
}

/** A few hundred runs cannot tell 63 from 65. */
function chanceText(share: number): string {
  const times = 5 * Math.round(20 * share);
  if (times === 0) return 'the players hardly ever win';
  return times === 100 ? 'the players nearly always win' : `the players win about ${times} times in 100`;
}

/** What has changed is told beside it, by the fact `rung`. */
export function fitNotice(fit: Fit, challenge: Challenge | undefined, state: 'begun' | 'lobby'): Message {
  const { rung, share, medianTurns, missed } = fit;
  const chance = `${chanceText(share)}${medianTurns ? `, and it ends around turn ${medianTurns}` : ''}.`;
  const asCast = rung === 0 ? ' The opposition is as it was cast.' : '';
  if (missed) {
    const way = missed === 'between' ? '' : ` ${MISSED[missed]}${state === 'begun' ? ` ${BACK_TO_LOBBY}.` : ''}`;
    const wanted = challenge ?? 'an open contest';
    return notice(
      `I cannot make this ${wanted} for this party. At the nearest, ${chance}${asCast}${way}`,
      COLORS.waiting,
    );
  }
  if (challenge) return notice(`Fitted as ${challenge}: ${chance}${asCast}`, COLORS.success);
  if (rung === 0) return notice(`By my forecast ${chance}${asCast}`);
  const was = `As cast, this scene was too ${rung < 0 ? 'hard' : 'easy'} for this party.`;
  return notice(`${was} Now ${chance} To choose for yourself, give /chase start a challenge.`, COLORS.success);
}

export function notFittedNotice(why: Unfitted, state: 'begun' | 'lobby' = 'begun'): Message {
  const now = state === 'begun' ? `The chase has begun as it stood, and ${BACK_TO_LOBBY}.` : 'Nothing was changed.';
  return notice(`${UNFITTED[why]} ${now}`, COLORS.waiting);
}

/** For a cast that does not move. A run that is left undecided is not lost. */
export function checkNotice(tally: Tally): Message {
  const { runs, won, endings } = tally;
  const [commonest] = commonestLosses(tally);
  const open = endings.undecided >= runs / 10 ? ` ${percent(endings.undecided / runs)} of my runs came to no end.` : '';
  const chance = `${chanceText(won / runs)}.${open}`;
  const way = `Nothing was changed. ${BACK_TO_LOBBY}, where /chase forecast offers ${MAKE_IT_FAIR}.`;
  if (commonest && (won + endings.undecided) / runs < PLAYABLE.least)
    return notice(`This looks hopeless: ${chance} Most often: ${lossText(commonest)}. ${way}`, COLORS.waiting);
  if (won / runs > PLAYABLE.most) return notice(`This looks too easy: ${chance} ${way}`, COLORS.waiting);
  return notice(`By my forecast ${chance}`);
}
