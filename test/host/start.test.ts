import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, wheelman } from './kit.ts';

describe('the version of Node.js', () => {
  const posingAs = (version) => ({
    nodeOptions: [
      '--import',
      `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`,
    ],
  });

  it.each(['18.20.4', '20.9.0', '20.18.3'])('is refused by name if it is %s', async (version) => {
    const { code, output } = await wheelman({ dataDir: scratchFolder() }, ['--version'], posingAs(version));
    expect(code).toBe(1);
    expect(output).toContain(`Wheelman needs Node.js 20.19 or later, and ${process.execPath} is ${version}.`);
  });

  it.each(['20.19.0', '24.1.0'])('will do if it is %s', async (version) => {
    expect((await wheelman({ dataDir: scratchFolder() }, ['--version'], posingAs(version))).code).toBe(0);
  });
});

it.each([
  ['utf16le', '.env is saved as UTF-16'],
  ['utf8', 'There is no database at elsewhere'],
])('a .env with a byte order mark is read or named as the cause: %s', async (encoding, said) => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, '.env'), '\ufeffDATA_DIR=elsewhere\r\n', encoding);
  const { output } = await wheelman({ dataDir }, ['backup', 'copy.db'], { env: { DATA_DIR: undefined } });
  expect(output).toContain(said);
});
