/** The standings as an edition ranks them, for the views to lay out. */

import type { Part } from '../../dice/check.ts';
import type { Id } from '../chase/kinds.ts';

export interface BoardRow {
  vehicle: Id;
  /** What it is ranked by, where the edition has a score. */
  score?: { total: number; parts: Part[] } | undefined;
  /** Short lines of plain text: a phone shows about 35 characters. */
  lines: string[];
  /** How far behind the leader, in the board's unit. Absent while the viewer may not know. */
  behind?: number | undefined;
  speed?: string | undefined;
  /** Boxes on its condition monitor, and how many are filled. */
  monitor: { filled: number; boxes: number };
}

export interface Board {
  /** What the rows are ranked by. */
  heading: string;
  /** In rank order. */
  rows: BoardRow[];
  /** The names of the whole numbers of `behind`, where it is not in metres. */
  bands?: readonly string[] | undefined;
  page: string;
}
