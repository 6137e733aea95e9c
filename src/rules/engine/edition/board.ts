/** The standings as an edition ranks them, for the views to lay out. */

import type { Part } from '../../dice/check.ts';
import type { Id } from '../chase/kinds.ts';

export interface BoardRow {
  vehicle: Id;
  /** Where the edition has a score. It `earns` a modifier, such as "TN -2". */
  score?: { total: number; parts: Part[]; earns?: string | undefined } | undefined;
  /** Short lines of plain text: a phone shows about 35 characters. */
  lines: string[];
  /** What the table needs of them each turn: first its place, and then only what is out of the ordinary. */
  brief: string[];
  /** How far behind the leader, in the board's unit. Absent while the viewer may not know. */
  behind?: number | undefined;
  speed?: string | undefined;
  /** Boxes on its condition monitor, and how many are filled. */
  monitor: { filled: number; boxes: number };
}

export interface Board {
  /** The name of the score or, without one, of what the rows are ranked by. */
  heading: string;
  /** What holds for all the rows. */
  about?: string | undefined;
  /** In rank order. */
  rows: BoardRow[];
  /** The names of the whole numbers of `behind`, where it is not in metres. */
  bands?: readonly string[] | undefined;
  page: string;
}
