import * as z from 'zod';
import { fieldsOf } from '../../rules/engine/chase/fields.ts';
import type { Seat } from '../../rules/engine/chase/model.ts';
import { isDriving, seatName } from '../../rules/engine/chase/roster.ts';
import { crewStatus } from '../../rules/engine/crew/moves.ts';
import type { Move, OptionChoice } from '../../rules/engine/edition/actions.ts';
import { commonMove } from '../../rules/engine/edition/actions.ts';
import { bestMoves } from '../../rules/engine/odds/advice.ts';
import { keyOf, type LegalMove, type Trial, trialsFor } from '../../rules/engine/odds/moves.ts';
import type { Repertoire } from '../../rules/engine/odds/repertoire.ts';
import { repertoireOf, retargeted } from '../../rules/engine/odds/repertoire.ts';
import { droneOrders, dronesOf } from '../../rules/engine/opposition/drones.ts';
import { ruleOf } from '../../rules/engine/play/action-rules.ts';
import { refused } from '../../rules/refusal.ts';
import { capital, kebab } from '../../rules/words.ts';
import { moveLabel } from '../call/labels.ts';
import { resources, warningLines } from '../call/moves.ts';
import { rowsOf } from '../call/rows.ts';
import type { ControlName } from '../controls.ts';
import { type ChaseView, controlId, fitsId, makeMove, seatTicket } from '../controls.ts';
import { type Button, button, buttonRow, type Message, MOST, type Row, selectRow } from '../message.ts';
import { checkPhrase } from '../rolls/check.ts';
import { oddsEmbed } from '../rolls/roll.ts';
import { clip, escapeMarkdown, percent } from '../text.ts';
import { refusalText } from '../wording/index.ts';
import { improviseButton } from './improvise.ts';

/** A hacker's marks can name every vehicle in the chase. */
const STATUS_ROOM = 600;

interface Variant {
  label: string;
  description?: string | undefined;
  move: Move;
}

/** What the panel is for, and the move that is picked in it. */
interface Panel {
  view: ChaseView;
  seat: Seat;
  picked: Move | undefined;
  trial: Trial;
}

/** Each option holds a whole move, so the panel keeps no state of its own. It shows the first that `isPicked`. */
function moveSelect(
  { view, seat, picked }: Panel,
  placeholder: string,
  variants: readonly Variant[],
  isPicked = (move: Move): boolean => picked !== undefined && keyOf(move) === keyOf(picked),
): Row[] {
  const id = controlId(view, 'panel', seatTicket(view.chase, seat.person), placeholder.slice(0, 8));
  const distinct = variants.filter(
    ({ move }, at) => variants.findIndex((one) => keyOf(one.move) === keyOf(move)) === at,
  );
  const current = distinct.find(({ move }) => isPicked(move));
  const options = distinct.map((one) => {
    return { label: one.label, description: one.description, value: makeMove(one.move), default: one === current };
  });
  return selectRow(
    placeholder,
    id,
    options.filter(({ value }) => value.length <= MOST.optionText),
  );
}

function actionVariant({ view, seat, trial }: Panel, move: Move): Variant[] {
  const legal = trial(move);
  if (refused(legal)) return [];
  return [{ label: moveLabel(view, seat, legal), description: legal.roll && checkPhrase(legal.roll.check), move }];
}

/** A move apart from its target and its dice: one spell, or one kind of shot. */
function kindOf({ action, options }: Move): string {
  return keyOf({ action, options: { ...options, target: undefined, pool: undefined } });
}

