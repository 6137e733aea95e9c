/** The work that grows with a chase: its log, erasing its GM, and its recap. */
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { EDITIONS } from '../../src/rules/editions.ts';
import { type Findings, figure, markdownTable, megabytes, scaled, spread } from '../figures.ts';
import { type Case, holdGoal } from '../holds.ts';
import { answers, holds, type Rig, type Sample, withRigs } from '../rig.ts';
import { Scene } from '../scene.ts';
import { type Cast, TENFOLD, USUAL } from '../stages.ts';

/** In each edition. */
const ROUNDS = 2;

const STEPS = [
  { what: '`/chase log`', line: '/chase log' },
  { what: 'Erasing the GM', line: '/driver delete everything:true confirm:true' },
  { what: 'The recap', line: 'owner: /chase end confirm:true' },
];

async function measured(rig: Rig, cast: Omit<Cast, 'edition'>): Promise<Case[]> {
  rig.person('owner').user.permissions |= PermissionFlagsBits.ManageGuild;
  const takes: Sample[][] = [];
  for (const edition of EDITIONS) {
    const scene = new Scene(rig, edition, cast);
    for (let round = 0; round < scaled(ROUNDS); round++)
      takes.push(await scene.takeEach(STEPS.map(({ line }) => line)));
  }
  return STEPS.map(({ what }, step) => ({ what, samples: takes.flatMap((take) => take[step] ?? []) }));
}

export function length(): Promise<Findings> {
  return withRigs(async (open) => {
    const [usual, tenfold] = [await open('wheelman', { watched: true }), await open('wheelman', { watched: true })];
    const rows: string[][] = [];
    const peaks: string[] = [];
    let cases: Case[] = [];
    for (const [size, rig, cast] of [
      ['usual', usual, USUAL],
      ['ten times', tenfold, TENFOLD],
    ] as const) {
      const peak = async (): Promise<string> => figure(megabytes((await rig.settle()).peakBytes), ' MB');
      const idle = await peak();
      cases = await measured(rig, cast);
      for (const { what, samples } of cases) {
        const cpu = samples.map(({ cpuMs }) => cpuMs);
        rows.push([`${what}, ${size}`, ...[answers(samples), cpu, holds(samples)].map((ms) => spread(ms, ' ms'))]);
      }
      peaks.push(`from ${idle} to ${await peak()} at ${size} size`);
    }
    return {
      goals: await holdGoal(usual, 'Longest hold over a long log', cases),
      blocks: [
        markdownTable(['Over a whole chase', 'Time', 'CPU time', 'Hold'], rows),
        `These take a new bot's peak resident memory ${peaks.join(', and ')}.`,
      ],
    };
  });
}
