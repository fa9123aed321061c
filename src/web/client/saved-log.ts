import { Refusal } from '#base';
import { type Entry, isPlaying, type Log, type TableState } from '#table';
import { SAVE_FORMAT, type SavedTable, savedTables } from '../device/index.ts';
import { message } from '../messages/index.ts';

type Steps = SavedTable['steps'];

export function outdated(): Refusal {
  return new Refusal('late', message('saved.movedOn'));
}

/**
 * A table's log in this browser, from one take-back to the next. Another tab may append to it too. Once any tab has
 * taken a move back or deleted the table, this log is outdated: it refuses all work, and calls `onOutdated`.
 */
export class SavedLog implements Log {
  readonly #onOutdated: () => void;
  #save: SavedTable;

  constructor(save: SavedTable, onOutdated: () => void) {
    this.#save = save;
    this.#onOutdated = onOutdated;
  }

  get save(): SavedTable {
    return this.#save;
  }

  async read(from: number): Promise<Steps> {
    const { id } = this.#save;
    const save = await savedTables.get(id);
    if (save ? !this.#isCurrent(save) : await savedTables.wasDeleted(id)) {
      this.#onOutdated();
      throw outdated();
    }
    this.#save = save ?? this.#save;
    return this.#save.steps.slice(from);
  }

  append(sequence: number, entries: readonly Entry[], table: TableState): Promise<boolean> {
    return this.#change(({ steps }) =>
      steps.length === sequence ? { steps: [...steps, entries], isPlaying: isPlaying(table) } : null,
    );
  }

  /** Replaces the steps, if `rewrite` answers any. That outdates this log. */
  rewind(rewrite: (steps: Steps) => Steps | null): Promise<boolean> {
    return this.#change(({ steps, takeBacks = 0 }) => {
      const rewritten = rewrite(steps);
      return rewritten && { steps: rewritten, takeBacks: takeBacks + 1 };
    });
  }

  #isCurrent(save: SavedTable): boolean {
    return save.takeBacks === this.#save.takeBacks;
  }

  async #change(decide: (save: SavedTable) => Partial<SavedTable> | null): Promise<boolean> {
    const changed = await savedTables.change(this.#save, (save) => {
      const change = this.#isCurrent(save) ? decide(save) : null;
      return change ? { ...save, ...change, format: SAVE_FORMAT, at: Date.now() } : undefined;
    });
    if (changed && this.#isCurrent(changed)) this.#save = changed;
    return changed !== undefined;
  }
}
