/** `/crew hack`: the six Matrix actions that matter in a chase, one row each (SR5 pp. 228-242). */

import { z } from 'zod';
import { meanResult } from '../../dice/odds.ts';
import { STANCES } from '../../engine/chase/kinds.ts';
import type { AnyStep } from '../../engine/chase/model.ts';
import { driverOf, isIn, occupantsOf, opponentsOf, seatById } from '../../engine/chase/roster.ts';
import { isRemote } from '../../engine/chase/skills.ts';
import { effectOn, figure, netOf, rowStep } from '../../engine/crew/rows.ts';
import type { Cost, OptionChoice } from '../../engine/edition/actions.ts';
import type { CrewAction, CrewChoice, CrewResult, CrewRow } from '../../engine/edition/crew.ts';
import { range } from '../../engine/edition/define.ts';
import { type Result, refuse } from '../../refusal.ts';
import { count, keysOf } from '../../words.ts';
import { resisting } from '../combat/blow.ts';
import { CRASH, SHORT } from '../data/tables.ts';
import { isHotSim, matrixAttribute, rigOf } from '../driver.ts';
import { linksTo } from '../driving/links.ts';
import { isMoving } from '../driving/vehicle.ts';
import type { Chase, Seat, Sr5, Vehicle } from '../schema.ts';
import {
  type Act,
  bareOdds,
  CONVERGENCE,
  caution,
  defenseAsk,
  deviceAsk,
  endNoise,
  hackerAsk,
  type MatrixTest,
  NOISE,
  payPrice,
  requireDeck,
  requireOnline,
} from './contest.ts';
import {
  addMarks,
  deckPart,
  deviceRating,
  firewallOf,
  hasMarkOnOwner,
  isDeckBricked,
  MATRIX,
  marksOn,
  matrixBoxes,
  ratingPart,
  withinNoise,
} from './devices.ts';

export const MATRIX_TESTS = {
  sneak: { name: 'Hack on the Fly', skill: 'hacking', attribute: 'logic', limit: 'Sleaze', against: 'intuition' },
  force: { name: 'Brute Force', skill: 'cybercombat', attribute: 'logic', limit: 'Attack', against: 'willpower' },
  spike: { name: 'Data Spike', skill: 'cybercombat', attribute: 'logic', limit: 'Attack', against: 'intuition' },
  control: {
    name: 'Control Device',
    skill: 'electronicWarfare',
    attribute: 'intuition',
    limit: 'Sleaze',
    against: 'intuition',
  },
  spoof: { name: 'Spoof Command', skill: 'hacking', attribute: 'intuition', limit: 'Sleaze', against: 'logic' },
  jam: { name: 'Jam Signals', skill: 'electronicWarfare', attribute: 'logic', limit: 'Attack' },
} as const satisfies Record<string, MatrixTest>;

/** The option that each action alone reads. */
const OWN_OPTIONS: Readonly<Record<string, readonly MatrixTest[]>> = {
  marks: [MATRIX_TESTS.sneak, MATRIX_TESTS.force],
  order: [MATRIX_TESTS.control],
  stance: [MATRIX_TESTS.spoof],
};

function requireOwnOptions({ options }: Act, test: MatrixTest): Result<void> {
  const idle = Object.keys(options).find((key) => OWN_OPTIONS[key]?.includes(test) === false);
  if (idle) return refuse(`${test.name} takes no ${idle}. Leave it out.`);
}

/** What sets one opposed action apart from the others. */
interface Hack extends Pick<CrewChoice<Sr5>, 'vary' | 'defaults' | 'may' | 'reason'> {
  promise: string;
  /** Dice that it costs. */
  extra?(act: Act): { label: string; value: number };
  /** Its worth if it works. */
  gain(act: Act): number;
  /** What so many net hits bring about. Without any steps, the net hits are all that it promises. */
  effects?(act: Act, net: number): AnyStep<Sr5>[];
  /** Counts and tells a success. */
  worked(act: Act, net: number, tell: CrewResult<Sr5>['tell']): void;
  /** Counts a try, whatever came of it. */
  tried?(act: Act): void;
}

