/** Words any fact. A kind means the same in every edition that tells it, so one table serves them all. */

import type { Fact } from '../../rules/engine/chase/facts.ts';
import type { Refusal } from '../../rules/refusal.ts';
import { CLASSIC_WORDING } from './classic.ts';
import { COMMON_WORDING } from './common.ts';
import type { Names } from './names.ts';
import { SR2_WORDING } from './sr2.ts';
import { SR3_WORDING } from './sr3.ts';
import { SR5_WORDING } from './sr5.ts';
import type { Beat, Moment } from './story/beats.ts';
import { CLASSIC_STORY } from './story/classic.ts';
import { COMMON_STORY } from './story/common.ts';
import { CREW_STORY } from './story/crew.ts';
import { MAGIC_STORY } from './story/magic.ts';
import { ROAD_STORY } from './story/road.ts';
import { SR2_STORY } from './story/sr2.ts';
import { SR3_STORY } from './story/sr3.ts';
import { SR5_STORY } from './story/sr5.ts';

/** As a method, it takes each table's functions although they are for one kind of fact each. */
interface Words {
  word(fact: Fact, names: Names): string;
  tell(fact: Fact, moment: Moment): Beat | Beat[];
}

export const WORDING_TABLES: readonly Readonly<Record<string, Words['word']>>[] = [
  COMMON_WORDING,
  CLASSIC_WORDING,
  SR3_WORDING,
  SR5_WORDING,
  SR2_WORDING,
];

/** The facts whose part in a story is not simply their wording. */
export const STORY_TABLES: readonly Readonly<Record<string, Words['tell']>>[] = [
  ROAD_STORY,
  COMMON_STORY,
  CLASSIC_STORY,
  MAGIC_STORY,
  CREW_STORY,
  SR3_STORY,
  SR5_STORY,
  SR2_STORY,
];

const BY_KIND = new Map(WORDING_TABLES.flatMap((table) => Object.entries(table)));

/** A fact as plain text, with no closing full stop. */
export function word(fact: Fact, names: Names): string {
  const words = BY_KIND.get(fact.kind);
  if (!words) throw new Error(`The fact ${fact.kind} has no wording`);
  return words(fact, names);
}

/** A fact as a sentence of its own. People's own words are left as they are. */
export function sentence(fact: Fact, names: Names): string {
  return `${word(fact, names)}${fact.kind === 'remark' ? '' : '.'}`;
}

/** Why something was refused, with its cause if that is a fact. */
export function refusalText({ reason, cause }: Refusal, names: Names): string {
  return cause ? `${sentence(cause, names)} ${reason}` : reason;
}
