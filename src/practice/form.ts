import { ComponentType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { byLabel, chosenValues } from './controls.ts';
import type { ModalForm } from './fake-discord/component-limits.ts';

type Field = ModalForm['components'][number];
type Filled = { value: string } | { values: string[] };
type Resolve = (type: OptionType, text: string) => string;

/** The components of a modal's submission, from answers keyed by label. A field left alone keeps what it held. */
export function fillForm(
  { components: fields }: ModalForm,
  answers: Record<string, string>,
  resolve: Resolve,
): object[] {
  const given = new Map<Field, string>();
  for (const [label, answer] of Object.entries(answers)) {
    const field = byLabel(fields, label, (it) => it.label);
    if (!field)
      throw new Error(`The form has no field "${label}". It has: ${fields.map((it) => it.label).join(', ')}.`);
    given.set(field, answer);
  }
  return fields.map((field) => {
    const { wrapper, input, label } = field;
    const entry = fillField(field, given.get(field), resolve);
    if (input.required !== false && ('value' in entry ? entry.value : entry.values).length === 0)
      throw new Error(`${label} is required.`);
    const component = { type: input.type, custom_id: input.custom_id, ...entry };
    return wrapper === ComponentType.Label ? { type: wrapper, component } : { type: wrapper, components: [component] };
  });
}

function fillField({ label, input }: Field, answer: string | undefined, resolve: Resolve): Filled {
  switch (input.type) {
    case ComponentType.TextInput: {
      const value = answer ?? input.value ?? '';
      const [min, max] = [input.min_length ?? 0, input.max_length ?? 4000];
      if (value && (value.length < min || value.length > max))
        throw new Error(`${label} takes ${min} to ${max} characters.`);
      return { value };
    }
    case ComponentType.StringSelect: {
      const defaults = input.options.filter((option) => option.default).map((option) => option.value);
      return { values: answer ? chosenValues(input, [answer]) : defaults };
    }
    case ComponentType.FileUpload:
      return { values: answer ? [resolve(OptionType.Attachment, answer)] : [] };
  }
}
