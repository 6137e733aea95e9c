/** What the editions declare as data holds together. */
import { describe, expect, it } from 'vitest';
import { actionCommands } from '../../../src/commands/act/act.ts';
import { COMMANDS } from '../../../src/commands/core/catalog.ts';
import { registration } from '../../../src/commands/core/registration.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { commonStepSchema } from '../../../src/rules/engine/chase/common-steps.ts';
import { chaseFieldsOf, fieldsOf } from '../../../src/rules/engine/chase/fields.ts';
import { actionsOf } from '../../../src/rules/engine/common/actions.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { WORDING_TABLES } from '../../../src/views/wording/index.ts';

describe.each(EDITIONS)('$label', (edition) => {
  const { stock, archetypes, templates, scenes, rulesets, rulesetKeys } = edition.data;
  const rules = [...actionsOf(edition).values(), ...Object.values(edition.tests)];
  const unfit = (values, fields = fieldsOf(edition)) =>
    Object.entries(values ?? {}).filter(([key, value]) => !fields.get(key)?.schema.optional().safeParse(value).success);

  it('names only real fields, and gives them only values that they take', () => {
    const keys = [...edition.seatOptions, ...rules.flatMap(({ fields = [], needs = [] }) => [...fields, ...needs])];
    expect([...keys, ...edition.skills.keys].filter((key) => !fieldsOf(edition).has(key))).toEqual([]);
    const declared = [
      ...rules.flatMap(({ conditions = {} }) => Object.values(conditions)),
      ...Object.values(stock),
      ...Object.values(archetypes),
      ...Object.values(templates).flatMap((one) => [one, ...(one.passengers ?? [])].map(({ values }) => values)),
      ...Object.values(scenes).flatMap(({ cast }) => cast.map(({ values }) => values)),
    ];
    expect(declared.length).toBeGreaterThan(30);
    expect(declared.flatMap((values) => unfit(values))).toEqual([]);
    expect(Object.values(scenes).flatMap(({ values }) => unfit(values, chaseFieldsOf(edition)))).toEqual([]);
  });

  it('builds its templates and scenes from what it has', () => {
    for (const { vehicle, driver } of Object.values(templates)) {
      expect(Object.keys(stock)).toContain(vehicle);
      if (driver) expect(Object.keys(archetypes)).toContain(driver);
    }
    for (const { template } of Object.values(scenes).flatMap(({ cast }) => cast))
      expect(Object.keys(templates)).toContain(template);
  });

  it('gives each ruleset key one of its values in every ruleset', () => {
    for (const { values, presets } of Object.values(rulesetKeys)) {
      for (const ruleset of rulesets) expect(Object.keys(values)).toContain(presets[ruleset]);
    }
  });

  it("has no step of the same kind as one of the engine's", () => {
    expect(
      commonStepSchema.options.map(({ shape }) => shape.kind.value).filter((kind) => kind in edition.steps),
    ).toEqual([]);
  });
});

it('words each kind of fact in one table only', () => {
  const kinds = WORDING_TABLES.flatMap(Object.keys);
  expect(kinds.filter((kind, index) => kinds.indexOf(kind) !== index)).toEqual([]);
});

it('registers an action under another command than /act, which is full', () => {
  const spot = { ...SR3.actions.hide, command: 'crew', summary: 'Spot for the driver' };
  const edition = { ...SR3, actions: { ...SR3.actions, spot } };
  const commands = actionCommands([edition]);
  const crew = registration(commands).find(({ name }) => name === 'crew');
  expect(crew.options.map(({ name }) => name)).toContain('spot');
  const options = commands.find(({ path }) => path === 'crew spot').options(edition);
  expect(Object.keys(options)).toEqual(expect.arrayContaining(['pool', 'show', 'as']));
});

it('keeps every command within 25 subcommands and 25 options', () => {
  const slots = registration(COMMANDS).flatMap(({ name, options }) => [
    [`/${name}`, 25 - options.length],
    ...options.flatMap((sub) => (sub.options ? [[`/${name} ${sub.name}`, 25 - sub.options.length]] : [])),
  ]);
  if (process.env.SHOW_FIGURES) console.table(Object.fromEntries(slots.filter(([, free]) => free < 10)));
  expect(slots.filter(([, free]) => free < 0)).toEqual([]);
});
