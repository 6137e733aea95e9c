import { GRADE_MODIFIERS } from '../../classic/driving/terrain.ts';
import { row } from '../../classic/topic-lines.ts';
import type { Topic } from '../../engine/edition/topic.ts';
import { IMPACT_PAGE, SCORE_PAGE } from '../data/tables.ts';

/** Where the rules can be read two ways, or say nothing, this is how Wheelman plays them. */
export const RULINGS: readonly Topic[] = [
  {
    title: 'Rulings: Maneuver Score',
    page: SCORE_PAGE,
    lines: [
      'A tie gives no modifier',
      'Against several opponents, compare with the highest',
      'It never touches Positioning, Crash Tests or plain Driving Tests',
      'Wounds, damage and defaulting do not lower Driver Points',
      'Several Positioning actions in a turn add up',
    ],
  },
  {
    title: 'Rulings: movement',
    page: 'SR3 pp. 141-144',
    lines: [
      'Everyone moves at the end of the turn, by the speed then held',
      'A pursuer stops at gap 0 unless it has overtake on',
      'Races and chases count as combat',
      'Autonav starts off; it adds dice only outside combat and on Crash Tests',
      'Hiding again keeps the higher bonus',
      'A hider that rams or shoots is found by its target',
      'Relocating is one test an action, at any distance',
      'A ram opening lapses if the next action is given up',
      'A passenger takes the wheel as a Complex Action, once the driver is down',
    ],
  },
  {
    title: 'Rulings: crashes',
    page: IMPACT_PAGE,
    lines: [
      'Speed 200 is Serious',
      'Each speed band of the Crash Test starts at its boundary',
      'A head-on ram adds the speeds',
      "A vehicle's Body takes nothing off the Power that its occupants face",
      'A destroyed vehicle still makes its Crash Test',
      'Damage from a crash never calls for another test',
      'With the driver down, only Autonav or Pilot dice are rolled',
    ],
  },
  {
    title: 'Rulings: effects',
    page: 'Our ruling',
    lines: [
      `A forced test: ${row(GRADE_MODIFIERS)}, in place of terrain, stress and combat`,
      "A forced Driving Test takes the Crash Test's modifier for speed",
      'A vehicle resists a code less its Armor, and a person less impact armor',
      'A step of ground is half the speed, in metres',
      'Being lost from sight is Hiding with one success',
      'A dead engine stops a vehicle. An aircraft first makes a Crash Test',
    ],
  },
  {
    title: 'Rulings: guns and electronics',
    page: 'SR3 pp. 135-138, 149-153',
    lines: [
      'Gunnery takes Combat Pool, not Control Pool',
      'A motorcycle gives its rider no cover',
      'A called shot adds a level to what gets through, and pierces nothing',
      'Cover and called shots count on a shot by the sensors; aiming does not',
      'Flux rounds up',
      'Jamming is a Complex Action, and lasts until the GM clears it',
      "Complementary dice, a changed Flux and Footprint are the GM's call",
      'Initiative and Driver Points stand when a rigger jumps',
      'A vehicle that its rigger leaves drives by its Autonav',
    ],
  },
];
