import { z } from 'zod';
import { ruleOf } from '../rules/engine/action-rules.ts';
import type { Move } from '../rules/engine/edition.ts';
import { fieldsOf } from '../rules/engine/fields.ts';
import type { Seat } from '../rules/engine/model.ts';
import { legalMoves } from '../rules/engine/moves.ts';
import { preview } from '../rules/engine/preview.ts';
import { seatName } from '../rules/engine/roster.ts';
import { refused } from '../rules/refusal.ts';
import { capital, kebab } from '../rules/words.ts';
import { moveLabel, resources, warningLines } from './call.ts';
import { checkPhrase } from './check.ts';
import { controlId, makeMove, type Showing, seatTicket } from './controls.ts';
import { button, buttonRow, type Message, MOST, type Row, selectRow } from './message.ts';
import { oddsEmbed } from './roll.ts';
import { percent, plain } from './text.ts';

interface Variant {
  label: string;
  description?: string | undefined;
  move: Move;
}

/** Each option holds a whole move, so the panel keeps no state of its own. */
function moveSelect(showing: Showing, seat: Seat, placeholder: string, variants: readonly Variant[]): Row[] {
  const id = controlId(showing, 'panel', seatTicket(showing.chase, seat.person), placeholder.slice(0, 8));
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

function poolVariants(showing: Showing, seat: Seat, move: Move, most: number): Variant[] {
  return Array.from({ length: most === 0 ? 0 : most + 1 }, (_, pool) => {
    const variant = varied(move, 'pool', pool);
    const seen = preview(showing, seat, variant);
    const description = refused(seen) || seen.chance === undefined ? undefined : percent(seen.chance);
    return { label: pool === 0 ? 'No pool dice' : `+${pool} pool dice`, description, move: variant };
  });
}

/** Switches such as belts: the standing orders that are on or off and concern the vehicle. */
function switches(showing: Showing, seat: Seat, move: Move | undefined): Row[] {
  const { edition, chase } = showing;
  const buttons = [...fieldsOf(edition)].flatMap(([key, field]) => {
    if (!field.cost || !(field.schema instanceof z.ZodBoolean)) return [];
    const on = field.get(seat, chase) === true;
    const label = `${capital(kebab(key).replace(/-on$/, '').replaceAll('-', ' '))}: ${on ? 'on' : 'off'}`;
    const id = controlId(
      showing,
      'switch',
      seatTicket(chase, seat.person),
      `${key}=${Number(!on)}/${move ? makeMove(move) : ''}`,
    );
    return id.length <= MOST.customId ? button(label, id) : [];
  });
  return buttonRow(buttons);
}

/** The private panel behind More: every legal action, and all that can be chosen about the one picked. */
export function panel(showing: Showing, seat: Seat, picked?: Move): Message {
  const { edition, chase } = showing;
  const legal = legalMoves(showing, seat);
  const move = picked ?? legal[0]?.move;
  const seen = move && preview(showing, seat, move);
  const chosen = move && seen && !refused(seen) ? { ...seen, move } : undefined;
  const rule = chosen && ruleOf(edition, chosen.move.action);
  const choice = rule && !refused(rule) ? rule.choice?.(chase, seat) : undefined;

  const ticket = seatTicket(chase, seat.person);
  const act = (label: string, name: string, action: Move, main = false) =>
    button(label, controlId(showing, name, ticket, makeMove(action)), main ? 'main' : 'plain');
  const go = chosen
    ? [
        act(moveLabel(chosen, true), 'act', chosen.move, true),
        ...(chosen.roll ? [act('In secret', 'secret', chosen.move)] : []),
      ]
    : [];
  const always = [act('Pass', 'act', { action: 'pass' }), act('Done', 'act', { action: 'done' })];
  const buttons = [...new Map([...go, ...always].map((one) => [one.custom_id, one])).values()];
  const actions = legal.map((one) => ({
    label: moveLabel(one, true),
    description: one.roll && checkPhrase(one.roll.check),
    move: one.move,
  }));
  const choices =
    chosen && choice
      ? choice.values.map(({ label, value }) => ({ label, move: varied(chosen.move, choice.option, value) }))
      : [];
  return {
    content: [
      `**${plain(seatName(seat))}**: ${resources(showing, seat.person, legal)}.`,
      ...warningLines(showing, seat),
      ...(refused(seen) ? [plain(seen.reason)] : []),
    ].join('\n'),
    embeds: chosen?.roll ? [oddsEmbed({ roll: chosen.roll, chance: chosen.chance })] : [],
    components: [
      ...moveSelect(showing, seat, 'Action', actions),
      ...(chosen
        ? moveSelect(
            showing,
            seat,
            'Pool dice',
            poolVariants(showing, seat, chosen.move, chosen.roll?.ask.pool?.max ?? 0),
          )
        : []),
      ...moveSelect(showing, seat, choice?.label ?? '', choices),
      ...switches(showing, seat, chosen?.move),
      ...buttonRow(buttons.filter(({ custom_id }) => custom_id.length <= MOST.customId)),
    ],
  };
}
