import { editionById } from '../../rules/editions.ts';
import { refused } from '../../rules/refusal.ts';
import { importSheet } from '../../sheets/read-in-worker.ts';
import { importMessage } from '../../views/import.ts';
import { command } from '../core/command.ts';
import { privately } from '../core/request.ts';
import { fileOption } from '../options/file.ts';
import { kindSelects } from './kind.ts';
import { mergeSheet } from './merge.ts';
import { withOwnVehicle } from './owners.ts';

const sheetOption = fileOption('a .chum5 or .chum5lz save, its JSON export, or SRCharacter.json');

export const importCommand = command({
  path: 'driver import',
  summary: 'Read a character and their vehicles from a file',
  options: () => ({ file: sheetOption }),
  required: ['file'],
  unqueued: true,
  async run({ store, request, edition: here }, { file }) {
    const sheet = await importSheet(request.userId, file);
    if (refused(sheet)) return sheet;
    const edition = editionById(sheet.edition);
    const merged = await store.garage.change(request, (saved) =>
      withOwnVehicle(saved, mergeSheet(edition, sheet, saved)),
    );
    if (refused(merged)) return merged;
    const elsewhere = ` This channel plays ${here.label}: give edition:${edition.id} to a test or a chase, or switch with /settings.`;
    const said = `${merged.news ? 'Updated' : 'Imported'} ${merged.driver.name}, now your ${edition.label} driver here.`;
    const message = importMessage(`${said}${edition === here ? '' : elsewhere}`, merged);
    return privately({ ...message, components: kindSelects(merged.vehicles) });
  },
});
