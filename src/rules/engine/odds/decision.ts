import type { Seat } from '../chase/model.ts';
import { withCrewDecision } from '../crew/moves.ts';
import type { Decision } from '../edition/actions.ts';
import type { Game } from '../edition/edition.ts';
import { withSpotting } from '../opposition/spotting.ts';

/** What an NPC does in this seat, and so what a player's first button offers. */
export function npcDecision(game: Game, seat: Seat): Decision {
  return withSpotting(game, seat, withCrewDecision(game, seat, game.edition.npc.policy(game.chase, seat)));
}
