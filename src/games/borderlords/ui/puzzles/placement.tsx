import { at, range, sum } from '#base';
import type { PuzzleProps, PuzzleScreens, SolutionProps } from '#ui';
import { type BestPlacement, pileWorth, placingState } from '../../puzzles/best-placement.ts';
import { STANDARD } from '../../puzzles/position.ts';
import { share } from '../../rules/gathering.ts';
import { NONE, plus, type Resource, type SomeCounts, total } from '../../rules/pieces.ts';
import { view } from '../../rules/view.ts';
import { Board } from '../board/Board.tsx';
import { Crowd, FavouredBy, Mat, Pile, PlotFoot } from '../board/Mat.tsx';
import { Placing } from '../play/Placing.tsx';
import { message, say } from './messages/index.ts';
import { choosingIn, PuzzleFrame } from './PuzzleFrame.tsx';
import styles from './puzzles.module.css';

export const placementScreens: PuzzleScreens<BestPlacement, SomeCounts> = {
  kind: 'best-placement',
  title: message('placement.title'),
  task: ({ rivals }) => message('placement.task', { rivals: rivals.length, value: STANDARD.favouredValue }),
  Board: Answering,
  isWhole: (_, meeples) => total(meeples) === STANDARD.meeples,
  verdict: ({ isSolved, score, best }) => message('placement.verdict', { isSolved: `${isSolved}`, score, best }),
  Solution,
};

function Answering({ puzzle, draft, onDraft }: PuzzleProps<BestPlacement, SomeCounts>) {
  const play = {
    ...choosingIn(placingState(puzzle), draft && { type: 'place', meeples: draft }, (move) =>
      onDraft(move?.type === 'place' ? move.meeples : null),
    ),
    prompt: say('placement.toGo', { left: STANDARD.meeples - total(draft ?? {}) }),
  };
  return <Placing play={play} Frame={PuzzleFrame} onPile={(resource) => <Rivals {...{ puzzle, resource }} />} />;
}

const rivalsOn = ({ rivals }: BestPlacement, resource: Resource) => sum(rivals.map((rival) => rival[resource]));

function Rivals({ puzzle, resource }: { puzzle: BestPlacement; resource: Resource }) {
  const label = say('placement.rivals', { count: rivalsOn(puzzle, resource) });
  return (
    <span role="img" aria-label={label} className={styles.rivals}>
      {range(puzzle.rivals.length).map((rival) => (
        <Crowd key={rival} seat={rival + 1} count={at(puzzle.rivals, rival)[resource]} />
      ))}
    </span>
  );
}

/** Each pile's sum, and for a pile that is passed over, what a meeple there would have brought. */
function Solution({ puzzle, answer }: SolutionProps<BestPlacement, SomeCounts>) {
  const placed = plus(NONE, answer ?? puzzle.best);
  const seen = view(placingState(puzzle), 0);
  return (
    <Board className={styles.solution}>
      <Mat className={styles.piles}>
        {(resource) => {
          const [cubes, own] = [puzzle.mat[resource], placed[resource]];
          const crowd = own + rivalsOn(puzzle, resource);
          const each = share(cubes, crowd);
          const worth = pileWorth(puzzle, resource, own);
          return (
            <>
              <Pile resource={resource} mat={puzzle.mat}>
                <FavouredBy view={seen} resource={resource} />
                <Rivals {...{ puzzle, resource }} />
              </Pile>
              <PlotFoot className={styles.sum}>
                {own > 0 ? (
                  <>
                    <Crowd seat={0} count={own} />
                    <span>{say('placement.sum', { cubes, crowd, each })}</span>
                    <b>{say('placement.gain', { meeples: own, cubes: own * each, worth })}</b>
                  </>
                ) : (
                  say('placement.passed', { worth: pileWorth(puzzle, resource, 1) })
                )}
              </PlotFoot>
            </>
          );
        }}
      </Mat>
      <p className={styles.why}>{say('placement.why', { worth: puzzle.worth })}</p>
    </Board>
  );
}
