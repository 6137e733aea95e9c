import type { RulesetKey } from '../../engine/edition/data.ts';
import { ruleReader } from '../../engine/edition/rulesets.ts';

export const RULESET_KEYS = {
  'rig-bonuses': {
    about: 'What a control rig and hot-sim give',
    values: { full: 'dice, limit and a lower threshold', threshold: 'only the lower threshold and the limit of VR' },
    presets: { standard: 'full' },
  },
  'armor-tie': {
    about: "A DV equal to a vehicle's modified Armor",
    values: { through: 'gets through', stopped: 'does nothing' },
    presets: { standard: 'through' },
  },
  'crash-shelter': {
    about: "The vehicle's Armor when its occupants resist a collision",
    values: { off: 'is not added', on: 'is added' },
    presets: { standard: 'off' },
  },
} as const satisfies Record<string, RulesetKey>;

export const ruleIs = ruleReader<typeof RULESET_KEYS>();
