import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { Button, classes, FoldingScreen, Icon, IsStaged, playCue } from '#ui';
import { say } from '../messages/index.ts';
import { Confetti, stillPlaying, useTable, verdictOf } from '../parts/index.ts';
import styles from './Ending.module.css';
import { Footnotes } from './Footnotes.tsx';
import { LookBack, NextActions } from './NextActions.tsx';
import screen from './Screen.module.css';
import { Cover, Screen } from './Screen.tsx';
import { useReplaySource } from './useReplaySource.ts';

interface Props {
  /** The viewer has come back to it, so it stands finished. */
  readonly wasSeen: boolean;
  onCounted(): void;
  onStandings(): void;
  onWatch?(match: number): void;
}

/** The game's finale, then its winner and what to do next. */
export function Ending({ wasSeen, onCounted, onStandings, onWatch }: Props) {
  const context = useTable();
  const { table, room, names, isTv } = context;
  const { result, view } = table;
  const [isFresh] = useState(!wasSeen);
  const [isSkipped, setSkipped] = useState(wasSeen);
  const [isCounted, setCounted] = useState(false);
  const finishCount = useCallback(() => setCounted(true), []);
  const isDone = isSkipped || isCounted || !result?.over;
  const source = useReplaySource(context);
  const isHeard = isFresh && Boolean(result?.over);
  useEffect(() => {
    if (isHeard) playCue(isDone ? 'win' : 'reveal');
  }, [isHeard, isDone]);
  const report = useEffectEvent(onCounted);
  useEffect(() => {
    if (isDone) report();
  }, [isDone]);
  const verdict = verdictOf(context);
  if (!result || !verdict) return null;

  const isCelebrated = isFresh && verdict.isWon && (table.seat === null || result.winners.includes(table.seat));
  return (
    <>
      {result.over ? (
        <FoldingScreen className={screen.column}>
          <Screen>
            <IsStaged value={!isSkipped}>
              <room.Finale view={view} names={names} result={result} onDone={finishCount} />
            </IsStaged>
          </Screen>
        </FoldingScreen>
      ) : room.Unfinished ? (
        <Screen>
          <room.Unfinished view={view} names={names} />
        </Screen>
      ) : (
        <Cover title={say('result.nobodyWins')} />
      )}
      {isDone && isCelebrated && <Confetti />}
      <div className={classes(screen.footer, styles.footer, isTv && styles.tv)}>
        <div role="status">
          {isDone && (
            <h2 className={styles.headline}>
              {verdict.isWon && <Icon name="crown" />}
              {verdict.words}
            </h2>
          )}
        </div>
        {isDone && <Footnotes />}
        {isDone && table.status === 'over' && <NextActions source={source} onStandings={onStandings} />}
        {isDone && onWatch && <WhileOthersPlay source={source} onWatch={onWatch} />}
        {!isDone && !isTv && <Button onClick={() => setSkipped(true)}>{say('table.skip')}</Button>}
      </div>
    </>
  );
}

function WhileOthersPlay({ source, onWatch }: { source: string | null; onWatch(match: number): void }) {
  const [live] = stillPlaying(useTable().table);
  if (!live) return null;
  return (
    <div className={styles.actions}>
      <Button kind="main" onClick={() => onWatch(live.number)}>
        {say('watch.another')}
      </Button>
      <LookBack source={source} />
    </div>
  );
}
