/**
 * Holds printed percentages against play. It takes the buttons of random chases, plays each many times from that
 * state, and counts how often the labelled event comes about. Whoever is asked on the way adds no dice and keeps
 * their roll, since a percentage counts only what is sure.
 */

import { klona } from 'klona/json';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { seatOf } from '../../src/rules/engine/chase/roster.ts';
import { rulesFor } from '../../src/rules/engine/edition/rulesets.ts';
import { tryMove } from '../../src/rules/engine/odds/moves.ts';
import { previewPrompt } from '../../src/rules/engine/odds/preview.ts';
import { repertoireOf } from '../../src/rules/engine/odds/repertoire.ts';
import { startAction } from '../../src/rules/engine/play/actions.ts';
import { isHalted } from '../../src/rules/engine/play/ending.ts';
import { peopleUp } from '../../src/rules/engine/play/initiative.ts';
import { answerPrompt, defaultAnswer, openPrompts } from '../../src/rules/engine/play/prompts.ts';
import { drain } from '../../src/rules/engine/play/queue.ts';
import { refused } from '../../src/rules/refusal.ts';
import { newGame, randomPlay } from './engine/random-play.ts';

const SCALE = Number(process.env.PROPERTY_RUNS ?? 12) / 12;
const CHASES = Math.ceil(12 * SCALE);
const OF_EACH_KIND = Math.ceil(4 * SCALE);
const PLAYS = 400;
/** So many standard errors are passed by chance about once in 150,000 comparisons. */
const SPREAD = 4.5;

/** The rows of `/crew` have tests of their own, with `expectTrueOdds`. */
const isCrewRow = ({ kind }) => kind === 'crew';

/** Every percentage that the chase prints as it stands, with the way to press its button. */
function* printed(game) {
  const { chase } = game;
  for (const { id, kind, ask } of openPrompts(game)) {
    if (kind !== 'roll' || chase.queue[0].secret || isCrewRow(chase.queue[0].step)) continue;
    for (const pool of new Set([0, ask.pool?.max ?? 0])) {
      const { chance } = previewPrompt(game, ask, { pool });
      const press = (run) =>
        answerPrompt(
          run,
          run.chase.queue[0],
          openPrompts(run).find((one) => one.id === id),
          { pool },
        );
      yield { chance, step: chase.queue[0].step, person: ask.who.id, forced: true, press };
    }
  }
  for (const person of isHalted(chase) ? [] : peopleUp(game)) {
    const seat = seatOf(chase, person);
    for (const move of repertoireOf(game, seat).legal) {
      const { chance, plan } = tryMove(game, seat, move);
      if (plan?.steps.some(isCrewRow)) continue;
      const step = plan?.steps.find((one) => game.edition.steps[one.kind]?.asks?.(chase, one).length);
      const own = (run) => seatOf(run.chase, run.chase.people[chase.people.indexOf(person)]);
      yield { chance, step, move, person: person.id, press: (run) => startAction(run, own(run), { move }) };
    }
  }
}

/** Plays a button's cascade to its end, and nothing that comes after it. */
export function playOnce({ edition, chase }, press, dice) {
  const run = { edition, chase: klona(chase), dice, events: [] };
  for (let result = press(run); ; ) {
    if (refused(result)) throw new Error(`A printed button was refused: ${result.reason}`);
    drain(run);
    const [prompt] = openPrompts(run);
    if (!prompt) return run;
    result = answerPrompt(run, run.chase.queue[0], prompt, prompt.kind === 'roll' ? {} : defaultAnswer(prompt));
  }
}

export function expectAsPrinted(chance, happened, what, plays = PLAYS) {
  const certain = chance === 0 || chance === 1;
  const margin = certain ? 0 : SPREAD * Math.sqrt((chance * (1 - chance)) / plays) + 2 / plays;
  const about = `${what} is printed as ${chance}, and came true ${happened} times in ${plays}`;
  expect(Math.abs(happened / plays - chance), about).toBeLessThanOrEqual(margin);
}

/**
 * `promises` says, for each kind of step, whether what its label promises came about. It is given the chase `before`
 * and `after`, the `step`, the `move` if it was an action, the `person` who pressed, their first roll as `own`, and
 * all `events` and `facts`. Every kind in it must come up, and every kind that comes up must be in it. `scenes` gives
 * further games to look at, for what random chases seldom reach.
 */
export function describePrintedOdds(edition, promises, scenes = () => []) {
  describe.each(edition.data.rulesets)(`the percentages of ${edition.label}, %s`, (ruleset) => {
    function* games() {
      yield* scenes(ruleset);
      for (let seed = 0; seed < CHASES; seed++) {
        const start = newGame(edition, edition.modes[seed % edition.modes.length], seed);
        start.chase.rules = rulesFor(edition, ruleset);
        for (const { game } of randomPlay(start, seed, 60)) yield game;
      }
    }

    it('come true as often as they say', () => {
      const dice = seededDice(`printed odds ${ruleset}`);
      const tried = new Map();
      for (const game of games()) {
        for (const { chance, step, move, person, forced, press } of printed(game)) {
          if (chance === undefined) continue;
          // Sure things and lost causes are tried too, but do not crowd out the rest.
          const key = `${step.kind} ${forced ? 'prompt' : 'action'} ${chance > 0.02 && chance < 0.98}`;
          const seen = tried.get(key) ?? new Set();
          if (seen.size >= OF_EACH_KIND || seen.has(chance)) continue;
          tried.set(key, seen.add(chance));
          expect(promises, `what ${step.kind} promises`).toHaveProperty([step.kind]);
          let happened = 0;
          for (let play = 0; play < PLAYS; play++) {
            const { chase: after, events } = playOnce(game, press, dice);
            const own = events.find((event) => event.kind === 'roll' && event.who.person === person);
            const facts = events.flatMap((event) => event.outcome ?? event.fact ?? []);
            if (promises[step.kind]({ before: game.chase, after, step, move, person, own, events, facts })) happened++;
          }
          expectAsPrinted(chance, happened, JSON.stringify(step));
        }
      }
      const kinds = new Set([...tried.keys()].map((key) => key.split(' ')[0]));
      expect([...kinds].sort()).toEqual(Object.keys(promises).sort());
    });
  });
}
