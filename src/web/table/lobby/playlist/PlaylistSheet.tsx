import { useState } from 'react';
import { isSame } from '#base';
import { isSlow } from '#table';
import { Button, Sheet } from '#ui';
import { Confirm, Switch } from '../../../parts/index.ts';
import { type PlaylistGame, useShell } from '../../../shell/index.ts';
import { useTable } from '../../parts/index.ts';
import { say } from './messages/index.ts';
import { type Entry, entriesOf, PlaylistEditor } from './PlaylistEditor.tsx';
import { ReadyMade } from './ReadyMade.tsx';

/** The table hears of a list as the sheet closes, by whatever way, so no half-made one ends the evening. */
export function PlaylistSheet({ title, onClose }: { title: string; onClose(): void }) {
  const { table, act } = useTable();
  const { loadPlaylists } = useShell();
  const { playlist, standings, isOver } = table.evening;
  const left = playlist ?? [];
  const [entries, setEntries] = useState<readonly Entry[] | null>(left.length > 0 ? entriesOf(left) : null);
  const [isFresh, setFresh] = useState(isOver);

  function plan(games: readonly PlaylistGame[] | null): void {
    act({ type: 'plan', games: games && [...games], fresh: isFresh && games !== null });
    onClose();
  }

  function close(): void {
    const games = entries?.map(({ planned }) => planned) ?? left;
    const isChanged = !isSame(games, left) || (isFresh && games.length > 0);
    if (isChanged) plan(games.length > 0 ? games : null);
    else onClose();
  }

  return (
    <Sheet title={title} onClose={close}>
      {standings.length > 0 && <Switch label={say('fresh')} value={isFresh} onChange={setFresh} />}
      {entries === null && loadPlaylists && !isSlow(table) ? (
        <>
          <ReadyMade load={loadPlaylists} onPick={plan} />
          <Button icon="plus" onClick={() => setEntries([])}>
            {say('makeOwn')}
          </Button>
        </>
      ) : (
        <>
          <PlaylistEditor entries={entries ?? []} onChange={setEntries} />
          <Button kind="main" onClick={close}>
            {say('done')}
          </Button>
        </>
      )}
      {left.length > 0 && <Confirm action={say('drop')} warning={say('dropWarning')} onConfirm={() => plan(null)} />}
    </Sheet>
  );
}
