import { SaxesParser } from 'saxes';
import { type Result, refuse } from '../rules/refusal.ts';

/** XML and JSON are read alike: as records whose keys hold a value or a list of values. */
export type Tree = unknown;

function isRecord(tree: Tree): tree is Record<string, Tree> {
  return typeof tree === 'object' && tree !== null;
}

/** Everything at a path such as `armors.armor`. One value and a list of one are the same. */
export function all(tree: Tree, path: string): Tree[] {
  return path
    .split('.')
    .reduce(
      (trees: Tree[], key) =>
        trees.flatMap((one) => (isRecord(one) && Object.hasOwn(one, key) ? (one[key] ?? []) : [])),
      [tree],
    );
}

/** Everything at `path`, and everything nested in it under `nested`. */
export function allNested(tree: Tree, path: string, nested: string): Tree[] {
  return all(tree, path).flatMap((one) => [one, ...allNested(one, nested, nested)]);
}

const LONGEST_TEXT = 200;

/** The first of these paths that holds any text. */
export function text(tree: Tree, ...paths: string[]): string {
  const found = paths.flatMap((path) => all(tree, path)).map((one) => (isRecord(one) ? '' : `${one}`.trim()));
  return (found.find(Boolean) ?? '').slice(0, LONGEST_TEXT).replace(/\s+/g, ' ');
}

export function wholeNumber(written: string): number | undefined {
  return /^[+-]?\d{1,6}([.,]0+)?$/.test(written) ? Number.parseInt(written, 10) : undefined;
}

export function integer(tree: Tree, ...paths: string[]): number | undefined {
  return wholeNumber(text(tree, ...paths));
}

export function isTrue(tree: Tree, path: string): boolean {
  return /^(true|1)$/i.test(text(tree, path));
}

/** A large sheet has about 20,000 entries, nested a dozen deep. */
const MOST_ENTRIES = 500_000;
const DEEPEST = 64;
const TOO_COMPLEX = refuse(
  `That file has more than ${MOST_ENTRIES.toLocaleString('en')} entries or ${DEEPEST} levels, which no character has. Attach one character's file.`,
);
const DOCTYPE = refuse('That file has a DOCTYPE, which no character file has. Attach the file as Chummer5a saved it.');

function damaged(format: string): Result<never> {
  return refuse(`That file is cut short or damaged: its ${format} is not well formed. Save it again and attach that.`);
}

/** XML forbids most control characters, but older saves hold them in notes, as they are or as references. */
const CONTROLS = /&#(x0*1?[\da-f]|0*([12]?\d|3[01]));|(?![\t\n\r])\p{Cc}/giu;

export function parseXml(xml: string): Result<Tree> {
  const parser = new SaxesParser({ position: false });
  const open: { text: string; children?: Record<string, Tree[]> }[] = [{ text: '' }];
  let entries = 0;
  const addText = (more: string): void => {
    const element = open.at(-1);
    if (element && !element.children && element.text.length < LONGEST_TEXT)
      element.text = (element.text + more).trimStart();
  };
  parser.on('doctype', () => {
    throw DOCTYPE;
  });
  parser.on('opentag', () => {
    if (++entries > MOST_ENTRIES || open.push({ text: '' }) > DEEPEST) throw TOO_COMPLEX;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ name }) => {
    const element = open.pop();
    const parent = open.at(-1);
    if (!element || !parent) return;
    const siblings: Record<string, Tree[]> = parent.children ?? Object.create(null);
    parent.children = siblings;
    siblings[name] ??= [];
    siblings[name].push(element.children ?? element.text);
  });
  try {
    parser.write(xml.replace(CONTROLS, ' ')).close();
    return open[0]?.children;
  } catch (error) {
    return error === DOCTYPE || error === TOO_COMPLEX ? error : damaged('XML');
  }
}

/** `JSON.parse` cannot be stopped once it runs, so the entries are counted first. */
function isTooComplex(json: string): boolean {
  let entries = 0;
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === '}' || character === ']') depth--;
    else if (character === ',' || character === '{' || character === '[') {
      if (character !== ',') depth++;
      if (++entries > MOST_ENTRIES || depth > DEEPEST) return true;
    }
  }
  return false;
}

export function parseJson(json: string): Result<Tree> {
  if (isTooComplex(json)) return TOO_COMPLEX;
  try {
    return JSON.parse(json);
  } catch {
    return damaged('JSON');
  }
}
