/** Resident memory while many chases are played at once. */
import pLimit from 'p-limit';
import { Guild } from '../../src/practice/fake-discord/guild.ts';
import { guildPayload } from '../../src/practice/fake-discord/payloads.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { type Findings, figure, megabytes, scaled } from '../figures.ts';
import { type Rig, refusalIn, withRigs } from '../rig.ts';
import { Table } from '../table.ts';

const CHASES = 1000;
/** Of each table while the others are starting: four up to Begin, and five taps. */
const INPUTS = 9;
const AT_ONCE = 16;
const SERVER = { channels: 20, roles: 12 };
const MOST_MEGABYTES = 256;

/** Each table would have a server of its own, of which Discord tells the bot. */
function announceServer({ server: { discord } }: Rig): void {
  const guild = new Guild();
  for (let count = 0; count < SERVER.channels; count++) guild.addChannel();
  for (let count = 0; count < SERVER.roles; count++) guild.role(`role-${count}`);
  discord.gateway.dispatch('GUILD_CREATE', guildPayload(guild), guild.id);
}

/** Each table makes one input. */
async function play(rig: Rig, tables: readonly Table[]): Promise<void> {
  await pLimit(AT_ONCE).map(tables, async (table) => {
    const refusal = refusalIn(await table.next()());
    if (refusal !== undefined) throw new Error(`Refused: ${refusal}`);
  });
  await rig.settle();
}

/** The tables start in waves, so that some are being fitted at Begin all the time that others play. */
export function memory(): Promise<Findings> {
  return withRigs(async (open) => {
    const rig = await open('wheelman', { watched: true });
    const tables = Array.from({ length: scaled(CHASES) }).flatMap((_, index) => {
      const edition = EDITIONS[index % EDITIONS.length];
      announceServer(rig);
      return edition ? new Table(rig, edition) : [];
    });
    const wave = INPUTS * AT_ONCE;
    for (let end = AT_ONCE; end < tables.length + wave; end += AT_ONCE)
      await play(rig, tables.slice(Math.max(0, end - wave), end));
    await play(rig, tables);
    const what = `Peak resident memory, ${figure(tables.length)} busy chases`;
    const own = [megabytes((await rig.settle()).peakBytes)];
    return { goals: [{ what, own, baseline: [MOST_MEGABYTES], unit: ' MB', against: 'the allowance', most: 1 }] };
  });
}
