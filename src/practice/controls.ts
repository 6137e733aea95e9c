/** Finds buttons, selects and their options by what a reader sees. */
import { ComponentType } from 'discord-api-types/v10';
import type { Button, Select } from './fake-discord/component-limits.ts';
import type { Message } from './fake-discord/messages.ts';

export type Control = Button | Select;

export const controlsOf = (message: Message): Control[] => message.components.flatMap((row) => row.components);
export const isButton = (control: Control): control is Button => control.type === ComponentType.Button;
export const isSelect = (control: Control): control is Select => control.type === ComponentType.StringSelect;

export function labelOf(control: Control): string {
  return (isButton(control) ? (control.label ?? control.emoji?.name) : control.placeholder) ?? '';
}

/** The item with exactly this label, else the first whose label starts with it, in any case. */
export function byLabel<Item>(items: Item[], wanted: string, label: (item: Item) => string): Item | undefined {
  const lowered = wanted.toLowerCase();
  const near = items.filter((item) => label(item).toLowerCase().startsWith(lowered));
  return near.find((item) => label(item).length === wanted.length) ?? near[0];
}

/** The newest of these messages that has such a control, enabled. */
export function findControl<Kind extends Control>(
  messages: Message[],
  isKind: (control: Control) => control is Kind,
  label: string,
): { message: Message; control: Kind } {
  const usable = (message: Message) =>
    controlsOf(message)
      .filter(isKind)
      .filter((control) => control.custom_id && !control.disabled);
  for (const message of messages.toReversed()) {
    const control = byLabel(usable(message), label, labelOf);
    if (control) return { message, control };
  }
  const offered = [...new Set(messages.toReversed().flatMap(usable).map(labelOf))].slice(0, 12);
  throw new Error(`Nothing here is labelled "${label}". On offer: ${offered.join(', ') || 'nothing'}.`);
}

export function chosenValues({ options, min_values, max_values }: Select, labels: string[]): string[] {
  if (labels.length < min_values || labels.length > max_values) {
    throw new Error(`That select takes ${min_values} to ${max_values} options, not ${labels.length}.`);
  }
  return labels.map((label) => {
    const option = byLabel(options, label, (it) => it.label);
    if (!option)
      throw new Error(`There is no option "${label}". On offer: ${options.map((it) => it.label).join(', ')}.`);
    return option.value;
  });
}
