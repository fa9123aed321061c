import { useCallback, useState } from 'react';
import { inWords } from '#base';
import { parseOptions } from '#engine';
import { Button, type Room, Sheet } from '#ui';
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
      tools={
        <>
          <span className={styles.number}>{name}</span>
          <RulesButton room={opened.room} />
        </>
      }
    >
      {puzzle ? (
        <Solving {...{ address, game, screens, puzzle }} />
      ) : (
        <p className={styles.dealing}>{say('puzzle.dealing')}</p>
      )}
    </Page>
  );
}

/** Puzzles are played by the usual rules, and a full table shows all of them. */
function RulesButton({ room: { game, Rules } }: { room: Room }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="rules" aria-label={say('puzzle.rules')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={say('puzzle.rules')} onClose={() => setOpen(false)}>
          <Rules options={parseOptions(game, {})} players={game.players.max} />
        </Sheet>
      )}
    </>
  );
}
