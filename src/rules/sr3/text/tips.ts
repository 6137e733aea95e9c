import type { Tip } from '../../engine/edition/topic.ts';
import type { Sr3 } from '../schema.ts';

export const TIPS = {
  accelerate: {
    about: 'Each success adds Accel to your speed. Gaining twice the gap to a vehicle ahead opens a ram.',
    example: 'to:120 pool:2',
    topic: 'Accelerate/Brake',
  },
  brake: {
    about: 'Each success takes Accel off your speed. Shedding more than four times Accel calls for a Crash Test.',
    example: 'to:40',
    topic: 'Accelerate/Brake',
  },
  position: {
    about: "Its successes add to next turn's Driver Points. With to, it stops at a point that many metres on.",
    example: 'pool:2',
    topic: 'Positioning',
  },
  ram: {
    about:
      'Range matters: the target must be within your Accel in metres, unless your last action opened a ram. Both vehicles resist the difference of their speeds.',
    example: 'target:Patrol car',
    topic: 'Ramming',
  },
  hide: {
    about: 'Only the quarry can hide. One success breaks contact, and each makes you harder to find.',
    example: 'pool:2',
    topic: 'Hiding',
  },
  relocate: {
    about: 'Finds a vehicle that has hidden from you, by the sensors or by eye. A passenger may try too.',
    example: 'passive:True',
    topic: 'Relocating',
  },
  shoot: {
    about:
      "The gap sets the target number, up to the weapon's extreme range. A vehicle's armor can stop a weapon altogether.",
    example: 'target:Patrol car weapon:assault rifle',
    topic: 'Manual fire',
  },
  order: { about: 'Gives a drone of yours a new stance, if it understands.', example: 'stance:kill', topic: 'Drones' },
  wheel: { about: 'A passenger takes over from a driver who is down.', example: '' },
} satisfies Record<Sr3['action'], Tip>;
