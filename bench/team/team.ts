/** A GM and a team of four in one ordinary car, who play a ready scene through the real bot by its buttons. */
import { controlsOf, isButton, labelOf } from '../../src/practice/controls.ts';
import type { Button } from '../../src/practice/fake-discord/component-limits.ts';
import type { Channel } from '../../src/practice/fake-discord/guild.ts';
import type { Message } from '../../src/practice/fake-discord/messages.ts';
import type { Person, Reply } from '../../src/practice/person.ts';
import type { PracticeServer } from '../../src/practice/practice-server.ts';
import type { Edition } from '../../src/rules/engine/edition/edition.ts';
import { KEEP } from '../../src/rules/engine/play/prompts.ts';
import { type ControlName, parseControlId, parseMove, parseQuery } from '../../src/views/controls.ts';
import { refusalIn } from '../rig.ts';

const CAR = 'Ford Americar';
const DRIVER = { user: 'Alice', archetype: 'rigger' };
export const PASSENGERS = [
  { user: 'Bob', archetype: 'street samurai' },
  { user: 'Carol', archetype: 'mage' },
  { user: 'Dave', archetype: 'decker' },
];
/** The buttons that play on: those of whoever is awaited, and then the GM's. */
const PLAYERS_CONTROLS: readonly ControlName[] = ['choose', 'answer', 'act'];
const GMS_CONTROLS: readonly ControlName[] = ['end', 'next'];
const MOST_TAPS = 500;

/** `answer` is any other reply to a prompt, such as pool dice, Karma or Edge. */
export type TapKind = 'action' | 'keep' | 'done' | 'answer' | 'gm';

export interface Tap {
  user: string;
  label: string;
  kind: TapKind;
  /** The message that was tapped, as it stood then. */
  call: Message;
}

export interface Played {
  taps: Tap[];
  /** Every public message from `/chase start` to the recap, as it was first posted. */
  messages: Message[];
}

export interface TeamOptions {
  edition: Edition;
  scene?: string;
  /** More options for `/chase start`. */
  start?: string;
  /** Chooses among the buttons that play on. */
  pick?: (buttons: readonly Button[], user: string) => Button | undefined;
}

function kindOf({ custom_id = '' }: Button): TapKind | undefined {
  const control = parseControlId(custom_id);
  if (!control) return undefined;
  if (GMS_CONTROLS.includes(control.name)) return 'gm';
  if (!PLAYERS_CONTROLS.includes(control.name)) return undefined;
  if (control.name === 'answer') return parseQuery(control.detail).choice === KEEP ? 'keep' : 'answer';
  return control.name === 'act' && ['done', 'pass'].includes(parseMove(control.detail).action) ? 'done' : 'action';
}

/** One person's buttons share a ticket. */
function ticketOf({ custom_id = '' }: Button): string | undefined {
  return parseControlId(custom_id)?.ticket;
}

/** Nobody spends Karma or Edge, so that the team meets every prompt that it can. */
function firstOrKeep(buttons: readonly Button[]): Button | undefined {
  return buttons.find((button) => kindOf(button) === 'keep') ?? buttons[0];
}

class Team {
  readonly played: Played = { taps: [], messages: [] };
  readonly #server: PracticeServer;
  readonly #channel: Channel;
  readonly #options: TeamOptions;

  constructor(server: PracticeServer, options: TeamOptions) {
    this.#server = server;
    this.#channel = server.discord.guild.addChannel();
    this.#options = options;
  }

  async #input(user: string, input: (person: Person) => Promise<Reply>): Promise<void> {
    const person = this.#server.person(user, this.#channel);
    const { reply, messages } = await this.#server.exchange(person, () => input(person));
    const refusal = refusalIn(reply);
    if (refusal !== undefined) throw new Error(`${user} was refused: ${refusal}`);
    this.played.messages.push(...messages.filter(({ onlyFor, edited }) => !onlyFor && !edited));
  }

  #type(user: string, line: string): Promise<void> {
    return this.#input(user, (person) => person.type(line.trim()));
  }

  async begin(): Promise<void> {
    const { edition, scene = 'patrol', start = '' } = this.#options;
    await this.#type('gm', `/chase start edition:${edition.id} scene:${scene} ${start}`);
    await this.#input(DRIVER.user, (person) => person.click('Join'));
    await this.#input(DRIVER.user, (person) => person.select('Vehicle', [CAR]));
    await this.#input(DRIVER.user, (person) => person.select('Driver', [DRIVER.archetype]));
    for (const { user, archetype } of PASSENGERS) {
      await this.#input(user, (person) => person.click('Ride'));
      await this.#input(user, (person) => person.select('Who you are', [archetype]));
    }
    await this.#input('gm', (gm) => gm.click('Begin'));
  }

  /** Whoever the newest call names first taps one of its buttons. Says whether the chase goes on. */
  async tap(): Promise<boolean> {
    const call = this.played.messages.findLast(({ pings }) => pings.length > 0);
    if (!call) throw new Error('Nobody is called on');
    const user = this.#server.discord.guild.users.get(call.pings[0] ?? '')?.name ?? 'gm';
    const buttons = controlsOf(call).filter(isButton);
    const players = buttons.filter((button) => ![undefined, 'gm'].includes(kindOf(button)));
    const own = players.filter((button, _, [first = button]) => ticketOf(button) === ticketOf(first));
    const button = (this.#options.pick ?? firstOrKeep)(own, user) ?? buttons.find((one) => kindOf(one) === 'gm');
    if (!button) throw new Error(`${user} has no button to tap under "${call.content}"`);
    const kind = user === 'gm' ? 'gm' : (kindOf(button) ?? 'answer');
    this.played.taps.push({ user, label: labelOf(button), kind, call });
    const ends = parseControlId(button.custom_id ?? '')?.name === 'end';
    if (ends) await this.#type('gm', '/chase end confirm:true');
    else await this.#input(user, (person) => person.use(call, { ...button, component_type: button.type }));
    return !ends;
  }
}

/** Plays one chase to its recap, in a channel of its own. Unless told otherwise, each taps their first button. */
export async function playAsTeam(server: PracticeServer, options: TeamOptions): Promise<Played> {
  const team = new Team(server, options);
  await team.begin();
  while (await team.tap()) {
    if (team.played.taps.length >= MOST_TAPS) throw new Error(`The chase is not over after ${MOST_TAPS} taps`);
  }
  return team.played;
}
