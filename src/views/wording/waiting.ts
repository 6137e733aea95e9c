/** What is told of held moves. */

import type { HeldNews, Lapse, WaitingFact } from '../../rules/engine/chase/waiting.ts';
import { list } from '../../rules/words.ts';
import type { Wording } from './names.ts';

const LAPSES: Record<Lapse, string> = {
  seat: 'the seat has left the chase, or changed hands',
  target: 'its target is out of the chase',
  actions: 'no action is left for it in this turn',
  rules: 'the rules no longer allow it',
  turn: 'the turn is over',
  decided: 'the chase is decided',
  ended: 'the chase has ended',
  undone: 'a GM has undone it. You can send it again',
  overruled: 'someone else who controls the seat has changed it or taken it back',
};

/** Each finishes "What you sent ...". */
export const HELD_NEWS: Record<HeldNews, string> = {
  lapsed: 'could not be played',
  played: 'has been played, with a private result',
  restored: 'earlier is held again, after an undo',
};

export const WAITING_WORDING: Wording<WaitingFact> = {
  held({ person, action, replaces, nextTurn }, names) {
    const instead = replaces.length > 0 ? `, in place of ${list(replaces.map((one) => names.label(one)))}` : '';
    const when = nextTurn ? 'in the next turn' : 'as soon as play goes on';
    return `Held for ${names.of(person)}: ${names.label(action)}${instead}. It is played ${when}`;
  },
  'held-withdrawn': ({ person, action }, names) => `Taken back for ${names.of(person)}: ${names.label(action)}`,
  'held-lapsed': ({ person, action, why, refusal }, names) => {
    const reason = refusal?.map((part) => (typeof part === 'number' ? names.of(part) : part)).join('');
    const cause = reason?.replace(/\.$/, '') ?? LAPSES[why];
    return `Not played for ${names.of(person)}, and nothing spent: ${names.label(action)}. The cause: ${cause}`;
  },
  'held-news': ({ user, news }, names) => `What ${names.user(user)} sent ${HELD_NEWS[news]}`,
};
