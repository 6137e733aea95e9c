import { magicTopics } from '../../magic/topics.ts';
import { BOOK } from './book.ts';
import { ICE, UNSEEN_TARGET } from './spells.ts';

export const MAGIC_TOPICS = magicTopics(
  {
    page: BOOK.spellPage,
    lines: [
      'Roll Force (F), and up to Magic dice of Magic Pool. The target resists against F. A tie does the base damage.',
      'Drain +1 S is level S at TN F / 2 + 1, resisted with Willpower and the pool. It is Physical if F exceeds Magic.',
      'Each sustained spell is +2 TN. Two net successes add a level to damage.',
      'Manabolt: TN Willpower, level S. Drain +0 S.',
      'Powerbolt: TN 8, level S. A vehicle resists with Body and half its Armor. Drain +1 S.',
      'Flamethrower: TN 4, level M, resisted as Powerbolt is. Drain +1 S.',
      'Ice Sheet: TN 4, for a Control Test. Drain +1 S.',
      'Physical Barrier: TN 6. Its rating is F. Drain +2 S.',
      'Chaos, sustained: TN Intelligence. Each net success is +1 TN. Drain +2 M.',
      'Improved Invisibility, sustained: TN 4. Spotting it is at twice the successes. Drain +1 M.',
    ],
    rulings: [
      'A spell at an enemy uses one of the attacks that the Position Test allows.',
      'Any Armor hides those inside. Half the pool goes into a spell and the rest against Drain, unless you give pool.',
      `Ice is +${ICE} on the Control Test.`,
      `Invisibility is +${UNSEEN_TARGET} for those whom it fools. If it fools them all, the vehicle is out of sight.`,
    ],
  },
  {
    page: BOOK.spiritPage,
    lines: [
      'Summon: a shaman rolls Conjuring against Force (F). Each success is a service.',
      'Charisma resists Drain at TN F. It is L below half Charisma, M up to Charisma, S up to twice, and then D.',
      'Accident: the driver rolls Quickness or Intelligence against F, or loses the next action.',
      'Guard: prevents an Accident.',
      'Movement: multiplies or divides speed.',
      'Concealment: +F TN to perceive the vehicle.',
    ],
    rulings: [
      'A driver who suffers an Accident also makes a Crash Test. Guard makes one failed hazard test the safe way.',
      'Movement doubles or halves cruising speed, through the next turn.',
      'In the standard ruleset, Concealment puts a quarry out of sight.',
    ],
  },
);
