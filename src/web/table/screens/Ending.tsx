import { useCallback, useEffect, useState } from 'react';
import { allOf, at, inWords } from '#base';
import { placings } from '#engine';
import { Button, classes, FoldingScreen, Icon, IsStaged, LinkButton, playCue } from '#ui';
import { notifyFailure } from '../../parts/index.ts';
import { downloadScoreSheet } from '../../records/index.ts';
import { href } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { useTable } from '../parts/index.ts';
import { Confetti } from './Confetti.tsx';
import styles from './Ending.module.css';
import { Footnotes } from './Footnotes.tsx';
import screen from './Screen.module.css';
import { Cover, Screen } from './Screen.tsx';
import { useReplaySource } from './useReplaySource.ts';

/** The game's finale, then its winner and what to do next. */
export function Ending() {
  const context = useTable();
  const { table, room, names, isTv } = context;
  const { result, view, credits } = table;
  const [isSkipped, setSkipped] = useState(false);
  const [isCounted, setCounted] = useState(false);
  const finishCount = useCallback(() => setCounted(true), []);
  const isDone = isSkipped || isCounted || !result?.over;
  const source = useReplaySource(context);
  const isPlayedOut = Boolean(result?.over);
  useEffect(() => {
    if (isPlayedOut) playCue(isDone ? 'win' : 'reveal');
  }, [isPlayedOut, isDone]);
  if (!result || !credits) return null;

  const isDraw = credits.sides.length > 1 && !placings(result, credits.sides).some(({ hasWon }) => hasWon);
  const isCelebrated = !isDraw && (table.seat === null ? result.over : result.winners.includes(table.seat));
  const winners = result.winners.map((seat) => at(names, seat));
  const verdict = isDraw
    ? say('result.draw')
    : result.over &&
      inWords(room.headline?.(view, names) ?? say('result.wins', { names: allOf(winners), count: winners.length }));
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
              {result.over && !isDraw && <Icon name="crown" />}
              {result.over ? verdict : say('result.endedEarly')}
            </h2>
          )}
        </div>
        {isDone && <Footnotes />}
        {isDone ? (
          <NextActions source={source} />
        ) : (
          !isTv && <Button onClick={() => setSkipped(true)}>{say('table.skip')}</Button>
        )}
      </div>
    </>
  );
}

function NextActions({ source }: { source: string | null }) {
  const { table, room, client, local, isTv, act } = useTable();
  if (local?.mode === 'learn') {
    return (
      <LinkButton kind="main" href={href('solo', table.game)}>
        {say('table.playForReal')}
      </LinkButton>
    );
  }
  /** If a newcomer has upset the options, the lobby is where they are put right. */
  async function rematch(): Promise<void> {
    if (!(await act({ type: 'start' }))) act({ type: 'reopen' });
  }
  const saveSheet = async () => downloadScoreSheet(room, (await client.finished(table.gameNumber)).record);
  return (
    <div className={styles.actions}>
      {table.isHost && (
        <>
          <Button kind="main" onClick={rematch}>
            {say('result.rematch')}
          </Button>
          <Button onClick={() => act({ type: 'reopen' })}>{say('result.lobby')}</Button>
        </>
      )}
      {source && !isTv && <LinkButton href={href('replay', source)}>{say('result.replay')}</LinkButton>}
      {source && !isTv && room.game.coach && (
        <LinkButton href={href('review', source)}>{say('result.review')}</LinkButton>
      )}
      {table.isHost && room.scoreSheet && (
        <Button icon="download" aria-label={say('result.csv')} onClick={() => saveSheet().catch(notifyFailure)}>
          {say('result.csvInBrief')}
        </Button>
      )}
    </div>
  );
}
