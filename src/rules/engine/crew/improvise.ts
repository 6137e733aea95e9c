/** `/crew improvise`: anything that has no row. The player says what they do and rolls, and the GM picks its effect. */

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { refuse, refused } from '../../refusal.ts';
import type { CommonStep, CommonStepOf } from '../chase/common-steps.ts';
import type { Effect } from '../chase/effects.ts';
import type { Chase, CommonTypes, Types, Vehicle } from '../chase/model.ts';
import { findSeat, opponentsOf, personById, requireInChase, seatById } from '../chase/roster.ts';
import { planEffect } from '../common/effects.ts';
import type { ActionRule } from '../edition/actions.ts';
import { OUR_RULING } from '../edition/crew.ts';
import { builders, range, targetOption } from '../edition/define.ts';
import type { Edition, StepRule } from '../edition/edition.ts';
import { effectOn } from './rows.ts';

const { action } = builders<Types>();

export const IMPROVISE_OPTIONS = {
  note: z.string().max(LIMITS.noteLength),
  dice: range(1, LIMITS.dice),
  target: targetOption,
};

/** It names the effect on the board, since the player's own words may have to be erased. */
const LABEL = 'Improvisation';
const BY = 2;

export function improviseAction(edition: Edition): ActionRule {
  const { crew } = edition;
  const rule = action({
    summary: 'Try an idea of your own',
    command: 'crew',
    options: IMPROVISE_OPTIONS,
    rolls: true,
    // The private panel has a button that opens a form for it.
    offered: () => false,
    plan(chase, seat, { note, dice, target }) {
      const person = seat.person.id;
      const aimed = findSeat(chase, target)?.vehicle;
      const barred = crew.requireCanAct(chase, seat) ?? (aimed && requireInChase(aimed));
      if (refused(barred)) return barred;
      if (dice === undefined) return refuse('Give dice, and say what you do in note. Or press Improvise, under More.');
      if (
        aimed &&
        opponentsOf(chase, seat.vehicle).includes(aimed) &&
        !crew.inSight(chase, seat.vehicle).includes(aimed)
      ) {
        return refuse(`${aimed.name} is out of sight of ${seat.vehicle.name}. Find it first, or name another target.`);
      }
      // The words are told at once and by themselves, so that they wait in no stored step.
      const words: CommonStep[] = note ? [{ kind: 'other', person, note }] : [];
      const about = { person, target: aimed?.id };
      const steps: CommonStep[] = [...words, { kind: 'improvise', ...about, dice }, { kind: 'judge', ...about }];
      return {
        label: aimed ? 'Improvise on' : 'Improvise',
        target: aimed?.id,
        cost: seat.person.half ? 'simple' : 'complex',
        steps,
      };
    },
  });
  return crew.adapt?.(rule) ?? rule;
}

export const improviseStep: StepRule<CommonTypes, CommonStepOf<'improvise'>> = {
  asks(chase, { person, target, dice }, { crew }) {
    const title = target === undefined ? 'Improvise' : 'Improvise on';
    const test = { title, page: OUR_RULING, dice: [{ label: 'Declared', value: dice }] };
    return [{ ...crew.test(chase, seatById(chase, person), test), target, needs: 1 }];
  },
  resolve({ step: { person, target }, rolls }) {
    for (const { roll, outcome } of rolls)
      outcome.push({ kind: 'crew-improvised', person, target, worked: roll.result > 0 });
    return [];
  },
};

interface Ruling {
  id: string;
  label: string;
  on: Vehicle;
  effect: Effect;
}

/** Help is for the named ally or else the actor's vehicle, and harm for the named opponent or else the nearest. */
function rulings(edition: Edition, chase: Chase, step: CommonStepOf<'judge'>): Ruling[] {
  const own = seatById(chase, step.person).vehicle;
  const named = findSeat(chase, step.target)?.vehicle;
  const hostile = named !== undefined && opponentsOf(chase, own).includes(named);
  const friend = (!hostile && named) || own;
  const foe = hostile ? named : edition.crew.inSight(chase, own)[0];
  const next = { by: BY, on: 'driving', lasts: 'roll' } as const;
  const against = (on: Vehicle): Ruling[] => [
    { id: 'hinder', label: `Hinder ${BY}: ${on.name}'s next driving roll`, on, effect: { kind: 'hinder', ...next } },
    {
      id: 'test',
      label: `An Average test for ${on.name}`,
      on,
      effect: { kind: 'test', test: 'driving', grade: 'average' },
    },
  ];
  const mover = hostile ? named : friend;
  const all: Ruling[] = [
    {
      id: 'help',
      label: `Help ${BY}: ${friend.name}'s next driving roll`,
      on: friend,
      effect: { kind: 'help', ...next },
    },
    ...(foe ? against(foe) : []),
    {
      id: 'ground',
      label: `A step of ground: ${mover.name} ${hostile ? 'loses' : 'gains'} it`,
      on: mover,
      effect: { kind: 'ground', steps: hostile ? -1 : 1 },
    },
  ];
  return all.filter(({ on, effect }) => !refused(planEffect({ edition, chase }, on.id, effect, LABEL)));
}

const NONE = { id: 'none', label: 'None' };

export const judgeStep: StepRule<CommonTypes, CommonStepOf<'judge'>> = {
  asks: (chase, step, edition) => [
    {
      kind: 'choose',
      title: `The effect of ${personById(chase, step.person).name}'s idea`,
      options: [...rulings(edition, chase, step).map(({ id, label }) => ({ id, label })), NONE],
      menu: 'Effect',
      fallback: { choice: NONE.id, pool: 0 },
    },
  ],
  resolve({ edition, chase, step, choices: [chosen], say }) {
    const ruling = rulings(edition, chase, step).find(({ id }) => id === chosen?.choice);
    if (!ruling) {
      say({ kind: 'crew-ruling', person: step.person });
      return [];
    }
    const { on, effect } = ruling;
    say({ kind: 'effect-given', targets: [on.id], label: LABEL, working: { effect } });
    return [effectOn(on.id, LABEL, effect)];
  },
};
