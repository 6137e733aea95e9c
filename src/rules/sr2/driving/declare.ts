import * as z from 'zod';
import { driverOf, findSeat, isAutomatic, isIn, seatOf } from '../../engine/chase/roster.ts';
import type { ActionRule, Plan } from '../../engine/edition/actions.ts';
import type { Choice, ChooseAsk } from '../../engine/edition/asks.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { memoizeByName } from '../../memoize.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { capital, list } from '../../words.ts';
import type { DECLARED_NAMES } from '../data/tables.ts';
import { isAble, requireCanDrive } from '../driver.ts';
import { intentByStance } from '../npc/policy.ts';
import { action, type Bid, type Chase, INTENTS, type Intent, type Seat, type Sr2, type Vehicle } from '../schema.ts';
import { isPursuer, opponentsInSight } from './gaps.ts';
import { controlPool } from './pools.ts';

/** An answer is the intent, then for Fight perhaps a direction, then perhaps `@` and a quarry: "fight open@7". */
const DIRECTED = ['fight open', 'fight close'];
const QUARRY_MARK = '@';

const intentSchema = z.enum(INTENTS);
const GAINS: Record<Intent, string> = { flee: 'open the gap', pursue: 'close the gap', fight: 'more attacks' };
const CHASE_OPTIONS = INTENTS.map((id) => ({ id, label: capital(id), gain: GAINS[id] }));
const RACE_OPTIONS = [
  { id: 'flee', label: 'Race' },
  { id: 'fight', label: 'Fight', gain: GAINS.fight },
];

const PLAIN_ANSWERS = [...INTENTS, ...DIRECTED];

function variantsFor(chase: Chase, { person, vehicle }: Seat): string[] {
  if (isAutomatic(person) || !isPursuer(chase, vehicle)) return PLAIN_ANSWERS;
  const naming = ({ id }: Vehicle): string[] => PLAIN_ANSWERS.map((choice) => `${choice}${QUARRY_MARK}${id}`);
  return [...PLAIN_ANSWERS, ...opponentsInSight(chase, vehicle).flatMap(naming)];
}

const meaningOf = memoizeByName((choice: string) => {
  const [word, direction] = choice.split(' ');
  return { intent: intentSchema.parse(word), direction };
});

/** The usual stake leaves a third of the pool for a Crash Test. */
const POSITION_SHARE = 2 / 3;

function declarationAsk(chase: Chase, seat: Seat): ChooseAsk<Sr2> {
  const { person, vehicle } = seat;
  const offer = controlPool(chase, seat);
  const suggested = Math.min(offer.max, Math.ceil((person.pools[offer.name] ?? 0) * POSITION_SHARE));
  offer.suggested = suggested;
  const { declared } = vehicle.track;
  const repeat = declared && { ...declared, pool: Math.min(declared.pool, offer.max) };
  const usual: Choice = { choice: intentByStance(chase, seat), pool: suggested };
  return {
    kind: 'choose',
    who: person,
    title: `Declarations for turn ${chase.turn}`,
    options: chase.mode === 'race' ? RACE_OPTIONS : CHASE_OPTIONS,
    variants: variantsFor(chase, seat),
    pool: offer,
    sealed: true,
    advised: () => usual.choice,
    fallback: isAutomatic(person) ? usual : (repeat ?? usual),
    repeat,
  };
}

/** A Fight names its direction only where that is not the usual one for its side. */
export function declaredAs(chase: Chase, { side }: Vehicle, { intent, opens }: Bid): keyof typeof DECLARED_NAMES {
  if (chase.mode === 'race') return intent === 'fight' ? intent : 'race';
  if (intent !== 'fight' || opens === (side === 'fleeing')) return intent;
  return opens ? 'fight open' : 'fight close';
}

function record(chase: Chase, vehicle: Vehicle, { choice: answer, pool }: Choice): Bid {
  const mark = answer.indexOf(QUARRY_MARK);
  const choice = mark < 0 ? answer : answer.slice(0, mark);
  const { intent, direction } = meaningOf(choice);
  const usually = intent === 'fight' ? vehicle.side === 'fleeing' : intent === 'flee';
  const opens = chase.mode === 'race' || (direction ? direction === 'open' : usually);
  const { track } = vehicle;
  track.bid = { intent, pool, opens, successes: undefined };
  // What a stance declared is nothing for a player who takes over to repeat.
  track.declared = isAutomatic(driverOf(chase, vehicle)) ? undefined : { choice, pool };
  if (mark >= 0) track.quarry = Number(answer.slice(mark + 1));
  return track.bid;
}

/** Every driver picks an intent and pool dice in secret, and all are shown at once (SR2 p. 105). */
export const declareStep: StepRuleOf<Sr2, 'declare'> = {
  asks(chase) {
    const asks: ChooseAsk<Sr2>[] = [];
    for (const vehicle of chase.vehicles) {
      const seat = { person: driverOf(chase, vehicle), vehicle };
      if (isIn(vehicle) && isAble(seat)) asks.push(declarationAsk(chase, seat));
    }
    return asks;
  },
  resolve({ chase, choices, say }) {
    const bids: { vehicle: number; declared: ReturnType<typeof declaredAs> }[] = [];
    for (const choice of choices) {
      if (!choice.who) continue;
      const { vehicle } = seatOf(chase, choice.who);
      bids.push({ vehicle: vehicle.id, declared: declaredAs(chase, vehicle, record(chase, vehicle, choice)) });
    }
    for (const vehicle of chase.vehicles) if (isIn(vehicle) && !vehicle.track.bid) vehicle.track.adrift = true;
    if (bids.length > 0) say({ kind: 'sr2-declared', bids });
    return [{ kind: 'position' }];
  },
};

function quarryMark(chase: Chase, { vehicle }: Seat, target: number | undefined): Result<string> {
  if (target === undefined) return '';
  if (!isPursuer(chase, vehicle)) return refuse('Only a pursuer picks a quarry. Leave target out.');
  const seen = opponentsInSight(chase, vehicle);
  const quarry = findSeat(chase, target)?.vehicle;
  if (quarry && seen.includes(quarry)) return `${QUARRY_MARK}${quarry.id}`;
  const names = seen.map(({ name }) => name);
  return refuse(`${vehicle.name} can follow ${list(names, 'or') || 'nobody'}. Change target, or leave it out.`);
}

function declaration(chase: Chase, seat: Seat, intent: Intent, target?: number, gap?: string): Result<Plan<Sr2>> {
  const mark = requireCanDrive(seat) ?? quarryMark(chase, seat, target);
  if (refused(mark)) return mark;
  if (gap && chase.mode === 'race') return refuse('In a race everyone drives forward. Leave gap out.');
  return { label: capital(intent), cost: 'none', steps: [], answers: `${intent}${gap ? ` ${gap}` : ''}${mark}` };
}

export const DECLARATIONS: Record<Intent, ActionRule<Sr2>> = {
  flee: action({
    summary: 'Declare: open the gap',
    options: { pool: poolOption },
    rolls: false,
    plan: (chase, seat) => declaration(chase, seat, 'flee'),
  }),
  pursue: action({
    summary: 'Declare: close the gap',
    options: { pool: poolOption, target: targetOption },
    rolls: false,
    plan: (chase, seat, { target }) => declaration(chase, seat, 'pursue', target),
  }),
  fight: action({
    summary: 'Declare: line up attacks',
    options: { pool: poolOption, target: targetOption, gap: z.enum(['open', 'close']) },
    rolls: false,
    plan: (chase, seat, { target, gap }) => declaration(chase, seat, 'fight', target, gap),
  }),
};
