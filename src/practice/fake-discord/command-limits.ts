import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import * as z from 'zod';
import { distinct, text, totalLength } from './limits.ts';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'a name is 1 to 32 letters, digits, dashes or underscores')
  .refine((it) => it === it.toLowerCase(), 'a name is lower case');

export const choicesSchema = z
  .array(z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);
export type Choice = z.output<typeof choicesSchema>[number];

/** Discord leaves a false flag out of what it stores. */
const flag = z
  .boolean()
  .transform((on) => on || undefined)
  .optional();

const optionFields = z.object({
  type: z.enum(OptionType),
  name,
  description: text(100),
  required: flag,
  autocomplete: flag,
  choices: choicesSchema.optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
  channel_types: z.array(z.int()).optional(),
});
export type Option = z.output<typeof optionFields> & { options?: Option[] };

export const isBranch = ({ type }: Option): boolean =>
  type === OptionType.Subcommand || type === OptionType.SubcommandGroup;

function fitsType(type: OptionType, value: Choice['value']): boolean {
  if (type === OptionType.String) return typeof value === 'string';
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  return type === OptionType.Number && typeof value === 'number';
}

function nestsProperly(parent: Option): boolean {
  const children = parent.options ?? [];
  if (parent.type === OptionType.SubcommandGroup) return children.every(({ type }) => type === OptionType.Subcommand);
  return parent.type === OptionType.Subcommand ? !children.some(isBranch) : children.length === 0;
}

const option: z.ZodType<Option> = optionFields
  .extend({ options: z.lazy(() => options).optional() })
  .refine(nestsProperly, 'the deepest nesting is command, group, subcommand')
  .refine((it) => !(isBranch(it) && it.required), 'a subcommand cannot be required')
  .refine((it) => !(it.autocomplete && it.choices?.length), 'choices and autocomplete exclude each other')
  .refine((it) => !it.autocomplete || fitsType(it.type, '') || fitsType(it.type, 0), 'this type cannot autocomplete')
  .refine((it) => (it.choices ?? []).every(({ value }) => fitsType(it.type, value)), 'a choice is of the wrong type')
  .refine((it) => (it.min_value ?? -Infinity) <= (it.max_value ?? Infinity), 'min_value exceeds max_value');

const options: z.ZodType<Option[]> = z
  .array(option)
  .max(25)
  .refine((all) => distinct(all.map((it) => it.name)), 'option names must differ')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'subcommands cannot stand beside plain options')
  .refine((all) => all.every((it, i) => i === 0 || !it.required || all[i - 1]?.required), 'required options go first');

function countedTexts(node: Pick<Option, 'name' | 'description' | 'choices' | 'options'>): string[] {
  return [
    node.name,
    node.description,
    ...(node.choices ?? []).flatMap((choice) => [choice.name, String(choice.value)]),
    ...(node.options ?? []).flatMap(countedTexts),
  ];
}

const command = z
  .object({
    type: z.literal([ApplicationCommandType.ChatInput, ApplicationCommandType.PrimaryEntryPoint]).default(1),
    handler: z.literal([1, 2]).optional(),
    name,
    description: text(100),
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    dm_permission: z.boolean().default(true),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullable()
      .default(null),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .default([0]),
    nsfw: z.boolean().default(false),
  })
  .superRefine((it, context) => {
    const size = totalLength(countedTexts(it));
    if (size > 8000) context.addIssue(`/${it.name} has ${size} characters, over the 8000 allowed`);
  });

export const commandsSchema = z
  .array(command)
  .max(100)
  .refine((all) => distinct(all.map((it) => it.name)), 'command names must differ');

export type Command = z.output<typeof command> & { id: string; application_id: string; version: string };
