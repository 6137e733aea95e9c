/** How a chase ended, and what became of each of the players' vehicles. */

import type { Verdict } from '../../rules/engine/chase/facts.ts';
import type { Status } from '../../rules/engine/chase/kinds.ts';
import type { Names } from './names.ts';

export const FATES: Record<Status, string> = {
  in: 'is still running',
  crashed: 'crashed',
  wrecked: 'was wrecked',
  stopped: 'was stopped',
  'gave up': 'gave up',
  lost: 'was left behind',
  escaped: 'got away',
  finished: 'crossed the line',
};

function headline({ kind, vehicles, beaten }: Verdict, names: Names): string {
  const who = names.list(vehicles);
  switch (kind) {
    case 'escaped':
      return `${who} escaped${beaten ? ': no pursuer is left' : ''}`;
    case 'caught':
      return `The pursuit wins: ${who} can run no further`;
    case 'won':
      return `${who} wins the race`;
    case 'draw':
      return vehicles.length > 0 ? `A dead heat between ${who}` : 'Nobody is left running';
    case 'lull':
      return `Nobody is ${beaten} for the moment`;
  }
}

export function fateSentences(fates: Verdict['fates'], names: Names): string[] {
  return fates.map(({ vehicle, status }) => `${names.of(vehicle)} ${FATES[status]}`);
}

export function verdictText(verdict: Verdict, names: Names): string {
  return [headline(verdict, names), ...fateSentences(verdict.fates, names)].join('. ');
}
