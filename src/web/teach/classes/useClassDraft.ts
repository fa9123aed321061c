/** A class that has not been kept yet. It outlasts a reload and Back, and goes with its tab, since it holds pupils' names. */
import { useEffect, useState } from 'react';
import { isSame } from '#base';
import type { SavedClass } from '../../device/index.ts';
import type { Layout } from './list/index.ts';
import { type PupilRow, rowsOf } from './rows.ts';

interface ClassDraft {
  readonly name: string;
  readonly settled: { readonly rows: readonly PupilRow[]; readonly batch: number };
  readonly pasted: { readonly text: string; readonly layout?: Layout; readonly isSwapped?: boolean };
}

/** A draft of a class that has changed since would undo that change. */
function recallDraft(key: string, start: ClassDraft): ClassDraft {
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    return isSame(stored.start, start) ? stored.draft : start;
  } catch {
    return start;
  }
}

/** `null` forgets. */
function rememberDraft(key: string, stored: { start: ClassDraft; draft: ClassDraft } | null): void {
  try {
    if (stored) sessionStorage.setItem(key, JSON.stringify(stored));
    else sessionStorage.removeItem(key);
  } catch {
    // Where storage is blocked, it lasts as long as the page.
  }
}

/** `id` is empty for a new class. */
export function useClassDraft(id: string, saved: SavedClass) {
  const key = `paravent.class-draft.${id}`;
  const [start] = useState<ClassDraft>(() => ({
    name: saved.name,
    settled: { rows: rowsOf(saved.pupils), batch: 0 },
    pasted: { text: '' },
  }));
  const [draft, setDraft] = useState(() => recallDraft(key, start));
  const isChanged = !isSame(draft, start);
  useEffect(() => rememberDraft(key, isChanged ? { start, draft } : null), [key, isChanged, start, draft]);
  return {
    ...draft,
    isChanged,
    change: (change: Partial<ClassDraft>) => setDraft((latest) => ({ ...latest, ...change })),
    discard: () => setDraft(start),
    forget: () => rememberDraft(key, null),
  };
}
