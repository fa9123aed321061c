/** What the builder makes of a message: phrases, gathered into one order for each piece that it is about. */
import type { Cell, Piece } from '../../cards/grid.ts';

/** 0 runs across and 1 runs down, as in an `Offset`. */
export type Axis = 0 | 1;

/** What a relation is measured from: a piece, a pronoun still to be resolved, or any one of some squares. */
export type Anchor = Piece | 'it' | readonly Cell[];

/** How a piece stands to its anchor. `falling` and `rising` are its reflections in the diagonals, as read from the left. */
export const RELATIONS = [
  'just',
  'straight',
  'touch',
  'diagonal',
  'knight',
  'horizontal',
  'vertical',
  'aligned',
  'opposite',
  'mirror',
  'flip',
  'nearest',
  'farthest',
  'where',
  'former',
  'spaced',
  'falling',
  'rising',
] as const;
export type Relation = (typeof RELATIONS)[number];

/**
 * Words that colour a whole order. `there` gives a piece the place just described, `via` makes what follows it a
 * landmark ("left of the square above B"), and `until` ends a slide. `likewise` repeats the last clue, and `grid` says
 * that "the other side" is the grid's and not a piece's. `equal` is as far on one side as on the other.
 */
export const HINTS = [
  'somewhere',
  'middle',
  'end',
  'empty',
  'other',
  'choice',
  'move',
  'more',
  'oust',
  'there',
  'via',
  'until',
  'clockwise',
  'anticlockwise',
  'likewise',
  'grid',
  'equal',
  'ordered',
  'directly',
  'which',
] as const;
export type Hint = (typeof HINTS)[number];

/** Orders that name no place, and remarks. `nothing` marks talk of empty squares, which is about no piece. */
export const SIGNALS = ['off', 'stay', 'undo', 'reverse', 'swap', 'yes', 'wrong', 'not', 'nothing', 'all'] as const;
export type Signal = (typeof SIGNALS)[number];

/** The kinds of spatial words, as a teacher would list them. `above-below` takes in up and down, and top and bottom. */
export const SPATIAL_KINDS = [
  'left-right',
  'above-below',
  'next-to',
  'between',
  'corner-edge',
  'middle',
  'diagonal',
  'counting',
  'row-column',
] as const;
export type SpatialKind = (typeof SPATIAL_KINDS)[number];

export const kindOfWay = ({ axis }: Way): SpatialKind => (axis === 0 ? 'left-right' : 'above-below');

export interface Way {
  readonly axis: Axis;
  /** -1 is left or up, and 0 is either way, as in "two across". */
  readonly sign: number;
}

export interface Step extends Way {
  readonly kind: 'step';
  readonly count: number | null;
  /** Says nothing of the other axis, as in "the row above". */
  readonly isWide: boolean;
}

/** "On the left": of the squares that otherwise fit, those farthest that way. */
export interface Side extends Way {
  readonly kind: 'side';
  /** "Far left" is always the grid's left, never an anchor's. */
  readonly isFar: boolean;
}

/** A place made by several pieces. `beyond` continues the line from the first through the second. */
export interface Figure {
  readonly kind: 'figure';
  readonly shape: 'between' | 'halfway' | 'beyond' | 'rectangle';
  /** Empty for "them". */
  readonly pieces: readonly Anchor[];
}

export type Phrase =
  | Step
  | Side
  | Figure
  /** Squares keep the phrases that named them. */
  | { readonly kind: 'anchor'; readonly anchor: Anchor; readonly phrases?: readonly Phrase[] }
  | { readonly kind: 'relation'; readonly relation: Relation }
  /** A gap lies along a line, where steps may turn a corner. */
  | { readonly kind: 'distance'; readonly steps: number; readonly isGap?: boolean }
  /** `side` is what "the top row" comes to within the middle four. `said` is how the squares were named. */
  | {
      readonly kind: 'region';
      readonly cells: readonly Cell[];
      readonly side?: Way;
      readonly said?: readonly SpatialKind[];
      /** What reflecting in this line comes to. */
      readonly mirror?: Relation;
    }
  /** Along a line, from 0 at its start or from -1 at its end. */
  | { readonly kind: 'nth'; readonly index: number }
  /** On in the direction of the last move or away from a landmark, or back if negative. */
  | { readonly kind: 'onward'; readonly steps: number }
  | { readonly kind: 'except'; readonly phrases: readonly Phrase[] }
  | { readonly kind: 'hint'; readonly hint: Hint }
  | { readonly kind: 'signal'; readonly signal: Signal }
  /** The pieces spoken of, with `null` for each blank in a list. Empty for "it". */
  | { readonly kind: 'subject'; readonly pieces: readonly (Piece | null)[] }
  /** The A of "A has B on its left". */
  | { readonly kind: 'topic'; readonly piece: Piece }
  /** The way that a list is read. */
  | ({ readonly kind: 'reading' } & Way)
  /** Pieces that are told by where they are: "everything", "the two in the top row", "the leftmost piece". */
  | {
      readonly kind: 'group';
      readonly count: number | null;
      readonly phrases: readonly Phrase[];
      readonly isLandmark: boolean;
    }
  /** The B of "everything but B". */
  | { readonly kind: 'spared'; readonly pieces: readonly Piece[] }
  /** From the weakest to the strongest: `and`, `,`, `.`; and `sorry`, which takes back what came before. */
  | { readonly kind: 'break'; readonly mark: 'and' | ',' | '.' | 'sorry' };

