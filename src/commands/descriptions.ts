import { fieldsOf } from '../rules/engine/fields.ts';
import { EDITIONS } from '../rules/editions.ts';

/**
 * What Discord shows beside each option: by `path.key`, else by key. Every table sees them whatever its edition, and
 * /act must stay under 8,000 characters, so they are short and use no word of one edition only.
 */
const DESCRIPTIONS: Readonly<Record<string, string>> = {
  accel: 'Acceleration rating',
  armor: "The vehicle's Armor",
  as: 'Whose seat, if not yours',
  autonav: 'Driving aid rating, if it is on',
  barrier: 'Hit a wall of this rating',
  body: "The vehicle's Body",
  boxes: 'Boxes to fill; negative repairs',
  choice: 'Your answer',
  conditions: 'Comma-separated list',
  confirm: 'Do it without asking first',
  count: 'How many of them',
  dice: 'How many dice',
  distance: 'Metres behind the leader',
  driver: 'A ready-made driver',
  edition: 'Rules edition',
  field: 'What to set',
  finish: 'Such as 6 turns or 2000 m',
  gmRole: 'Members with it are GMs',
  handling: 'Handling rating',
  headOn: 'Add the speeds',
  hideNpcs: "Show NPCs' outcomes, not their numbers",
  intelligence: 'Attribute for a passive test',
  karma: 'Reroll points to hand',
  karmaDice: 'Extra dice to buy',
  kind: 'Kind of roll',
  label: 'What the modifier is for',
  level: 'Damage level',
  mode: 'Kind of contest',
  modifier: 'Any other modifier',
  monitor: 'Which condition monitor',
  name: 'What to call it',
  note: 'What you do, in words',
  occupants: 'A count, or: Roger 4/3 belted, Jess 3/0 (Body/armor, driver first)',
  order: 'By initiative, or free for play-by-post',
  owner: 'Whose drone it is',
  passive: 'Use your own senses',
  pedestrian: 'Hit someone on foot',
  playerDice: 'Let players type in real dice in a chase',
  pool: 'Pool dice to add',
  reaction: 'Natural Reaction',
  remove: 'Take it away instead',
  reserve: 'Keep it secret until /chase reveal',
  reset: 'Clear the settings of this scope',
  rig: 'Rating of the rig in use',
  rolled: 'Real dice: 5 4 3',
  rule: 'A single rule to switch',
  ruleset: 'Which reading of the rules',
  scene: 'A ready-made opposition',
  scope: 'The whole server, or this channel',
  sensor: 'Sensor rating',
  show: 'Public, secret or odds',
  side: 'Fleeing or pursuing',
  signature: "The target's Signature",
  skill: 'Vehicle skill rating',
  speed: 'Speed',
  stance: 'How it drives itself; manual waits for you',
  stats: 'Anything else: armor=6, willpower=4',
  target: 'Whom',
  template: 'A ready-made NPC',
  terrain: 'Terrain',
  to: 'Wanted speed, m/turn',
  topic: 'What to look up',
  topSpeed: 'Top speed, m/turn',
  type: 'Class of vehicle',
  user: 'Which member',
  value: 'Its new value',
  vehicle: 'A stock vehicle',
  weapon: 'Weapon',

  'act position.to': 'Stop this many m ahead',
  'chase damage.modifier': 'A lasting modifier; 0 takes it away',
  'chase damage.vehicle': 'A vehicle or a person',
  'chase leave.as': 'Who leaves, if not you',
  'chase next.terrain': 'Terrain of the new turn',
  'chase remove.vehicle': 'A vehicle or a person',
  'chase reveal.vehicle': 'Which one; all if left out',
  'chase ride.name': "The passenger's name",
  'chase ride.npc': 'Seat an NPC, not yourself',
  'chase ride.vehicle': 'The vehicle to ride in',
  'chase set.vehicle': 'One vehicle or person, a side, or all',
  'chase skip.vehicle': 'Whom; everyone awaited if left out',
  'chase status.public': 'Post it for everyone',
  'chase status.vehicle': 'Show every number of this seat',
  'roll.target': 'The number to reach',
  'sensor.distance': 'Metres to the target',
};

export function describeOption(path: string, key: string): string {
  const order = path === 'chase orders' ? EDITIONS.flatMap((edition) => fieldsOf(edition).get(key)?.order ?? [])[0] : undefined;
  const description = DESCRIPTIONS[`${path}.${key}`] ?? order ?? DESCRIPTIONS[key];
  if (description === undefined) throw new Error(`The option ${key} of /${path} needs a line in descriptions.ts`);
  return description;
}

/** The commands that have subcommands. */
export const GROUPS: Readonly<Record<string, string>> = {
  act: 'Take your action in a chase',
  chase: 'Run or join a chase',
};
