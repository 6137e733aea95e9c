import { z } from 'zod';
import { fieldsOf } from '../../rules/engine/chase/fields.ts';
import type { Seat } from '../../rules/engine/chase/model.ts';
import { seatName } from '../../rules/engine/chase/roster.ts';
import type { Move } from '../../rules/engine/edition/edition.ts';
import { type LegalMove, legalMoves } from '../../rules/engine/odds/moves.ts';
import { preview } from '../../rules/engine/odds/preview.ts';
import { ruleOf } from '../../rules/engine/play/action-rules.ts';
import { refused } from '../../rules/refusal.ts';
import { capital, kebab } from '../../rules/words.ts';
import { type ChaseView, controlId, makeMove, seatTicket } from '../controls.ts';
import { button, buttonRow, type Message, MOST, type Row, selectRow } from '../message.ts';
import { checkPhrase } from '../rolls/check.ts';
import { oddsEmbed } from '../rolls/roll.ts';
import { escapeMarkdown, percent } from '../text.ts';
import { moveLabel, resources, warningLines } from './whos-up.ts';

interface Variant {
  label: string;
  description?: string | undefined;
  move: Move;
}

/** Each option holds a whole move, so the panel keeps no state of its own. */
function moveSelect(view: ChaseView, seat: Seat, placeholder: string, variants: readonly Variant[]): Row[] {
  const id = controlId(view, 'panel', seatTicket(view.chase, seat.person), placeholder.slice(0, 8));
  const options = new Map(variants.map(({ move, ...option }) => [makeMove(move), option]));
  return selectRow(
    placeholder,
    id,
    [...options]
      .map(([value, option]) => ({ ...option, value }))
      .filter(({ value }) => value.length <= MOST.optionText),
  );
}

function varied(move: Move, key: string, value: unknown): Move {
  return { action: move.action, options: { ...move.options, [key]: value } };
}

function poolVariants(view: ChaseView, seat: Seat, { move, roll }: LegalMove): Variant[] {
  const most = roll?.ask.pool?.max ?? 0;
  return Array.from({ length: most === 0 ? 0 : most + 1 }, (_, pool) => {
    const variant = varied(move, 'pool', pool);
    const seen = preview(view, seat, variant);
    const description = refused(seen) || seen.chance === undefined ? undefined : percent(seen.chance);
    return { label: pool === 0 ? 'No pool dice' : `+${pool} pool dice`, description, move: variant };
  });
}

/** Switches such as belts: the standing orders that are on or off and concern the vehicle. */
function switches(view: ChaseView, seat: Seat, move: Move | undefined): Row[] {
  const { edition, chase } = view;
  const buttons = [...fieldsOf(edition)].flatMap(([key, field]) => {
    if (!field.cost || !(field.schema instanceof z.ZodBoolean)) return [];
    const on = field.get(seat, chase) === true;
    const label = `${capital(kebab(key).replace(/-on$/, '').replaceAll('-', ' '))}: ${on ? 'on' : 'off'}`;
    const detail = `${key}=${Number(!on)}/${move ? makeMove(move) : ''}`;
    const id = controlId(view, 'switch', seatTicket(chase, seat.person), detail);
    return id.length <= MOST.customId ? button(label, id) : [];
  });
  return buttonRow(buttons);
}

function actionVariant(legal: LegalMove): Variant {
  return { label: moveLabel(legal, true), description: legal.roll && checkPhrase(legal.roll.check), move: legal.move };
}

/** A select for the option that the move's rule offers values for, if there is one. */
function choiceSelect(view: ChaseView, seat: Seat, move: Move): Row[] {
  const rule = ruleOf(view.edition, move.action);
  const choice = refused(rule) ? undefined : rule.choice?.(view.chase, seat);
  if (!choice) return [];
  const variants = choice.values.map(({ label, value }) => ({ label, move: varied(move, choice.option, value) }));
  return moveSelect(view, seat, choice.label, variants);
}

function moveButtons(view: ChaseView, seat: Seat, chosen: LegalMove | undefined): Row[] {
  const ticket = seatTicket(view.chase, seat.person);
  const idOf = (name: string, move: Move): string => controlId(view, name, ticket, makeMove(move));
  const buttons = [
    ...(chosen ? [button(moveLabel(chosen, true), idOf('act', chosen.move), 'main')] : []),
    ...(chosen?.roll ? [button('In secret', idOf('secret', chosen.move))] : []),
    button('Pass', idOf('act', { action: 'pass' })),
    button('Done', idOf('act', { action: 'done' })),
  ];
  const distinct = new Map(buttons.map((one) => [one.custom_id, one]));
  return buttonRow([...distinct.values()].filter(({ custom_id }) => custom_id.length <= MOST.customId));
}

/** The private panel behind More: every legal action, and all that can be chosen about the one picked. */
export function panel(view: ChaseView, seat: Seat, picked?: Move): Message {
  const legal = legalMoves(view, seat);
  const move = picked ?? legal[0]?.move;
  const seen = move && preview(view, seat, move);
  const chosen = move && seen && !refused(seen) ? { ...seen, move } : undefined;
  return {
    content: [
      `**${escapeMarkdown(seatName(seat))}**: ${resources(view, seat.person, legal)}.`,
      ...warningLines(view, seat),
      ...(refused(seen) ? [escapeMarkdown(seen.reason)] : []),
    ].join('\n'),
    embeds: chosen?.roll ? [oddsEmbed({ roll: chosen.roll, chance: chosen.chance })] : [],
    components: [
      ...moveSelect(view, seat, 'Action', legal.map(actionVariant)),
      ...(chosen ? moveSelect(view, seat, 'Pool dice', poolVariants(view, seat, chosen)) : []),
      ...(chosen ? choiceSelect(view, seat, chosen.move) : []),
      ...switches(view, seat, chosen?.move),
      ...moveButtons(view, seat, chosen),
    ],
  };
}
