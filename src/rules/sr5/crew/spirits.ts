/** Spirits in SR5 (pp. 300-302, 394-399). */

import { total } from '../../dice/check.ts';
import { seatOf } from '../../engine/chase/roster.ts';
import type { MagicFact } from '../../engine/crew/magic-facts.ts';
import { effectOn, figure, netOf, rowStep } from '../../engine/crew/rows.ts';
import type { RollAsk, Rolled } from '../../engine/edition/asks.ts';
import type { CrewAct, CrewRow } from '../../engine/edition/crew.ts';
import { spendGuard } from '../../magic/guard.ts';
import { forceOf, magicOf, magicSkill } from '../../magic/magician.ts';
import type { Conjuring, Power } from '../../magic/spirits.ts';
import { bindSpirit, isHastened, spiritAction, spiritForce } from '../../magic/spirits.ts';
import { refused } from '../../refusal.ts';
import type { Ask } from '../dice/checks.ts';
import { byAutopilot, doublePilot, hitsAsk, pool } from '../dice/checks.ts';
import { isPiloted, woundPart } from '../driver.ts';
import { crashOf } from '../driving/crash.ts';
import { EFFECTS } from '../effects.ts';
import type { Chase, Sr5 } from '../schema.ts';
import { chanceToFailTest, crashTest, crewTest } from './rules.ts';
import { drainStep } from './spells.ts';

type Act = CrewAct<Sr5>;

const SUMMONING_PAGE = 'SR5 pp. 300-302';
const POWER_PAGE = 'SR5 pp. 394-399';
/** The net hits at which an Accident is a critical glitch. That a plain one is this crash test is our ruling. */
export const ACCIDENT = { critical: 4, threshold: 2 };

/** The spirit's own roll, which the magician throws for it. Their wounds and their Edge play no part. */
function spiritRoll({ seat }: Act, title: string, check: Omit<Ask['check'], 'kind'>): Ask {
  const roll = { kind: 'hits', ...check } as const;
  return { kind: 'roll', who: seat.person, subject: 'person', title, check: roll, noLuck: true, unmodified: true };
}

function powerRoll(act: Act, name: string, threshold?: Ask['check']['threshold']): Ask {
  const force = spiritForce(act.seat.person);
  const dice = [
    { label: "spirit's Force", value: force },
    { label: 'Force again', value: force },
  ];
  return { ...spiritRoll(act, `${name} on`, { dice, threshold, page: POWER_PAGE }), target: act.target };
}

const spiritResists: CrewRow<Sr5> = {
  name: 'Spirit resists',
  roll: (act) =>
    spiritRoll(act, 'The spirit resists', { dice: [{ label: 'Force', value: forceOf(act) }], page: SUMMONING_PAGE }),
  succeeds: (act, { result }) => figure(act, 'hits') > result,
  after(act, { hits, tell }) {
    bindSpirit(act, figure(act, 'hits') - hits, tell);
    return [drainStep(act, 2 * hits, forceOf(act) > magicOf(act.seat.person))];
  },
};

const summon: Conjuring<Sr5>['summon'] = {
  roll({ chase, seat, options }) {
    const force = forceOf({ options });
    const dice = [magicSkill(seat.person, 'summoning', 'Summoning'), { label: 'Magic', value: magicOf(seat.person) }];
    const limit = [{ label: 'Force', value: force }];
    const ask = crewTest(chase, seat, { title: 'Summon a spirit', page: SUMMONING_PAGE, dice, limit });
    return { ...ask, detail: ` (Force ${force})`, notes: ["Drain is twice the spirit's hits, and at least 2"] };
  },
  effects: (act, { result }) => [rowStep(spiritResists, act, { ...act.options, hits: result })],
  after({ seat }, { tell }) {
    tell({ kind: 'summoning', person: seat.person.id });
    return [];
  },
};

function avoidAccident({ targetSeat: seat }: Act): Ask {
  const { reaction, intuition } = seat.person.stats;
  const piloted = isPiloted(seat, true);
  const own = [
    { label: 'Reaction', value: reaction },
    { label: 'Intuition', value: intuition },
  ];
  const dice = piloted ? [doublePilot(seat.vehicle)] : pool(own, woundPart(seat));
  const ask: Ask = { ...hitsAsk(seat.person, 'Avoid an Accident', { dice, page: POWER_PAGE }), stakes: 'harm' };
  return piloted ? byAutopilot(ask, seat) : { ...ask, uses: ['reaction', 'intuition'] };
}

const accident: Power<Sr5> = {
  roll: (act) => powerRoll(act, 'Accident'),
  opposes: avoidAccident,
  effects({ chase, targetSeat: { vehicle } }, thrown) {
    if (netOf(thrown) >= ACCIDENT.critical) return crashOf(vehicle);
    return netOf(thrown) > 0 ? [crashTest(chase, vehicle, ACCIDENT.threshold)] : [];
  },
  worth(act) {
    const { reaction, intuition } = act.targetSeat.person.stats;
    const wins = Math.min(1, Math.max(0.05, 0.4 + 0.08 * (2 * spiritForce(act.seat.person) - reaction - intuition)));
    // The more surely it wins, the likelier it is to win by enough for a crash with no test.
    return wins * (wins ** 3 / 2 + chanceToFailTest(act, ACCIDENT.threshold));
  },
};

function movementThreshold({ targetSeat }: Act): { label: string; value: number }[] {
  return [{ label: 'half Body, at least 2', value: Math.max(2, Math.ceil(targetSeat.vehicle.stats.body / 2)) }];
}

/** In a chase it shifts one range, which is our ruling. */
const movement: Power<Sr5> = {
  promise: 'win ground for your side',
  may({ chase, targetSeat }) {
    const steps = EFFECTS.ground(chase, [targetSeat.vehicle], 1);
    return refused(steps) ? steps : undefined;
  },
  roll: (act) => powerRoll(act, 'Movement', movementThreshold(act)),
  effects: (act, { result }) =>
    result >= total(movementThreshold(act))
      ? [effectOn(act.target, 'Movement', { kind: 'ground', steps: isHastened(act) ? 1 : -1 })]
      : [],
  worth(act) {
    const spare = (2 * spiritForce(act.seat.person)) / 3 - total(movementThreshold(act));
    return 0.2 * Math.min(1, Math.max(0, 0.6 + 0.25 * spare));
  },
};

/** A Guard cancels the first glitch of its vehicle's driver. */
export function guardAgainstGlitch(
  chase: Chase,
  { purpose }: RollAsk<Sr5>,
  rolled: Rolled<Sr5>,
): MagicFact | undefined {
  if (!rolled.roll.mishap || purpose !== 'driving') return undefined;
  const guarded = spendGuard(chase, seatOf(chase, rolled.who).vehicle, 'glitch');
  if (guarded) rolled.roll = { ...rolled.roll, mishap: undefined };
  return guarded;
}

export const SPIRIT_ACTION = spiritAction<Sr5>({
  summon,
  accident,
  movement,
  guardsRoad: false,
  followUps: [spiritResists],
});
