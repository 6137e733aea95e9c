import { expect } from 'vitest';
import { fileText, isRefusal } from '../play/stage.ts';
import type { Seen } from '../play/table.ts';

/** Types these lines, none of which may be refused, and gives the last reply. */
export async function typeAll(player, lines: string[]) {
  let seen: Seen;
  for (const line of lines) {
    seen = await player.type(line);
    expect(isRefusal(seen.message), `${line}\n${seen.text}`).toBe(false);
  }
  return seen;
}

export const exported = async (table, player, name) =>
  fileText(table, await player.type(`/encounter export name:${name}`));

export const imported = (player, file, options = '') =>
  player.type(`/encounter import file:run.json ${options}`, { 'run.json': file });

/** The least that a person could write by hand, with these keys over it. */
export const handWritten = (keys = {}) =>
  JSON.stringify(
    { format: 1, edition: 'sr3', name: 'Run', cast: [{ template: 'ganger', side: 'pursuing' }], ...keys },
    undefined,
    2,
  );

const OWN = {
  sr3: { rule: 'rule:pursuers value:extra', place: 'field:distance value:90' },
  sr5: { rule: 'rule:crash-shelter value:on', place: 'field:range value:long' },
  sr2: { rule: 'rule:ram-method value:opposed', place: 'field:distance value:90' },
};

/** A lobby with something of everything that a GM can prepare. */
export const preparation = (edition) => [
  `/settings edition:${edition} ${OWN[edition].rule}`,
  '/chase start name:Dockside finish:6 turns',
  '/chase leg name:Pier Nine setting:docks hazard:oil',
  '/chase leg name:The bridge hazard:roadblock',
  '/chase leg name:Café row setting:downtown hazard:Falling crane grade:hard fork:True',
  '/chase set field:terrain value:tight',
  '/chase add template:patrol cop name:Lead car',
  '/chase add template:ganger count:2',
  '/chase ride vehicle:Lead car name:Sergeant npc:True stats:firearms=5, weapon=heavy pistol',
  '/chase add template:drone name:Eye owner:Lead car',
  `/chase set vehicle:Lead car ${OWN[edition].place}`,
  '/chase set vehicle:Lead car field:skill value:7',
  '/chase set vehicle:Ganger 2 field:damage value:2',
  '/chase damage vehicle:Ganger modifier:1 label:Bald tires',
  '/chase effect vehicle:Lead car effect:hinder by:2 lasts:2 turns label:Smoke',
  '/chase hazard kind:oil',
  '/chase add template:interceptor name:Backup cue:2',
  '/chase add template:security mage name:Wizard cue:first shot',
  '/chase set vehicle:Backup field:skill value:8',
];
