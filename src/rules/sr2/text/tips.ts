import type { Tip } from '../../engine/edition/topic.ts';
import type { Sr2 } from '../schema.ts';

export const TIPS = {
  flee: {
    about: 'Your declaration for the turn: all your successes open the gap, and half of them allow attacks.',
    example: 'pool:2',
    topic: 'Position Test',
  },
  pursue: {
    about: 'Your declaration for the turn: all your successes close the gap, and half of them allow attacks.',
    example: 'pool:2',
    topic: 'Position Test',
  },
  fight: {
    about: 'Your declaration for the turn: all your successes allow attacks, and half of them move you.',
    example: '',
    topic: 'Position Test',
  },
  escape: {
    about:
      'Rolls the Escape Test early, once no pursuer has an attack left. Otherwise it comes by itself as the turn ends.',
    example: '',
    topic: 'Escape Test',
  },
  ram: {
    about: 'Range matters: the gap must be 1 m or less. It takes one of the attacks that your Position Test allowed.',
    example: 'target:Patrol',
    topic: 'Ramming',
  },
  shoot: {
    about: 'The gap sets the target number. It takes one of the attacks that your Position Test allowed.',
    example: 'target:Patrol weapon:heavy pistol',
    topic: 'Shooting',
  },
  control: {
    about: 'In the book ruleset, a driver must spend one action a turn on control, or make a Crash Test.',
    example: '',
    topic: 'Combat Turn',
  },
  order: {
    about: 'Gives a drone of yours a new stance, if it understands.',
    example: 'stance:kill',
    topic: 'Drones and autopilot',
  },
  wheel: { about: 'A passenger takes over from a driver who is down.', example: '' },
} satisfies Record<Sr2['action'], Tip>;
