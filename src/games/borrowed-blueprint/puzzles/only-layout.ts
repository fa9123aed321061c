/** The only layout that fits some clues, none of which can be spared. */
import { shuffled } from '#base';
import type { Grade, Puzzle, PuzzleKind } from '#engine';
import { CLASSIC, checkCell, checkPiece, type Grid, type Piece } from '../cards/grid.ts';
import { markGrid } from '../rules/scoring.ts';
import { type Clue, dealLayout, isOutright, type Layout, piecesIn, pins, trueClues } from './clues.ts';
import { clueInWords, layoutInWords } from './wording.ts';

export interface OnlyLayout extends Puzzle {
  readonly kind: 'only-layout';
  readonly clues: readonly Clue[];
  readonly layout: Layout;
}

export const onlyLayout: PuzzleKind<OnlyLayout, Grid> = {
  kind: 'only-layout',
  draw(random) {
    const layout = dealLayout(random);
    const all = trueClues(layout, random);
    // Clues are dropped from the front, so those that say least are the likeliest to stay.
    const offered = [
      ...all.filter(isOutright).slice(0, random.int(2)),
      ...all.filter((clue) => !isOutright(clue)).sort((one, other) => piecesIn(one).length - piecesIn(other).length),
    ];
    if (!pins(offered, layout)) return null;
    const needed = offered.reduce((kept, clue) => {
      const rest = kept.filter((other) => other !== clue);
      return pins(rest, layout) ? rest : kept;
    }, offered);
    const shapes = shapesOf(needed);
    // One shape with a square to start from is built by doing as one is told.
    if (shapes.length === 1 && needed.some(isOutright)) return null;
    return { kind: 'only-layout', grade: gradeOf(shapes.length), clues: shuffled(needed, random), layout };
  },
  mark({ layout }, grid) {
    for (const [piece, cell] of Object.entries(grid)) {
      checkPiece(piece, CLASSIC);
      if (cell !== null) checkCell(cell, CLASSIC);
    }
    const { points } = markGrid({ name: '', cells: layout }, { ...CLASSIC.empty, ...grid }, [], 0);
    return { isSolved: points === CLASSIC.pieces.length, score: points, best: CLASSIC.pieces.length };
  },
  format: ({ clues, layout }) =>
    [...clues.map((clue) => clueInWords(clue, layout)), `The only layout: ${layoutInWords(layout)}`].join('\n'),
};

/** The groups of pieces that clues lock together, which can only slide about the grid as one. */
export function shapesOf(clues: readonly Clue[]): Piece[][] {
  const links = clues.map(piecesIn).filter((pieces) => pieces.length === 2);
  return links.reduce(
    (shapes, link) => {
      const isLinked = (shape: readonly Piece[]) => link.some((piece) => shape.includes(piece));
      return [shapes.filter(isLinked).flat().sort(), ...shapes.filter((shape) => !isLinked(shape))];
    },
    CLASSIC.pieces.map((piece) => [piece]),
  );
}

function gradeOf(shapes: number): Grade {
  if (shapes === 1) return 'easy';
  return shapes === 2 ? 'medium' : 'hard';
}
