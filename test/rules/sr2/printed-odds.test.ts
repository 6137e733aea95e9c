import { seatById, vehicleById } from '../../../src/rules/engine/chase/roster.ts';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { successes } from '../kit.ts';
import { describePrintedOdds } from '../printed-odds.ts';
import { alongside, gunfight, underWay, vanAndBike } from './scenes.ts';

/** Whether the vehicle or the person with this id has more boxes filled than before. */
function isHarmed({ before, after }, id) {
  const boxes = (chase) => {
    const { vehicle, person } = seatById(chase, id);
    return id === vehicle.id ? vehicle.damage : person.track.physical + person.track.stun;
  };
  return boxes(after) > boxes(before);
}

const told = ({ own }, kind) => own.outcome.find((fact) => fact.kind === kind);
const isUnharmed = ({ own }) => own.outcome[0].level === 'none';

const PROMISES = {
  /** It beats the vehicle that it is up against, or with none has a success. */
  position({ own, events, before }) {
    const rival = SR2.steps.position.asks(before).find(({ who }) => who.id === own.who.person).against?.who.id;
    const theirs = events.find(({ kind, who }) => kind === 'roll' && who.person === rival);
    return own.roll.result > (theirs?.roll.result ?? 0);
  },
  'control-test': (played) => told(played, 'sr2-control-test').kept,
  'crash-test': (played) => told(played, 'sr2-crashed') === undefined,
  escape: ({ after, step }) => vehicleById(after, step.vehicle).status === 'escaped',
  'keep-contact': (played) => told(played, 'sr2-contact').kept,
  shoot: (played) => told(played, 'tire-shot') ?? isHarmed(played, played.step.target),
  ram(played) {
    const { step, person, before, facts } = played;
    if (seatById(before, step.vehicle).person.id === person) return isHarmed(played, step.target);
    return !facts.some(({ kind, loser }) => kind === 'sr2-ram-contest' && loser === step.target);
  },
  'hit-vehicle': isUnharmed,
  'hit-person': isUnharmed,
  impact: isUnharmed,
  occupants: isUnharmed,
  order: ({ facts }) => facts.find(({ kind }) => kind === 'classic-order').understood,
};

const OWN_DICE = { dice: 'own' };
/** A rigger who is sure to put pool dice and Karma into every forced roll. */
const STUBBORN = { rig: 1, reaction: 4, body: 4, armor: 2, karma: 3, luck: 'spend', crashPool: 'max' };

/** What random chases seldom reach: forced rolls that wait, escapes, and a target with all that it can add. */
function scenes(ruleset) {
  const crashing = () => underWay(ruleset, { van: { body: 6, speed: 20 } }).set('Van', OWN_DICE);
  const crashed = () => crashing().act('Van', 'crash', { rolled: successes(0, 4) });
  const shot = (options) =>
    gunfight(ruleset, { bike: { body: 6, driverBody: 6, ballistic: 3 }, gunner: { weapon: 'heavy pistol' } })
      .set('Bike', OWN_DICE)
      .act('Sam', 'shoot', { ...options, rolled: successes(1, 4) });
  const escaping = (roller) =>
    underWay(ruleset, { house: { 'escape-roller': roller }, terrain: 'tight', Van: ['flee', 3] })
      .set('Van', OWN_DICE)
      .set('Bike', OWN_DICE)
      .next();
  return [
    gunfight(ruleset, { gunner: { weapon: 'heavy pistol', karma: 1, luck: 'spend' } }).set('Bike', STUBBORN),
    alongside(ruleset, { bike: { rig: 1, reaction: 4 }, van: { body: 4 } }).set('Bike', STUBBORN),
    vanAndBike(ruleset, { van: OWN_DICE, bike: { stance: 'stop', karma: 1 } })
      .next()
      .act('Van', 'flee'),
    crashed(),
    crashed().answer({ rolled: successes(0, 6) }),
    shot({}),
    shot({ conditions: ['exposed rider'] }),
    underWay(ruleset).set('Van', OWN_DICE).damage('Van', { level: 'S' }),
    escaping('fleer'),
    escaping('pursuer'),
  ];
}

describePrintedOdds(SR2, PROMISES, scenes);
