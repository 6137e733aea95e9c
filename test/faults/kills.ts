import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import type { StandInOptions } from '../../src/practice/fake-discord/fake-discord.ts';
import { openTable } from '../play/table.ts';
import { Crowd } from './crowd.ts';
import { forgive, inStore, until } from './kit.ts';

const CHASES = 9;
/** A process lives for a random number of answers, and a random moment more. */
const MOST_ANSWERS = 20;
const MOST_JITTER_MS = 30;

/** Kills a busy bot at random moments. Each new process is also sent the newest events over again. */
export async function killRun(kills: number, seed: string, deadline = Infinity, conditions: StandInOptions = {}) {
  const table = await openTable({ child: true, ...conditions });
  try {
    const crowd = new Crowd(table, CHASES, seed);
    const random = seedrandom(seed);
    const pace = { atOnce: CHASES, rulings: 0.2 };
    await crowd.play(() => crowd.sent < CHASES * 3, pace);
    let killed = 0;
    for (; killed < kills && Date.now() < deadline; killed++) {
      let alive = true;
      const playing = crowd.play(() => alive, pace);
      const enough = crowd.answered + 1 + random() * MOST_ANSWERS;
      await until(() => crowd.answered >= enough);
      await sleep(random() * MOST_JITTER_MS);
      alive = false;
      await table.kill();
      table.discord.interactions.abandonAll();
      await playing;
      await table.restart();
      crowd.repeatNewest();
    }
    const enough = crowd.sent + CHASES * 2;
    const unanswered = await crowd.play(() => crowd.sent < enough, pace);
    // On a slow machine, results can fall due faster than these short lives post them.
    await inStore(table, ({ log }) => until(async () => (await log.undelivered(() => true)).length === 0));
    await table.process().end('SIGTERM');
    const audit = await crowd.audit();
    audit.faults.push(...(await crowd.deadCalls()));
    if (killed < kills) audit.faults.push(`Time ran out after ${killed} kills.`);
    if (unanswered > 0) audit.faults.push(`${unanswered} inputs after the last start got no answer.`);
    // A repeat that is answered for a second time, or too late.
    forgive(table, 40060, 10062);
    return { killed, ...audit };
  } finally {
    await table.close();
  }
}
