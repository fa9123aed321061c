import { useLayoutEffect, useRef, useState } from 'react';
import type { Text } from '#base';
import type { EditorProps } from '#ui';
import type { BlueprintPack } from '../../cards/pack.ts';
import type { Change } from './edits.ts';

export type Part = 'pieces' | 'grid' | 'cards';

/** A draft, and the ways to change it. Each takes a function, since a picture may be ready only after further typing. */
export interface Draft {
  readonly pack: BlueprintPack;
  /** What the latest change did, for as long as it can be undone. A run of changes is undone one by one. */
  readonly last: { readonly part: Part; readonly note: Text; undo(): void } | null;
  edit(make: (pack: BlueprintPack) => BlueprintPack): void;
  change(part: Part, make: (pack: BlueprintPack) => Change): void;
}

export function useDraft({ pack, onChange }: EditorProps<BlueprintPack>): Draft {
  const [last, setLast] = useState<Draft['last']>(null);
  const latest = useRef({ pack, onChange });
  useLayoutEffect(() => {
    latest.current = { pack, onChange };
  });

  const edit: Draft['edit'] = (make) => {
    setLast(null);
    latest.current.onChange(make(latest.current.pack));
  };
  const change: Draft['change'] = (part, make) => {
    const before = latest.current.pack;
    const { pack: after, note } = make(before);
    edit(() => after);
    const undo = () => {
      edit(() => before);
      setLast(last);
    };
    if (note) setLast({ part, note, undo });
  };
  return { pack, last, edit, change };
}
