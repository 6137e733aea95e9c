import { type Check, type Part, passMark, poolSize, targetNumber, total } from '../../rules/dice/check.ts';
import { chanceOfAtLeast, chanceOfGlitch, meanResult } from '../../rules/dice/odds.ts';
import { memoizeByName } from '../../rules/memoize.ts';
import { count, signed } from '../../rules/words.ts';
import { percent, type Style } from '../text.ts';

/** "10 dice vs TN 7", or "8 dice [limit 4] vs threshold 3". */
export function checkPhrase(check: Check): string {
  const dice = count(poolSize(check), 'die', 'dice');
  switch (check.kind) {
    case 'target':
      return `${dice} vs TN ${targetNumber(check)}`;
    case 'hits': {
      const limit = check.limit ? ` [limit ${total(check.limit)}]` : '';
      return `${dice}${limit}${check.threshold ? ` vs threshold ${total(check.threshold)}` : ''}`;
    }
    case 'open':
      return `${dice}, open`;
    case 'sum':
      return `${poolSize(check)}D6${check.bonus.length > 0 ? signed(total(check.bonus)) : ''}`;
  }
}

/** "84% for one or more". `needed` stands in for the check's own pass mark. */
export function oddsPhrase(check: Check, needed = passMark(check)): string {
  const glitch = check.kind === 'hits' && !check.bought ? `, ${percent(chanceOfGlitch(check))} to glitch` : '';
  const average = (): string => `${meanResult(check).toFixed(1)} on average`;
  if (needed === undefined) return `${average()}${glitch}`;
  // Where there are too few dice, as to resist all of some damage, the average says what can still be had.
  const outOfReach = check.kind === 'target' && needed > Math.max(1, poolSize(check));
  return `${percent(chanceOfAtLeast(check, needed))} for ${needed === 1 ? 'one' : needed} or more${outOfReach ? `, ${average()}` : ''}${glitch}`;
}

/** A floor is shown as one more term, so that what is printed always adds up. */
function floored(parts: readonly Part[], value: number): readonly Part[] {
  return value === total(parts) ? parts : [...parts, { label: 'to the minimum', value: value - total(parts) }];
}

function sumOf(parts: readonly Part[]): string {
  let sum = '';
  for (const { label, value } of parts)
    sum += sum ? ` ${value < 0 ? '-' : '+'} ${label} ${Math.abs(value)}` : `${label} ${value}`;
  return sum;
}

function listOf(parts: readonly Part[]): string {
  let list = '';
  for (const { label, value } of parts) list += list ? `, ${label} ${signed(value)}` : `${label} ${value}`;
  return list;
}

interface Figure {
  tag: string;
  parts: readonly Part[];
}

/** The figures of a check other than its dice, where it has them. */
function modifierLists(check: Check): Figure[] {
  const figures: Figure[] = [];
  const add = (tag: string, parts: readonly Part[] | undefined): void => {
    if (parts?.length) figures.push({ tag, parts });
  };
  if (check.kind === 'target') {
    add('Target number', floored(check.target, targetNumber(check)));
    add('Extra successes', check.extra);
  } else if (check.kind === 'hits') {
    add('Limit', check.limit);
    add('Threshold', check.threshold);
  } else if (check.kind === 'sum') add('Plus', check.bonus);
  return figures;
}

/** Every term of the check with its reason, a line for each figure. */
export function breakdown(check: Check, style: Style): string[] {
  const lines = [`${style.tag('Dice')} ${style.text(sumOf(floored(check.dice, poolSize(check))))}`];
  for (const { tag, parts } of modifierLists(check)) lines.push(`${style.tag(tag)} ${style.text(listOf(parts))}`);
  return lines;
}

/** The same in fewer lines: a figure that has only one term goes on the line before. */
export function shortBreakdown(check: Check, style: Style): string[] {
  const lists = modifierLists(check);
  const lines: string[] = [];
  for (const [at, line] of breakdown(check, style).entries()) {
    lines.push(lists[at - 1]?.parts.length === 1 ? `${lines.pop()} · ${line}` : line);
  }
  return lines;
}

/** The terms of a check on one line, as in "Car 5 · Target number: Handling 4". */
export function briefParts(check: Check): string {
  const lists = modifierLists(check).map(({ tag, parts }) => `${tag}: ${listOf(parts)}`);
  return [sumOf(floored(check.dice, poolSize(check))), ...lists].join(' · ');
}

interface Citations {
  pages: string[];
  /** Ruleset keys. */
  rules: string[];
}

/** What a check and its terms cite, each once. */
function citationsOf(check: Check): Citations {
  const cited: Citations = { pages: [check.page], rules: [] };
  const add = ({ page, rule }: Part): void => {
    if (page !== undefined && !cited.pages.includes(page)) cited.pages.push(page);
    if (rule !== undefined && !cited.rules.includes(rule)) cited.rules.push(rule);
  };
  check.dice.forEach(add);
  for (const { parts } of modifierLists(check)) parts.forEach(add);
  return cited;
}

const bookOf = memoizeByName((page: string): string => /^\w+ (?=pp?\. )/.exec(page)?.[0] ?? '');

/** The book pages behind a check. A book is named once: "SR5 p. 205, p. 175". */
export function pages(check: Check, cited = citationsOf(check)): string {
  const shortened = (page: string, at: number): string =>
    bookOf(page) === bookOf(cited.pages[at - 1] ?? '') ? page.slice(bookOf(page).length) : page;
  return cited.pages.map(shortened).join(', ');
}

/** The pages, and the ruleset keys that the check depends on. */
export function sources(check: Check): string {
  const cited = citationsOf(check);
  return `${pages(check, cited)}${cited.rules.length > 0 ? ` · setting: ${cited.rules.join(', ')}` : ''}`;
}
