import * as z from 'zod';
import { DEFAULT_EDITION, editionById } from '../rules/editions.ts';
import type { RulesetKey } from '../rules/engine/edition/data.ts';
import { rulesFor } from '../rules/engine/edition/rulesets.ts';
import { matchWord, normalizeName } from '../rules/matching.ts';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import { noSettings, type Settings } from '../state/settings.ts';
import { settingsMessage } from '../views/settings.ts';
import { command } from './core/command.ts';
import { isServerGm } from './core/context.ts';
import { editionOption, flagOption } from './options/common.ts';
import { type OptionContext, oneOf, option, roleOption } from './options/kinds.ts';

const DEFAULT = 'default';

function chosenKey(context: OptionContext): RulesetKey | undefined {
  return Object.entries(context.edition.data.rulesetKeys).find(
    ([key]) => normalizeName(key) === normalizeName(`${context.given.rule}`),
  )?.[1];
}

function valuesOf(key: RulesetKey | undefined): string[] {
  return key ? [...new Set([...Object.keys(key.values), ...Object.keys(key.presets), DEFAULT])] : [];
}

/** One of the key's own values, a ruleset's name for its value there, or `default` to drop the house rule. */
const ruleValueOption = option<string>({
  about: "one of the rule's values, a ruleset, or default",
  read(text, context): Result<string> {
    const key = chosenKey(context);
    if (!key) return refuse('Pick the rule that this value is for from the list in rule.');
    const word = matchWord(text, valuesOf(key), 'value');
    return refused(word) || word in key.values ? word : (key.presets[word] ?? word);
  },
  suggest: (_, context) => valuesOf(chosenKey(context)),
});

const ruleOption = oneOf('rule', (context) => Object.keys(context.edition.data.rulesetKeys));
const scopeOption = z.enum(['server', 'channel']);

export const settings = command({
  path: 'settings',
  summary: 'Edition, rules and the GM role',
  options: (edition) => ({
    edition: editionOption,
    ruleset: z.enum(edition.data.rulesets),
    rule: ruleOption,
    value: ruleValueOption,
    gmRole: roleOption,
    playerDice: flagOption,
    hideNpcs: flagOption,
    scope: scopeOption,
    reset: flagOption,
  }),
  async run({ store, request, edition, settings: before }, { scope = 'server', ...changes }) {
    const { ruleset, rule, value, reset, ...others } = changes;
    const changing = Object.keys(changes).length > 0;
    if (changing && !isServerGm(request, before))
      return refuse('Changing settings takes Manage Server or the GM role. Ask someone who has one.');
    if (rule !== undefined && value === undefined)
      return refuse(`Give value for ${rule}: ${valuesOf(edition.data.rulesetKeys[rule]).join(', ')}.`);

    const change = (stored: Settings): Settings => {
      const next = { ...(reset ? noSettings() : stored), ...others };
      if (ruleset !== undefined) next.rulesets[edition.id] = ruleset;
      if (rule === undefined || value === undefined) return next;
      const { [rule]: _, ...house } = next.house[edition.id] ?? {};
      next.house[edition.id] = value === DEFAULT ? house : { ...house, [rule]: value };
      return next;
    };
    const scopeId = (scope === 'server' && request.guildId) || request.channelId;
    if (changing) await store.settings.update(scopeId, request.guildId, change);

    const now = await store.settings.inForce(request);
    const inForce = now.edition === undefined ? DEFAULT_EDITION : editionById(now.edition);
    const shown = ruleset === undefined && rule === undefined ? inForce : edition;
    const rules = rulesFor(shown, now.rulesets[shown.id], now.house[shown.id]);
    const message = settingsMessage({ ...now, edition: inForce, shown, rules, saved: changing ? scope : undefined });
    return { response: { message, private: !changing } };
  },
});
