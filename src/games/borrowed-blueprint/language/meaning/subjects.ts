/** The pieces that some phrases name. */
import type { Piece } from '../../cards/grid.ts';
import { landmarksIn, only, type Phrase } from './phrases.ts';

export function soleSubject(phrase: Phrase | undefined): Piece | null {
  return phrase?.kind === 'subject' && phrase.pieces.length === 1 ? (phrase.pieces[0] ?? null) : null;
}

export function piecesIn(phrases: readonly Phrase[]): Piece[] {
  const subjects = only('subject', phrases).flatMap(({ pieces }) => pieces.filter((piece) => piece !== null));
  return [...new Set([...subjects, ...landmarksIn(phrases)])];
}
