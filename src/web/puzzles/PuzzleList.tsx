import { useCallback } from 'react';
import { inWords } from '#base';
import { GRADES } from '#engine';
import { type Box, LinkButton, type PuzzleScreens, useShelf } from '#ui';
import { type PuzzleResult, puzzleResults } from '../device/index.ts';
import { BoxArt, Loading, Page } from '../parts/index.ts';
import { href, useLoaded, useShell } from '../shell/index.ts';
import { openPuzzleRoom } from './load.ts';
import { say } from './messages/index.ts';
import styles from './PuzzleList.module.css';
import { linkTo, nextIn, solvedIn } from './series.ts';

/** Every kind of every game, with a door for each grade to its first unfinished puzzle. */
export function PuzzleList() {
  const shell = useShell();
  const games = useLoaded(
    useCallback(
      () => Promise.all(shell.boxes.map(async (box) => ({ box, ...(await openPuzzleRoom(shell, box.id)) }))),
      [shell],
    ),
  );
  const results = useShelf(puzzleResults);
  if (!games || !results) return <Loading />;
  const solved = results.filter(({ isSolved }) => isSolved);
  const clean = solved.filter(({ misses }) => misses === 0).length;
  return (
    <Page title={say('title')} back={href('today')}>
      <p>{solved.length > 0 ? say('list.total', { count: solved.length, clean }) : say('pitch')}</p>
      <div className={styles.games}>
        {games.map(({ box, kinds }) => kinds.length > 0 && <GameCard key={box.id} {...{ box, kinds, results }} />)}
      </div>
      <LinkButton icon="undo" href={href('progress', 'practice')}>
        {say('list.ownMistakes')}
      </LinkButton>
    </Page>
  );
}

interface CardProps {
  readonly box: Box;
  readonly kinds: readonly PuzzleScreens[];
  readonly results: readonly PuzzleResult[];
}

function GameCard({ box, kinds, results }: CardProps) {
  return (
    <section className={styles.game} aria-label={box.title}>
      <header>
        <BoxArt box={box} className={styles.art} />
        <h2>{box.title}</h2>
      </header>
      {kinds.map(({ kind, title }) => (
        <div key={kind} className={styles.kind}>
          <h3>{inWords(title)}</h3>
          {GRADES.map((grade) => {
            const series = { game: box.id, kind, grade };
            const count = solvedIn(series, results);
            const name = say(`grade.${grade}`);
            return (
              <LinkButton
                key={grade}
                href={linkTo(nextIn(series, results))}
                aria-label={say('list.open', { title, grade: name, count })}
              >
                {name} {count > 0 && <small>{say('list.solved', { count })}</small>}
              </LinkButton>
            );
          })}
        </div>
      ))}
    </section>
  );
}
