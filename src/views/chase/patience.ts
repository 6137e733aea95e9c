/** What the channel is told as patience runs out. */

import { showDuration } from '../../rules/engine/chase/waiting.ts';
import type { Wait } from '../../rules/engine/play/waits.ts';
import { addressed } from '../call/addressed.ts';
import type { ChaseView } from '../controls.ts';
import { joined, type Message, unpinged } from '../message.ts';
import { mention } from '../text.ts';
import { whosUp } from './whos-up.ts';

function mentioning(view: ChaseView, waits: readonly Wait[], text: string): Message {
  const people = waits.map(({ who, prompt }) => (prompt?.forGm ? undefined : who));
  const { pings } = addressed(view, people);
  return { content: `${pings.map(mention).join(' ')} ${text}`.trim(), pings };
}

function defaultOf({ who, prompt }: Wait): string {
  if (prompt) return 'I take the default';
  return who ? 'your action is passed' : 'the next turn starts';
}

/** It ends with the buttons, and notifies only those whose time is half gone. */
export function reminder(view: ChaseView, waits: readonly [Wait, ...Wait[]]): Message {
  const left = showDuration((view.chase.patience?.seconds ?? 0) / 2);
  return joined(mentioning(view, waits, `Reminder: in ${left}, ${defaultOf(waits[0])}.`), unpinged(whosUp(view)));
}

export function timeIsUp(view: ChaseView, waits: readonly [Wait, ...Wait[]]): Message {
  return mentioning(view, waits, `Time is up, so ${defaultOf(waits[0])}.`);
}
