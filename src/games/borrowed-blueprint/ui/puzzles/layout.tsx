import { series } from '#base';
import type { PuzzleProps, PuzzleScreens, SolutionProps } from '#ui';
import { CLASSIC, type Grid, placedOn } from '../../cards/grid.ts';
import { type OnlyLayout, shapesOf } from '../../puzzles/only-layout.ts';
import { Workbench } from '../board/Workbench.tsx';
import { Clues, Sheet } from './Clues.tsx';
import { message, say } from './messages/index.ts';
import { Proof } from './Proof.tsx';

export const layoutScreens: PuzzleScreens<OnlyLayout, Grid> = {
  kind: 'only-layout',
  title: message('layout.title'),
  task: () => message('layout.task'),
  Board: Answering,
  isWhole: (_, grid) => placedOn(grid).length === CLASSIC.pieces.length,
  // How many pieces are right would give the layout away, a check at a time.
  verdict: ({ isSolved }) => message('layout.verdict', { isSolved: `${isSolved}` }),
  Solution,
};

function Answering({ puzzle, draft, onDraft }: PuzzleProps<OnlyLayout, Grid>) {
  const grid = draft ?? CLASSIC.empty;
  return (
    <Sheet
      board={<Workbench grid={grid} ineligible={[]} onPut={(piece, cell) => onDraft({ ...grid, [piece]: cell })} />}
    >
      <Clues clues={puzzle.clues} card={puzzle.layout} />
    </Sheet>
  );
}

function Solution({ puzzle: { clues, layout } }: SolutionProps<OnlyLayout, Grid>) {
  const shapes = shapesOf(clues).map((shape) => shape.join('+'));
  const why =
    shapes.length > 1 ? say('layout.shapes', { count: shapes.length, shapes: series(shapes) }) : say('layout.oneShape');
  return <Proof {...{ clues, layout, why }} />;
}
