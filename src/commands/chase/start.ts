import * as z from 'zod';
import { chaseFieldsOf } from '../../rules/engine/chase/fields.ts';
import type { Shape } from '../../rules/engine/edition/actions.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { rulesFor } from '../../rules/engine/edition/rulesets.ts';
import { openLobby } from '../../rules/engine/opposition/lobby.ts';
import { asOpened } from '../../rules/engine/opposition/ready.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { boardMessage } from '../../views/chase/board.ts';
import { sceneBriefing, sceneIntro } from '../../views/chase/lobby.ts';
import { routeMessage } from '../../views/chase/road.ts';
import { isEmpty, joined } from '../../views/message.ts';
import { type Command, command } from '../core/command.ts';
import { channelViewer, chaseView } from '../core/context.ts';
import { logEntry } from '../core/play.ts';
import { editionOfScene, findScene, sceneOption } from '../encounter/lookup.ts';
import { editionOption } from '../options/common.ts';
import { drawRoad, settingOption } from './road.ts';

function chaseOptions(edition: Edition): Shape {
  return Object.fromEntries([...chaseFieldsOf(edition)].map(([key, { schema }]) => [key, schema]));
}

const opening = command({
  path: 'chase start',
  summary: 'Open the lobby of a new chase',
  options: (edition) => ({
    edition: editionOption,
    scene: sceneOption,
    setting: settingOption,
    ...chaseOptions(edition),
    ruleset: z.enum(edition.data.rulesets),
  }),
  async run(context, { edition: _, scene: sceneKey, setting, ruleset, ...fields }) {
    const { edition, settings, actor, request, stored } = context;
    if (stored)
      return refuse(
        `${stored.chase.name} is still running here. A GM can end it with /chase end, or start yours in a thread.`,
      );
    const found = sceneKey === undefined ? undefined : await findScene(context, sceneKey);
    if (refused(found)) return found;
    const scene = found && {
      ...found.scene,
      ...(setting && { route: undefined, setting: undefined }),
      ...(ruleset && { rules: undefined }),
    };
    const rules = rulesFor(edition, ruleset ?? settings.rulesets[edition.id], settings.house[edition.id]);
    const filled = openLobby(edition, actor, { rules, scene, ready: found && !found.saved, fields }, context.dice());
    if (refused(filled)) return filled;

    const game = { edition, chase: filled.chase };
    if (found) game.chase.origin = { name: found.scene.name, user: found.saved ? actor.user : undefined };
    if (setting && setting !== 'none') drawRoad(game, setting, fields, context.dice());
    const briefing = joined(
      scene ? sceneBriefing(found.saved ? scene : asOpened(scene, game.chase), game.chase, found.saved) : {},
      game.chase.road ? routeMessage(game) : {},
    );
    const board = boardMessage(chaseView({ ...game, id: request.id, epoch: 0 }, channelViewer(settings)));
    await context.store.chases.start(request, game, logEntry(context, 0, 'start', filled.events));
    return {
      response: { message: { ...board, content: scene && sceneIntro(scene) }, boardOf: request.id },
      followUps: isEmpty(briefing) ? [] : [{ message: briefing, private: true }],
    };
  },
});

export const start: Command = { ...opening, editionFor: editionOfScene };
