import { describe, expect, test } from 'vitest';
import { inLanguage, range, tabulate } from '#base';
import { drawPuzzle, GRADES } from '#engine';
import { CLASSIC } from '../cards/grid.ts';
import { borrowedBlueprint } from '../game.ts';
import { LANGS } from '../language/tongues.ts';
import { fewestClues } from './fewest-clues.ts';
import { onlyLayout } from './only-layout.ts';
import { clueInWords } from './wording.ts';

const series = (kind, grade, count) =>
  range(count).map((number) => drawPuzzle(borrowedBlueprint, { kind, grade, number }));

const COUNTS = { directly: 1, one: 1, two: 2, three: 3 };
const STEPS = { above: [0, -1], up: [0, -1], below: [0, 1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** What a reader makes of a clue, from its English alone: a test of where some pieces are, as [column, row]. */
function reading(sentence) {
  const pieces = sentence.match(/\b[A-F]\b/g);
  if (pieces.length === 3) {
    const holds = ([x, y], [a, b], [c, d]) => a + c === 2 * x && b + d === 2 * y && Math.hypot(a - x, b - y) === 1;
    return { pieces, holds };
  }
  if (pieces.length === 2) {
    const legs = [...sentence.matchAll(/(directly|one|two|three) (?:squares? )?(?:to the )?(\w+)/g)];
    const far = (axis) => legs.reduce((all, [, count, way]) => all + COUNTS[count] * STEPS[way][axis], 0);
    const [across, down] = [far(0), far(1)];
    return { pieces, holds: ([x, y], [a, b]) => x - a === across && y - b === down };
  }
  const inset = (edges) => Number(/middle four/.test(sentence) || edges.test(sentence));
  const [inX, inY] = [inset(/(top|bottom) edge/), inset(/(left|right) edge/)];
  const [column, row] = [/left/.test(sentence) ? inX : 3 - inX, /top/.test(sentence) ? inY : 3 - inY];
  return { pieces, holds: ([x, y]) => x === column && y === row };
}

const SPOTS = CLASSIC.cells.map((cell, index) => [index % 4, Math.floor(index / 4), cell]);

/** The first two layouts that fit. Pieces are placed in the order that the clues name them. */
function layoutsFitting(sentences) {
  const readings = sentences.map(reading).sort((one, other) => one.pieces.length - other.pieces.length);
  const order = [...new Set([...readings.flatMap(({ pieces }) => pieces), ...CLASSIC.pieces])];
  const due = order.map((piece) =>
    readings.filter(({ pieces }) => order.findLast((one) => pieces.includes(one)) === piece),
  );
  const [found, spots] = [[], {}];
  (function place(depth, free) {
    if (depth === order.length) return found.push(tabulate(order, (piece) => spots[piece][2]));
    for (const spot of free) {
      spots[order[depth]] = spot;
      const fits = due[depth].every(({ pieces: [a, b, c], holds }) => holds(spots[a], spots[b], spots[c]));
      if (fits && found.length < 2)
        place(
          depth + 1,
          free.filter((other) => other !== spot),
        );
    }
  })(0, SPOTS);
  return found;
}

const sentencesOf = ({ clues, layout }) => clues.map((clue) => clueInWords(clue, layout));

describe.each(GRADES)('%s puzzles', (grade) => {
  test('the clues, as they are worded, fit one layout, and each is needed', () => {
    for (const puzzle of series('only-layout', grade, 6)) {
      const sentences = sentencesOf(puzzle);
      expect(layoutsFitting(sentences)).toEqual([puzzle.layout]);
      expect(onlyLayout.mark(puzzle, puzzle.layout).isSolved).toBe(true);
      for (const index of sentences.keys()) {
        const layouts = layoutsFitting(sentences.toSpliced(index, 1));
        expect(layouts).toHaveLength(2);
        expect(layouts.some((layout) => !onlyLayout.mark(puzzle, layout).isSolved)).toBe(true);
      }
    }
  });

  test('a choice is marked right just when its words fit the card alone, and no shorter one does', () => {
    const [puzzle] = series('fewest-clues', grade, 1);
    const sentences = sentencesOf(puzzle);
    const choices = range(2 ** sentences.length).map((bits) =>
      range(sentences.length).filter((bit) => (bits >> bit) & 1),
    );
    const pins = (choice) => layoutsFitting(choice.map((index) => sentences[index])).length === 1;
    const sized = (length) => choices.filter((choice) => choice.length === length);
    const right = sized(puzzle.best.length).filter(pins);
    expect(sized(puzzle.best.length - 1).filter(pins)).toEqual([]);
    expect(sized(puzzle.best.length).filter((choice) => fewestClues.mark(puzzle, choice).isSolved)).toEqual(right);
    expect(right).toContainEqual(puzzle.best);
    expect(right.length === 1).toBe(grade === 'hard');
    expect(layoutsFitting(sentences)).toEqual([puzzle.layout]);
  });
});

test.each(LANGS.slice(1))('each clue is given in "%s", about the same pieces', (lang) => {
  const named = (sentence) => sentence.match(/\b[A-F]\b/g);
  for (const puzzle of series('fewest-clues', undefined, 8)) {
    const [english, translated] = [sentencesOf(puzzle), inLanguage(lang, () => sentencesOf(puzzle))];
    expect(translated.map(named)).toEqual(english.map(named));
    expect(translated.filter((sentence) => english.includes(sentence) || /undefined/.test(sentence))).toEqual([]);
  }
});

test('an answer that is not on offer is refused', () => {
  const [[layout], [fewest]] = ['only-layout', 'fewest-clues'].map((kind) => series(kind, 'easy', 1));
  expect(() => onlyLayout.mark(layout, { ...layout.layout, A: 'E5' })).toThrow('E5');
  expect(() => fewestClues.mark(fewest, range(6))).toThrow('of the clues that are offered');
  expect(() => fewestClues.mark(fewest, [8])).toThrow('of the clues that are offered');
});
