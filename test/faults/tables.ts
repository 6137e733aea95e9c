import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Store } from '../../src/state/store.ts';
import { openTable, type TableOptions } from '../play/table.ts';
import { inStore, until } from './kit.ts';
import { Team } from './team.ts';
import { Witness } from './witness.ts';

const ORDERS = ['initiative', 'free'];
const STYLES = [false, true].flatMap((together) =>
  ORDERS.flatMap((order) => EDITIONS.map(({ id }) => ({ edition: id, order, together }))),
);
/** A team makes up to this many taps between two rests. */
const LONGEST_SPELL = 12;
/** A chase that this many taps in a row do not change is stuck. */
const MOST_IDLE_TAPS = 80;

interface Run {
  tables: number;
  /** For each table. */
  taps: number;
  /** The slowest table takes up to this long over a tap, and the quickest a tenth of it. */
  thinkMs: number;
  seed: string;
  deadline?: number;
}

/** Waits until the newest message calls on the right people. */
function rest(team: Team, witness: Witness, store: Store) {
  let judged: unknown;
  return until(() => {
    const isNew = team.newest !== judged;
    judged = team.newest;
    return isNew && witness.callsRightly(store, team.channel.id);
  }, 50);
}

/** Plays in spells. After each, the table comes to rest. */
async function playOn(team: Team, witness: Witness, store: Store, { taps, deadline = Infinity }: Run, random) {
  const { id } = team.channel;
  let [rests, state, changedAt] = [0, '', 0];
  while (team.taps < taps) {
    if (Date.now() > deadline) throw new Error('Time ran out.');
    const live = await store.chases.live(id);
    if (live && `${live.id} ${live.version}` !== state) [state, changedAt] = [`${live.id} ${live.version}`, team.taps];
    if (team.taps - changedAt > MOST_IDLE_TAPS) throw new Error(`Channel ${id} is stuck at: ${team.newest.content}`);
    const before = team.taps;
    await (live ? team.play(1 + Math.floor(random() * LONGEST_SPELL)) : team.gather());
    await rest(team, witness, store).catch(() => {
      throw new Error(`Channel ${id} rests on a dead call: ${team.newest.content}`);
    });
    if (live && team.taps === before) throw new Error(`Channel ${id} calls on nobody: ${team.newest.content}`);
    rests++;
  }
  return rests;
}

/** Teams of four play by buttons in every edition and order. */
export async function tablesRun(run: Run, options: TableOptions) {
  const table = await openTable(options);
  try {
    const witness = new Witness(table);
    const outcomes = await inStore(table, (store) =>
      Promise.allSettled(
        Array.from({ length: run.tables }, async (_, index) => {
          const random = seedrandom(`${run.seed} ${index}`);
          const thinkMs = run.thinkMs * (0.1 + 0.9 * random());
          const team = new Team(table, { ...STYLES[index % STYLES.length], thinkMs }, random);
          // Tables do not all sit down in the same instant.
          await sleep(random() * run.thinkMs * 5);
          return playOn(team, witness, store, run, random);
        }),
      ),
    );
    await table.stop();
    const { faults, ...counts } = await witness.audit();
    for (const { reason } of outcomes) if (reason) faults.push(reason.message);
    faults.push(...(await witness.deadCalls()));
    if (counts.outOfOrder > 0) faults.push(`${counts.outOfOrder} messages came out of order.`);
    if (counts.answered < counts.sent) faults.push(`${counts.sent - counts.answered} inputs were not acknowledged.`);
    faults.push(...table.discord.refusals.splice(0).map(({ request, reason }) => `Refused: ${request}: ${reason}`));
    const rests = outcomes.reduce((sum, { value = 0 }) => sum + value, 0);
    const { turnedAway } = table.discord.rateLimits;
    return { faults, ...counts, rests, rateLimited: turnedAway, slowestAcknowledgementMs: witness.slowestMs };
  } finally {
    await table.close();
  }
}
