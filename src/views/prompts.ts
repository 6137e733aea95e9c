import type { APIEmbed } from 'discord-api-types/v10';
import { mayKnow, seesNumbersOf } from '../rules/engine/events.ts';
import { previewAsk } from '../rules/engine/preview.ts';
import { asksOf, KEEP, type Prompt } from '../rules/engine/prompts.ts';
import { rollEvent } from '../rules/engine/queue.ts';
import { isAutomatic } from '../rules/engine/roster.ts';
import type { ChooseAsk, PoolOffer } from '../rules/engine/steps.ts';
import { refused } from '../rules/refusal.ts';
import { controlId, makeQuery, type Showing } from './controls.ts';
import { type Button, button, buttonRow, type Message, MOST, type Row } from './message.ts';
import { oddsEmbed, rollEmbed } from './roll.ts';
import { percent, plain } from './text.ts';

/** Up to five amounts from none to the most, evenly spread. Others can be given with `/act answer`. */
function poolSteps(offer: PoolOffer | undefined): number[] {
  const max = offer?.max ?? 0;
  return [...new Set(Array.from({ length: MOST.buttons }, (_, step) => Math.round((step * max) / (MOST.buttons - 1))))];
}

function answerButton(
  showing: Showing,
  prompt: Prompt,
  label: string,
  options: Record<string, unknown>,
  main = false,
): Button {
  return button(label, controlId(showing, 'answer', prompt.id, makeQuery(options)), main ? 'main' : 'plain');
}

/** Whether this viewer may see the numbers of a prompt. */
export function isOpenTo({ viewer, chase }: Showing, prompt: Prompt): boolean {
  return (
    mayKnow(viewer, prompt.secret) && (chase.loose || prompt.kind === 'choose' || seesNumbersOf(viewer, prompt.ask.who))
  );
}

/** The private panel of a choice: a row for each option, with the pool dice that can go with it. */
export function choicePanel(showing: Showing, prompt: Prompt, ask: ChooseAsk): Message {
  const rows = ask.options.flatMap(({ id: choice, label }) =>
    buttonRow(
      poolSteps(ask.pool).map((pool) =>
        answerButton(showing, prompt, pool === 0 ? label : `${label} +${pool}`, { choice, pool }),
      ),
    ),
  );
  const dice = ask.pool?.max ? `, with up to ${ask.pool.max} ${ask.pool.name} dice` : '';
  return { content: plain(`${prompt.who?.name ?? 'GM'}: ${ask.title}${dice}.`), components: rows.slice(0, MOST.rows) };
}

/** The buttons name the step and not one person, since each click is taken as the clicker's own choice. */
export function choiceRows(showing: Showing, asks: readonly ChooseAsk[]): Row[] {
  const ticket = `${showing.chase.queue[0]?.id}`;
  const options = new Map(asks.flatMap((ask) => ask.options.map(({ id, label }) => [id, label] as const)));
  const buttons = [...options].map(([id, label]) => button(label, controlId(showing, 'choose', ticket, id)));
  if (asks.some((ask) => ask.repeat))
    buttons.unshift(button('Same as last turn', controlId(showing, 'choose', ticket), 'main'));
  if (asks.some((ask) => ask.pool?.max)) buttons.push(button('More', controlId(showing, 'more')));
  return [...buttonRow(buttons), ...buttonRow(buttons.slice(MOST.buttons))];
}

/** "1 of 2 ready". NPCs that choose by themselves are not counted. */
export function readyCount(showing: Showing, waiting: number): string {
  const item = showing.chase.queue[0];
  const asked = (item ? asksOf(showing, item) : []).filter(({ who }) => !who || !isAutomatic(who)).length;
  return `${asked - waiting} of ${asked} ready`;
}

/** A roll that waits for pool dice, or one that Karma or Edge could still change. */
export function rollPrompt(
  showing: Showing,
  prompt: Exclude<Prompt, { kind: 'choose' }>,
  named: boolean,
): { embed?: APIEmbed; rows: Row[] } {
  const item = showing.chase.queue[0];
  const prefix = named ? `${prompt.ask.who.name.slice(0, 20).toWellFormed()}: ` : '';
  if (prompt.kind === 'luck') {
    const offers = prompt.offers.map(({ id, label }) => answerButton(showing, prompt, prefix + label, { choice: id }));
    const keep = answerButton(showing, prompt, `${prefix}Keep`, { choice: KEEP }, true);
    const rival =
      prompt.ask.against && prompt.needed !== undefined
        ? [`Needs ${prompt.needed} against ${prompt.ask.against.who.name}`]
        : [];
    const event = item && {
      ...rollEvent(showing, item, prompt.ask, prompt.roll),
      outcome: [...rival, ...(prompt.ask.notes ?? [])],
    };
    return { embed: event && rollEmbed(event), rows: buttonRow([keep, ...offers]) };
  }
  const amounts = poolSteps(prompt.ask.pool);
  const previews = amounts.map((pool) => previewAsk(showing, prompt.ask, { pool }));
  const buttons = amounts.map((pool, index) => {
    const seen = previews[index];
    const odds = seen && !refused(seen) && seen.chance !== undefined ? ` · ${percent(seen.chance)}` : '';
    const label = `${index === 0 ? prefix : ''}Roll${pool > 0 ? ` +${pool}` : ''}${odds}`;
    return answerButton(showing, prompt, label, { pool }, index === amounts.length - 1);
  });
  const bare = previews[0];
  return { embed: bare && !refused(bare) ? oddsEmbed(bare) : undefined, rows: buttonRow(buttons) };
}
