/** Makes sentences of beats, with as few words as will say them all. */

import { capital, list } from '../../rules/words.ts';
import type { Beat, Clause } from '../wording/story/beats.ts';

/** All that is said of one subject, or of several of whom the same is said. */
export interface Statement {
  subjects: string[];
  clauses: Clause[];
  /** Why an NPC did it. */
  reason?: string | undefined;
  /** What became of whoever the last clause struck. */
  struck?: Statement | undefined;
}

/** A statement, or a sentence that is finished but for its full stop. */
export type Sentence = Statement | string;

const IRREGULAR: Readonly<Record<string, string>> = { is: 'are', has: 'have', goes: 'go', does: 'do' };

/** "only grazes Van" becomes "only graze Van". */
function plural(deed: string): string {
  return deed.replace(
    /(?<=^|^only )[a-z]+s\b/,
    (verb) => IRREGULAR[verb] ?? verb.replace(/(?<=..)ies$/, 'ys').replace(/(?<=ss|sh|ch|x)es$|s$/, ''),
  );
}

const TAKES = 'takes ';
const isBlow = (clause: Clause | undefined): boolean => clause?.suffers !== undefined && clause.deed.startsWith(TAKES);

/** Blows in a row share their verb: "takes 2 Stun and then 3 Stun". */
function withBlowsJoined(clauses: readonly Clause[]): string[] {
  const deeds: string[] = [];
  for (const [index, clause] of clauses.entries()) {
    const follows = isBlow(clause) && isBlow(clauses[index - 1]);
    deeds.push(follows ? `${deeds.pop()} and then ${clause.deed.slice(TAKES.length)}` : clause.deed);
  }
  return deeds;
}

function deedsOf(clauses: readonly Clause[], many: boolean): string {
  const deeds = withBlowsJoined(clauses).map((deed) => (many ? plural(deed) : deed));
  const last = clauses.at(-1);
  if (deeds.length < 2 || !last?.relief) return list(deeds);
  return `${list(deeds.slice(0, -1))} but ${deeds.at(-1)}`;
}

/** ": 8 boxes, and it is limping". */
function aftermath({ clauses: [first, ...rest] }: Statement): string {
  const pronoun = first?.suffers?.pronoun;
  const more = rest.length > 0 ? `, and ${pronoun} ${deedsOf(rest, pronoun === 'they')}` : '';
  return `: ${first?.suffers?.briefly}${more}`;
}

const TIMES = ['', '', ' twice'];

export function sentenceText(sentence: Sentence): string {
  if (typeof sentence === 'string') return `${sentence}.`;
  const { clauses, reason, struck } = sentence;
  const subjects = [...new Set(sentence.subjects)];
  const repeats = subjects.length === 1 ? sentence.subjects.length : 1;
  const deeds = `${deedsOf(clauses, subjects.length > 1)}${TIMES[repeats] ?? ` ${repeats} times`}`;
  const whom = list(subjects).replace(/^the /, capital);
  return `${whom} ${deeds}${reason ? ` (${reason})` : ''}${struck ? aftermath(struck) : ''}.`;
}

function bySubject(beats: readonly Beat[]): Sentence[] {
  const sentences: Sentence[] = [];
  const open = new Map<string, Statement>();
  for (const beat of beats) {
    if (typeof beat === 'string') {
      sentences.push(beat);
      continue;
    }
    if (beat.apart) {
      sentences.push({ subjects: [beat.subject], clauses: [beat] });
      continue;
    }
    const statement = open.get(beat.subject) ?? { subjects: [beat.subject], clauses: [] };
    if (statement.clauses.length === 0) sentences.push(statement);
    // Harm can come twice alike. Anything else is said once.
    if ((beat.suffers && !beat.harmless) || statement.clauses.every(({ deed }) => deed !== beat.deed))
      statement.clauses.push(beat);
    if (beat.strikes === undefined) open.set(beat.subject, statement);
    else open.delete(beat.subject);
  }
  return sentences;
}

/** Someone who shrugs off one blow and not the next is not unhurt. */
function withoutFalseComfort(sentence: Sentence): Sentence {
  if (typeof sentence === 'string') return sentence;
  const harmed = sentence.clauses.some(({ suffers, harmless }) => suffers && !harmless);
  return harmed ? { ...sentence, clauses: sentence.clauses.filter(({ harmless }) => !harmless) } : sentence;
}

export const isStatement = (sentence: Sentence | undefined): sentence is Statement => typeof sentence === 'object';

/** Moves what a blow came to into the sentence of the blow. */
function withBlowsResolved(sentences: readonly Sentence[]): Sentence[] {
  const left = new Set(sentences.filter(isStatement));
  for (const statement of left) {
    const victim = statement.clauses.at(-1)?.strikes;
    if (victim === undefined) continue;
    statement.struck = [...left].find(({ clauses }) => clauses[0]?.suffers?.who === victim);
    if (statement.struck) left.delete(statement.struck);
  }
  return sentences.filter((sentence) => !isStatement(sentence) || left.has(sentence));
}

function withoutMinor(sentences: Sentence[]): Sentence[] {
  const major = sentences.filter((one) => !isStatement(one) || one.clauses.some(({ minor }) => !minor));
  return major.length > 0 ? major : sentences;
}

/** What is said, whoever it is said of. Nothing that does harm is the same as anything else. */
export function gist(statement: Statement): string | undefined {
  return statement.struck ? undefined : sentenceText({ ...statement, subjects: [''] });
}

/** The sentences of one episode. */
export function sentencesOf(beats: readonly Beat[]): Sentence[] {
  const alike = new Map<string | undefined, Statement>();
  return withoutMinor(withBlowsResolved(bySubject(beats).map(withoutFalseComfort))).filter((sentence) => {
    if (!isStatement(sentence) || sentence.struck) return true;
    const twin = alike.get(gist(sentence));
    if (twin) twin.subjects.push(...sentence.subjects);
    else alike.set(gist(sentence), sentence);
    return !twin;
  });
}
