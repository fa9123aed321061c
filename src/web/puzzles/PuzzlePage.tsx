import { useCallback } from 'react';
import { inWords } from '#base';
import { DeadEnd, Loading, Page } from '../parts/index.ts';
import { href, useLoaded, useShell } from '../shell/index.ts';
import { fetchPuzzle, openPuzzleRoom } from './load.ts';
import { say } from './messages/index.ts';
import styles from './Solving.module.css';
import { Solving } from './Solving.tsx';
import type { Address } from './series.ts';

export function PuzzlePage({ address }: { address: Address }) {
  const shell = useShell();
  const opened = useLoaded(useCallback(() => openPuzzleRoom(shell, address.game), [shell, address]));
  const puzzle = useLoaded(useCallback(() => fetchPuzzle(shell, address), [shell, address]));
  if (!opened) return <Loading />;
  const screens = opened.kinds.find(({ kind }) => kind === address.kind);
  if (!screens) return <DeadEnd title={say('missing')} />;
  const { game, theme } = opened.room;
  const name = say('puzzle.number', { grade: say(`grade.${address.grade}`), number: address.number });
  return (
    <Page
      title={inWords(screens.title)}
      theme={theme}
      back={href('puzzles')}
      tools={<span className={styles.number}>{name}</span>}
    >
      {puzzle ? (
        <Solving {...{ address, game, screens, puzzle }} />
      ) : (
        <p className={styles.dealing}>{say('puzzle.dealing')}</p>
      )}
    </Page>
  );
}
