/** The choice among the ways past a hazard, with what each promises. */

import { passMark } from '../../dice/check.ts';
import { isAutomatic } from '../chase/roster.ts';
import type { ChoiceOption, ChooseAsk, RollAsk } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';
import { chanceOf, unasked } from '../odds/chance.ts';
import type { Approach } from './approach.ts';
import { breach, hazardTest, stepsGained } from './approach.ts';
import { barrierOf, formOf, rowOf } from './facing.ts';
import { priceName } from './hazards.ts';
import { bestWay } from './judgment.ts';
import type { Way } from './route.ts';

function chanceToPass(game: Game, ask: RollAsk): number {
  const roller = unasked(game, ask);
  return chanceOf(game, roller, undefined, ({ result }) => result >= (passMark(roller.prepared.check) ?? 1));
}

/** The way of a driver who has nothing to choose. */
export function onlyWay(game: Game, approach: Approach): Way | undefined {
  if (approach.grade === 'free') return 'bold';
  return approach.grade === 'never' && !breach(game, approach) ? 'safe' : undefined;
}

function optionsOf(game: Game, approach: Approach): ChoiceOption[] {
  const { edition, chase } = game;
  const { seat, hazard, medium, grade } = approach;
  const [, safe, bold] = formOf(hazard, medium);
  const length = (steps: number): string => {
    const meters = edition.road.meters(chase, seat.vehicle, steps);
    return meters === undefined ? 'ground' : `${meters} m`;
  };
  const through = breach(game, approach);
  const risk = barrierOf(hazard) ? (through?.outcome ?? 'crash') : rowOf(hazard).prices.map(priceName).join(', ');
  const gain = stepsGained(hazard) > 0 ? `gain ${length(1)}; ` : '';
  const besides = edition.road.setback?.(chase);
  const setback = besides ? `, ${besides}` : '';
  const options: ChoiceOption[] = [{ id: 'safe', label: `${safe} (lose ${length(-1)}${setback})` }];
  if (grade !== 'never' && grade !== 'free') {
    const chance = (): number => chanceToPass(game, hazardTest(game, approach, grade));
    options.unshift({ id: 'bold', label: `${bold} (${gain}risk: ${risk})`, chance, chanceTo: 'pass' });
  }
  return through ? [...options, { id: 'ram', label: `Ram it (${through.outcome})` }] : options;
}

/** An NPC or an autopilot goes by the odds. A player who is skipped takes the safe way, as does one who is down. */
export function wayAsk(game: Game, approach: Approach): ChooseAsk {
  const { seat, hazard, medium, grade } = approach;
  const { person } = seat;
  const byOdds = isAutomatic(person) || person.autopilot;
  const order = !byOdds && game.edition.crew.isDown(seat) ? 'safe' : person.orders.hazards;
  const usual = (): Way => {
    if (order === 'ask') return byOdds ? bestWay(game, approach).way : 'safe';
    return grade === 'never' ? 'safe' : order;
  };
  return {
    kind: 'choose',
    who: person,
    title: `${formOf(hazard, medium)[0]} ahead! Pick your way`,
    options: game.chase.unread ? [] : optionsOf(game, approach),
    advised: () => bestWay(game, approach).way,
    standing: byOdds || order !== 'ask',
    fallback: { choice: usual(), pool: 0 },
  };
}
