import { type PuzzleProps, type PuzzleScreens, playCue, type SolutionProps } from '#ui';
import { type Choice, chosen, type FewestClues } from '../../puzzles/fewest-clues.ts';
import { CardBoard } from '../board/Boards.tsx';
import { Clues, Sheet } from './Clues.tsx';
import { message, say } from './messages/index.ts';
import { Proof } from './Proof.tsx';

export const fewestScreens: PuzzleScreens<FewestClues, Choice> = {
  kind: 'fewest-clues',
  title: message('fewest.title'),
  task: ({ best }) => message('fewest.task', { count: best.length }),
  Board: Answering,
  isWhole: ({ best }, choice) => choice.length === best.length,
  verdict: ({ isSolved, score, best }) => message('fewest.verdict', { isSolved: `${isSolved}`, loose: best - score }),
  Solution,
};

function Answering({ puzzle: { clues, layout, best }, draft, onDraft }: PuzzleProps<FewestClues, Choice>) {
  const choice = draft ?? [];
  function toggle(index: number): void {
    playCue('place');
    onDraft(choice.includes(index) ? choice.filter((other) => other !== index) : [...choice, index]);
  }
  const caption = say('fewest.chosen', { chosen: choice.length, count: best.length });
  return (
    <Sheet board={<CardBoard card={{ name: '', cells: layout }} caption={caption} />}>
      <Clues clues={clues} card={layout} choosing={{ isPressed: (index) => choice.includes(index), onPress: toggle }} />
    </Sheet>
  );
}

function Solution({ puzzle: { clues, layout, best }, answer }: SolutionProps<FewestClues, Choice>) {
  return <Proof clues={chosen(clues, answer ?? best)} layout={layout} why={say('fewest.why')} />;
}
