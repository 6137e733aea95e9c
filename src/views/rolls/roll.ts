import type { APIEmbed } from 'discord-api-types/v10';
import { type Check, targetNumber } from '../../rules/dice/check.ts';
import { hitsOf } from '../../rules/dice/hits.ts';
import type { Roll } from '../../rules/dice/result.ts';
import type { EventOf } from '../../rules/engine/chase/events.ts';
import type { FieldValue } from '../../rules/engine/chase/facts.ts';
import type { RollPreview } from '../../rules/engine/odds/preview.ts';
import { titleOf } from '../../rules/engine/play/rolls.ts';
import { capital, count } from '../../rules/words.ts';
import { COLORS, MOST } from '../message.ts';
import { clip, escapeMarkdown, fitLines, MARKDOWN, PLAIN, percent, phoneLines, type Style } from '../text.ts';
import { valuesText } from '../wording/common.ts';
import { word } from '../wording/index.ts';
import type { Names } from '../wording/names.ts';
import { breakdown, checkPhrase, oddsPhrase, pages, shortBreakdown, sources } from './check.ts';

type RollEvent = EventOf<'roll'>;

/** "3 successes", "4 hits kept of 6 rolled", "Result 11". */
export function resultPhrase({ check, result, beforeLimit = result }: Roll): string {
  if (check.kind === 'target') return count(result, 'success', 'successes');
  if (check.kind !== 'hits') return `Result ${result}`;
  const hits = count(result, 'hit');
  if (beforeLimit !== result) return `${hits} kept of ${beforeLimit} ${check.bought ? 'bought' : 'rolled'}`;
  return check.bought ? `${hits} bought` : hits;
}

function passed({ roll, needed }: RollEvent): boolean {
  return needed !== undefined && roll.result >= needed;
}

function resultWithMishap(roll: Roll, verdict = ''): string {
  const mishap = roll.mishap === 'disaster' ? 'all ones: a disaster' : roll.mishap;
  return `${resultPhrase(roll)}${verdict}${mishap ? `, ${mishap}` : ''}`;
}

function headline(event: RollEvent): string {
  const { roll } = event;
  const judged =
    roll.check.kind === 'hits' ? roll.check.threshold !== undefined : event.needed === 1 && roll.result === 0;
  return resultWithMishap(roll, judged && !event.opposed ? `, ${passed(event) ? 'success' : 'failure'}` : '');
}

function counts(check: Check, face: number, highest: number): boolean {
  if (check.kind === 'target') return face >= targetNumber(check);
  return check.kind === 'hits' ? hitsOf(face) > 0 : check.kind === 'open' && face === highest;
}

/** Where each 6 is a hit of its own, a die that was thrown again shows every throw: 6+6+2. */
function showFace(check: Check, face: number): string {
  if (check.kind !== 'hits' || face <= 6) return `${face}`;
  return `${'6+'.repeat(Math.floor(face / 6))}${face % 6}`;
}

function showFaces(check: Check, faces: readonly number[], style: Style): string {
  const sorted = faces.toSorted((a, b) => b - a);
  return (
    sorted.map((face) => (counts(check, face, sorted[0] ?? 0) ? style.bold(showFace(check, face)) : face)).join(' ') ||
    'no dice'
  );
}

function diceLines({ check, faces, entered, luck = [] }: Roll, style: Style): string[] {
  const shown = (stage: number): string => showFaces(check, luck[stage]?.before ?? faces, style);
  const lines = [`${style.tag('Roll')} ${shown(0)}${entered ? ' (entered)' : ''}`];
  for (const { label } of luck) lines.push(`${style.tag('Then')} ${shown(lines.length)} (${style.text(label)})`);
  return lines;
}

function assumedLine(assumed: readonly FieldValue[] | undefined, style: Style): string[] {
  return assumed?.length ? [`${style.tag('Assumed')} ${style.text(valuesText(assumed))}`] : [];
}

/** "Crash Test: Roger in Benny". */
export function rollTitle({ title, who }: Pick<RollEvent, 'title' | 'who'>, names: Names, separator = ': '): string {
  return `${names.label(title)}${separator}${names.roller(who)}`;
}

