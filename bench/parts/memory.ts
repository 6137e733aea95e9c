/** Resident memory while many chases are played at once. */
import pLimit from 'p-limit';
import { Guild } from '../../src/practice/fake-discord/guild.ts';
import { guildPayload } from '../../src/practice/fake-discord/payloads.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { type Comparison, type Findings, figure, megabytes, scaled } from '../figures.ts';
import { type Rig, refusalIn, withRigs } from '../rig.ts';
import { Table } from '../table.ts';

const CHASES = 1000;
/** The threads have reached their full size after so many fits. */
const FITTED = 100;
/** The last of these is Begin. */
const OPENING_INPUTS = 4;
const TAPS_EACH = 6;
const AT_ONCE = 16;
const SERVER = { channels: 20, roles: 12 };
const MOST_MEGABYTES = 256;

/** Each table makes so many inputs. */
async function play(rig: Rig, tables: readonly Table[], inputs: number): Promise<void> {
  const limit = pLimit(AT_ONCE);
  for (let round = 0; round < inputs; round++) {
    await limit.map(tables, async (table) => {
      const refusal = refusalIn(await table.next()());
      if (refusal !== undefined) throw new Error(`Refused: ${refusal}`);
    });
    await rig.settle();
  }
}

/** Each table would have a server of its own, of which Discord tells the bot. */
function announceServer({ server: { discord } }: Rig): void {
  const guild = new Guild();
  for (let count = 0; count < SERVER.channels; count++) guild.addChannel();
  for (let count = 0; count < SERVER.roles; count++) guild.role(`role-${count}`);
  discord.gateway.dispatch('GUILD_CREATE', guildPayload(guild), guild.id);
}

function tablesOf(rig: Rig, count: number, options?: string): Table[] {
  return Array.from({ length: scaled(count) }).flatMap((_, index) => {
    const edition = EDITIONS[index % EDITIONS.length];
    announceServer(rig);
    return edition ? new Table(rig, edition, options) : [];
  });
}

async function peak(rig: Rig, what: string): Promise<Comparison> {
  const own = [megabytes((await rig.settle()).peakBytes)];
  return { what, own, baseline: [MOST_MEGABYTES], unit: ' MB', against: 'the allowance', most: 1 };
}

/** To fit every chase would take ten minutes, so only some are fitted, while the others go on. */
export function memory(): Promise<Findings> {
  return withRigs(async (open) => {
    const rig = await open('wheelman', { watched: true, keepMessages: 12, autoFit: false });
    const tables = tablesOf(rig, CHASES);
    await play(rig, tables, OPENING_INPUTS + TAPS_EACH);
    const busy = await peak(rig, `Peak resident memory, ${figure(tables.length)} busy chases`);
    const fitted = tablesOf(rig, FITTED, 'challenge:fair');
    await play(rig, fitted, OPENING_INPUTS - 1);
    const each = tables.length / fitted.length;
    const everyone = fitted.flatMap((table, index) => [table, ...tables.slice(index * each, (index + 1) * each)]);
    await play(rig, everyone, 1);
    return { goals: [busy, await peak(rig, `… while ${fitted.length} more are fitted at Begin`)] };
  });
}
