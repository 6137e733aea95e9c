import type { APIEmbed } from 'discord-api-types/v10';
import { mayKnow, seesNumbersOf } from '../../rules/engine/chase/events.ts';
import type { Values } from '../../rules/engine/chase/model.ts';
import { isAutomatic } from '../../rules/engine/chase/roster.ts';
import type { ChooseAsk, PoolOffer } from '../../rules/engine/edition/asks.ts';
import { previewPrompt } from '../../rules/engine/odds/preview.ts';
import { asksOf, KEEP, type Prompt } from '../../rules/engine/play/prompts.ts';
import { rollEvent } from '../../rules/engine/play/queue.ts';
import { refused } from '../../rules/refusal.ts';
import { type ChaseView, controlId, makeQuery } from '../controls.ts';
import { button, buttonRow, type Message, MOST, type Row } from '../message.ts';
import { oddsEmbed, rollEmbed } from '../rolls/roll.ts';
import { escapeMarkdown, withChance } from '../text.ts';

/** Up to five amounts from none to the most, evenly spread. Others can be given with `/act answer`. */
function poolSteps(offer: PoolOffer | undefined): number[] {
  const max = offer?.max ?? 0;
  return [...new Set(Array.from({ length: MOST.buttons }, (_, step) => Math.round((step * max) / (MOST.buttons - 1))))];
}

function answerId(view: ChaseView, prompt: Prompt, options: Values): string {
  return controlId(view, 'answer', prompt.id, makeQuery(options));
}

/** Whether this viewer may see the numbers of a prompt. */
export function isOpenTo({ viewer, chase }: ChaseView, prompt: Prompt): boolean {
  return (
    mayKnow(viewer, prompt.audience) &&
    (chase.loose || prompt.kind === 'choose' || seesNumbersOf(viewer, prompt.ask.who))
  );
}

/** The private panel of a choice: a row for each option, with the pool dice that can go with it. */
export function choicePanel(view: ChaseView, prompt: Prompt, ask: ChooseAsk): Message {
  const rows = ask.options.flatMap(({ id: choice, label }) =>
    buttonRow(
      poolSteps(ask.pool).map((pool) =>
        button(pool === 0 ? label : `${label} +${pool}`, answerId(view, prompt, { choice, pool })),
      ),
    ),
  );
  const dice = ask.pool?.max ? `, with up to ${ask.pool.max} ${ask.pool.name} dice` : '';
  return {
    content: escapeMarkdown(`${prompt.who?.name ?? 'GM'}: ${ask.title}${dice}.`),
    components: rows.slice(0, MOST.rows),
  };
}

/** The buttons name the step and not one person, since each click is taken as the clicker's own choice. */
export function choiceRows(view: ChaseView, asks: readonly ChooseAsk[]): Row[] {
  const ticket = `${view.chase.queue[0]?.id}`;
  const options = new Map(asks.flatMap((ask) => ask.options.map(({ id, label }) => [id, label] as const)));
  const buttons = [...options].map(([id, label]) => button(label, controlId(view, 'choose', ticket, id)));
  if (asks.some((ask) => ask.repeat))
    buttons.unshift(button('Same as last turn', controlId(view, 'choose', ticket), 'main'));
  if (asks.some((ask) => ask.pool?.max)) buttons.push(button('More', controlId(view, 'more')));
  return [...buttonRow(buttons), ...buttonRow(buttons.slice(MOST.buttons))];
}

/** "1 of 2 ready". NPCs that choose by themselves are not counted. */
export function readyCount(view: ChaseView, waiting: number): string {
  const item = view.chase.queue[0];
  const asked = (item ? asksOf(view, item) : []).filter(({ who }) => !who || !isAutomatic(who)).length;
  return `${asked - waiting} of ${asked} ready`;
}

type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;

interface ShownPrompt {
  embed?: APIEmbed;
  rows: Row[];
}

function luckPrompt(view: ChaseView, prompt: PromptOf<'luck'>, prefix: string): ShownPrompt {
  const { ask, roll, needed } = prompt;
  const item = view.chase.queue[0];
  const keep = button(`${prefix}Keep`, answerId(view, prompt, { choice: KEEP }), 'main');
  const offers = prompt.offers.map(({ id, label }) => button(prefix + label, answerId(view, prompt, { choice: id })));
  const against = item?.secret ? '' : ` against ${ask.against?.who.name}`;
  const rival = ask.against && needed !== undefined ? [`Needs ${needed}${against}`] : [];
  const stakes = [...rival, ...(ask.notes ?? [])];
  return {
    embed: item && rollEmbed(rollEvent(view, item, ask, roll), view.names, stakes),
    rows: buttonRow([keep, ...offers]),
  };
}

function poolPrompt(view: ChaseView, prompt: PromptOf<'roll'>, prefix: string): ShownPrompt {
  // A player whom the GM has roll in secret still chooses the pool dice, but sees neither the test nor its odds.
  const blind = !isOpenTo(view, prompt);
  const steps = poolSteps(prompt.ask.pool).map((pool) => {
    const seen = blind ? undefined : previewPrompt(view, prompt.ask, { pool });
    return { pool, seen: refused(seen) ? undefined : seen };
  });
  const buttons = steps.map(({ pool, seen }, index) => {
    const label = withChance(pool === 0 ? `${prefix}Roll` : `Roll +${pool}`, seen?.chance);
    return button(label, answerId(view, prompt, { pool }), index === steps.length - 1 ? 'main' : 'plain');
  });
  const bare = steps[0]?.seen;
  return { embed: bare && oddsEmbed(bare, view.names), rows: buttonRow(buttons) };
}

/** A roll that waits for pool dice, or one that Karma or Edge could still change. */
export function rollPrompt(view: ChaseView, prompt: PromptOf<'roll' | 'luck'>, named: boolean): ShownPrompt {
  const prefix = named ? `${prompt.ask.who.name.slice(0, 20).toWellFormed()}: ` : '';
  return prompt.kind === 'luck' ? luckPrompt(view, prompt, prefix) : poolPrompt(view, prompt, prefix);
}