function opposedRow(test: MatrixTest, { extra, gain, effects, worked, tried, may, ...hack }: Hack): CrewChoice<Sr5> {
  return {
    name: test.name,
    aim: 'enemy',
    ...hack,
    cost: 'complex',
    may: (act) => requireDeck(act, test) ?? requireOwnOptions(act, test) ?? requireOnline(act) ?? may?.(act),
    worth(act) {
      const gained = gain(act);
      return gained > 0 ? gained * bareOdds(act, test, extra?.(act)) * caution(act, test) : 0;
    },
    roll(act) {
      const ask = hackerAsk(act, test, extra?.(act));
      if (effects?.(act, 1).length) return ask;
      return {
        ...ask,
        goal: { what: hack.promise, chance: (thrown) => netOf(thrown) > 0 },
        worth: (hits, rival) => Number(hits > rival),
      };
    },
    opposes: (act) => defenseAsk(act, test),
    effects: (act, thrown) => (netOf(thrown) > 0 && effects?.(act, netOf(thrown))) || [],
    after(act, result) {
      const net = result.hits - result.rivalHits;
      tried?.(act);
      if (net > 0) worked(act, net, result.tell);
      return payPrice(act, test, result);
    },
  };
}

function about({ seat, target }: Act): { person: number; vehicle: number } {
  return { person: seat.person.id, vehicle: target };
}

function marksHeld({ seat, targetSeat }: Act): number {
  return marksOn(seat.person, targetSeat.vehicle);
}

/** The marks that are of use: Control Device cannot override a rigger, and one mark is enough to spoof. */
function marksWanted(act: Act): number {
  return rigOf(act.targetSeat) > 0 || act.targetSeat.person.autopilot ? 1 : MATRIX.mostMarks;
}

/** The worth of the first, second and third mark. The second opens the brakes. */
const MARK_GAINS = [0.3, 0.34, 0.15];

function markRow(test: MatrixTest, other: MatrixTest): CrewChoice<Sr5> {
  const penalty = (marks: number) => ({
    label: marks > 2 ? 'extra marks' : 'extra mark',
    value: MATRIX.marks[marks - 1] ?? 0,
  });
  const isBetter = (act: Act): boolean => {
    const lead = bareOdds(act, test) - bareOdds(act, other);
    return lead > 0 || (lead === 0 && test === MATRIX_TESTS.sneak);
  };
  return opposedRow(test, {
    vary: (act) => ({
      label: `${test.name}: ${figure(act, 'marks') > 1 ? `${figure(act, 'marks')} marks on` : 'mark'}`,
    }),
    promise: 'mark it',
    reason: 'to get into its systems',
    // Two marks at once are worth it at even odds or better, since two are what braking it takes.
    defaults: (act) => ({
      marks: marksHeld(act) === 0 && marksWanted(act) > 1 && bareOdds(act, test, penalty(2)) >= 0.5 ? 2 : 1,
    }),
    may(act) {
      const [held, { name }] = [marksHeld(act), act.targetSeat.vehicle];
      const room = MATRIX.mostMarks - held;
      if (room === 0)
        return refuse(`${name} bears ${count(held, 'mark')}, which is the most. Use Control Device or Data Spike.`);
      if (figure(act, 'marks') > room) return refuse(`${name} has room for ${count(room, 'more mark')}. Lower marks.`);
    },
    extra: (act) => penalty(figure(act, 'marks')),
    gain(act) {
      if (marksHeld(act) >= marksWanted(act) || !isBetter(act)) return 0;
      return (MARK_GAINS[marksHeld(act)] ?? 0) * Math.sqrt(figure(act, 'marks'));
    },
    worked(act, _, tell) {
      tell({
        kind: 'matrix-marks',
        ...about(act),
        marks: addMarks(act.seat.person, act.targetSeat.vehicle, figure(act, 'marks')),
      });
    },
  });
}

function spikeDv(act: Act, net: number): number {
  return deckPart(act.seat.person, 'Attack').value + net + MATRIX.dvPerMark * marksHeld(act);
}

function boxesLeft(vehicle: Vehicle): number {
  return matrixBoxes(deviceRating(vehicle)) - (vehicle.track.matrixDamage ?? 0);
}

/** Its engine dies, unless its crash test has put it out of the chase already. */
const DEAD_ENGINE: CrewRow<Sr5> = {
  name: 'Dead engine',
  after: ({ targetSeat: { vehicle } }) => (isIn(vehicle) ? [{ kind: 'stall', vehicle: vehicle.id }] : []),
};

