/** What every button and select does, by the name in its custom id. */

import type { Result } from '../../rules/refusal.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Control, ControlName } from '../../views/controls.ts';
import { loadContext, withChase } from '../core/context.ts';
import type { Deps, Reply, Request } from '../core/request.ts';
import { confirmEncounter } from '../encounter/keep.ts';
import { erase } from '../saved/erase.ts';
import { chooseKind } from '../saved/kind.ts';
import { rollCalled } from '../tests/called-roll.ts';
import { READ_ONLY_CONTROLS } from './details.ts';
import { rollDraft } from './draft.ts';
import { makeItFair } from './fair.ts';
import type { Handler } from './handler.ts';
import { replacing } from './handler.ts';
import { IMPROVISE_CONTROLS } from './improvise.ts';
import { LOBBY_CONTROLS } from './lobby.ts';
import { PROMPT_CONTROLS } from './prompts.ts';
import { RIDE_CONTROLS } from './ride.ts';
import { SEAT_CONTROLS } from './seat.ts';
import { TURN_CONTROLS } from './turns.ts';

type ControlRule = (deps: Deps, request: Request, control: Control, value: string) => Promise<Result<Reply>>;

/** A control of a chase. Most work only while that runs, and only in a real one. */
function ofChase(handler: Handler, { afterEnd = false, inOneOffTest = false } = {}): ControlRule {
  return async (deps, request, control, value) => {
    const { chases } = deps.store;
    const stored = await chases.byId(control.chaseId);
    if (stored?.channelId !== request.channelId) return NOT_KEPT;
    if (stored.ended && !afterEnd) {
      const live = await chases.live(request.channelId);
      const way = live
        ? `For ${live.chase.name}, which is running now, see /chase status.`
        : 'Start a new one with /chase start.';
      return refuse(`That chase has ended. ${way}`);
    }
    if (stored.chase.loose && !inOneOffTest) return refuse('That button belongs to no chase. See /chase status.');
    return handler(withChase(await loadContext(deps, request, stored), stored), control, value);
  };
}

/** These change no chase and can take a while, so they do not hold up their channel. */
export const UNQUEUED_CONTROLS: readonly ControlName[] = ['erase', 'rolls'];

export const NOT_KEPT = refuse('That button belongs to nothing that is still kept. See /chase status.');

export const CONTROLS: Record<ControlName, ControlRule> = {
  join: ofChase(LOBBY_CONTROLS.join),
  seat: ofChase(LOBBY_CONTROLS.seat),
  save: ofChase(LOBBY_CONTROLS.save),
  add: ofChase(LOBBY_CONTROLS.add),
  npc: ofChase(LOBBY_CONTROLS.npc),
  ride: ofChase(RIDE_CONTROLS.ride),
  rider: ofChase(RIDE_CONTROLS.rider),
  fair: ofChase(makeItFair),
  next: ofChase(TURN_CONTROLS.next),
  advance: ofChase(TURN_CONTROLS.advance),
  terrain: ofChase(TURN_CONTROLS.terrain),
  hazard: ofChase(TURN_CONTROLS.hazard),
  reveal: ofChase(TURN_CONTROLS.reveal),
  end: ofChase(TURN_CONTROLS.end),
  finish: ofChase(TURN_CONTROLS.finish),
  act: ofChase(SEAT_CONTROLS.act),
  secret: ofChase(SEAT_CONTROLS.secret),
  withdraw: ofChase(SEAT_CONTROLS.withdraw),
  offer: ofChase(SEAT_CONTROLS.offer, { inOneOffTest: true }),
  panel: ofChase(SEAT_CONTROLS.panel),
  switch: ofChase(SEAT_CONTROLS.switch),
  improvise: ofChase(IMPROVISE_CONTROLS.improvise),
  idea: ofChase(IMPROVISE_CONTROLS.idea),
  more: ofChase(SEAT_CONTROLS.more, { inOneOffTest: true }),
  answer: ofChase(PROMPT_CONTROLS.answer, { inOneOffTest: true }),
  choose: ofChase(PROMPT_CONTROLS.choose, { inOneOffTest: true }),
  details: ofChase(READ_ONLY_CONTROLS.details, { afterEnd: true }),
  rolls: ofChase(READ_ONLY_CONTROLS.rolls, { afterEnd: true }),
  draft: rollDraft,
  called: rollCalled,
  kind: chooseKind,
  encounter: confirmEncounter,
  erase: async (deps, request) => replacing(await erase(deps, request)),
};
