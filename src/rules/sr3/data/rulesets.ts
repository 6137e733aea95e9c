import { keyLines } from '../../classic/topic-lines.ts';
import type { RulesetKey } from '../../engine/edition/data.ts';
import { ruleReader } from '../../engine/edition/rulesets.ts';

export const RULESET_KEYS = {
  'relocate-behind': {
    about: 'Relocating with the lower Maneuver Score',
    values: { three: '+3, or +6 when far behind', two: '+2, or +4 when far behind' },
    presets: { standard: 'three', book: 'two' },
  },
  'relocate-passive-tn': {
    about: 'The base TN of passive Relocating',
    values: { four: '4', signature: "the hider's Signature" },
    presets: { standard: 'four', book: 'signature' },
  },
  pursuers: {
    about: 'Fleeing from two or more pursuers',
    values: { each: '+1 for each', extra: '+1 for each after the first' },
    presets: { standard: 'each', book: 'extra' },
  },
  'lead-of-ten': {
    about: 'A Maneuver Score lead of exactly 10',
    values: { small: 'the small step', large: 'the large step' },
    presets: { standard: 'small', book: 'small' },
  },
  'impact-body': {
    about: 'Who takes Body off the Power of an impact',
    values: { crash: 'a rammer, and a vehicle that crashes', off: 'only a rammer', on: 'every vehicle' },
    presets: { standard: 'crash', book: 'off' },
  },
  'hard-braking': {
    about: 'The Crash Test for braking too hard',
    values: { off: 'no extra TN', on: '+1 for each full 20 m beyond 4 × Accel' },
    presets: { standard: 'off', book: 'on' },
  },
  'passenger-limit': {
    about: 'Attacks by anyone aboard but a rigged driver',
    values: { off: 'allowed in every pass', on: "only at an Initiative no higher than the vehicle's Driver Points" },
    presets: { standard: 'off', book: 'on' },
  },
  'accel-cap': {
    about: 'Speed gained in one turn',
    values: { on: 'at most half of Speed', off: 'no cap' },
    presets: { standard: 'on', book: 'off' },
  },
  'driving-vcr-combat': {
    about: 'A VCR on a plain Driving Test in combat',
    values: { double: '-2 × VCR', single: '-VCR' },
    presets: { standard: 'double', book: 'single' },
  },
  'general-modifiers': {
    about: 'Unfamiliar vehicle, size, weather and datajack',
    values: { on: 'also apply to the four driving actions', off: 'apply to the Driving Test only' },
    presets: { standard: 'on', book: 'off' },
  },
  'occupant-level': {
    about: 'The damage level that occupants face',
    values: { lower: 'one less, and another for a belt', belt: 'one less only for a belt, which is worn by default' },
    presets: { standard: 'lower', book: 'belt' },
  },
} as const satisfies Record<string, RulesetKey>;

export const ruleIs = ruleReader<typeof RULESET_KEYS>();

export const inForce = keyLines(RULESET_KEYS);