function bricking(act: Act): AnyStep<Sr5>[] {
  const { rules, chase, targetSeat } = act;
  const { person, vehicle } = targetSeat;
  const shock = {
    dv: CRASH.dumpshockDv,
    physical: isHotSim(targetSeat),
    firewall: matrixAttribute(targetSeat, 'firewall'),
  };
  return [
    ...(isMoving(chase, vehicle) ? [rules.crashTest(chase, vehicle, MATRIX.brickedThreshold)] : []),
    ...(rigOf(targetSeat) > 0 ? [{ kind: 'feedback' as const, person: person.id, ...shock, dumpshock: true }] : []),
    rowStep(DEAD_ENGINE, act, {}),
  ];
}

const MATRIX_DAMAGE: CrewRow<Sr5> = {
  name: 'Matrix damage',
  roll(act) {
    const { vehicle } = act.targetSeat;
    const dv = figure(act, 'dv');
    return {
      ...deviceAsk(act, `Resists Matrix DV ${dv}`, [ratingPart(vehicle), firewallOf(act.chase, vehicle)]),
      ...resisting(dv),
    };
  },
  succeeds: (act, { result }) => result < figure(act, 'dv'),
  after(act, { hits, tell }) {
    const { vehicle } = act.targetSeat;
    const length = matrixBoxes(deviceRating(vehicle));
    const boxes = Math.max(0, figure(act, 'dv') - hits);
    const to = Math.min(length, (vehicle.track.matrixDamage ?? 0) + boxes);
    vehicle.track.matrixDamage = to;
    tell({
      kind: 'matrix-damage',
      device: vehicle.id,
      deck: false,
      boxes,
      to,
      bricked: to === length,
      working: { length },
    });
    return to === length ? bricking(act) : [];
  },
};

const dataSpike = opposedRow(MATRIX_TESTS.spike, {
  promise: 'do Matrix damage',
  reason: 'to brick it',
  may: ({ targetSeat: { vehicle } }) =>
    boxesLeft(vehicle) > 0 ? undefined : refuse(`${vehicle.name} is bricked already. Name another target.`),
  gain(act) {
    const { vehicle } = act.targetSeat;
    const resisted = (deviceRating(vehicle) + firewallOf(act.chase, vehicle).value) / 3;
    return 0.6 * Math.min(1, (spikeDv(act, 2) - resisted) / boxesLeft(vehicle));
  },
  effects: (act, net) => [rowStep(MATRIX_DAMAGE, act, { dv: spikeDv(act, net) })],
  worked: (act, net, tell) => tell({ kind: 'matrix-spiked', ...about(act), working: { dv: spikeDv(act, net) } }),
});

/** What Control Device can have a vehicle do. Each takes one more mark, and a longer action, than the one before. */
export const ORDERS = {
  unlock: { marks: 1, cost: 'free', label: 'Wipe the locks of', what: 'end its sensor locks' },
  brake: { marks: 2, cost: 'simple', label: 'Hack the brakes of', what: 'lose a range' },
  swerve: { marks: 3, cost: 'complex', label: 'Crash', what: 'make a crash test against the net hits' },
} as const satisfies Record<string, { marks: number; cost: Cost; label: string; what: string }>;
type Order = keyof typeof ORDERS;

function orderOf({ options }: Act): Order {
  return keysOf(ORDERS).find((order) => order === options.order) ?? 'brake';
}

function orderGain({ chase, seat, targetSeat: { vehicle } }: Act, order: Order): number {
  if (order === 'unlock') return Object.keys(vehicle.track.locks).length > 0 ? 0.2 : 0;
  if (order === 'swerve') return isMoving(chase, vehicle) ? 0.3 : 0;
  const caughtUp =
    chase.mode === 'chase' &&
    linksTo(chase, vehicle).some((link) => link.pursuer === seat.vehicle && link.range === SHORT);
  return chase.mode === 'tactical' || caughtUp ? 0 : 0.45;
}

function requireOrderPossible(act: Act, order: Order): Result<void> {
  const {
    chase,
    targetSeat: { vehicle },
  } = act;
  if (order === 'unlock' && orderGain(act, order) === 0)
    return refuse(`${vehicle.name} has no sensor lock to end. Change order.`);
  if (order === 'brake' && chase.mode === 'tactical')
    return refuse('Tactical combat has no ranges to lose. Change order.');
  if (order === 'swerve' && !isMoving(chase, vehicle))
    return refuse(`${vehicle.name} is standing still. Change order.`);
}

