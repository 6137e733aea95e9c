/** Effects, as they are given and while they run. */
import type { Effect, Running } from '../../rules/engine/chase/effects.ts';
import { capital, count } from '../../rules/words.ts';

const BEARING: Record<Running['on'], string> = {
  driving: 'driving',
  attacks: 'attacks',
  sight: 'seeing and hitting it',
};

function helpPhrase(help: number, on: Running['on']): string {
  return `${help > 0 ? 'helps' : 'hinders'} ${BEARING[on]} by ${Math.abs(help)}`;
}

function lengthPhrase(lasts: Running['until']): string {
  if (typeof lasts === 'number') return `for ${count(lasts, 'turn')}`;
  return lasts === 'roll' ? 'for the next roll' : 'until it is ended';
}

export function effectPhrase(effect: Effect): string {
  switch (effect.kind) {
    case 'test':
      return `${effect.grade === 'hard' ? 'a' : 'an'} ${capital(effect.grade)} ${effect.test} test`;
    case 'damage':
      return 'code' in effect.harm ? `${effect.harm.code} to resist` : count(effect.harm.boxes, 'box', 'boxes');
    case 'help':
    case 'hinder':
      return `${helpPhrase(effect.kind === 'help' ? effect.by : -effect.by, effect.on)}, ${lengthPhrase(effect.lasts)}`;
    case 'ground':
      return `${count(Math.abs(effect.steps), 'step')} of ground ${effect.steps > 0 ? 'gained' : 'lost'}`;
    case 'contact':
      return effect.breaks === 'lock' ? 'sensor locks break' : 'lost from sight';
    case 'stop':
      return effect.stance ? `a new stance, ${effect.stance}` : 'the engine dies';
  }
}

/** "Smoke hinders driving by 2, for 2 turns". The turn in progress is one of them. */
export function runningText({ label, help, on, until, teamwork, keeping }: Running, turn: number): string {
  if (teamwork) return `${label} helps the next driving roll by ${help}`;
  if (keeping) return `${label} hinders ${keeping.andAttacks ? 'driving and attacks' : BEARING[on]} by ${-help}`;
  const left = typeof until === 'number' ? until - Math.max(1, turn) + 1 : until;
  return `${label} ${helpPhrase(help, on)}, ${lengthPhrase(left)}`;
}
