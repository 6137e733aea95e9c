import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import * as z from 'zod';
import { distinct, text } from './limits.ts';

const customId = z.string().min(1).max(100);
const emoji = z.object({ id: z.string().nullish(), name: z.string().nullish() }).nullish();

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(80).nullish(),
    emoji,
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label || it.emoji, 'a button needs a label or an emoji')
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    'a link button takes only a url, any other only a custom_id',
  );

const selectOption = z.object({
  label: text(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).nullish(),
  emoji,
  default: z.boolean().optional(),
});

const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).nullish(),
    options: z.array(selectOption).min(1).max(25),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => distinct(it.options.map(({ value }) => value)), 'option values must differ')
  .refine((it) => it.min_values <= it.max_values, 'min_values exceeds max_values')
  .refine((it) => it.max_values <= it.options.length, 'max_values exceeds the number of options')
  .refine((it) => it.options.filter((option) => option.default).length <= it.max_values, 'too many defaults');

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'a select must be alone in its row',
  );

export const rowsSchema = z
  .array(row)
  .max(5)
  .refine(
    (rows) => distinct(rows.flatMap((it) => it.components.flatMap((control) => control.custom_id ?? []))),
    'duplicate custom_id',
  );

const textInput = z.object({
  type: z.literal(ComponentType.TextInput),
  custom_id: customId,
  style: z.literal([1, 2]),
  value: z.string().max(4000).nullish(),
  placeholder: z.string().max(100).nullish(),
  min_length: z.int().min(0).max(4000).nullish(),
  max_length: z.int().min(1).max(4000).nullish(),
  required: z.boolean().optional(),
});

const fileUpload = z.object({
  type: z.literal(ComponentType.FileUpload),
  custom_id: customId,
  max_values: z.int().min(1).max(10).optional(),
  required: z.boolean().optional(),
});

/** A modal's field comes in a Label or, for text, in a row of its own. Both are read into one shape. */
const modalField = z
  .discriminatedUnion('type', [
    z.object({
      type: z.literal(ComponentType.ActionRow),
      components: z.tuple([textInput.extend({ label: text(45) })]),
    }),
    z.object({
      type: z.literal(ComponentType.Label),
      label: text(45),
      description: z.string().max(100).nullish(),
      component: z
        .discriminatedUnion('type', [textInput, select, fileUpload])
        .refine((input) => !('disabled' in input && input.disabled), 'nothing in a modal may be disabled'),
    }),
  ])
  .transform((field) =>
    field.type === ComponentType.Label
      ? { wrapper: field.type, label: field.label, input: field.component }
      : { wrapper: field.type, label: field.components[0].label, input: field.components[0] },
  );

export const modalSchema = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(modalField)
    .min(1)
    .max(5)
    .refine((fields) => distinct(fields.map(({ input }) => input.custom_id)), {
      error: 'duplicate custom_id',
      when: ({ issues }) => issues.length === 0,
    }),
});

export type Button = z.output<typeof button>;
export type Select = z.output<typeof select>;
export type Row = z.output<typeof row>;
export type ModalForm = z.output<typeof modalSchema>;