const controlDevice = opposedRow(MATRIX_TESTS.control, {
  vary: (act) => ({ label: ORDERS[orderOf(act)].label, cost: ORDERS[orderOf(act)].cost }),
  promise: 'bring it off',
  reason: 'it is marked',
  defaults(act) {
    const { half } = act.seat.person;
    const open = keysOf(ORDERS).filter(
      (order) => ORDERS[order].marks <= marksHeld(act) && !(half && order === 'swerve'),
    );
    const [best] = open
      .filter((order) => orderGain(act, order) > 0)
      .sort((a, b) => orderGain(act, b) - orderGain(act, a));
    return { order: best ?? 'brake' };
  },
  may(act) {
    const {
      chase,
      seat: { person },
      targetSeat,
    } = act;
    const [order, { name }] = [orderOf(act), targetSeat.vehicle];
    if (rigOf(targetSeat) > 0)
      return refuse(`A rigger is jumped into ${name}, and cannot be overridden. Use Data Spike.`);
    if (marksHeld(act) < ORDERS[order].marks) {
      return refuse(
        `To ${order} ${name} takes ${count(ORDERS[order].marks, 'mark')}, and ${person.name} has ${marksHeld(act)}. Use Hack on the Fly or Brute Force first.`,
      );
    }
    const { controlled } = person.track;
    if (controlled?.turn === chase.turn && controlled.phase === person.acted) {
      return refuse('Control Device works once in an Action Phase. Try again in the next.');
    }
    return requireOrderPossible(act, order);
  },
  gain: (act) => orderGain(act, orderOf(act)),
  effects(act, net) {
    const order = orderOf(act);
    if (order === 'swerve') return [act.rules.crashTest(act.chase, act.targetSeat.vehicle, net)];
    return order === 'brake' ? [effectOn(act.target, 'Brakes', { kind: 'ground', steps: -1 })] : [];
  },
  tried({ chase, seat: { person }, options }) {
    // A Complex Action, or the second Simple one, has ended the phase in which it was taken.
    const ended = options.order !== 'unlock' && !person.half;
    person.track.controlled = { turn: chase.turn, phase: person.acted - Number(ended) };
  },
  worked(act, _, tell) {
    if (orderOf(act) === 'unlock') act.targetSeat.vehicle.track.locks = {};
    tell({ kind: 'matrix-controlled', ...about(act), order: orderOf(act) });
  },
});

const falseOrder = z.enum(STANCES).exclude(['manual']);

const spoofCommand = opposedRow(MATRIX_TESTS.spoof, {
  vary: ({ options }) => ({
    label: 'Spoof',
    detail: options.stance === 'tail' ? ' to hold its fire' : ` to ${options.stance}`,
  }),
  promise: 'have it obey',
  reason: 'to call it off',
  defaults: () => ({ stance: 'tail' }),
  may({ chase, seat, targetSeat: { person, vehicle }, options }) {
    if (!person.autopilot)
      return refuse(`${vehicle.name} is not on autopilot, so it takes no orders. Use Control Device.`);
    if (!hasMarkOnOwner(chase, seat.person, vehicle)) {
      return refuse(
        `Spoofing takes a mark on ${vehicle.name} or on another vehicle of its owner. Use Hack on the Fly first.`,
      );
    }
    if (person.stance === options.stance) return refuse(`${vehicle.name} has that order already. Change stance.`);
  },
  gain: ({ targetSeat: { person } }) => (person.stance === 'stop' || person.stance === 'kill' ? 0.7 : 0),
  effects: (act) => [
    effectOn(act.target, 'Spoofed order', { kind: 'stop', stance: falseOrder.parse(act.options.stance) }),
  ],
  worked: (act, _, tell) => tell({ kind: 'matrix-controlled', ...about(act), order: 'spoof' }),
});

/** Those in reach of a deck's Noise that are steered from afar, by a person. A cable takes none. */
function steeredFromAfar({ chase, seat }: Act): Vehicle[] {
  return withinNoise(chase, seat.vehicle).filter((vehicle) => {
    const person = driverOf(chase, vehicle);
    return !person.autopilot && isRemote({ person, vehicle });
  });
}

