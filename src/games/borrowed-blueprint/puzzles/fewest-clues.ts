/** A card in the fewest clues, chosen from true ones. Every choice of that many, and of fewer, is tried. */
import { at, Refusal, range, shuffled } from '#base';
import type { Grade, Puzzle, PuzzleKind } from '#engine';
import { CLASSIC } from '../cards/grid.ts';
import { message } from '../messages/index.ts';
import { type Clue, dealLayout, isOutright, type Layout, otherLayout, piecesIn, pins, trueClues } from './clues.ts';
import { clueInWords, layoutInWords } from './wording.ts';

/** Places in the list of clues, from 0. */
export type Choice = readonly number[];

export interface FewestClues extends Puzzle {
  readonly kind: 'fewest-clues';
  readonly layout: Layout;
  readonly clues: readonly Clue[];
  readonly best: Choice;
}

const OFFERED = { outright: 3, all: 8 };

export const fewestClues: PuzzleKind<FewestClues, Choice> = {
  kind: 'fewest-clues',
  draw(random) {
    const layout = dealLayout(random);
    const all = trueClues(layout, random);
    const mixed = [...all.filter(isOutright).slice(0, OFFERED.outright), ...all.filter((clue) => !isOutright(clue))];
    if (mixed.length < OFFERED.all) return null;
    const clues = shuffled(mixed.slice(0, OFFERED.all), random);
    const bests = shortestChoices(clues, layout);
    // The obvious start is with every clue that names a square outright.
    const isObvious = (choice: Choice) => chosen(clues, choice).filter(isOutright).length === OFFERED.outright;
    if (bests.length === 0 || bests.some(isObvious)) return null;
    return { kind: 'fewest-clues', grade: gradeOf(bests.length), layout, clues, best: at(bests, 0) };
  },
  mark({ layout, clues, best }, choice) {
    if (choice.length > best.length || choice.some((index) => !clues[index])) {
      throw new Refusal('malformed', message('puzzle.choose', { count: best.length }));
    }
    const score = CLASSIC.pieces.filter((piece) => !otherLayout(chosen(clues, choice), layout, [piece])).length;
    return { isSolved: score === CLASSIC.pieces.length, score, best: CLASSIC.pieces.length };
  },
  format: ({ layout, clues, best }) =>
    [
      `The card: ${layoutInWords(layout)}`,
      ...clues.map((clue, index) => `${index + 1}. ${clueInWords(clue, layout)}`),
      `The fewest that fit no other layout: ${best.map((index) => index + 1).join(', ')}`,
    ].join('\n'),
};

export function chosen(clues: readonly Clue[], choice: Choice): Clue[] {
  return choice.map((index) => at(clues, index));
}

/** The shortest choices that fit the card alone, if they beat a clue for each piece. */
function shortestChoices(clues: readonly Clue[], card: Layout): Choice[] {
  // A piece that no clue names could be in any free square.
  const isEnough = (some: readonly Clue[]) =>
    new Set(some.flatMap(piecesIn)).size === CLASSIC.pieces.length && pins(some, card);
  if (!isEnough(clues)) return [];
  for (const count of range(CLASSIC.pieces.length)) {
    const enough = choicesOf(count, clues.length).filter((choice) => isEnough(chosen(clues, choice)));
    if (enough.length > 0) return enough;
  }
  return [];
}

function choicesOf(count: number, among: number): Choice[] {
  if (count === 0) return [[]];
  return range(among).flatMap((last) => choicesOf(count - 1, last).map((earlier) => [...earlier, last]));
}

/** By how many choices are right. */
function gradeOf(answers: number): Grade {
  if (answers === 1) return 'hard';
  return answers <= 3 ? 'medium' : 'easy';
}
