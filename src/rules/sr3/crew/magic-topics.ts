import { magicTopics } from '../../magic/topics.ts';
import { BOOK } from './book.ts';
import { CASTING_TERRAIN, UNSEEN_TARGET } from './spells.ts';

export const MAGIC_TOPICS = magicTopics(
  {
    page: BOOK.spellPage,
    lines: [
      'Roll Sorcery, and up to as many dice of Spell Pool. A person resists against Force (F), and wins a tie.',
      'Drain +1 S is level S at TN F / 2 + 1, resisted with Willpower and the pool. It is Physical if F exceeds Magic.',
      'Each sustained spell is +2 TN. Two net successes add a level to damage.',
      'Manabolt: TN Willpower, at any level. Drain +0 at that level.',
      'Powerbolt: F must reach half its TN. It is not resisted. Drain +1 at its level.',
      'Flamethrower: TN 4, a shot of Power F at any level. Drain +1, a level higher.',
      'Ice Sheet: TN 4, for a Crash Test. Drain +1 S.',
      'Physical Barrier: TN 6. Its rating is F, and 1 for every 2 successes. Drain +2 S.',
      'Chaos, sustained: TN Intelligence. Each net success is +1 TN, up to F. Drain +1 S.',
      'Improved Invisibility, sustained: TN 4. Watchers resist with Intelligence. Drain +1 M.',
    ],
    rulings: [
      `Casting out of a vehicle is +${CASTING_TERRAIN.restricted} in restricted and +${CASTING_TERRAIN.tight} in tight terrain, as in Rigger 2 p. 55.`,
      'Any Armor hides those inside. Half the pool goes into a spell and the rest against Drain, unless you give pool.',
      'The TN of Powerbolt is 8 + Body + half Armor. A vehicle reduces Flamethrower as it does gunfire.',
      `Invisibility's net successes count as Hiding, and it is +${UNSEEN_TARGET} on the shots of those whom it fools.`,
    ],
  },
  {
    page: BOOK.spiritPage,
    lines: [
      'Summon: a shaman rolls Conjuring against Force (F). Each success is a service.',
      'Charisma resists Drain at TN F. It is L up to half Charisma, M up to Charisma, S up to 1.5 times, and then D.',
      'Accident: the driver rolls Quickness or Intelligence against F, or loses the next action.',
      'Guard: prevents an Accident.',
      'Movement: F dice against half Body.',
      'Concealment: +F TN to perceive or sense the vehicle.',
    ],
    rulings: [
      'A driver who suffers an Accident also makes a Crash Test. Guard makes one failed hazard test the safe way.',
      'Each success of Movement adds Acceleration to the speed of a friend, or takes it from that of an enemy.',
    ],
  },
);
