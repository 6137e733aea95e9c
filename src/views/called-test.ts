/** The test that a GM calls for: the call, and the form for the numbers that are missing. */

import type { UserId } from '../rules/engine/chase/kinds.ts';
import type { Values } from '../rules/engine/chase/model.ts';
import { showValue } from '../rules/engine/chase/values.ts';
import type { Edition } from '../rules/engine/edition/edition.ts';
import { capital, kebab, signed } from '../rules/words.ts';
import { controlId } from './controls.ts';
import { type Form, form } from './form.ts';
import { button, buttonRow, COLORS, type Message, notice } from './message.ts';
import { escapeMarkdown, mention } from './text.ts';

export interface Call {
  /** The id under which its options are kept. */
  id: string;
  edition: Edition;
  player: UserId;
  gm: { user: UserId; name: string };
  options: Values;
  note: string | undefined;
}

function shown(key: string, value: unknown): string {
  if (Array.isArray(value)) return value.join(', ');
  return key === 'modifier' && typeof value === 'number' ? signed(value) : showValue(value);
}

export function callMessage({ id, edition, player, gm, options, note }: Call): Message {
  const terms = Object.entries(options).flatMap(([key, value]) =>
    value === undefined ? [] : `${capital(kebab(key))}: ${shown(key, value)}`,
  );
  const lines = [...(note ? [note] : []), ...terms];
  return {
    ...(lines.length > 0 && notice(lines.join('\n'), COLORS.waiting)),
    content: `${mention(player)}, ${escapeMarkdown(gm.name)} calls for a driving test (${edition.label}).`,
    pings: [player],
    components: buttonRow([button('Roll', controlId({ id, epoch: 0 }, 'called', player, gm.user), 'main')]),
  };
}

const ABOUT: Readonly<Record<string, string>> = {
  skill: 'Skill with this vehicle',
  handling: 'Handling of the vehicle',
  body: 'Body of the vehicle',
  armor: 'Armor of the vehicle',
  speed: 'Speed, in m/turn or with a unit',
};

export function numbersForm(customId: string, keys: readonly string[]): Form {
  const questions = keys.map((key) => ({
    key,
    label: ABOUT[key] ?? capital(kebab(key).replaceAll('-', ' ')),
    longest: 20,
  }));
  return form('The numbers for this roll', customId, questions);
}
