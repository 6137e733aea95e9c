import type { Report } from '../sheet.ts';
import type { Tree } from '../tree.ts';
import type { FigureReader } from './guns.ts';
import type { Improvement } from './improvements.ts';
import type { SkillReader } from './skills.ts';

/** A character that is being read, with the parts that each format reads in its own way. */
export interface Reading extends Report {
  character: Tree;
  skillOf: SkillReader;
  figuresOf: FigureReader;
  /** Where an attribute has its total. */
  totalKey: string;
  /** An export has none. */
  improvements: readonly Improvement[];
}

export const ATTRIBUTES = {
  BOD: 'driverBody',
  AGI: 'agility',
  REA: 'reaction',
  STR: 'strength',
  CHA: 'charisma',
  INT: 'intuition',
  LOG: 'logic',
  WIL: 'willpower',
  EDG: 'edge',
} as const;
export type Attributes = Partial<Record<(typeof ATTRIBUTES)[keyof typeof ATTRIBUTES], number>>;
