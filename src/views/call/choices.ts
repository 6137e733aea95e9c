/** The buttons of a choice, such as a declaration or the way past a hazard. */

import type { APIEmbed } from 'discord-api-types/v10';
import { seesNumbersOf } from '../../rules/engine/chase/events.ts';
import type { Values } from '../../rules/engine/chase/model.ts';
import { isAutomatic } from '../../rules/engine/chase/roster.ts';
import type { ChoiceOption, ChooseAsk, PoolOffer } from '../../rules/engine/edition/asks.ts';
import { asksOf, type Prompt } from '../../rules/engine/play/prompts.ts';
import { type ChaseView, controlId, makeQuery } from '../controls.ts';
import { type Button, button, buttonRow, COLORS, type Message, MOST } from '../message.ts';
import { clip, escapeMarkdown, fitLines, withChance } from '../text.ts';
import { type Hand, tapsEach } from './rows.ts';

export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;

/** Up to five amounts from none to the most, evenly spread. Others can be given with `/act answer`. */
export function poolSteps(offer: PoolOffer | undefined): number[] {
  const max = offer?.max ?? 0;
  return [...new Set(Array.from({ length: MOST.buttons }, (_, step) => Math.round((step * max) / (MOST.buttons - 1))))];
}

export function answerId(view: ChaseView, prompt: Prompt, options: Values): string {
  return controlId(view, 'answer', prompt.id, makeQuery(options));
}

interface Shown {
  id: string;
  label: string;
}

function chanceOf(view: ChaseView, { who }: ChooseAsk, option: ChoiceOption): number | undefined {
  return who && !seesNumbersOf(view.viewer, who) ? undefined : option.chance?.();
}

/** The advised option first, and none that is sure to fail. */
function shownOptions(view: ChaseView, ask: ChooseAsk): Shown[] {
  const advised = ask.advised?.() ?? ask.fallback.choice;
  return ask.options
    .toSorted((a, b) => Number(b.id === advised) - Number(a.id === advised))
    .flatMap((option) => {
      const { id, label, gain, chanceTo } = option;
      const chance = chanceOf(view, ask, option);
      return chance === 0 && id !== advised
        ? []
        : { id, label: withChance(gain ? `${label}: ${gain}` : label, chance, chanceTo) };
    });
}

function buttonsOf(options: readonly Shown[], idOf: (choice: string) => string): Button[] {
  return options.map(({ id, label }, at) => button(label, idOf(id), at === 0 ? 'main' : 'plain'));
}

/** The private panel of a choice: a row for each option, with the pool dice that can go with it. */
export function choicePanel(view: ChaseView, prompt: Prompt, ask: ChooseAsk): Message {
  const steps = poolSteps(ask.pool);
  const options = steps.length > 1 ? ask.options : shownOptions(view, ask);
  const rows = options.flatMap(({ id: choice, label }) =>
    buttonRow(
      steps.map((pool) => button(pool === 0 ? label : `${label} +${pool}`, answerId(view, prompt, { choice, pool }))),
    ),
  );
  const dice = ask.pool?.max ? `, with up to ${ask.pool.max} ${ask.pool.name} dice` : '';
  return {
    content: escapeMarkdown(`${prompt.who?.name ?? 'GM'}: ${ask.title}${dice}.`),
    components: rows.slice(0, MOST.rows),
  };
}

/** What a shared button sends for one person: the choice, with the pool dice that they used last or else the usual. */
export function choiceAnswer({ repeat, pool }: ChooseAsk, choice: string): Values {
  return { choice, pool: Math.min(pool?.max ?? 0, repeat?.pool ?? pool?.suggested ?? 0) };
}

/** "Same as last turn: Flee", or each one's choice where they differ. A repeat may be a finer variant of an option. */
function repeatLabel(asks: readonly ChooseAsk[]): string {
  const repeats = asks.flatMap(({ who, options, repeat }) => {
    const option = options.find(({ id }) => repeat?.choice.startsWith(id));
    return option ? { name: clip(who?.name ?? 'GM', 12), label: option.label } : [];
  });
  const alike = new Set(repeats.map(({ label }) => label)).size === 1;
  const said = alike ? repeats[0]?.label : repeats.map(({ name, label }) => `${label} (${name})`).join(', ');
  return `Same as last turn: ${said}`;
}

/** These name the step and not one person, since each click is taken as the clicker's own choice. */
function sharedHand(view: ChaseView, asks: readonly ChooseAsk[], options: readonly Shown[]): Hand {
  const ticket = `${view.chase.queue[0]?.id}`;
  const distinct = options.filter(({ id }, at) => options.findIndex((one) => one.id === id) === at);
  const taps = buttonsOf(distinct, (id) => controlId(view, 'choose', ticket, id));
  if (asks.some((ask) => ask.repeat)) taps.push(button(repeatLabel(asks), controlId(view, 'choose', ticket)));
  return { name: '', taps, extras: asks.some((ask) => ask.pool?.max) ? [button('More', controlId(view, 'more'))] : [] };
}

/** One hand for all where the choice is sealed or reads the same for each, and otherwise a hand each. */
export function choiceHands(view: ChaseView, prompts: readonly PromptOf<'choose'>[]): Hand[] {
  const asks = prompts.map(({ ask }) => ask);
  const each = prompts.map((prompt) => ({ prompt, options: shownOptions(view, prompt.ask) }));
  const readings = new Set(each.map(({ options }) => JSON.stringify(options)));
  if (readings.size === 1 || asks.some(({ sealed }) => sealed)) {
    return [
      sharedHand(
        view,
        asks,
        each.flatMap(({ options }) => options),
      ),
    ];
  }
  return each.map(({ prompt, options }) => ({
    name: prompt.who?.name ?? 'GM',
    taps: buttonsOf(options, (choice) => answerId(view, prompt, { choice })),
  }));
}

const CROWD_ROOM = 3000;

/**
 * Where their own buttons would not all fit, a crowd shares one for each option, so that it is still one tap. A line for
 * each says what the options mean for them. A shared label ends where the bracket with its price begins.
 */
export function crowdChoice(
  view: ChaseView,
  prompts: readonly PromptOf<'choose'>[],
  rows: number,
): { hand: Hand; embed: APIEmbed } | undefined {
  const most = tapsEach(prompts.length, rows);
  if (prompts.every(({ ask }) => ask.options.length <= most) || choiceHands(view, prompts).length === 1)
    return undefined;
  const asks = prompts.map(({ ask }) => ask);
  const lines = asks.map((ask) => {
    const labels = shownOptions(view, ask).map(({ label }) => label);
    return `**${escapeMarkdown(clip(ask.who?.name ?? 'GM', 20))}**: ${escapeMarkdown(labels.join(', '))}`;
  });
  const plain = asks.flatMap(({ options }) =>
    options.map(({ id, label }) => ({ id, label: label.replace(/ \(.*/, '') })),
  );
  return {
    hand: sharedHand(view, asks, plain),
    embed: { description: fitLines(lines, CROWD_ROOM), color: COLORS.waiting },
  };
}

/** "1 of 2 ready". NPCs that choose by themselves are not counted. */
export function readyCount(view: ChaseView, waiting: number): string {
  const item = view.chase.queue[0];
  const asked = (item ? asksOf(view, item) : []).filter(({ who }) => !who || !isAutomatic(who)).length;
  return `${asked - waiting} of ${asked} ready`;
}
