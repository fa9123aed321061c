import { useState } from 'react';
import { inWords } from '#base';
import { findPuzzleKind, type Game, type Puzzle } from '#engine';
import { Button, classes, LinkButton, type PuzzleScreens, playCue, Question, useShelf } from '#ui';
import { puzzleResults, SAVE_FORMAT } from '../device/index.ts';
import { notifyFailure } from '../parts/index.ts';
import { say } from './messages/index.ts';
import styles from './Solving.module.css';
import { type Address, idOf, linkTo, nextIn } from './series.ts';
import { type Attempt, FRESH, useAttempt } from './useAttempt.ts';

interface Props {
  readonly address: Address;
  readonly game: Game;
  readonly screens: PuzzleScreens;
  readonly puzzle: Puzzle;
}

/** The task, the board, and a way to check it. Once the puzzle is solved or given up, its answer takes the board's place. */
export function Solving({ address, game, screens, puzzle }: Props) {
  const [attempt, setAttempt] = useAttempt(puzzle);
  const [isAsking, setAsking] = useState(false);
  const results = useShelf(puzzleResults) ?? [];
  const { draft, marking, misses, hasGivenUp } = attempt;
  const isSolved = marking?.isSolved === true;
  const isOver = isSolved || hasGivenUp;

  function finish(how: { isSolved: boolean }): void {
    puzzleResults.add([{ format: SAVE_FORMAT, id: idOf(address), at: Date.now(), misses, ...how }]);
  }

  function check(): void {
    try {
      const marked = findPuzzleKind(game, puzzle.kind).mark(puzzle, draft);
      setAttempt({ ...attempt, marking: marked, misses: marked.isSolved ? misses : misses + 1 });
      playCue(marked.isSolved ? 'win' : 'refusal');
      if (marked.isSolved) finish({ isSolved: true });
    } catch (error) {
      notifyFailure(error);
    }
  }

  function giveUp(): void {
    setAttempt({ ...attempt, hasGivenUp: true });
    finish({ isSolved: false });
  }

  return (
    <div className={styles.solving}>
      {!isOver && <p>{inWords(screens.task(puzzle))}</p>}
      <div key={`${isOver}`} className={styles.screen} tabIndex={isOver ? 0 : undefined}>
        {isOver ? (
          <screens.Solution puzzle={puzzle} answer={isSolved ? draft : null} />
        ) : (
          <screens.Board
            puzzle={puzzle}
            draft={draft}
            onDraft={(next) => setAttempt({ ...attempt, draft: next, marking: null })}
          />
        )}
      </div>
      <p
        role="status"
        className={classes(styles.verdict, isSolved && styles.solved, marking && !isOver && styles.short)}
      >
        {verdictOn(attempt, screens)}
      </p>
      {isOver ? (
        <div className={styles.actions}>
          <Button onClick={() => setAttempt({ ...FRESH, misses: misses + 1 })}>{say('puzzle.again')}</Button>
          <LinkButton kind="main" href={linkTo(nextIn(address, results, address.number))}>
            {say('puzzle.next')}
          </LinkButton>
        </div>
      ) : (
        <div className={styles.actions}>
          <Button onClick={() => setAsking(true)}>{say('puzzle.giveUp')}</Button>
          <Button kind="main" disabled={draft === null || !!marking || !screens.isWhole(puzzle, draft)} onClick={check}>
            {say('puzzle.check')}
          </Button>
        </div>
      )}
      {isAsking && (
        <Question
          title={say('puzzle.giveUpTitle')}
          warning={say('puzzle.giveUpWarning')}
          no={say('puzzle.keepTrying')}
          yes={say('puzzle.giveUp')}
          onYes={giveUp}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function verdictOn({ marking, misses, hasGivenUp }: Attempt, screens: PuzzleScreens): string | null {
  if (hasGivenUp) return say('puzzle.shown');
  if (!marking) return null;
  const verdict = screens.verdict(marking);
  return marking.isSolved ? say('puzzle.solved', { misses, verdict }) : say('puzzle.short', { verdict });
}
