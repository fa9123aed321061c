/** What a game that takes packs gives the teachers' pages. */

import type { ReactNode } from 'react';
import type { Text } from '#base';
import type { Game, Pack } from '#engine';

/** A ready-made pack. Its pictures are made when it is opened. */
export interface Starter<Own extends Pack = Pack> {
  readonly id: string;
  readonly title: Text;
  /** Whom it suits, and what it practises. */
  readonly summary: Text;
  open(): Promise<Own>;
}

export interface EditorProps<Own extends Pack> {
  /** A draft, which the game's `packs` may not accept yet. */
  readonly pack: Own;
  onChange(pack: Own): void;
}

export interface Teaching<Own extends Pack = Pack> {
  readonly game: Game;
  readonly theme: string;
  readonly starters: readonly Starter<Own>[];
  blank(): Own;
  Editor(props: EditorProps<Own>): ReactNode;
  /** A picture of a pack for its shelf, 8 wide by 5 high. It shows no card. */
  Cover(props: { readonly pack: Own }): ReactNode;
}