/** Every kind of move, then as far as there is room the actions that cannot be taken, with why, and further targets. */
function actionSelect(panel: Panel, { legal, impossible }: Repertoire): Row[] {
  const { view, picked } = panel;
  const firstBy = (key: (move: Move) => string): Move[] =>
    legal.filter((move, at) => legal.findIndex((one) => key(one) === key(move)) === at);
  const kinds = [...new Set([...firstBy(({ action }) => action), ...firstBy(kindOf)])].slice(0, MOST.options);
  const barred = impossible.slice(0, MOST.options - kinds.length).map(({ action, why }) => ({
    label: `${capital(action).replaceAll('-', ' ')}: not now`,
    description: refusalText(why, view.names),
    move: { action },
  }));
  const listed = new Set([...new Set([...kinds, ...legal])].slice(0, MOST.options - barred.length));
  const offered = legal.filter((move) => listed.has(move)).flatMap((move) => actionVariant(panel, move));
  const variants: Variant[] = [...offered, ...barred];
  const same = variants.map(({ move }) => move).filter(({ action }) => action === picked?.action);
  const alike = (move: Move): number =>
    Object.entries(move.options ?? {}).filter(([key, value]) => value !== undefined && picked?.options?.[key] === value)
      .length;
  const nearest =
    same.find((move) => picked && keyOf(move) === keyOf(picked)) ?? same.toSorted((a, b) => alike(b) - alike(a))[0];
  // The line that is picked gives the odds with all that has been chosen below it, as the button does.
  const [current] = picked ? actionVariant(panel, picked) : [];
  const shown = variants.map((one) => (one.move === nearest ? { ...one, ...current, move: nearest } : one));
  return moveSelect(panel, 'Action', shown, (move) => move === nearest);
}

/** The picked move with other options, as far as they would be taken, each with its odds. */
function variantSelect(panel: Panel, { move }: LegalMove, { label, variants }: OptionChoice): Row[] {
  const legal = variants.slice(0, MOST.options).flatMap((variant) => {
    const varied = { action: move.action, options: { ...move.options, ...variant.options } };
    const seen = panel.trial(varied);
    if (refused(seen)) return [];
    return {
      label: variant.label,
      description: seen.chance === undefined ? undefined : percent(seen.chance),
      move: varied,
    };
  });
  return legal.length < 2 ? [] : moveSelect(panel, label, legal);
}

function targetChoice({ view, seat }: Panel, { move }: LegalMove): OptionChoice {
  const targets = retargeted(view, seat, move).map(({ options }) => Number(options?.target));
  return {
    label: 'Target',
    variants: targets.map((target) => ({ label: view.names.of(target), options: { target } })),
  };
}

/** Pool dice, and the Karma or Edge that can go into a roll before it is made. */
function diceChoice({ view: { edition }, seat }: Panel, { roll }: LegalMove): OptionChoice {
  const { luck } = edition;
  const most = roll?.ask.pool?.max ?? 0;
  const ahead = roll && !roll.ask.noLuck ? (luck.ahead?.(seat.person) ?? []) : [];
  const unspent = Object.fromEntries(
    ahead.flatMap(({ options }) => Object.keys(options)).map((key) => [key, undefined]),
  );
  const pools = Array.from({ length: most === 0 ? 0 : Math.min(most + 1, MOST.options - ahead.length) }, (_, pool) => ({
    label: pool === 0 ? 'No pool dice' : `+${pool} pool dice`,
    options: { pool, ...unspent },
  }));
  if (most > 0) return { label: 'Pool dice', variants: [...pools, ...ahead] };
  return { label: luck.name, variants: [{ label: `No ${luck.name}`, options: unspent }, ...ahead] };
}

function optionSelects(panel: Panel, chosen: LegalMove): Row[] {
  const { view, seat } = panel;
  const rule = ruleOf(view.edition, chosen.move.action);
  const own = refused(rule) ? undefined : rule.choice?.(view.chase, seat);
  return [targetChoice(panel, chosen), diceChoice(panel, chosen), own].flatMap((choice) =>
    choice ? variantSelect(panel, chosen, choice) : [],
  );
}

function switchButton({ view, seat, picked }: Panel, name: string, on: boolean, flipped: string): Button {
  const detail = `${flipped}/${picked ? makeMove(picked) : ''}`;
  return button(
    `${name}: ${on ? 'on' : 'off'}`,
    controlId(view, 'switch', seatTicket(view.chase, seat.person), detail),
  );
}