const jamSignals: CrewChoice<Sr5> = {
  name: MATRIX_TESTS.jam.name,
  cost: 'complex',
  reason: 'to drown out their signals',
  may: (act) => requireDeck(act, MATRIX_TESTS.jam) ?? requireOwnOptions(act, MATRIX_TESTS.jam),
  worth(act) {
    const { chase, seat } = act;
    if (seat.person.track.noise) return 0;
    const hasDecker = (one: Vehicle): boolean =>
      occupantsOf(chase, one).some((person) => person !== seat.person && person.stats.deck && !isDeckBricked(person));
    const hindered = [...steeredFromAfar(act), ...withinNoise(chase, seat.vehicle).filter(hasDecker)];
    const foes = opponentsOf(chase, seat.vehicle);
    const lead = hindered.reduce((sum, one) => sum + (foes.includes(one) ? 1 : -1), 0);
    return lead > 0 ? 0.04 * lead * meanResult(hackerAsk(act, MATRIX_TESTS.jam).check) : 0;
  },
  roll: (act) => ({
    ...hackerAsk(act, MATRIX_TESTS.jam),
    needs: 1,
    goal: { what: 'make Noise', chance: ({ result }) => result > 0 },
  }),
  effects(act, { result: by }) {
    const keeping = { keeper: act.seat.person.id };
    const hinder = { kind: 'hinder', by, on: 'driving', lasts: 'sustained' } as const;
    return by > 0 ? steeredFromAfar(act).map(({ id }) => effectOn(id, NOISE, hinder, keeping)) : [];
  },
  after(act, { hits, tell }) {
    endNoise(act);
    act.seat.person.track.noise = hits || undefined;
    tell({ kind: 'matrix-noise', person: act.seat.person.id, noise: hits });
    return [];
  },
};

function statusOf(chase: Chase, { person }: Seat): string {
  if (isDeckBricked(person)) return 'deck bricked';
  const { overwatch = 0, deckDamage, noise } = person.track;
  const marked = chase.vehicles.filter(isIn).flatMap((vehicle) => {
    const [marks, boxes] = [marksOn(person, vehicle), vehicle.track.matrixDamage ?? 0];
    const spiked = boxes > 0 && opponentsOf(chase, seatById(chase, person.id).vehicle).includes(vehicle);
    const state = [marks > 0 && count(marks, 'mark'), spiked && count(boxes, 'Matrix box', 'Matrix boxes')].filter(
      Boolean,
    );
    return state.length > 0 ? `${state.join(' and ')} on ${vehicle.name}` : [];
  });
  return [
    overwatch > 0 && `Overwatch ${overwatch}/${MATRIX.convergence}`,
    deckDamage && `deck ${deckDamage}/${matrixBoxes(person.stats.deck ?? 0)}`,
    noise && `Noise ${noise}`,
    ...marked,
  ]
    .filter(Boolean)
    .join(', ');
}

const BLANK = { marks: undefined, order: undefined, stance: undefined };

/** Each action, with each value of its own option. The panel leaves out those that would be refused. */
const VARIANTS: OptionChoice['variants'] = [
  ...[MATRIX_TESTS.sneak, MATRIX_TESTS.force].flatMap(({ name }) =>
    MATRIX.marks.map((_, more) => ({
      label: `${name}: ${count(more + 1, 'mark')}`,
      options: { ...BLANK, action: name, marks: more + 1 },
    })),
  ),
  { label: MATRIX_TESTS.spike.name, options: { ...BLANK, action: MATRIX_TESTS.spike.name } },
  ...keysOf(ORDERS).map((order) => ({
    label: `Control Device: ${order}`,
    options: { ...BLANK, action: MATRIX_TESTS.control.name, order },
  })),
  ...falseOrder.options.map((stance) => ({
    label: `Spoof Command: ${stance}`,
    options: { ...BLANK, action: MATRIX_TESTS.spoof.name, stance },
  })),
];

export const HACK: CrewAction<Sr5> = {
  summary: 'Hack or jam with a deck',
  tip: {
    about:
      'Mark a vehicle, and then brake it, swerve it or spoof its orders; or brick it with Data Spike. It needs a deck. Every defense adds to your Overwatch Score.',
    example: 'action:Hack on the Fly marks:2',
    topic: 'The Matrix',
  },
  pick: 'action',
  options: { marks: range(1, MATRIX.mostMarks), order: z.enum(keysOf(ORDERS)), stance: falseOrder },
  rows: [
    markRow(MATRIX_TESTS.sneak, MATRIX_TESTS.force),
    markRow(MATRIX_TESTS.force, MATRIX_TESTS.sneak),
    dataSpike,
    controlDevice,
    spoofCommand,
    jamSignals,
  ],
  followUps: [MATRIX_DAMAGE, DEAD_ENGINE, CONVERGENCE],
  able: ({ person }) => person.stats.deck !== undefined,
  unable: ({ person }) =>
    `${person.name} has no cyberdeck. Ride as a Decker, or the GM can give one with /chase set field:deck.`,
  choice: () => ({ label: 'Matrix action', variants: VARIANTS }),
  status: (chase, seat) => statusOf(chase, seat) || undefined,
};
