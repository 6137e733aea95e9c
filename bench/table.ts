/** A GM and two players who play the ready-made patrol scene by its buttons, one chase after another. */
import { controlsOf, isButton } from '../src/practice/controls.ts';
import type { Person, Reply } from '../src/practice/person.ts';
import type { Edition } from '../src/rules/engine/edition/edition.ts';
import { type ControlName, parseControlId } from '../src/views/controls.ts';
import type { Rig } from './rig.ts';

const PLAYERS = ['alice', 'bob'];
/** A board and a call can share a message, so the call's buttons come before the GM's. */
const PRECEDENCE: readonly ControlName[] = ['choose', 'answer', 'act', 'more', 'end', 'next'];

export type Play = () => Promise<Reply>;

export class Table {
  readonly #gm: Person;
  readonly #players: Person[];
  readonly #start: string;
  #waiting: Play[];

  /** `options` are further ones of `/chase start`. */
  constructor(rig: Rig, edition: Edition, options = '') {
    const channel = rig.addChannel();
    this.#gm = rig.person('gm', channel);
    this.#players = PLAYERS.map((name) => rig.person(name, channel));
    this.#start = `/chase start scene:patrol edition:${edition.id} ${options}`;
    this.#waiting = this.#opening();
  }

  /** The next input: whoever the newest call names first taps its first button. */
  next(): Play {
    return this.#waiting.shift() ?? this.#answerCall();
  }

  #opening(): Play[] {
    return [
      () => this.#gm.type(this.#start),
      ...this.#players.map((player) => () => player.type('/chase join vehicle:Ford Americar skill:5')),
      () => this.#gm.click('Begin'),
    ];
  }

  #answerCall(): Play {
    const gm = this.#gm;
    const call = gm.sees().findLast(({ onlyFor, components }) => !onlyFor && components.length > 0);
    const buttons = call ? controlsOf(call).filter(isButton) : [];
    const [first] = PRECEDENCE.flatMap((name) =>
      buttons.filter(({ custom_id = '' }) => parseControlId(custom_id)?.name === name).map((one) => ({ name, one })),
    );
    if (!call || !first) throw new Error('The table has no button to tap');
    if (first.name === 'end') {
      this.#waiting = this.#opening();
      return () => gm.type('/chase end confirm:true');
    }
    if (first.name === 'more') return () => gm.type('/chase skip');
    const named = first.name === 'next' ? undefined : /<@(\d+)>/.exec(call.content)?.[1];
    const tapper = this.#players.find(({ user }) => user.id === named) ?? gm;
    return () => tapper.use(call, { custom_id: first.one.custom_id, component_type: first.one.type });
  }
}
