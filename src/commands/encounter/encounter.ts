/** `/encounter`. Every reply is private. */

import { nameSchema } from '../../rules/engine/chase/fields.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { rulesFor } from '../../rules/engine/edition/rulesets.ts';
import { ridersOfPlayers, sceneOf } from '../../rules/engine/encounter/capture.ts';
import { openLobby } from '../../rules/engine/opposition/lobby.ts';
import { asOpened } from '../../rules/engine/opposition/ready.ts';
import { type Scene, sceneSchema } from '../../rules/engine/opposition/scene.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { LIMITS } from '../../rules/limits.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { list as listed } from '../../rules/words.ts';
import { encounterAttachment, encounterList, encounterSheet } from '../../views/encounter.ts';
import { notice } from '../../views/message.ts';
import { type Command, chaseCommand, command } from '../core/command.ts';
import type { ChaseContext } from '../core/context.ts';
import { privately } from '../core/request.ts';
import { flagOption } from '../options/common.ts';
import { fileOption } from '../options/file.ts';
import { MOST_BYTES, makeFile, parseFile, readFile } from './file.ts';
import { askToDelete, keep, remove } from './keep.ts';
import { encounterOption, findEncounter } from './lookup.ts';

const words = sceneSchema.shape.about;

async function savedScene({ store, request }: ChaseContext, name: string): Promise<Scene | undefined> {
  const stored = await store.encounters.named(request.userId, name);
  const encounter = stored && parseFile(stored.file);
  return encounter && !refused(encounter) ? encounter.scene : undefined;
}

/** The scene that this lobby was opened with. Another GM's encounter is theirs alone to read. */
async function originOf(context: ChaseContext): Promise<Scene | undefined> {
  const { edition, chase, actor } = context;
  const { origin } = chase;
  if (origin?.user) return origin.user === actor.user ? savedScene(context, origin.name) : undefined;
  const ready = Object.values(edition.data.scenes).find(({ name }) => name === origin?.name);
  return ready && asOpened(ready, chase);
}

/** An encounter can have another name than its board, and is saved again under its own unless the chase was renamed. */
function usualName({ name }: Chase, origin: Scene | undefined): string {
  return origin?.values.name === name ? origin.name : name;
}

const save = chaseCommand({
  path: 'encounter save',
  summary: "Keep this channel's lobby, less its players (GM)",
  options: () => ({ name: nameSchema, about: words, goal: words, twist: words, confirm: flagOption }),
  async run(context, { name: named, confirm = false, ...given }) {
    const { edition, chase, actor } = context;
    const barred = requireGm(actor, 'save an encounter');
    if (refused(barred)) return barred;
    if (chase.phase !== 'lobby')
      return refuse('The chase has begun, and only a lobby can be saved. /chase undo takes Begin back.');
    const origin = await originOf(context);
    const name = named ?? usualName(chase, origin);
    // A lobby holds no words, so they are those of the version that it replaces, or else of the scene that it was.
    const { about = '', goal = '', twist } = { ...((await savedScene(context, name)) ?? origin), ...given };
    const scene = { name, about, goal, twist, ...sceneOf(context) };
    // It is read back as an import would be, so that whatever is saved can be played, exported and imported.
    const encounter = readFile(Buffer.from(makeFile({ edition, scene })));
    if (refused(encounter)) return refuse(`This lobby cannot be saved. ${encounter.reason}`);
    const riders = ridersOfPlayers(context);
    const notes = [
      riders.length > 0 && `Left out with the players' vehicles: ${listed(riders)}.`,
      (about || goal) &&
        ['The players are told:', about, goal, 'To change that, give about and goal.'].filter(Boolean).join('\n'),
    ];
    return keep(context, { encounter, notes: notes.filter(Boolean).join('\n'), mayReplace: () => confirm });
  },
});

const list = command({
  path: 'encounter list',
  summary: 'List your encounters',
  options: () => ({}),
  unqueued: true,
  run: async ({ store, request }) => privately(encounterList(await store.encounters.list(request.userId))),
});

const show = command({
  path: 'encounter show',
  summary: 'Show the cast, reserves, route and rules of one',
  options: () => ({ name: encounterOption }),
  required: ['name'],
  unqueued: true,
  async run(context, { name }) {
    const stored = await findEncounter(context, name);
    const encounter = refused(stored) ? stored : parseFile(stored.file);
    if (refused(encounter)) return encounter;
    const { edition, scene } = encounter;
    const lobby = openLobby(edition, context.actor, { rules: rulesFor(edition), scene }, context.dice());
    return refused(lobby) ? lobby : privately(encounterSheet(scene, { edition, chase: lobby.chase }));
  },
});

const deleteCommand = command({
  path: 'encounter delete',
  summary: 'Delete one, and get it back as a file',
  options: () => ({ name: encounterOption, confirm: flagOption }),
  required: ['name'],
  unqueued: true,
  async run(context, { name, confirm }) {
    const stored = await findEncounter(context, name);
    if (refused(stored)) return stored;
    return confirm ? remove(context, stored.id) : askToDelete(stored);
  },
});

const exportCommand = command({
  path: 'encounter export',
  summary: 'Get one as a file, to edit or to pass on',
  options: () => ({ name: encounterOption }),
  required: ['name'],
  unqueued: true,
  async run(context, { name }) {
    const stored = await findEncounter(context, name);
    if (refused(stored)) return stored;
    const text = `Here is ${stored.name}, reserves and twist included. Anyone can read it with /encounter import.`;
    return privately({ ...notice(text), files: [encounterAttachment(stored)] });
  },
});

const encounterFile = fileOption('a .json file from /encounter export', {
  bytes: MOST_BYTES,
  refusal: refuse(`That file is larger than ${LIMITS.encounterKiB} KiB, the most for an encounter.`),
});

const importCommand = command({
  path: 'encounter import',
  summary: 'Read an encounter from a file',
  options: () => ({ file: encounterFile, name: nameSchema, confirm: flagOption }),
  required: ['file'],
  unqueued: true,
  async run(context, { file, name, confirm = false }) {
    const bytes = await file();
    if (refused(bytes)) return bytes;
    const read = readFile(bytes);
    if (refused(read)) return refuse(`Nothing was imported. ${read.reason}`);
    const encounter = { ...read, scene: { ...read.scene, name: name ?? read.scene.name } };
    return keep(context, { encounter, mayReplace: () => confirm });
  },
});

export const ENCOUNTER_COMMANDS: readonly Command[] = [save, list, show, deleteCommand, exportCommand, importCommand];
