import { defaultAnswer } from '../../../src/rules/engine/play/prompts.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { describePrintedOdds } from '../printed-odds.ts';
import { AMERICAR, at, MIRAGE, SHIN_HYUNG, stage, tactical } from './scenes.ts';

const vehicleIn = (chase, id) => chase.vehicles.find((vehicle) => vehicle.id === id);
const told = (facts, kind) => facts.some((fact) => fact.kind === kind);

/** One of these is in the outcome of the roll that was pressed for. */
const comesTo =
  (...results) =>
  ({ own }) =>
    own.outcome.some((fact) => results.includes(fact.result ?? fact.kind));

/** The button was pressed by the one whom the action is against. */
const isDefender = ({ before, step, person }) => person !== (step.person ?? vehicleIn(before, step.vehicle).driver);

/** The vehicle that is, or holds, the target has more boxes filled, or someone in it has been wounded. */
function harmed({ before, step, facts }) {
  const vehicle = before.people.find(({ id }) => id === step.target)?.vehicle ?? step.target;
  const aboard = before.people.filter((person) => person.vehicle === vehicle).map(({ id }) => id);
  return facts.some(
    (fact) =>
      (fact.kind === 'sr5-damage' && fact.vehicle === vehicle && fact.to > fact.from) ||
      (fact.kind === 'sr5-wounds' && aboard.includes(fact.person)),
  );
}

/** A link to or from the vehicle has changed, or is lost. */
function rangeChanged({ facts }) {
  if (told(facts, 'sr5-loses') || told(facts, 'sr5-overtakes')) return true;
  const EXTREME = 3;
  return facts.some((fact) => fact.kind === 'sr5-range' && Math.min(EXTREME, fact.to) !== fact.from);
}

const PROMISES = {
  shift: rangeChanged,
  stunt: (played) => comesTo('stunt-works')(played) && rangeChanged(played),
  'cut-off': (played) =>
    isDefender(played)
      ? played.facts.some(({ kind, net }) => kind === 'sr5-cut-off' && net <= 0)
      : played.facts.some(({ kind, vehicle }) => kind === 'sr5-crash' && vehicle === played.step.target),
  ram: (played) =>
    isDefender(played) ? told(played.facts, 'sr5-miss') : told(played.facts, 'sr5-ram-hit') && harmed(played),
  shoot: (played) =>
    isDefender(played) ? told(played.facts, 'sr5-miss') : told(played.facts, 'sr5-part-destroyed') || harmed(played),
  sensor: (played) =>
    isDefender(played) !== played.facts.some(({ kind, found }) => kind === 'sr5-locked' || found === true),
  'break-lock': (played) => isDefender(played) !== played.facts.some(({ result }) => result === 'breaks-lock'),
  'vehicle-test': comesTo('sr5-test-passed'),
  'keep-sight': comesTo('hangs-on'),
  'follow-stunt': ({ own }) => own.outcome.some(({ kind, from, to }) => kind === 'sr5-range' && from === to),
  swerve: comesTo('no-crash'),
  'keep-control': comesTo('keeps-control'),
  'vehicle-damage': comesTo('no-damage'),
  injury: comesTo('unhurt'),
  feedback: comesTo('unhurt'),
  composure: comesTo('keeps-nerve'),
  surprise: comesTo('not-surprised'),
};

const OWN_DICE = { ...AMERICAR, dice: 'own', driverBody: 6, willpower: 6, charisma: 6 };
const SPENDS_EDGE = { edge: 3, luck: 'spend' };
const gunner = (weapon) => ({ ...at('short'), weapon, firearms: 6, agility: 6 });

/** Yields the game at each prompt of a cascade. */
function* throughPrompts(table) {
  for (; table.prompts().length > 0; table.answer(defaultAnswer(table.prompts()[0]))) {
    yield { edition: SR5, chase: table.chase };
  }
}

function* scenes() {
  // Edge that is spent unasked, on both sides and on the later rolls.
  yield stage({ Q: { ...SHIN_HYUNG, ...SPENDS_EDGE }, A: { ...at('short'), ...SPENDS_EDGE } });
  yield stage({ Q: SHIN_HYUNG, A: { ...at('extreme'), ...SPENDS_EDGE }, B: at('extreme', MIRAGE) });
  yield stage({ A: gunner('flechette shotgun'), Q: { ...AMERICAR, ...SPENDS_EDGE } });
  yield stage({ A: gunner('light pistol'), Q: { ...AMERICAR, stock: 'GMC Bulldog Step-Van' } });

  const sure = { modifier: 12, edge: '8' };
  const pair = (quarry = {}) => stage({ Q: { ...OWN_DICE, ...quarry }, A: gunner('hold-out') });
  yield* throughPrompts(pair({ rig: 1, willpower: 4 }).now('A', 'shoot', { hits: 5, code: '3P AP-6' }));
  yield* throughPrompts(pair({ rig: 1 }).damage('Q', { boxes: 4 }));
  yield* throughPrompts(pair().now('A', 'cut-off', sure));
  yield* throughPrompts(pair().now('A', 'ram', sure));
  yield* throughPrompts(pair().set('Q', { ambush: 'alerted' }).next());
  yield* throughPrompts(stage({ Q: SHIN_HYUNG, A: at('extreme', OWN_DICE) }).now('Q', 'break-away', sure));
  yield* throughPrompts(stage({ Q: SHIN_HYUNG, A: OWN_DICE }).now('Q', 'stunt', sure));
  yield* throughPrompts(
    tactical({ Q: OWN_DICE, A: { ...MIRAGE, distance: 5, speed: 10 } }).now('A', 'ram', { ...sure, modifier: 4 }),
  );
  const locked = stage({ Q: AMERICAR, A: { ...at('short'), mount: 'SMG' } }).now('A', 'sensor', {
    target: 'Q',
    ...sure,
  });
  yield locked.now('A', 'pass');
}

describePrintedOdds(SR5, PROMISES, scenes);
