/** Character imports through the real bot, and what a heavy one costs everyone else. */
import { chummerSave, sizedSave } from '../../test/sheets/fixtures.ts';
import { bomb } from '../../test/sheets/packing.ts';
import { type Findings, figure, markdownTable, megabytes, scaled, spread } from '../figures.ts';
import { type Rig, withRigs } from '../rig.ts';

const ROUNDS = 5;

async function round(rig: Rig, file: Uint8Array, expected: string): ReturnType<Rig['beside']> {
  const importer = rig.person('importer', rig.addChannel());
  const measured = await rig.beside(() => importer.type('/driver import file:sheet', () => file));
  if (!JSON.stringify(importer.sees().map(({ embeds }) => embeds)).includes(expected))
    throw new Error(`The import did not say "${expected}"`);
  return measured;
}

export function imports(): Promise<Findings> {
  const files: [what: string, file: Uint8Array, expected: string][] = [
    ['A usual sheet', Buffer.from(sizedSave(1)), '4 vehicles'],
    ['Ten times larger', Buffer.from(sizedSave(10)), '40 vehicles'],
    ['With a large portrait', Buffer.from(chummerSave({ mugshot: 'QUJD'.repeat(2_600_000) })), '2 vehicles'],
    ['LZMA bomb, refused', bomb(), '32 MiB'],
  ];
  return withRigs(async (open) => {
    const rig = await open('wheelman', { watched: true });
    const rows: string[][] = [];
    for (const [what, file, expected] of files) {
      const rounds = [];
      for (let count = 0; count < scaled(ROUNDS); count++) rounds.push(await round(rig, file, expected));
      const times = [
        rounds.map(({ ms }) => ms),
        rounds.map(({ holdMs }) => holdMs),
        rounds.flatMap(({ rolls }) => rolls),
      ];
      rows.push([
        `${what}, ${figure(file.length / 1024, ' KB')}`,
        ...times.map((ms) => spread(ms, ' ms')),
        figure(megabytes((await rig.settle()).peakBytes), ' MB'),
      ]);
    }
    return { blocks: [markdownTable(['Import', 'Time', 'Hold', '`/roll` elsewhere', 'Peak resident'], rows)] };
  });
}
