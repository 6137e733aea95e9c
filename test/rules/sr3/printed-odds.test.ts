import { SR3 } from '../../../src/rules/sr3/index.ts';
import { times } from '../kit.ts';
import { describePrintedOdds } from '../printed-odds.ts';
import { begin, duel, lobby } from './scenes.ts';

const seatIn = (chase, id) => [...chase.vehicles, ...chase.people].find((seat) => seat.id === id);
const told = (facts, kind) => facts.find((fact) => fact.kind === kind);
const harmed = ({ before, after }) => after > before;
const succeeded = ({ own }) => own.roll.result > 0;

/** The first damage told of is that of whoever was hit: a crash or feedback can only come later. */
const didDamage = ({ facts }) =>
  facts
    .filter(({ kind }) => /^classic-(damage|wound)$/.test(kind))
    .slice(0, 1)
    .some(harmed);
const tookNoDamage = ({ own }) => own.outcome.at(-1).level === 'none';

/** Whether the roller of one side of a contest has more successes, or as many if they only have to hold. */
function won({ own, events }, holds) {
  const other = events.find((event) => event.kind === 'roll' && event !== own && event.title.label !== own.title.label);
  return own.roll.result >= other.roll.result + (holds ? 0 : 1);
}

const PROMISES = {
  'change-speed'({ step, before, facts }) {
    const change = told(facts, 'sr3-speed');
    if (step.to === undefined) return change.after !== change.before;
    if (step.direction === 'brake') return change.after === step.to;
    // A wanted speed past what the rules allow is labelled with the most that they do.
    const { accel } = seatIn(before, step.vehicle).stats;
    return change.after === step.to || change.after - change.before < accel * change.working.successes;
  },
  position: ({ step, facts }) =>
    step.spot === undefined ? told(facts, 'sr3-position').gained : /stops|reaches/.test(told(facts, 'sr3-spot').result),
  hide({ step, before, after }) {
    const bonuses = (chase) =>
      JSON.stringify(
        chase.vehicles.map(({ track }) => [
          track.escapeBonus,
          track.lost.filter(({ target }) => target === step.vehicle),
        ]),
      );
    return bonuses(after) !== bonuses(before);
  },
  relocate: ({ facts }) => told(facts, 'sr3-relocate').found,
  ram: (play) => (play.step.barrier ? told(play.facts, 'sr3-barrier-broken') : didDamage(play)),
  shoot: (play) => told(play.facts, 'tire-shot') ?? didDamage(play),
  drive: ({ facts }) => !told(facts, 'sr3-drive-failed'),
  'crash-test': ({ own }) => own.outcome[0].kind === 'sr3-no-crash',
  sensor: succeeded,
  order: ({ facts }) => told(facts, 'classic-order').understood,
  jam: (play) =>
    play.own.title.label === 'Jam'
      ? seatIn(play.after, play.step.target).track.jamming > (seatIn(play.before, play.step.target).track.jamming ?? 0)
      : won(play, true),
  'counter-jam': (play) => won(play, play.own.title.label !== 'ECCM'),
  dodge: ({ facts }) => told(facts, 'sr3-dodge').clean,
  impact: tookNoDamage,
  occupants: tookNoDamage,
  'run-over': tookNoDamage,
  'resist-blow': tookNoDamage,
  'resist-shot': tookNoDamage,
  wound: tookNoDamage,
  feedback: tookNoDamage,
};

/** What random chases seldom reach. With `dice: 'own'` each forced roll stops at a prompt. */
function scenes(ruleset) {
  const scene = (fox, hound) => duel(fox, { distance: 5, ...hound }, { ruleset });
  const own = { dice: 'own' };
  const gun = { weapon: 'shotgun', firearms: 6 };
  const rigger = { rig: 2, skill: 4, karma: 2, luck: 'spend' };
  const walker = { stock: 'Pedestrian', speed: 0 };
  const network = lobby({ ruleset })
    .add('Van', 'fleeing')
    .add('Eye', 'fleeing', { pilot: 2, owner: 'Van', stance: 'manual', ...own });
  // No button leads to these steps, so the Hound is left at their prompt.
  const pendingFor = (table, stepOf) => {
    const step = { vehicle: table.set('Hound', own).id('Hound'), ...stepOf(table) };
    table.chase.queue.push({ id: ++table.chase.lastId, step, answers: [] });
    return table;
  };
  const jammer = () => scene({ sensor: 3, eccm: 3 }, { ecm: 3 });
  return [
    scene(rigger, { ...gun, speed: 60 }),
    scene({ ...rigger, armor: 5, resistPool: 'max' }, gun),
    scene(walker, { speed: 20, ...gun }),
    scene({}, {}).set('Fox', { escapeBonus: 1 }),
    scene({ body: 6, ...own }, { speed: 80 }).now('Hound', 'ram', { rolled: [5, 2, 2] }),
    scene({ ...walker, ...own }, { speed: 20 }).now('Hound', 'ram', { rolled: [11, 2, 2] }),
    scene({ body: 0, speed: 30, ...own }).now('Fox', 'crash', { barrier: 9 }),
    scene({ rig: 2, resistPool: 'ask' }, gun).now('Hound', 'shoot', { rolled: [5, ...times(5, 2)] }),
    scene({ body: 8, ...own }, gun).now('Hound', 'shoot', { rolled: [5, ...times(5, 2)] }),
    scene({ ballistic: 4, ...own }, gun).now('Hound', 'shoot', {
      conditions: ['at the driver'],
      rolled: [7, ...times(5, 2)],
    }),
    scene({ rig: 1, speed: 0, willpower: 12, ...own }).damage('Fox', { level: 'S' }),
    scene({ ...walker, ...own }).effect('Fox', { kind: 'damage', harm: { code: '4M' } }),
    scene(own).effect('Fox', { kind: 'test', test: 'crash', grade: 'average' }),
    begin(network).now('Van', 'order', { stance: 'tail' }),
    pendingFor(jammer(), (table) => ({ kind: 'jam', target: table.id('Fox') })),
    pendingFor(jammer(), (table) => ({ kind: 'counter-jam', target: table.id('Fox'), jamming: 2 })),
    pendingFor(scene({}, { speed: 90 }), () => ({ kind: 'ram', barrier: 4 })),
    pendingFor(scene({}, { speed: 30 }), () => ({ kind: 'position', spot: 16 })),
  ];
}

describePrintedOdds(SR3, PROMISES, scenes);
