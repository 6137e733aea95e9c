/** A roll that waits for pool dice, or one that Karma or Edge could still change. */

import type { APIEmbed } from 'discord-api-types/v10';
import { mayKnow, seesNumbersOf } from '../../rules/engine/chase/events.ts';
import type { Queued } from '../../rules/engine/chase/model.ts';
import { luckOdds } from '../../rules/engine/odds/luck-odds.ts';
import { previewPrompt } from '../../rules/engine/odds/preview.ts';
import { asksOf, defaultAnswer, KEEP, madeRival, type Prompt } from '../../rules/engine/play/prompts.ts';
import { rollEvent } from '../../rules/engine/play/queue.ts';
import { refused } from '../../rules/refusal.ts';
import type { ChaseView } from '../controls.ts';
import { type Button, button, MOST } from '../message.ts';
import { oddsEmbed, rollEmbed, rollTitle, standingRollEmbed } from '../rolls/roll.ts';
import { withChance } from '../text.ts';
import { answerId, type PromptOf, poolSteps } from './choices.ts';
import type { Hand } from './rows.ts';

/** Whether this viewer may see the numbers of a prompt. */
export function isOpenTo({ viewer, chase }: ChaseView, prompt: Prompt): boolean {
  return (
    mayKnow(viewer, prompt.audience) &&
    (chase.loose || prompt.kind === 'choose' || seesNumbersOf(viewer, prompt.ask.who))
  );
}

export interface ShownPrompt {
  embed?: APIEmbed | undefined;
  hand: Hand;
}

/** Spending comes first, the likeliest way ahead, unless it is for good or the roll has done its job. */
function luckButtons(view: ChaseView, item: Queued, prompt: PromptOf<'luck'>): Button[] {
  const { ask, roll, answer, needed } = prompt;
  const { what, after } = luckOdds(view, { ask, roll, pool: answer.pool }, madeRival(item, asksOf(view, item), ask));
  const rated = prompt.offers.map((offer) => ({ offer, chance: after(offer) }));
  // Against a mishap an offer has a use besides its chance, and the edition lists the surest cure first.
  const useful =
    roll.mishap || rated.every(({ chance }) => chance === 0) ? rated : rated.filter(({ chance }) => chance > 0);
  const ranked = roll.mishap
    ? useful
    : useful.toSorted((a, b) => Number(a.offer.burns ?? false) - Number(b.offer.burns ?? false) || b.chance - a.chance);
  const spends = ranked.map(({ offer: { id, label }, chance }) => ({
    id,
    label: chance > 0 ? withChance(label, chance, what) : label,
  }));
  const failed = roll.mishap !== undefined || roll.result < (ask.enough ?? needed ?? 0);
  const keepAt = failed ? ranked.filter(({ offer }) => !offer.burns).length : 0;
  const suffered = ask.ifKept?.(roll.result);
  return spends
    .toSpliced(keepAt, 0, { id: KEEP, label: `Keep the roll${suffered ? `: ${suffered}` : ''}` })
    .map(({ id, label }, at) => button(label, answerId(view, prompt, { choice: id }), at === 0 ? 'main' : 'plain'));
}

function luckPrompt(view: ChaseView, item: Queued, prompt: PromptOf<'luck'>, named: boolean): ShownPrompt {
  const { ask, roll, needed } = prompt;
  const against = item.secret ? '' : ` against ${ask.against?.who.name}`;
  const rival = ask.against && needed !== undefined ? [`Needs ${needed}${against}`] : [];
  const inDanger = ask.stakes === 'harm' || roll.mishap !== undefined || view.chase.loose;
  const [event, stakes] = [rollEvent(view, item, ask, roll), [...rival, ...((inDanger && ask.notes) || [])]];
  const whose = named ? [rollTitle(event, view.names)] : [];
  return {
    embed: view.chase.loose ? rollEmbed(event, view.names, stakes) : standingRollEmbed(event, [...whose, ...stakes]),
    hand: { name: ask.who.name, taps: luckButtons(view, item, prompt) },
  };
}

/** The dice that an NPC would put in come first. */
function poolPrompt(view: ChaseView, prompt: PromptOf<'roll'>): ShownPrompt {
  // A player whom the GM has roll in secret still chooses the pool dice, but sees neither the test nor its odds.
  const blind = !isOpenTo(view, prompt);
  const usual = Number(defaultAnswer(prompt).pool ?? 0);
  const amounts = [...new Set([usual, ...poolSteps(prompt.ask.pool)])];
  // The smallest step gives way to the usual amount, so that none and the most are always on offer.
  const spare = amounts.length > MOST.buttons ? amounts[2] : undefined;
  const steps = amounts
    .filter((pool) => pool !== spare)
    .map((pool) => {
      const seen = blind ? undefined : previewPrompt(view, prompt.ask, { pool });
      return { pool, seen: refused(seen) ? undefined : seen };
    });
  const taps = steps.map(({ pool, seen }, at) => {
    const label = withChance(pool === 0 ? 'Roll' : `Roll +${pool}`, seen?.chance);
    return button(label, answerId(view, prompt, { pool }), at === 0 ? 'main' : 'plain');
  });
  const bare = steps.find(({ pool }) => pool === 0)?.seen;
  return { embed: bare && oddsEmbed(bare, view.names), hand: { name: prompt.ask.who.name, taps } };
}

/** One of several is `named`, since the ping can give the title of only one. */
export function rollPrompt(
  view: ChaseView,
  item: Queued,
  prompt: PromptOf<'roll' | 'luck'>,
  named: boolean,
): ShownPrompt {
  return prompt.kind === 'luck' ? luckPrompt(view, item, prompt, named) : poolPrompt(view, prompt);
}
