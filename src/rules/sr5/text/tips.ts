import type { Tip } from '../../engine/edition/topic.ts';
import type { Sr5 } from '../schema.ts';

export const TIPS = {
  'catch-up': {
    about: 'Closes one range for each hit over the threshold, up to your Acceleration in a turn.',
    example: 'steps:1',
    topic: 'Catch-Up and Break Away',
  },
  'break-away': {
    about:
      'Opens one range for each hit over the threshold, up to your Acceleration in a turn. Past Extreme, pursuers may lose you.',
    example: 'steps:2',
    topic: 'Catch-Up and Break Away',
  },
  'cut-off': {
    about:
      'Range matters: the target must be at Short range. If you win the opposed test, it must match your net hits or crash.',
    example: 'target:Patrol car',
    topic: 'Cut-Off',
  },
  ram: {
    about:
      'Range matters: in a chase the target must be at Short range, and in tactical combat within your move. A hit damages both vehicles.',
    example: 'target:Patrol car',
    topic: 'Ram in a chase',
  },
  stunt: {
    about: 'Your pursuers must match it or drop back a range. If you fail, you lose control.',
    example: 'difficulty:hard',
    topic: 'Stunt',
  },
  control: {
    about:
      'A driver must spend one action a turn on driving. This does only that, or regains control, or takes the wheel from a driver who is down.',
    example: '',
    topic: 'Control',
  },
  evade: {
    about:
      'Evasive Driving costs 10 Initiative, and adds Intuition to your defense for the turn. With target, it shakes off that sensor lock instead.',
    example: '',
    topic: 'Defense and Evasive Driving',
  },
  shoot: {
    about: "Range costs dice, and a vehicle's Armor can stop a weapon altogether. Then try a tire or someone aboard.",
    example: 'target:Patrol car weapon:assault rifle aim:tire',
    topic: 'Attacks',
  },
  board: {
    about: 'In tactical combat, gets you out of a slow vehicle, or into the one in target.',
    example: '',
    topic: 'Movement rates',
  },
  order: { about: 'Sends a drone of yours to attack, recalls it, or gives it another stance.', example: 'stance:kill' },
  pass: { about: 'Gives up one action. For a driver it counts as driving.', example: '', topic: 'Control' },
} satisfies Record<Sr5['action'], Tip>;
