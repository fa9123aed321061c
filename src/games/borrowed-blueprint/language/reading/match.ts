/**
 * What the productions have in common. Each stage of them is one pass from left to right, in the notation of
 * `pattern.ts`, and later stages see earlier phrases under their kind in capitals, such as `STEP`.
 */
import type { Cell, Piece, Size } from '../../cards/grid.ts';
import {
  anchoredAt,
  type Figure,
  type Hint,
  type Phrase,
  type PhraseOf,
  type Relation,
  type Signal,
  type SpatialKind,
  type Way,
} from '../meaning/phrases.ts';

/** What a rule matched, sorted by class. */
export interface Match {
  readonly size: Size;
  readonly senses: readonly string[];
  readonly things: readonly (Piece | 'it')[];
  readonly numbers: readonly number[];
  readonly ways: readonly Way[];
  readonly phrases: readonly Phrase[];
  has(tag: string): boolean;
}

/** A rule may decline, with `null`, what its pattern could not rule out. */
export type Production = readonly [pattern: string, build: (match: Match) => readonly Phrase[] | null];

export const relation = (name: Relation): Phrase => ({ kind: 'relation', relation: name });
export const hint = (name: Hint): Phrase => ({ kind: 'hint', hint: name });
export const signal = (name: Signal): Phrase => ({ kind: 'signal', signal: name });
export const region = (cells: readonly Cell[], ...said: SpatialKind[]): PhraseOf<'region'> => ({
  kind: 'region',
  cells,
  said,
});
export const subject = (thing?: Piece | 'it'): Phrase => ({
  kind: 'subject',
  pieces: !thing || thing === 'it' ? [] : [thing],
});
export const step = (way: Way, count: number | null = null, isWide = false): Phrase => ({
  kind: 'step',
  ...way,
  count,
  isWide,
});
export const figure = (shape: Figure['shape'], pieces: Figure['pieces']): Phrase => ({ kind: 'figure', shape, pieces });
export const group = (count: number | null, isLandmark: boolean, phrases: readonly Phrase[] = []): Phrase => ({
  kind: 'group',
  count,
  phrases,
  isLandmark,
});
export const gap = ({ numbers: [empty = 1] }: Match): Phrase => ({ kind: 'distance', steps: empty + 1, isGap: true });
export const more = (match: Match) => (match.has('more') ? [hint('more')] : []);
export const anchors = (things: Match['things']) => things.map(anchoredAt);