export function outcomeLines({ outcome }: Pick<RollEvent, 'outcome'>, names: Names): string[] {
  return outcome.map((fact) => word(fact, names));
}

/** The outcome first, then the working. `stakes` stand in for an outcome that is yet to come. */
export function rollLines(event: RollEvent, names: Names, style: Style, stakes: readonly string[] = []): string[] {
  const { check } = event.roll;
  const odds = oddsPhrase(check, event.opposed ? undefined : event.needed);
  const lines = [`${style.bold(headline(event))}: ${checkPhrase(check)} (${odds})`];
  for (const line of outcomeLines(event, names).concat(stakes)) lines.push(style.text(capital(line)));
  return lines.concat(breakdown(check, style), diceLines(event.roll, style), assumedLine(event.assumed, style));
}

function embed(title: string, lines: string[], check: Check, color: number): APIEmbed {
  return {
    title: clip(escapeMarkdown(title), MOST.title),
    description: fitLines(lines, MOST.description),
    color,
    footer: { text: sources(check) },
  };
}

export function colorOf(event: RollEvent): number {
  if (event.needed === undefined) return COLORS.neutral;
  return passed(event) ? COLORS.success : COLORS.failure;
}

export function rollEmbed(event: RollEvent, names: Names, stakes?: readonly string[]): APIEmbed {
  return embed(rollTitle(event, names), rollLines(event, names, MARKDOWN, stakes), event.roll.check, colorOf(event));
}

function bareWorking(roll: Roll, style: Style): string[] {
  const result = `${resultWithMishap(roll)}: ${checkPhrase(roll.check)}`;
  return [result, ...shortBreakdown(roll.check, style), ...diceLines(roll, style)];
}

/**
 * A player's own roll, below the sentence that says what came of it: its result, terms and dice. The page ends the
 * last line that has room for it on a phone, but never comes between the terms.
 */
export function workingLines({ roll, assumed }: RollEvent): string[] {
  const page = roll.check.page && ` · ${pages(roll.check)}`;
  const terms = shortBreakdown(roll.check, PLAIN).length;
  const roomy = bareWorking(roll, PLAIN).findLastIndex(
    (line, at) => (at === 0 || at >= terms) && phoneLines(line + page) === phoneLines(line),
  );
  const lines = bareWorking(roll, MARKDOWN);
  return [...lines.with(roomy, lines.at(roomy) + page), ...assumedLine(assumed, MARKDOWN)];
}

/** The same roll while Karma or Edge could still change it, under what is at stake. */
export function standingRollEmbed(event: RollEvent, stakes: readonly string[]): APIEmbed {
  const lines = [...stakes.map((line) => escapeMarkdown(capital(line))), ...workingLines(event)];
  return { description: fitLines(lines, MOST.description), color: colorOf(event) };
}

/** A roll in one line of plain text. */
export function rollSummary(event: RollEvent, names: Names): string {
  return [`${rollTitle(event, names, ', ')}: ${headline(event)}`, ...outcomeLines(event, names)].join('. ');
}

/** A roll that is yet to be made, with the odds of its goal, of beating its rival and of its own dice. */
export function oddsEmbed({ roll, chance, passes }: RollPreview, names: Names): APIEmbed {
  const { ask, who, check, assumed } = roll;
  const toWin = ask.against && passes?.();
  const wins = toWin === undefined ? '' : `, ${percent(toWin)} to win`;
  const goal =
    ask.goal && chance !== undefined ? [MARKDOWN.bold(escapeMarkdown(`${percent(chance)} to ${ask.goal.what}`))] : [];
  const lines = [
    `${MARKDOWN.bold(checkPhrase(check))} (${oddsPhrase(check, ask.needs)}${wins})`,
    ...goal,
    ...(ask.notes ?? []).map(escapeMarkdown),
    ...breakdown(check, MARKDOWN),
    ...assumedLine(assumed, MARKDOWN),
  ];
  return embed(rollTitle({ title: titleOf(ask), who }, names), lines, check, COLORS.waiting);
}
