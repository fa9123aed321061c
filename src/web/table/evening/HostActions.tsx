import { findGame } from '#engine';
import { Button } from '#ui';
import { Confirm } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import { PlaylistButton, useStart } from '../lobby/index.ts';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';

/** What the host may do after a heat. Everybody else is told what they are waiting for. */
export function HostActions() {
  const { table, act } = useTable();
  const { title } = findGame(useShell().boxes, table.nextGame);
  const start = useStart();
  const reopen = () => act({ type: 'reopen' });
  if (!table.isHost) return !table.evening.isOver && <p>{say('next.waiting', { title })}</p>;
  if (table.evening.isOver) {
    return (
      <>
        <CarryOnButton />
        {/* The points start again with the lobby's next heat, and until then the result can be seen from there. */}
        <Button onClick={reopen}>{say('next.anew')}</Button>
      </>
    );
  }
  return (
    <>
      {/* If a newcomer has upset the options, the lobby is where they are put right. */}
      <Button kind="main" icon="play" onClick={async () => (await start()) || reopen()}>
        {say('next.start', { title })}
      </Button>
      <Button onClick={reopen}>{say('next.lobby')}</Button>
      <PlaylistButton />
      <EndButton />
    </>
  );
}

export function CarryOnButton() {
  const { table, act } = useTable();
  if (!table.isOwner) return null;
  const { unplayed } = table.evening;
  const games = unplayed.length > 0 ? [...unplayed] : null;
  return <Button onClick={() => act({ type: 'plan', games })}>{say('next.carryOn')}</Button>;
}

export function EndButton() {
  const { table, act } = useTable();
  const { playlist, heats } = table.evening;
  const end = () => act({ type: 'plan', games: [] });
  if (!table.isOwner || heats.length === 0) return null;
  if (!playlist?.length) return <Button onClick={end}>{say('next.end')}</Button>;
  return (
    <Confirm action={say('next.end')} warning={say('next.endWarning', { count: playlist.length })} onConfirm={end} />
  );
}
