import { LRUCache } from 'lru-cache';
import type { Game } from '../rules/engine/edition/edition.ts';
import { makeSnapshot, parseSnapshot, type Snapshot } from './snapshot.ts';

/** About twenty chases of usual size. In a busier bot, more would only keep garbage until a full collection. */
const MOST_CHARACTERS = 2 ** 18;

/**
 * The states that this process has stored last, so that the next input need not parse one again. The database stays
 * the truth: a state is used only if the row that has just been read holds the very same text.
 */
export class RecentStates {
  readonly #byChase = new LRUCache<string, { state: string; game: Game }>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ state }) => state.length,
  });

  write(chaseId: string, game: Game): Snapshot {
    const snapshot = makeSnapshot(game.chase);
    this.#byChase.set(chaseId, { state: snapshot.state, game });
    return snapshot;
  }

  /** A state is handed out once, so that nothing which one reader does to it can reach another. */
  read(chaseId: string, snapshot: Snapshot): Game {
    const recent = this.#byChase.get(chaseId);
    this.#byChase.delete(chaseId);
    return recent?.state === snapshot.state ? recent.game : parseSnapshot(snapshot);
  }
}
