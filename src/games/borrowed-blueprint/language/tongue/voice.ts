/**
 * All that the bots say in a tongue, in whole sentences. None of it may name a square in a way that the strict referee
 * forbids, or invite the director to. A `Name` is a piece's letter, or what `called` made of its name.
 */
import type { Question } from '../meaning/builder/questions.ts';
import type { Axis } from '../meaning/phrases.ts';
import type { Feature, Leg, Style } from '../meaning/places.ts';
import type { Topic } from './tongue.ts';

type Name = string;

/** Ways to finish "B goes …". The first is the easiest to follow. */
export type Wordings = Partial<Record<Style, string[]>>;

/** A clue, with no full stop. */
export type Opening = (piece: Name, place: string) => string;

/** A question's facts, in words. Those that it lacks are empty. */
export interface Asked {
  readonly piece: Name;
  /** The landmark, the piece that is waiting, or the one that is in the way. */
  readonly other: Name;
  readonly axis: Axis;
  /** The way from the landmark to the square that is offered. */
  readonly legs: readonly Leg[];
  /** The builder's best guess, as questions. */
  readonly guess: string;
  /** A word that was not understood, and is safe to quote. */
  readonly word: string;
}

export interface Voice {
  /** A pack's name for a piece, as it stands in a sentence: "the cat". */
  called(name: string): Name;

  readonly places: {
    feature(feature: Feature): string;
    between(one: Name, other: Name): Wordings;
    beside(landmark: Name, leg: Leg): Wordings;
    inLine(landmark: Name, leg: Leg): Wordings;
    diagonal(landmark: Name, legs: readonly Leg[]): Wordings;
    knight(landmark: Name, legs: readonly Leg[]): Wordings;
  };

  /** What leads into another sentence ends with a space. */
  readonly director: {
    /** The first is the plainest. */
    readonly openings: readonly Opening[];
    /** More, for a piece that follows another. */
    readonly onwardOpenings: readonly Opening[];
    /** "B is …", for a clue that orders nobody about. */
    readonly statement: Opening;
    readonly praise: readonly string[];
    /** What a director's button says for them. */
    readonly done: string;
    readonly endings: readonly string[];
    readonly explanations: Readonly<Partial<Record<Topic, string>>>;
    readonly yes: string;
    readonly no: string;
    takeOff(piece: Name): string;
    isGood(piece: Name): string;
    nudge(piece: Name, legs: readonly Leg[]): string;
    stillToGo(pieces: number): string;
  };

  readonly builder: {
    readonly questions: Readonly<Record<Question['kind'], (asked: Asked) => string>>;
    /** "Does it go there?", or with no place, "does it come off?" */
    guess(piece: Name, place: string | null): string;
    /** A clue said back as it should have been, with no hint that it was otherwise. */
    readonly saidBack: {
      placed(piece: Name, place: string): string;
      moved(piece: Name, legs: readonly Leg[]): string;
      removed(piece: Name): string;
    };
    readonly nothingMoved: string;
    readonly stillLost: string;
    readonly allPlaced: string;
  };

  /** The pieces of the ready-made packs, by their names there. */
  readonly packNames?: ReadonlyMap<string, string>;
  /** Phrases to give clues with, for a word bank whose pack has none. */
  readonly phrases: readonly string[];
}
