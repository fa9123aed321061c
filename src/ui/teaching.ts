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

/** One of the game's options that a teacher is asked about. It must have `choices`. */
export interface Asked {
  readonly key: string;
  /** What she is offered first, if not the option's default. */
  readonly usual?: unknown;
  /** Leaves out the other choices. */
  readonly only?: readonly unknown[];
  readonly note?: Text;
}

export interface Teaching<Own extends Pack = Pack> {
  readonly game: Game;
  readonly theme: string;
  readonly starters: readonly Starter<Own>[];
  /** What she sets before she plays with a class, and before she sets homework. */
  readonly asks: Readonly<Record<'class' | 'homework', readonly Asked[]>>;
  /** What she should know before she sets a pack with those answers. */
  cautions(pack: Own, options: Readonly<Record<string, unknown>>, isHomework: boolean): readonly Text[];
  blank(): Own;
  /** Checks a draft from another device: it may be unfinished, but must be safe to draw and to edit. */
  readDraft(input: unknown): Own;
  Editor(props: EditorProps<Own>): ReactNode;
  /** A picture of a pack for its shelf, 8 wide by 5 high. It shows no card. */
  Cover(props: { readonly pack: Own }): ReactNode;
}
