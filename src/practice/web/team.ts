/** The ready game behind the page's first button: a team of four in a ready scene, with its first turn begun. */
import type { Person, Reply } from '../person.ts';
import type { PracticeServer } from '../practice-server.ts';
import { type Seat, TEAM } from './seats.ts';

const SCENE = 'patrol';
const CAR = { name: 'Getaway car', model: 'Ford Americar' };
const RUNNING = 'A chase is running here already. To start afresh, sit as the GM and type /chase end.';

/** Gives the same commands that the five would type. */
export async function seatTeam(server: PracticeServer, edition: string): Promise<void> {
  const send = async (seat: Seat, input: (person: Person) => Promise<Reply>): Promise<Reply> => {
    const person = server.person(seat);
    return (await server.exchange(person, () => input(person))).reply;
  };
  const lobby = await send('GM', (gm) => gm.type(`/chase start edition:${edition} scene:${SCENE}`));
  if (lobby.kind !== 'message' || lobby.onlyFor) throw new Error(RUNNING);
  const [driver, ...riders] = TEAM;
  await send(driver.seat, (one) => one.type(`/chase join name:${CAR.name} vehicle:${CAR.model} driver:${driver.role}`));
  for (const { seat, role } of riders) {
    await send(seat, (one) => one.type(`/chase ride vehicle:${CAR.name} driver:${role}`));
  }
  await send('GM', (gm) => gm.type('/chase next'));
}
