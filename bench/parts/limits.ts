/** The worst that one table can do, on a small heap. Another channel must be answered throughout. */
import type { Person } from '../../src/practice/person.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { complain, type Findings, figure, markdownTable, megabytes, spread } from '../figures.ts';
import { type Rig, refusalIn, withRigs } from '../rig.ts';
import { install, usersOf } from '../scene.ts';
import { type Cast, history, USUAL } from '../stages.ts';

const HEAP_MB = 256;
const DEADLINE_MS = 3000;
const ERASURES = 70;
const LOGS_AT_ONCE = 5;

/** The people of a channel that has a chase of this size. */
async function staged(rig: Rig, cast: Omit<Cast, 'edition'>): Promise<(name: string) => Person> {
  const [edition] = EDITIONS;
  if (!edition) throw new Error('There is no edition');
  const channel = rig.addChannel();
  await install(rig, edition, history({ edition, ...cast }, usersOf(rig)), channel.id);
  return (name) => rig.person(name, channel);
}

async function expectAnswer(person: Person, line: string, text: string): Promise<void> {
  const answer = JSON.stringify(await person.type(line), ['content', 'embeds', 'title', 'description']);
  if (!answer.includes(text)) throw new Error(`${line} did not say "${text}", but ${answer}`);
}

/** A search of the text for these names would find more after each erasure, which leaves "Former player" behind. */
async function eraseInTurn(person: (name: string) => Person): Promise<void> {
  for (let made = 0; made < ERASURES; made++) {
    const member = person(made % 2 ? 'player' : 'Former');
    const refusal = refusalIn(await member.type('/drive skill:3 handling:3 note:Former player'));
    if (refusal !== undefined) throw new Error(`Refused: ${refusal}`);
    await expectAnswer(member, '/driver delete everything:true confirm:true', 'Erased');
  }
  await expectAnswer(person('gm'), '/chase log', 'inputs.');
}

/** A recap that takes long follows a private acknowledgement, so it is looked for in the channel. */
function expectRecap(gm: Person): void {
  if (!gm.sees().some(({ embeds, attachments }) => embeds[0]?.title?.startsWith('Recap') && attachments.length > 0))
    throw new Error('The chase got no recap');
}

export function limits(): Promise<Findings> {
  return withRigs(async (open) => {
    const rig = await open('wheelman', { watched: true, nodeOptions: [`--max-old-space-size=${HEAP_MB}`] });
    const usual = await staged(rig, USUAL);
    const longest = await staged(rig, { vehicles: LIMITS.vehicles, turn: LIMITS.turns });
    const readers = Array.from({ length: LOGS_AT_ONCE }, (_, index) => longest(`reader${index}`));
    const trials = {
      [`${ERASURES} erasures in a row`]: () => eraseInTurn(usual),
      [`${LOGS_AT_ONCE} logs at once, in turn ${figure(LIMITS.turns)} of ${LIMITS.vehicles} NPCs`]: () =>
        Promise.all(readers.map((reader) => expectAnswer(reader, '/chase log', 'until:'))),
      '… a further turn, refused': () => expectAnswer(longest('gm'), '/chase next confirm:true', 'lasts at most'),
      '… its end and recap': () => longest('gm').type('/chase end confirm:true'),
    };
    const rows: string[][] = [];
    for (const [what, work] of Object.entries(trials)) {
      const { ms, holdMs, rolls, peakBytes } = await rig.beside(work);
      if (Math.max(...rolls) >= DEADLINE_MS) complain(`${what}: another channel's /roll missed Discord's deadline.`);
      const peak = figure(megabytes(peakBytes), ' MB');
      rows.push([what, figure(ms, ' ms'), figure(holdMs, ' ms'), spread(rolls, ' ms'), peak]);
    }
    expectRecap(longest('gm'));
    const head = [`With a heap of ${HEAP_MB} MB`, 'Time', 'Hold', '`/roll` elsewhere', 'Peak resident'];
    return { blocks: [markdownTable(head, rows)] };
  });
}
