/** `/rules`: what every edition says of spells and spirits, around its own figures. */

import type { Topic } from '../engine/edition/topic.ts';
import { topic } from '../engine/edition/topic.ts';

/** `lines` are the book's, and `rulings` are ours. */
export interface MagicText {
  page: string;
  lines: string[];
  rulings: string[];
}

const RULINGS = "Wheelman's rulings:";

export function magicTopics(spells: MagicText, spirits: MagicText): Topic[] {
  return [
    topic(
      'Spells',
      spells.page,
      spells.lines,
      RULINGS,
      'A spell at an enemy is an attack, and needs the enemy in sight. Force goes up to twice Magic.',
      'A spell at a person needs natural sight of them. The GM says otherwise with /chase set field:tinted.',
      'Ice and a barrier catch one vehicle on the ground. A barrier is an Average hazard, and is let go after it.',
      'Chaos bears on driving and attacks. Each enemy vehicle resists invisibility once, with its sharpest watcher.',
      'A sustained spell ends when its caster drops or ends it, which is a Free Action. It does not stack.',
      spells.rulings,
    ),
    topic(
      'Spirits',
      spirits.page,
      spirits.lines,
      RULINGS,
      'A magician has one spirit, which takes no seat. A command is a Simple Action and a service, once a turn.',
      'It has all four powers. Its kind and its domain are left to the GM, who can set services.',
      "Guard lasts until it has cancelled one thing, for the magician's own vehicle.",
      'Concealment bears on gunners too, and lasts until a roll to see or hit the vehicle succeeds.',
      spirits.rulings,
    ),
  ];
}
