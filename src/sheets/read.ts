import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../rules/limits.ts';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import { quote } from '../rules/words.ts';
import { readPrint } from './chummer/print.ts';
import { readSave } from './chummer/save.ts';
import { isGeneratorFile, readGenerated } from './generator/character.ts';
import type { Sheet } from './sheet.ts';
import { all, parseJson, parseXml, type Tree } from './tree.ts';
import { isPacked, unpack } from './unpack.ts';

const KINDS = 'Attach a Chummer5a save (.chum5 or .chum5lz), its JSON export, or SRCharacter.json.';
const UNREADABLE = '\ufffd';

function parse(bytes: Uint8Array): Result<Tree> {
  // This is the Encoding Standard's decode: UTF-8, unless a byte order mark says UTF-16.
  const content = legacyHookDecode(bytes, 'utf-8').trim();
  if (content === '') return refuse(`That file is empty. ${KINDS}`);
  if (content.startsWith('<')) return parseXml(content);
  if (/^[{[]/.test(content)) return parseJson(content);
  return refuse(`That is no character file: it is neither XML nor JSON. ${KINDS}`);
}

function sheetOf(tree: Tree): Result<Sheet> {
  const [save] = all(tree, 'character');
  if (save !== undefined) return readSave(save);
  const [printed, ...others] = all(tree, 'characters.character');
  if (others.length > 0) return refuse(`That export holds ${others.length + 1} characters. Export one at a time.`);
  if (printed !== undefined) return readPrint(printed);
  return isGeneratorFile(tree) ? readGenerated(tree) : refuse(`That file holds no character. ${KINDS}`);
}

/** Reads a character file of any kind, which is told by its content. It can take seconds: see `readApart`. */
export function readSheet(file: Uint8Array): Result<Sheet> {
  const bytes = isPacked(file) ? unpack(file) : file;
  const tree = refused(bytes) ? bytes : parse(bytes);
  const sheet = refused(tree) ? tree : sheetOf(tree);
  if (refused(sheet)) return sheet;
  const garbled = [sheet, ...sheet.vehicles].find(({ name }) => name.includes(UNREADABLE));
  if (garbled) {
    return refuse(`${quote(garbled.name)} has a letter that is not UTF-8. Save the file as UTF-8 and attach that.`);
  }
  if (sheet.vehicles.length <= LIMITS.savedVehicles) {
    return { ...sheet, notes: [...new Set(sheet.notes)], counted: [...new Set(sheet.counted)] };
  }
  return refuse(
    `You can keep at most ${LIMITS.savedVehicles} saved vehicles, and that sheet has ${sheet.vehicles.length}. Import a copy with fewer.`,
  );
}
