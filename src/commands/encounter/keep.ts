/** Storing and deleting an encounter. Nothing is replaced or deleted unasked, and what goes is handed back as a file. */

import { LIMITS } from '../../rules/limits.ts';
import { normalizeName } from '../../rules/matching.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import type { StoredEncounter } from '../../state/encounters.ts';
import { type Control, controlId } from '../../views/controls.ts';
import { encounterAttachment, summaryOf } from '../../views/encounter.ts';
import { COLORS, notice, question } from '../../views/message.ts';
import { replacing } from '../controls/handler.ts';
import { type Deps, privately, type Reply, type Request } from '../core/request.ts';
import { type Encounter, MOST_BYTES, makeFile, parseFile } from './file.ts';

type Caller = Pick<Deps, 'store'> & { request: Request };

interface Keeping {
  encounter: Encounter;
  /** Sentences to add to the reply. */
  notes?: string | undefined;
  /** Whether this version may go, if one has the name already. */
  mayReplace(old: StoredEncounter): boolean;
}

const OUT_OF_DATE = refuse('That button is out of date, so nothing was done. See /encounter list.');

function kept({ encounter: { edition, scene }, notes = '' }: Keeping, old?: StoredEncounter): Reply {
  const hides = Object.keys(edition.data.scenes).some((key) => normalizeName(key) === normalizeName(scene.name));
  const sentences = [
    `Saved ${scene.name} for ${edition.label}: ${summaryOf(scene)}.`,
    `Play it in any channel with /chase start scene:${scene.name}`,
    hides && 'For you it takes the place of the ready scene of that name.',
    notes,
    old && 'The version that it replaces is attached, and /encounter import brings that back.',
  ];
  const message = notice(sentences.filter(Boolean).join('\n'), COLORS.success);
  return privately({ ...message, components: [], files: old ? [encounterAttachment(old)] : [] });
}

/** The new version waits as a draft, tied to the one that the question is about. */
async function askToReplace(
  { store, request }: Caller,
  old: StoredEncounter,
  given: Record<string, string>,
): Promise<Reply> {
  await store.drafts.put(request.id, request.userId, { command: 'encounter', given, moment: old.id });
  const text = `You have an encounter called ${old.name} already (${old.summary}). Replace it? To keep both, give the command another name.`;
  return privately(question(text, 'Replace', controlId({ id: request.id, epoch: 0 }, 'encounter', 'replace')));
}

export async function keep(caller: Caller, keeping: Keeping): Promise<Result<Reply>> {
  const { encounters } = caller.store;
  const { id, userId } = caller.request;
  const { encounter, notes = '' } = keeping;
  const { name } = encounter.scene;
  if (normalizeName(name) === '') return refuse('name needs a letter or a digit.');
  const file = makeFile(encounter);
  if (Buffer.byteLength(file) > MOST_BYTES)
    return refuse(`That encounter takes more than ${LIMITS.encounterKiB} KiB, the most for one. Take some NPCs out.`);
  const row = { id, name, edition: encounter.edition.id, summary: summaryOf(encounter.scene), file };
  // It goes round again only when another input of the same user has got in between.
  for (;;) {
    const old = await encounters.named(userId, name);
    if (old?.file === file) return kept(keeping);
    if (old && !keeping.mayReplace(old)) return askToReplace(caller, old, { file, notes });
    const done = await (old ? encounters.replace(userId, old.id, row) : encounters.add(userId, row));
    if (done) return refused(done) ? done : kept(keeping, old);
  }
}

export function askToDelete({ id, name, summary }: StoredEncounter): Reply {
  const text = `Delete ${name} (${summary})? You get it back as a file.`;
  return privately(question(text, 'Delete', controlId({ id, epoch: 0 }, 'encounter', 'delete')));
}

export async function remove({ store, request }: Caller, id: string): Promise<Result<Reply>> {
  const gone = await store.encounters.remove(request.userId, id);
  if (!gone) return OUT_OF_DATE;
  const text = `Deleted ${gone.name}. It is attached, and /encounter import brings it back.`;
  return privately({ ...notice(text), components: [], files: [encounterAttachment(gone)] });
}

async function replace(caller: Caller, draftId: string): Promise<Result<Reply>> {
  const { store, request } = caller;
  const draft = await store.drafts.read(draftId, request.userId);
  const encounter = draft ? parseFile(`${draft.given.file}`) : OUT_OF_DATE;
  if (!draft || refused(encounter)) return OUT_OF_DATE;
  const reply = await keep(caller, {
    encounter,
    notes: `${draft.given.notes}`,
    mayReplace: ({ id }) => id === draft.moment,
  });
  if (!refused(reply)) await store.drafts.take(draftId, request.userId);
  return reply;
}

/** The Replace and Delete buttons. They reach only the encounters of whoever presses them. */
export async function confirmEncounter(
  { store }: Deps,
  request: Request,
  { chaseId: id, ticket }: Control,
): Promise<Result<Reply>> {
  return replacing(await (ticket === 'delete' ? remove : replace)({ store, request }, id));
}