/** Switches such as belts: the standing orders that are on or off and can cost an action. The vehicle's are its driver's. */
function vehicleSwitches(panel: Panel): Button[] {
  const { edition, chase } = panel.view;
  return [...fieldsOf(edition)].flatMap(([key, field]) => {
    if (!field.cost || !(field.schema instanceof z.ZodBoolean)) return [];
    if (field.of === 'vehicle' && !isDriving(panel.seat)) return [];
    const on = field.get(panel.seat, chase) === true;
    const name = capital(kebab(key).replace(/-on$/, '').replaceAll('-', ' '));
    return switchButton(panel, name, on, `${key}=${Number(!on)}`);
  });
}

/** Play seldom stops for luck, so someone who wants it on any roll can say so here. */
function luckSwitch(panel: Panel): Button[] {
  const [{ luck }, { person }] = [panel.view.edition, panel.seat];
  const on = person.orders.luck === 'always';
  return luck.points(person) > 0
    ? [switchButton(panel, `Always offer ${luck.name}`, on, `luck=${on ? 'ask' : 'always'}`)]
    : [];
}

/** Attack, Recall and Jump in, for the first drone. The others' are among the actions. */
function droneButtons({ view, seat, trial }: Panel, chosen: LegalMove | undefined): Button[] {
  const orders = droneOrders(view.chase, seat.person);
  const target = dronesOf(view.chase, seat.person)[0]?.id;
  const jump: Move[] = target === undefined ? [] : [{ action: 'jump', options: { target } }];
  return [...orders.filter(({ options }) => options?.target === target), ...jump].flatMap((move) => {
    const legal = trial(move);
    if (refused(legal) || legal.chance === 0 || (chosen && keyOf(move) === keyOf(chosen.move))) return [];
    return button(
      moveLabel(view, seat, legal),
      controlId(view, 'act', seatTicket(view.chase, seat.person), makeMove(move)),
    );
  });
}

function moveButtons({ view, seat }: Panel, chosen: LegalMove | undefined): Row[] {
  const ticket = seatTicket(view.chase, seat.person);
  const idOf = (name: ControlName, move: Move): string => controlId(view, name, ticket, makeMove(move));
  const worthTrying = chosen && chosen.chance !== 0;
  const buttons = [
    ...(worthTrying ? [button(moveLabel(view, seat, chosen), idOf('act', chosen.move), 'main')] : []),
    ...(worthTrying && chosen.roll ? [button('In secret', idOf('secret', chosen.move))] : []),
    improviseButton(view, seat),
    button('Pass', idOf('act', commonMove('pass'))),
    button('Done', idOf('act', commonMove('done'))),
  ];
  return buttonRow([...new Map(buttons.map((one) => [one.custom_id, one])).values()].filter(fitsId));
}

/** The private panel behind More: every action, and all that can be chosen about the one picked. */
export function panel(view: ChaseView, seat: Seat, wanted?: Move): Message {
  const trial = trialsFor(view, seat);
  const useful = bestMoves(view, seat, 1, trial);
  const repertoire = repertoireOf(view, seat);
  const picked = wanted ?? useful[0]?.move ?? repertoire.legal[0];
  const tried = picked && trial(picked);
  const chosen = refused(tried) ? undefined : tried;
  const shown = { view, seat, picked, trial };
  const selects = [...actionSelect(shown, repertoire), ...(chosen ? optionSelects(shown, chosen) : [])];
  const others = [...droneButtons(shown, chosen), ...vehicleSwitches(shown), ...luckSwitch(shown)].filter(fitsId);
  return {
    content: [
      `**${escapeMarkdown(seatName(seat))}**: ${resources(view, seat.person, chosen ? [...useful, chosen] : useful)}.`,
      ...crewStatus(view, seat.person).map((status) => clip(escapeMarkdown(capital(status)), STATUS_ROOM)),
      ...warningLines(view, seat),
      ...(refused(tried) ? [escapeMarkdown(refusalText(tried, view.names))] : []),
      ...(chosen?.chance === 0 ? ['As it stands, this cannot work.'] : []),
    ].join('\n'),
    embeds: chosen?.roll ? [oddsEmbed({ ...chosen, roll: chosen.roll }, view.names)] : [],
    // An action with three selects of its own leaves no row for these.
    components: [...[...selects, ...rowsOf(others)].slice(0, MOST.rows - 1), ...moveButtons(shown, chosen)],
  };
}
