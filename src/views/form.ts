import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { MOST } from './message.ts';
import { clip } from './text.ts';

/** Discord's limits on a form. */
const MOST_IN_FORM = { title: 45, label: 45, fields: 5 } as const;

export type Form = APIModalInteractionResponseCallbackData;

/** A line of text or, with `options`, a select. Its answer comes back under `key`. */
export interface Question {
  key: string;
  label: string;
  optional?: boolean;
  /** Shown in an empty field. */
  example?: string;
  longest?: number;
  options?: readonly APISelectMenuOption[];
}

function field({ key, label, optional, example, longest, options }: Question): APILabelComponent {
  const common = { custom_id: key, required: !optional, placeholder: example };
  return {
    type: ComponentType.Label,
    label: clip(label, MOST_IN_FORM.label),
    component: options
      ? { ...common, type: ComponentType.StringSelect, options: options.slice(0, MOST.options) }
      : { ...common, type: ComponentType.TextInput, style: TextInputStyle.Short, max_length: longest },
  };
}

/** Once it is filled in, it reaches the control that `customId` names, with its answers as a query string. */
export function form(title: string, customId: string, questions: readonly Question[]): Form {
  const components = questions.slice(0, MOST_IN_FORM.fields).map(field);
  return { title: clip(title, MOST_IN_FORM.title), custom_id: customId, components };
}