export type PhraseOf<Kind extends Phrase['kind']> = Extract<Phrase, { kind: Kind }>;

/** All that a language makes of a message. */
export interface Parse {
  /** In words and marks. */
  readonly length: number;
  /** Our best guess at what it means. */
  readonly phrases: readonly Phrase[];
  /** The words that are neither filler nor surely part of a phrase. Any one of them may change the meaning. */
  readonly strays: readonly string[];
  /** It is in a language other than the table's. */
  readonly isForeign: boolean;
  /** It has a learner's mistake, of spelling or of grammar. */
  readonly isFaulty: boolean;
}

export interface Order {
  /** `null` when nothing says which piece is meant. */
  readonly piece: Piece | null;
  readonly phrases: readonly Phrase[];
  /** The piece spoken of just before, in the same message. */
  readonly previous: Piece | null;
  /** The piece was named, not left to be understood. */
  readonly isNamed: boolean;
}

export type Task = Order & { readonly piece: Piece };

/** An order that was not spoken, but follows from one that was. */
export function implied(piece: Piece, phrases: readonly Phrase[]): Task {
  return { piece, phrases, previous: null, isNamed: true };
}

export function only<Kind extends Phrase['kind']>(kind: Kind, phrases: readonly Phrase[]): PhraseOf<Kind>[] {
  return phrases.filter((phrase): phrase is PhraseOf<Kind> => phrase.kind === kind);
}

export function has(phrases: readonly Phrase[], ...kinds: Phrase['kind'][]): boolean {
  return phrases.some((phrase) => kinds.includes(phrase.kind));
}

export function says(phrases: readonly Phrase[], ...words: (Relation | Hint | Signal)[]): boolean {
  return phrases.some(
    (phrase) =>
      (phrase.kind === 'relation' && words.includes(phrase.relation)) ||
      (phrase.kind === 'hint' && words.includes(phrase.hint)) ||
      (phrase.kind === 'signal' && words.includes(phrase.signal)),
  );
}

const LOCATING: readonly Phrase['kind'][] = ['side', 'figure', 'anchor', 'region', 'nth', 'onward', 'except'];

/** Whether a phrase tells where a piece goes. */
export function isLocating(phrase: Phrase): boolean {
  return isRelative(phrase) || LOCATING.includes(phrase.kind) || says([phrase], 'middle', 'end', 'other');
}

export const locates = (phrases: readonly Phrase[]) => phrases.some(isLocating);

/** Whether the phrases send a piece somewhere, if only back. */
export function isOrder(phrases: readonly Phrase[]): boolean {
  return locates(phrases) || says(phrases, 'reverse', 'undo');
}

export const movesAPiece = ({ phrases }: Order) => isOrder(phrases) || says(phrases, 'off', 'swap');

/** Whether a phrase means nothing without something to measure from. */
export function isRelative({ kind }: Phrase): boolean {
  return kind === 'step' || kind === 'distance' || kind === 'relation';
}

/** "Left" or "on the left", with no count. */
export function isBareWay(phrase: Phrase): phrase is Side | Step {
  return phrase.kind === 'side' || (phrase.kind === 'step' && phrase.count === null);
}

/** The pieces that the phrases measure from. */
export function landmarksIn(phrases: readonly Phrase[]): Piece[] {
  const named: Anchor[] = [];
  for (const phrase of phrases) {
    if (phrase.kind === 'anchor') named.push(phrase.anchor);
    else if (phrase.kind === 'figure') named.push(...phrase.pieces);
    else if (phrase.kind === 'except') named.push(...landmarksIn(phrase.phrases));
  }
  return named.filter((anchor): anchor is Piece => typeof anchor === 'string' && anchor !== 'it');
}

/** Reads "on the left" as "to the left", for when it is said of an anchor. */
export function sidesAsSteps(phrases: readonly Phrase[]): Phrase[] {
  return phrases.map((phrase) =>
    phrase.kind === 'side' && !phrase.isFar
      ? { kind: 'step', axis: phrase.axis, sign: phrase.sign, count: null, isWide: false }
      : phrase,
  );
}

export const PAUSE: Phrase = { kind: 'break', mark: ',' };

export function anchoredAt(anchor: Anchor): Phrase {
  return { kind: 'anchor', anchor };
}
