import { keyLines } from '../../classic/topic-lines.ts';
import type { RulesetKey } from '../../engine/edition/data.ts';
import { ruleReader } from '../../engine/edition/rulesets.ts';

export const RULESET_KEYS = {
  'vcr-in-combat': {
    about: "The VCR's -2 a level",
    values: { on: 'on Control, Position, Crash and ram tests', off: 'only on Control Tests outside combat' },
    presets: { standard: 'on', book: 'off' },
  },
  'chase-distance': {
    about: 'How Position Tests change a gap',
    values: { net: "net successes × the winner's speed", each: 'each moves its own successes × its own speed' },
    presets: { standard: 'net', book: 'each' },
  },
  'escape-roller': {
    about: 'Who rolls the Escape Test',
    values: { fleer: 'the fleer, once past the escape gap', pursuer: 'each pursuer, with Intelligence' },
    presets: { standard: 'fleer', book: 'pursuer' },
  },
  'ram-method': {
    about: 'Ramming',
    values: { hit: 'one roll to hit, and damage to both', opposed: 'an opposed roll; the loser makes a Crash Test' },
    presets: { standard: 'hit', book: 'opposed' },
  },
  'weapon-resistance': {
    about: 'A vehicle under fire',
    values: { full: 'faces the full Power and level', reduced: 'faces one level less, at Power - Body - Armor' },
    presets: { standard: 'full', book: 'reduced' },
  },
  'control-action': {
    about: 'A Complex Action each turn to keep control',
    values: { off: 'not needed', on: 'needed, and a ram uses up an attack' },
    presets: { standard: 'off', book: 'on' },
  },
  'pool-refresh': {
    about: 'When the Control Pool refills',
    values: { turn: 'once a turn', action: 'at each action, less the Position dice' },
    presets: { standard: 'turn', book: 'action' },
  },
  'crash-occupants': {
    about: 'Occupants in a crash',
    values: { crash: 'face the crash itself', vehicle: 'face only the level that the vehicle took' },
    presets: { standard: 'crash', book: 'vehicle' },
  },
  'control-damage': {
    about: 'Vehicle damage on a Control Test',
    values: { conditions: 'counts as bad or terrible conditions', separate: '+1, +2 or +3 on top of the weather' },
    presets: { standard: 'conditions', book: 'separate' },
  },
} as const satisfies Record<string, RulesetKey>;

export const ruleIs = ruleReader<typeof RULESET_KEYS>();

export const inForce = keyLines(RULESET_KEYS);
